//! Records as the page reads them, and runs to put in them.

use miniserde::{Deserialize, json};

use super::bots::{forager, steer};
use super::run;
use crate::play::Identity;
use crate::records::Records;
use crate::replay::Run;
use crate::rules::Rules;
use crate::stored::Stored;

#[derive(Deserialize, PartialEq)]
struct Shown {
    setups: Vec<Table>,
}

#[derive(Deserialize, PartialEq)]
pub(crate) struct Table {
    pub rules: String,
    pub title: u32,
    played: Vec<Tally>,
    pub top: Vec<Row>,
    pub helped: Vec<Row>,
    pub recent: Vec<Row>,
}

#[derive(Deserialize, PartialEq)]
struct Tally {
    games: u32,
}

#[derive(Deserialize, PartialEq)]
pub(crate) struct Row {
    pub score: u32,
    pub at: u64,
    pub replay: Option<String>,
    pub game: Option<u64>,
}

impl Table {
    pub(crate) fn games(&self) -> u32 {
        self.played.iter().map(|tally| tally.games).sum()
    }

    pub(crate) fn scores(&self) -> Vec<u32> {
        self.top.iter().map(|row| row.score).collect()
    }
}

/// What only tests ask of records.
impl Records {
    pub(crate) fn merge(&mut self, other: Self) {
        *self = [std::mem::take(self), other].into_iter().collect();
    }

    pub(crate) fn best(&self, rules: &Rules) -> Option<u32> {
        Some(self.best_mark(rules)?.score)
    }

    pub(crate) fn replays(&self) -> usize {
        self.clone().replay_slots().filter(|(_, replay)| replay.is_some()).count()
    }

    /// The records with at most so many replays, those of most worth.
    pub(crate) fn with_replays(&self, limit: usize) -> Self {
        let mut kept = self.clone();
        let mut slots: Vec<_> = kept.replay_slots().filter(|(_, slot)| slot.is_some()).collect();
        slots.sort_by_key(|(worth, _)| *worth);
        slots.into_iter().rev().skip(limit).for_each(|(_, replay)| *replay = None);
        kept
    }
}

pub(crate) fn tables(records: &Records) -> Vec<Table> {
    json::from_str::<Shown>(&records.to_json()).unwrap().setups
}

/// Enters a run as a game that began and ended at a time.
pub(crate) fn enter(records: &mut Records, run: &Run, at: u64, nonce: u32) {
    let ending = Identity::new(at, nonce).ending(run, at);
    records.add(&ending);
    records.note(&ending, true, true);
}

pub(crate) fn scoring(text: &str, score: u32) -> Run {
    let mut run = run(text);
    while run.board().snakes[0].score < score {
        assert_eq!(run.board().outcome, None);
        run = steer(run, 1, forager);
    }
    run
}

pub(crate) fn helped(mut run: Run) -> Run {
    run.record.helped = true;
    run
}
