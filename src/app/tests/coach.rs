//! Hints, the word on a loss, and reviews.

use iced::keyboard::key::Named;
use iced::mouse::Button;
use strum::VariantArray;

use super::driver::Driver;
use super::fit::in_every_language;
use super::start;
use crate::app::action::{Action, Destination};
use crate::app::screen::Screen;
use crate::app::ui::layout::SMALLEST_WINDOW;
use crate::game::{FirstClick, Game, Level, MarkCycle, Mode, Move, Outcome, Reach};
use crate::grid::Cell;
use crate::learn::Course;
use crate::proof::{Cue, Hint, HintWalkthrough, PlayerView, SuggestedMove};
use crate::round::{Phase, Unranked, known_layout};
use crate::session::NextGame;
use crate::settings::{Language, Setting};
use crate::solver::Budget;
use crate::testing::{layout, open};
use crate::text::{self, Chip, Notice, Words};

const TICK: &str = "Is(Safe)";

/// Puts a game on these mines on the screen, and makes the moves.
pub fn play_on(driver: &mut Driver, rows: &[&str], moves: &[(u8, u8)]) {
    let round = known_layout::from_position(
        driver.app.cx.session.fork_round_source().id(),
        Game::on(layout(rows)),
        Mode::Classic,
        0,
    );
    driver.act(NextGame::Prepared(round.unwrap().into()));
    for &(x, y) in moves {
        driver.wait(300);
        driver.click_cell(Cell::new(x, y), Button::Left);
    }
    driver.wait(300);
}

#[test]
fn a_hint_asks_about_the_ranking_and_is_shown_only_once_that_is_stored() {
    let (mut driver, _folder) = start();
    driver.begin();
    driver.click("Hint");
    driver.sees("A win is still a win.");
    assert!(driver.round().unranked().is_none());
    driver.slowly(|driver| {
        driver.confirm("Show me");
        assert!(driver.game().hint.walkthrough().is_none());
    });
    assert_eq!(driver.round().unranked(), Some(Unranked::Hint));
    assert!(driver.game().hint.walkthrough().is_some());
    driver.finish();
    driver.sees("You won");
    driver.sees("Not ranked, since you had a hint.");
}

#[test]
fn without_the_question_a_simple_hint_takes_two_presses_and_leaves_its_mines_flagged() {
    let (mut driver, folder) = start();
    driver.begin();
    driver.click("Hint");
    driver.confirm("Yes, and don’t ask again");
    driver.ctrl("q");
    drop(driver);

    let mut driver = Driver::new(folder.path());
    driver.key(Named::F2);
    driver.begin();
    let opened = driver.round().game().opened();
    driver.letter("h");
    let (ticks, mines) = (driver.cells_showing(TICK), driver.cells_showing("Is(Mine)"));
    assert!(ticks > 0 && mines > 0 && driver.round().game().opened() == opened);
    driver.letter("h");
    assert!(driver.round().game().opened() >= opened + ticks as u16);
    assert!(driver.cells_showing("flag") >= mines && driver.game().hint.walkthrough().is_none());
}

#[test]
fn a_large_window_shows_the_hint_beside_the_board() {
    let (mut driver, _folder) = start();
    driver.resize(iced::Size::new(1920.0, 1080.0));
    driver.begin();
    let board = driver.button(Cell::new(8, 8)).unwrap().0;
    (0..2).for_each(|_| driver.letter("h"));
    assert!(driver.find("One number").unwrap().x > board.x + board.width);
    assert_eq!(driver.button(Cell::new(8, 8)).unwrap().0, board);
}

#[test]
fn a_double_click_on_an_aid_costs_nothing() {
    for &language in Language::VARIANTS {
        for aid in ["aid-hint", "aid-odds"] {
            let (mut driver, _folder) = start();
            driver.act(Setting::HasPlayed);
            driver.act(Setting::Language(Some(language)));
            driver.begin();
            driver.click(&driver.app.cx.ui.words.format(aid, []));
            driver.send(iced_test::simulator::click());
            assert_eq!(driver.round().unranked(), None, "{aid} in {language:?}");
        }
    }
}

