//! Random keys and clicks on every screen.

use iced::keyboard::key::Named;
use iced::mouse::Button;
use iced::{Point, window};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::driver::{Driver, move_to, press, release};
use super::start;
use crate::app::Message;
use crate::game::Reach;
use crate::round::Phase;

fn do_anything(driver: &mut Driver, rng: &mut Xoshiro256PlusPlus) {
    use Named::{
        ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Escape, F1, F2, Space, Tab,
    };
    const KEYS: [Named; 11] =
        [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Escape, F1, F2, Space, Tab];
    let mut one_of = |letters: &'static str| &letters[rng.random_range(0..letters.len())..][..1];
    let (letter, shortcut) = (one_of("124fcpnibmurkghoxv*ty"), one_of("z,c"));
    match rng.random_range(0..20) {
        0..4 => driver.letter(letter),
        4 => driver.ctrl(shortcut),
        5..9 => driver.key(KEYS[rng.random_range(0..KEYS.len())]),
        9 => driver.wait(rng.random_range(0..4000)),
        10 => driver.window(window::Event::Unfocused),
        11 => driver.key(Escape),
        12 if driver.app.pages.is_empty()
            && !driver.app.maze.is_showing
            && driver.app.play.round.phase() == Phase::Playing =>
        {
            let cells = driver.covered(false);
            cells.into_iter().for_each(|cell| driver.update(Message::Reveal(cell, Reach::Cell)));
        }
        _ => {
            let point = Point::new(
                rng.random_range(0.0..driver.size.width),
                rng.random_range(0.0..driver.size.height),
            );
            let button = if rng.random_bool(0.8) { Button::Left } else { Button::Right };
            driver.send([move_to(point), press(button), release(button)]);
        }
    }
}

#[test]
fn nothing_panics_no_screen_is_stuck_and_no_aided_game_is_ranked() {
    let (mut driver, _folder) = start();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..400 {
        // Half of the time, background work answers only after more input.
        match rng.random_bool(0.5) {
            true => driver.slowly(|driver| (0..4).for_each(|_| do_anything(driver, &mut rng))),
            false => do_anything(&mut driver, &mut rng),
        }
        driver.app.is_quitting = false;
        let (round, leaderboard) = (&driver.app.play.round, driver.app.profile.leaderboard.get());
        assert!(
            round.unranked().is_none() || leaderboard.rank(round.category(), round.id()).is_none()
        );
        assert!(round.unranked().is_some() || !driver.app.solving.shows_odds());
    }
    (0..20).for_each(|_| driver.key(Named::Escape));
    assert!(driver.app.pages.is_empty() && driver.app.keeper.is_idle());
}
