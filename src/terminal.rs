//! The game in a terminal: lines in, boards out.

mod command;
mod console;
mod games;
mod hints;
mod moves;
mod picture;
mod setup;

use std::io;
use std::time::{Duration, Instant};

pub use self::console::Console;

use self::command::{Command, Mistake};
use self::console::Heard;
use self::picture::Overlay;
use self::setup::{Question, Reply};
use crate::coach::{Postmortem, Tour};
use crate::game::Difficulty;
use crate::options::Options;
use crate::records::PlayerName;
use crate::round::{Dealer, Left, Phase, Round};
use crate::store::{Archive, Home, Profile, SAVE_INTERVAL, Shelf, Trouble};
use crate::text::{Words, say};

/// A move is saved once the input has rested for this long.
const REST: Duration = Duration::from_millis(50);

pub struct Session {
    console: Console,
    words: Words,
    profile: Profile,
    shelf: Shelf,
    archive: Archive,
    dealer: Dealer,
    options: Options,
    round: Round,
    /// Any other command than `hint` ends it.
    tour: Option<Tour>,
    /// Of the game on the screen, if it was lost on a mine.
    postmortem: Option<Postmortem>,
    /// What is being asked, before the first game.
    question: Option<Question>,
    saved_at: Instant,
    has_unsaved_move: bool,
    /// What the next screen says under its board.
    news: Vec<String>,
    /// The latest trouble, which is not told again at every save.
    told: Option<String>,
}

/// What a command comes to.
enum Answer {
    Board,
    Text(String),
    Quit,
}

impl Session {
    pub fn new(console: Console, home: &Home, mut dealer: Dealer, mut options: Options) -> Self {
        let profile = Profile::open(home);
        let mut round = options.first_round(profile.settings.get(), &mut dealer);
        round.resume(Instant::now());
        let words = Words::new(profile.settings.get().language);
        let is_playable = options.opened.take().map(|opened| opened.round(round.id()).is_some());
        let has_board = options.difficulty.is_some() || is_playable == Some(true);
        Self {
            console,
            shelf: Shelf::new(home),
            archive: Archive::new(home),
            question: (!has_board).then_some(Question::Width),
            saved_at: Instant::now(),
            has_unsaved_move: false,
            news: (is_playable == Some(false))
                .then(|| say!(words, "terminal-window-only"))
                .into_iter()
                .collect(),
            words,
            told: None,
            tour: None,
            postmortem: None,
            profile,
            dealer,
            options,
            round,
        }
    }

    /// Says that this game stands in for the window.
    pub fn instead_of_window(mut self) -> Self {
        self.news.push(say!(self.words, "terminal-no-display"));
        self
    }

    /// Plays until the input ends or the player quits. The game is kept even if the output fails.
    pub fn run(mut self) -> io::Result<()> {
        let played = self.converse();
        self.round.pause(Instant::now());
        if self.keep(Left::Interrupted) {
            self.news.push(say!(self.words, "terminal-kept"));
        }
        let unsaved = self.archive.flush().err();
        self.report(unsaved);
        self.profile.refresh();
        self.store_profile();
        played.and_then(|()| self.tell_news())
    }

    fn converse(&mut self) -> io::Result<()> {
        self.store_profile();
        let mut answer = if self.question.is_some() { self.welcome() } else { Answer::Board };
        loop {
            match answer {
                Answer::Board => self.show_board()?,
                Answer::Text(text) => self.news.push(text),
                Answer::Quit => return Ok(()),
            }
            self.tell_news()?;
            let question = self.question.map(|question| question.text(&self.words));
            self.console.prompt(question.as_deref())?;
            answer = self.listen()?;
        }
    }