#[test]
fn the_hint_key_alone_wins_a_no_guess_game_and_sets_no_record() {
    let (mut driver, _folder) = start();
    driver.choose_mode(&["No-guess"]);
    driver.click_cell(Cell::new(4, 4), Button::Left);
    for _ in 0..300 {
        driver.letter("h");
    }
    assert_eq!(driver.round().phase(), Phase::Over(Outcome::Won));
    assert_eq!(driver.rank(), None);
}

#[test]
fn a_wrong_flag_comes_first_and_a_guess_is_never_made_by_the_hint_key() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*...*."], &[(0, 0), (3, 0)]);
    driver.click_cell(Cell::new(4, 0), Button::Right);
    driver.letter("h");
    driver.sees("One flag is wrong");
    while driver.find("Remove it").is_none() {
        driver.letter("h");
    }
    driver.click("Remove it");
    assert_eq!(driver.tile(Cell::new(4, 0)), "covered");

    play_on(&mut driver, &["*..", "..."], &[(2, 0)]);
    (0..3).for_each(|_| driver.letter("h"));
    driver.sees("No cell is sure to be safe");
    driver.sees("50%");
    driver.click("Open it");
    assert!(!driver.round().is_under_way());
}

#[test]
fn past_the_budget_the_coach_says_that_it_cannot_decide() {
    let (mut driver, _folder) = start();
    driver.app.cx.solver_steps = 0;
    play_on(&mut driver, &["*....", ".....", "....*"], &[(1, 0)]);
    driver.letter("h");
    driver.sees("Too complex to tell");
}

#[test]
fn a_hint_is_hidden_by_a_pause_and_dropped_by_a_move_even_if_it_comes_late() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*...*..*"], &[(0, 0), (3, 0)]);
    driver.letter("h");
    driver.letter("p");
    assert_eq!(driver.cells_showing("hidden"), 10);
    driver.letter("p");
    assert_eq!(driver.cells_showing(TICK), 1);
    driver.key(Named::Escape);
    driver.slowly(|driver| {
        driver.letter("h");
        driver.click_cell(Cell::new(4, 0), Button::Left);
    });
    assert!(driver.game().hint.walkthrough().is_none());
}

#[test]
fn a_needless_guess_shows_the_safe_cells_and_why() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*..*."], &[(0, 0), (3, 0), (5, 0)]);
    driver.sees("You didn’t have to guess");
    driver.sees("chance of a mine was 50%. The numbers show the ticked cell was safe.");
    assert_eq!(driver.tile(Cell::new(4, 0)), "WasSafe");
    driver.click("Why?");
    assert_eq!(driver.tile(Cell::new(5, 0)), "covered");
    driver.sees("gives the 1 (B) all it needs");
    driver.click("OK");
    assert_eq!(driver.tile(Cell::new(5, 0)), "fatal");
}

#[test]
fn every_other_loss_has_its_own_answer() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*.*"], &[(0, 0), (2, 0)]);
    driver.sees("That mine left clues");
    driver.click("Why?");
    driver.sees("So that’s a mine.");
    play_on(&mut driver, &["*.......", "........", ".......*"], &[(1, 0), (0, 0)]);
    driver.sees("There was a safer guess");
    assert_eq!(driver.cells_showing("Guess(6)"), 1);
    play_on(&mut driver, &["*..", "..."], &[(2, 0), (0, 0)]);
    driver.sees("Just bad luck");
}

#[test]
fn a_review_jumps_between_its_marks_with_the_odds_and_the_proof() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*...*.*."], &[(0, 0), (3, 0), (7, 0), (2, 0)]);
    driver.letter("e");
    driver.sees("Accuracy 33%");
    driver.sees("You survived 2 of 2");
    driver.click("Key moments");
    driver.sees("A forced guess");
    assert_eq!(driver.tile(Cell::new(3, 0)), "29%");
    driver.key(Named::PageDown);
    driver.sees("An avoidable guess");
    assert_eq!(driver.tile(Cell::new(4, 0)), "0%");
    driver.letter("h");
    assert_eq!(driver.tile(Cell::new(4, 0)), TICK);
    driver.key(Named::PageDown);
    driver.sees("A mine that left clues");
    driver.key(Named::PageUp);
    driver.sees("An avoidable guess");
    (0..2).for_each(|_| driver.key(Named::PageDown));
    driver.sees("Accuracy");

    driver.sees("Race it");
}

