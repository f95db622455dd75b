use super::*;
use crate::grid::Cell;
use crate::testing::{board, cells_with, open};

const CYCLE: MarkCycle = MarkCycle::FlagThenQuestion;

fn round(difficulty: Difficulty, seed: Seed) -> Round {
    Round::new(difficulty, FirstClick::Opening, Deal { seed, ..Dealer::new(0).deal(None) })
}

fn beginner() -> Round {
    round(Level::Beginner.into(), Seed::Secret(3))
}

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

fn finish(round: &mut Round, now: Instant) -> Vec<RankedWin> {
    let safe = cells_with(round.game(), false);
    safe.into_iter().filter_map(|cell| round.play(open(cell.x, cell.y), CYCLE, now)).collect()
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end_in_milliseconds() {
    let (mut round, start) = (beginner(), Instant::now());
    round.play(Move::Mark(Cell::new(0, 0)), CYCLE, start);
    round.play(Move::Mark(Cell::new(0, 0)), CYCLE, start);
    assert_eq!(round.phase(), Phase::Ready);
    round.play(open(4, 4), CYCLE, start + ms(5000));

    let wins = finish(&mut round, start + ms(17_345) + Duration::from_micros(999));
    assert_eq!(wins.len(), 1, "a game counts once");
    assert_eq!((wins[0].time, wins[0].pace), (ms(12_345), Pace::Unbroken));
    assert_eq!(round.clock().elapsed(start + ms(99_000)), ms(12_345));
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_and_marks_the_win() {
    let (mut round, start) = (beginner(), Instant::now());
    round.play(open(4, 4), CYCLE, start);
    round.pause(start + ms(1000));
    let paused = round.game().clone();
    assert_eq!((finish(&mut round, start + ms(2000)), round.game()), (vec![], &paused));

    round.resume(start + ms(60_000));
    let win = finish(&mut round, start + ms(60_500))[0];
    assert_eq!((win.time, win.pace), (ms(1500), Pace::Paused));
}

#[test]
fn a_chosen_seed_is_unranked() {
    let (mut round, now) = (round(Level::Beginner.into(), Seed::Chosen(3)), Instant::now());
    assert_eq!(round.unranked(), Some(Unranked::KnownLayout));
    round.play(open(4, 4), CYCLE, now);
    assert_eq!((finish(&mut round, now), round.phase()), (vec![], Phase::Over(Outcome::Won)));
}

#[test]
fn a_one_click_win_counts_only_on_a_custom_board() {
    let now = Instant::now();
    assert!(round(board(2, 1, 1), Seed::Secret(0)).play(open(0, 0), CYCLE, now).is_some());

    let rows = ["*********", "*........"].into_iter().chain(["........."; 7]);
    let game = Game::on(crate::testing::layout(&rows.collect::<Vec<_>>()));
    let mut lucky = Round { game, ..beginner() };
    assert_eq!(lucky.play(open(8, 8), CYCLE, now), None);
    assert_eq!(lucky.phase(), Phase::Over(Outcome::Won));
    assert_eq!(lucky.unranked(), Some(Unranked::OneClick));
}
