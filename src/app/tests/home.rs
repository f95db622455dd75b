//! Home, what waits for a returning player, and what a newcomer is spared.

use iced::keyboard::key::Named;
use iced::mouse::Button::Left;
use jiff::civil::date;

use super::coach::play_on;
use super::start;
use crate::app::action::Action;
use crate::app::keymap::Command;
use crate::app::screen::ScreenKind;
use crate::learn::training::TrainingChange;
use crate::learn::{Course, Lesson};
use crate::local_time::PRETENDED;
use crate::round::Phase;
use crate::session::ProfileChange;

#[test]
fn each_card_and_link_of_home_leads_to_its_place() {
    let (mut driver, _folder) = start();
    for (card, place) in [
        ("Learn", ScreenKind::Learn),
        ("Puzzles", ScreenKind::Puzzles),
        ("Stats", ScreenKind::Stats),
        ("Solve a board", ScreenKind::Analysis),
        ("Calendar", ScreenKind::Calendar),
        ("Settings", ScreenKind::Settings),
        ("How to play", ScreenKind::Help),
    ] {
        driver.resize(iced::Size::new(600.0, 900.0));
        driver.click("Home");
        driver.click(card);
        assert_eq!(driver.front(), place);
        driver.act(Action::ToGame);
    }
    driver.begin();
    driver.click("Home");
    driver.click("Continue");
    assert_eq!((driver.front(), driver.round().phase()), (ScreenKind::Game, Phase::Playing));
}

#[test]
fn a_daily_win_shows_the_streak_and_the_next_day_the_bar_offers_to_keep_it() {
    let (mut driver, folder) = start();
    for (day, streak) in [(5, "You’ve started a streak"), (6, "Your streak is now 2 days!")] {
        PRETENDED.set(Some(date(2026, 3, day).at(12, 0, 0, 0)));
        if day == 5 {
            ["Home", "Play"].into_iter().for_each(|it| driver.click(it));
        } else {
            driver = super::driver::Driver::new(folder.path());
            driver.sees("keep your 1-day streak going");
            driver.confirm("Today’s board");
        }
        driver.click_cell(driver.round().marked_start().unwrap(), Left);
        driver.finish();
        driver.sees("Daily solved in");
        driver.sees(streak);
        driver.sees("gold star");
    }
    driver.click("Home");
    driver.sees("Come back tomorrow");
}

#[test]
fn the_idle_bar_names_a_mistake_before_a_lesson_and_a_double_click_starts_neither() {
    let (mut driver, _folder) = start();
    driver.win_in(1000);
    driver.key(Named::F2);
    driver.sees("try today’s board");
    driver.act(ProfileChange::Train(TrainingChange::Learnt(Lesson::First)));
    driver.sees("learn a new trick: One number");
    play_on(&mut driver, &["..*..*."], &[(0, 0), (3, 0), (5, 0)]);
    driver.click("New game");
    driver.click("My mistakes");
    assert_eq!(driver.front(), ScreenKind::Game);
    driver.confirm("My mistakes");
    assert_eq!(driver.practice().course, Course::Mistakes);
}

#[test]
fn no_screen_uses_the_speed_players_terms_until_their_tools_are_on() {
    let (mut driver, _folder) = start();
    for seconds in [9, 8, 7, 6, 5, 4] {
        driver.key(Named::F2);
        driver.win_in(seconds * 1000);
    }
    let everything_shown = |driver: &mut super::driver::Driver| {
        let mut shown = driver.texts();
        for command in
            Command::all().filter(|it| !matches!(it, Command::Quit | Command::SpeedTools))
        {
            driver.act(Command::Watch);
            driver.act(command);
            (0..3).for_each(|_| {
                shown.extend(driver.texts());
                driver.act(Command::NextTab);
            });
            driver.act(Action::ToGame);
            if !driver.round().is_won() {
                driver.act(Action::Reset);
                driver.win_in(5000);
            }
        }
        shown.concat()
    };
    let shown = everything_shown(&mut driver);
    for term in ["3BV", "ZiNi", "RQP", "STNB"] {
        assert!(!shown.contains(term), "{term}");
    }
    driver.ctrl("u");
    driver.sees("3BV/s");
}