    /// Waits for a line, and meanwhile saves the game and watches its time limit.
    fn listen(&mut self) -> io::Result<Answer> {
        loop {
            let was_playing = self.round.phase() == Phase::Playing;
            let save_at = match self.has_unsaved_move {
                true => Instant::now() + REST,
                false => self.saved_at + SAVE_INTERVAL,
            };
            let deadline = self.round.deadline(Instant::now()).unwrap_or(save_at);
            let heard = self.console.wait(was_playing.then_some(save_at.min(deadline)))?;

            self.round.tick(Instant::now());
            if was_playing && !self.round.is_under_way() {
                self.finish();
                return Ok(Answer::Board);
            }
            if matches!(heard, Heard::Nothing) || self.saved_at.elapsed() >= SAVE_INTERVAL {
                self.keep(Left::Interrupted);
            }
            match heard {
                Heard::Nothing => {}
                Heard::End => return Ok(Answer::Quit),
                Heard::TooLong => return Ok(self.correct(Mistake::TooLong)),
                Heard::Line(line) => match self.question {
                    Some(question) => return Ok(self.reply(question, &line)),
                    None if line.trim().is_empty() && !self.console.is_typed() => {}
                    None => {
                        let command = Command::parse(&line, self.round.game().size());
                        return Ok(match command {
                            Ok(command) => self.obey(command),
                            Err(mistake) => self.correct(mistake),
                        });
                    }
                },
            }
        }
    }

    fn welcome(&mut self) -> Answer {
        if !self.list().is_empty() {
            self.news.push(say!(self.words, "terminal-offer"));
        }
        Answer::Text(say!(self.words, "terminal-welcome"))
    }

    fn reply(&mut self, question: Question, line: &str) -> Answer {
        match question.reply(line) {
            Reply::Next(next) => {
                self.question = Some(next);
                Answer::Text(String::new())
            }
            Reply::Board(difficulty) => self.begin(difficulty),
            Reply::Wrong(error) => match Command::parse(line, self.round.game().size()) {
                Ok(command) if command.needs_no_game() => self.obey(command),
                _ => Answer::Text(self.words.difficulty_error(error)),
            },
        }
    }

    fn begin(&mut self, difficulty: Difficulty) -> Answer {
        self.options.difficulty = Some(difficulty);
        let round = self.options.first_round(self.profile.settings.get(), &mut self.dealer);
        self.switch_to(round, Left::SetAside)
    }

    fn obey(&mut self, command: Command) -> Answer {
        let tour = self.tour.take();
        match command {
            Command::Play(step) => self.play(step),
            Command::Hint => self.hint(tour),
            Command::Look => Answer::Board,
            Command::New(difficulty) => self.deal(difficulty, self.round.mode()),
            Command::Mode(mode) => self.deal(None, mode),
            Command::Again => self.play_again(),
            Command::Undo => self.undo(),
            Command::Save(path) => self.save_file(&path),
            Command::Load(path) => self.open_file(&path),
            Command::Games => self.show_games(),
            Command::Resume(number) => self.resume(number),
            Command::Name(name) => self.rename(name),
            Command::Help => Answer::Text(say!(self.words, "terminal-help")),
            Command::Quit => Answer::Quit,
        }
    }

    fn correct(&self, mistake: Mistake) -> Answer {
        Answer::Text(mistake.text(&self.words))
    }

    fn rename(&mut self, name: PlayerName) -> Answer {
        let text = say!(self.words, "terminal-named", player = name.to_string());
        self.profile.rename(self.round.id(), name);
        self.store_profile();
        Answer::Text(text)
    }

    fn store_profile(&mut self) {
        let Profile { settings, leaderboard, training } = &mut self.profile;
        let troubles = [settings.sync(), leaderboard.sync(), training.sync()];
        self.report(troubles.into_iter().flatten());
    }

    fn report(&mut self, troubles: impl IntoIterator<Item = Trouble>) {
        for trouble in troubles {
            let text = self.words.trouble(&trouble);
            if self.told.replace(text.clone()).as_ref() != Some(&text) {
                self.news.push(text);
            }
        }
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.round.phase() == Phase::Ready {
            self.news.push(say!(self.words, "terminal-how-to-play"));
        }
        let overlay = match (&self.tour, &self.postmortem) {
            (Some(tour), lost) => Overlay::Hint(
                lost.as_ref().map_or(self.round.game(), |it| &it.before),
                tour.slide(),
            ),
            (_, Some(postmortem)) => Overlay::Loss(postmortem),
            (_, None) => Overlay::None,
        };
        let screen = picture::screen(&self.round, overlay, &self.words, self.console.width());
        self.console.show(&screen)
    }

    fn tell_news(&mut self) -> io::Result<()> {
        let mut lines = self.news.drain(..).filter(|line| !line.is_empty());
        lines.try_for_each(|line| self.console.say(&line))
    }
}
