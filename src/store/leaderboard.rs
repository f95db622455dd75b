//! The schema of `leaderboard.json`.

use std::time::Duration;

use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::json::{self, Keyword};
use super::{Document, Subject};
use crate::game::{Difficulty, Mode};
use crate::records::{Change, Entry, Leaderboard, PlayerName};
use crate::round::{Category, Pace};

/// A flat list, so that damage costs only the entries that it touches.
#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    entries: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    id: String,
    width: u64,
    height: u64,
    mines: u64,
    mode: Keyword<Mode>,
    player: String,
    time_ms: u64,
    date: Timestamp,
    #[serde(default)]
    paused: bool,
}

impl Row {
    fn new(category: Category, entry: &Entry) -> Self {
        let Category::Mines(difficulty, mode) = category;
        Self {
            id: entry.id.to_string(),
            width: difficulty.size().width().into(),
            height: difficulty.size().height().into(),
            mines: difficulty.mines().into(),
            mode: Keyword(mode),
            player: entry.player.to_string(),
            time_ms: entry.time.as_millis().try_into().unwrap_or(u64::MAX),
            date: entry.date,
            paused: entry.pace == Pace::Paused,
        }
    }

    fn into_change(self) -> serde_json::Result<Change> {
        let difficulty =
            Difficulty::from_numbers(self.width, self.height, self.mines).map_err(Error::custom)?;
        let entry = Entry {
            id: self.id.parse().map_err(|_| Error::custom("an id is not a hexadecimal number"))?,
            player: PlayerName::new(&self.player)
                .ok_or_else(|| Error::custom("a name is blank"))?,
            time: Duration::from_millis(self.time_ms),
            date: self.date,
            pace: if self.paused { Pace::Paused } else { Pace::Unbroken },
        };
        Ok(Change::Add(Category::Mines(difficulty, self.mode.0), entry))
    }
}

impl Document for Leaderboard {
    type Change = Change;

    const SUBJECT: Subject = Subject::Leaderboard;
    const FILE_NAME: &'static str = "leaderboard.json";
    const VERSION: u64 = 1;

    fn decode(text: &str) -> serde_json::Result<Self> {
        let mut leaderboard = Self::default();
        for row in serde_json::from_str::<File>(text)?.entries {
            leaderboard.apply(&row.into_change()?);
        }
        Ok(leaderboard)
    }

    fn salvage(text: &str) -> Self {
        let mut leaderboard = Self::default();
        for change in json::objects(text).flat_map(Row::into_change) {
            leaderboard.apply(&change);
        }
        leaderboard
    }

    fn encode(&self) -> serde_json::Result<String> {
        let rows = self.entries().map(|(category, _, entry)| Row::new(category, entry));
        serde_json::to_string_pretty(&File { version: Self::VERSION, entries: rows.collect() })
    }

    fn apply(&mut self, change: &Change) {
        Leaderboard::apply(self, change);
    }

    fn adopt(&mut self, on_disk: Self) {
        *self = on_disk;
    }
}