#[test]
fn a_review_shows_the_pattern_that_it_names_although_its_mines_were_flagged() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["*.*", "...", "...", "...", "...", ".*."], &[(1, 2)]);
    driver.wait(5000);
    [0, 2].into_iter().for_each(|x| driver.click_cell(Cell::new(x, 0), Button::Right));
    for (x, y) in [(1, 0), (0, 5), (2, 5)] {
        driver.wait(100);
        driver.click_cell(Cell::new(x, y), Button::Left);
    }
    driver.wait(1000);
    driver.letter("e");
    driver.click("Key moments");
    driver.sees("came from the 1–2–1 pattern");
    driver.letter("h");
    driver.sees("So the mines are opposite");
}

/// One picture for each different wording in hints of many Expert games.
fn pictures(driver: &Driver) -> Vec<HintWalkthrough> {
    let (mut walkthroughs, mut captions) = (Vec::new(), std::collections::HashSet::new());
    for seed in 0..12 {
        let mut game = Game::new(Level::Expert.into(), FirstClick::Opening, seed);
        game.play(open(3, 3), MarkCycle::FlagOnly);
        while let Ok(hint) = PlayerView::of(&game, Cell::default()).hint(&Budget::new(1_000_000)) {
            let mut walkthrough = HintWalkthrough::of_hint(&hint);
            for _ in 0..walkthrough.progress().1 {
                let caption = text::caption(&driver.app.cx.ui.words, walkthrough.slide());
                let wording = caption.replace(|it: char| !it.is_ascii_alphabetic(), "");
                walkthroughs.extend(captions.insert(wording).then(|| walkthrough.clone()));
                walkthrough.advance();
            }
            let Some(SuggestedMove::Open(cells)) =
                walkthrough.advice().filter(|_| matches!(hint, Hint::Safe(_)))
            else {
                break;
            };
            for &cell in cells {
                game.play(Move::Reveal(cell, Reach::Cell), MarkCycle::FlagOnly);
            }
        }
    }
    walkthroughs
}

#[test]
fn the_words_of_every_picture_fit_the_smallest_window() {
    in_every_language(|fit| {
        let (mut driver, _folder) = fit.start();
        driver.resize(SMALLEST_WINDOW);
        driver.begin();
        let walkthroughs = pictures(&driver);
        assert!(walkthroughs.iter().any(|walkthrough| {
            walkthrough.slide().cues.values().any(|cue| matches!(cue, Cue::Supposed(_)))
        }));
        for walkthrough in walkthroughs {
            let Screen::Game(game) = driver.app.screens.front_mut() else { panic!() };
            game.hint.show(walkthrough);
            fit.check(&mut driver);
        }
        for (rows, moves) in [
            (&["..*.*"][..], &[(0, 0), (2, 0)][..]),
            (&["..*..*."], &[(0, 0), (3, 0), (5, 0)]),
            (&["*.......", "........", ".......*"], &[(1, 0), (0, 0)]),
            (&["*..", "..."], &[(2, 0), (0, 0)]),
        ] {
            play_on(&mut driver, rows, moves);
            driver.resize(SMALLEST_WINDOW);
            fit.check(&mut driver);
            driver.letter("e");
            for _ in 0..3 {
                fit.check(&mut driver);
                driver.key(Named::PageDown);
            }
        }
    });
}

#[test]
fn enter_answers_the_bar_instead_of_opening_the_cell_under_the_cursor() {
    let (mut driver, _folder) = start();
    driver.begin();
    let over_mine = driver.over(driver.covered(true)[0]);
    driver.send([over_mine]);
    driver.letter("h");
    driver.key(Named::Enter);
    assert!(driver.game().hint.walkthrough().is_some());
    while driver.game().hint.walkthrough().is_some() {
        driver.key(Named::Enter);
    }
    assert_eq!(driver.round().loss(), None);
}

