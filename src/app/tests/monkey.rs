//! Random messages on every screen, with background work that is done and answers in any order.

mod whims;

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use iced::keyboard::key::Named;
use iced::mouse::Button;
use iced::{Point, Task};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::driver::{Driver, move_to, press, release};
use crate::app::dialog::Reply;
use crate::app::stage::Stage;
use crate::app::{Message, maze};
use crate::game::{Level, Mode, Outcome, Reach};
use crate::grid::Cell;
use crate::round::{GameId, Phase};

/// How many messages there are between two checks that nothing is stuck.
const BOUT: usize = 1000;

struct Monkey<'a> {
    driver: Driver,
    folder: &'a Path,
    rng: Xoshiro256PlusPlus,
    /// Work that is not done yet, and answers that are not delivered yet.
    work: Vec<Task<Message>>,
    answers: Vec<Message>,
    /// The games in which help was seen, whatever they say of themselves.
    aided: HashSet<GameId>,
    seen: Seen,
}

#[derive(Debug, Default)]
struct Seen {
    messages: usize,
    screens: BTreeSet<String>,
    ranked_wins: HashSet<GameId>,
    aided_wins: HashSet<GameId>,
}

impl Monkey<'_> {
    fn act(&mut self) {
        match self.rng.random_range(0..100) {
            0..22 if !self.work.is_empty() => self.do_some_work(),
            22..44 if !self.answers.is_empty() => self.deliver_an_answer(),
            44..47 => self.driver.pass_time(self.rng.random_range(0..1500)),
            47 => self.click_anywhere(),
            _ => {
                let messages = whims::any(&self.driver.app, self.folder, &mut self.rng);
                messages.into_iter().for_each(|message| self.send(message));
            }
        }
    }

    fn send(&mut self, message: Message) {
        let task = self.driver.deliver(message);
        self.work.extend((task.units() > 0).then_some(task));
        self.seen.messages += 1;
        self.watch();
    }

    fn do_some_work(&mut self) {
        let task = self.work.swap_remove(self.rng.random_range(0..self.work.len()));
        self.answers.extend(self.driver.answers_of(task));
    }

    fn deliver_an_answer(&mut self) {
        let answer = self.answers.swap_remove(self.rng.random_range(0..self.answers.len()));
        self.send(answer);
    }

    /// Goes through the real view, which is laid out and drawn for it.
    fn click_anywhere(&mut self) {
        let size = self.driver.size;
        let [x, y] = [size.width, size.height].map(|side| self.rng.random_range(0.0..side));
        let events = [move_to(Point::new(x, y)), press(Button::Left), release(Button::Left)];
        self.driver.messages_of(events).into_iter().for_each(|message| self.send(message));
    }

    fn watch(&mut self) {
        let app = &mut self.driver.app;
        app.is_quitting = false;
        let (round, run) = (&app.play.round, &app.maze.walk.run);
        let has_tour = app.guide.tour().is_some() && matches!(app.stage(), Stage::Game(_));
        if round.is_under_way() && (has_tour || app.solving.analysis().is_some()) {
            self.aided.insert(round.id());
        }
        self.aided.extend(run.way().map(|_| run.id()));
        for (.., entry) in app.profile.leaderboard.get().entries() {
            assert!(!self.aided.contains(&entry.id), "{entry:?} was aided");
        }

        if round.phase() == Phase::Over(Outcome::Won) && self.aided.contains(&round.id()) {
            self.seen.aided_wins.insert(round.id());
        }
        self.seen.ranked_wins.extend(app.rank().map(|_| app.showing().id));
        let screen = format!("{:?}", app.page().ok_or(app.maze.is_showing));
        self.seen.screens.insert(screen.split("Path").next().unwrap().to_owned());
    }

    fn settle(&mut self) {
        while !self.work.is_empty() || !self.answers.is_empty() {
            if self.answers.is_empty() { self.do_some_work() } else { self.deliver_an_answer() }
        }
    }

    /// With all work done, nothing waits, Esc leads back to the game, and that can be played.
    fn assert_nothing_is_stuck(&mut self) {
        self.settle();
        let app = &self.driver.app;
        assert!(app.keeper.is_idle() && app.profile.is_idle() && app.files.asking.is_none());
        assert!(app.slow_from().is_none() && app.posing.is_none() && !app.play.round.is_waiting());
        let film = app.viewer.as_ref().and_then(|viewer| viewer.film());
        assert!(film.and_then(|film| film.reviewing.as_ref()).is_none_or(|it| it.review.is_some()));
        assert!(!self.driver.texts().is_empty(), "{:?} is blank", self.driver.app.page());

        for _ in 0..2 * self.driver.app.pages.len() {
            self.driver.key(Named::Escape);
        }
        assert_eq!(self.driver.app.page(), None);
        if self.driver.app.maze.is_showing {
            self.driver.update(Message::Maze(maze::Message::Switch));
        }
        self.driver.update(Message::SetMode(Mode::Classic));
        self.driver.update(Message::SetDifficulty(Level::Beginner.into()));
        self.driver.update(Message::Reveal(Cell::new(4, 4), Reach::Cell));
        assert!(self.driver.app.play.round.game().opened() > 0);
    }

    /// As after a power cut: work that has not been done never is.
    fn crash(self) -> Self {
        drop(self.driver);
        Self { driver: launch(self.folder), work: Vec::new(), answers: Vec::new(), ..self }
    }
}

fn launch(folder: &Path) -> Driver {
    let mut driver = Driver::new(folder);
    // A typed path could lead out of the test's folder, so the monkey submits none.
    driver.app.files.dialog =
        |request| if request.purpose.writes() { Reply::Cancelled } else { Reply::NoDialog };
    driver.app.solving.steps = 200_000;
    driver
}

fn run(seed: u64, messages: usize) {
    let folder = tempdir().unwrap();
    let mut monkey = Monkey {
        driver: launch(folder.path()),
        folder: folder.path(),
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        work: Vec::new(),
        answers: Vec::new(),
        aided: HashSet::new(),
        seen: Seen::default(),
    };
    // The dates of files make one run differ from the next, so a run goes on until it has seen all.
    while monkey.seen.messages < messages || !monkey.seen.is_thorough() {
        assert!(monkey.seen.messages < 10 * messages, "{:?}", monkey.seen);
        let until = monkey.seen.messages + BOUT;
        // From a machine that never catches up to one that nearly always has.
        let pace = monkey.rng.random_range(0.0..1.0f64).powi(2);
        while monkey.seen.messages < until {
            monkey.act();
            if monkey.rng.random_bool(pace) {
                monkey.settle();
            }
        }
        if monkey.rng.random_bool(0.3) {
            monkey = monkey.crash();
        }
        monkey.assert_nothing_is_stuck();
    }
    let Seen { messages, ranked_wins, aided_wins, .. } = monkey.seen;
    println!(
        "{messages} messages, {} ranked wins, {} aided wins",
        ranked_wins.len(),
        aided_wins.len()
    );
}

impl Seen {
    fn is_thorough(&self) -> bool {
        // Every page, the game and the maze.
        self.screens.len() == 19 && !self.ranked_wins.is_empty() && !self.aided_wins.is_empty()
    }
}

#[test]
fn nothing_panics_no_screen_is_stuck_and_no_aided_game_is_ranked() {
    run(0, 15_000);
}

#[test]
#[ignore = "takes minutes"]
fn nor_in_a_million_messages() {
    (1..=10).for_each(|seed| run(seed, 100_000));
}