#[test]
fn a_mine_that_a_hint_shows_is_flagged_at_once_so_that_a_click_on_it_is_harmless() {
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*..*."], &[(0, 0), (3, 0)]);
    driver.letter("h");
    assert_eq!([2, 4].map(|x| driver.tile(Cell::new(x, 0))), ["Is(Mine)", TICK]);
    driver.click_cell(Cell::new(2, 0), Button::Left);
    driver.key(Named::Escape);
    assert_eq!((driver.tile(Cell::new(2, 0)).as_str(), driver.round().loss()), ("flag", None));
}

#[test]
fn the_usual_key_for_undoing_takes_back_a_fatal_move() {
    let (mut driver, _folder) = start();
    driver.begin();
    driver.lose();
    driver.ctrl("z");
    assert_eq!(driver.round().unranked(), Some(Unranked::Undo));
}

#[test]
fn no_notice_hides_the_question_whether_to_unrank_the_game() {
    let (mut driver, _folder) = start();
    driver.begin();
    driver.act(Action::Notify(Notice::warning("A notice".into(), String::new())));
    driver.letter("h");
    driver.sees("A win is still a win.");

    // Nor does a page.
    (0..2).for_each(|_| driver.letter("b"));
    driver.letter("h");
    assert_eq!(driver.round().unranked(), None);
}

#[test]
fn a_hint_whose_cost_cannot_be_stored_is_not_shown() {
    let (mut driver, folder) = start();
    std::fs::write(folder.path().join("saves"), "").unwrap();
    driver.begin();
    for key in ["h", "o"] {
        (0..2).for_each(|_| driver.letter(key));
        driver.sees("no help this time");
    }
    assert!(driver.game().hint.walkthrough().is_none() && driver.game().odds.is_none());
    driver.finish();
    assert_eq!(driver.rank(), Some(1));
}

#[test]
fn a_number_is_a_chip_in_the_window_and_plain_text_elsewhere() {
    let (driver, _folder) = start();
    let plain = Words::new(Some(Language::English));
    let mut told = String::new();
    for walkthrough in pictures(&driver) {
        let caption = text::caption(&driver.app.cx.ui.words, walkthrough.slide());
        assert_eq!(Chip::spell_out(&caption), text::caption(&plain, walkthrough.slide()));
        for chip in caption.chars().filter_map(Chip::of) {
            let cue = Cue::Number(chip.letter);
            assert_eq!(
                walkthrough.slide().cues.values().filter(|&&it| it == cue).count(),
                1,
                "{caption}"
            );
            told += &Chip::spell_out(&caption);
        }
    }
    for sum in ["has only one way to fit its mine", "This 3 (A) already has", "which leaves 1"] {
        assert!(told.contains(sum), "{sum}");
    }
}

#[test]
fn a_proof_keeps_its_earlier_ticks_and_a_mistake_shows_all_of_it() {
    // The 1 on the left has its mine, so the cell after it is safe, so the next 1's mine is the other.
    let (mut driver, _folder) = start();
    play_on(&mut driver, &["..*...*.*"], &[(0, 0), (3, 0), (5, 0), (6, 0)]);
    let shown = |driver: &mut Driver| [2, 4].map(|x| driver.tile(Cell::new(x, 0)));
    driver.click("Why?");
    driver.click("Next");
    assert_eq!(shown(&mut driver), ["Counted", TICK]);
    driver.click("Next");
    assert_eq!(shown(&mut driver), ["Counted", "KnownSafe"]);

    driver.act(Destination::Practice(Course::Mistakes));
    let game = driver.practice().exercise().unwrap().game();
    let is_asked =
        |&cell: &Cell| game.layout().unwrap().is_mine(cell) && [2, 6].contains(&cell.x.max(cell.y));
    let mines: Vec<Cell> = game.size().cells().filter(is_asked).collect();
    mines.into_iter().for_each(|mine| driver.click_cell(mine, Button::Right));
    driver.sees("the whole picture, which takes 3 steps");
    assert_eq!(
        ["Number(None)", "Counted", "KnownSafe"].map(|it| driver.cells_showing(it)),
        [3, 1, 1]
    );
}
