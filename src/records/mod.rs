//! What a player has earned: bests, titles and daily results.
//!
//! Two sets of records merge without loss, in either order and any number of times. Imports, open
//! tabs and storing each set-up apart all rest on that.

mod daily;
mod forks;
mod ledger;
mod mark;
mod order;
mod puzzle;
mod rotation;
mod row;
mod standing;
mod table;
mod title;

pub(crate) use daily::{DayBest, day_of, medal};
pub(crate) use forks::fingerprint;
pub(crate) use ledger::{Leg, Sitting};
pub(crate) use mark::Mark;
pub(crate) use order::sort;
pub(crate) use puzzle::{PuzzleDay, PuzzleResult};
pub(crate) use rotation::{Targets, daily_day, daily_setup, daily_targets};
pub(crate) use standing::{Standing, trail_targets};
pub(crate) use title::{TOP_TITLE, TitleProgress};

use miniserde::{Deserialize, Serialize};

use crate::replay::{Record, Run};
use crate::rules::Rules;
use crate::stored::{self, END_OF_TIME, Reader, Stored, StoredError};
use table::Table;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    version: u32,
    /// Version 1 must have it, but since the ledger nothing reads it.
    browser: u32,
    /// Sorted by their rules.
    setups: Vec<Table>,
    /// Sorted by day.
    days: Vec<DayBest>,
    /// Sorted by day, and never an empty list.
    puzzles: Option<Vec<PuzzleResult>>,
}

/// What is stored under a key of its own.
pub(crate) enum Part {
    /// The table for the rules with this text.
    Table(String),
    Days,
    Puzzles,
}

/// A run as it stands when it is entered. Times are in milliseconds.
pub(crate) struct Ending<'a> {
    pub run: &'a Run,
    pub leg: Leg,
    pub started_at: u64,
    /// The player's date at its first step.
    pub day: u32,
    pub at: u64,
    /// Whether its seed was asked for.
    pub keeps_seed: bool,
    pub puzzle: Option<PuzzleDay>,
}

impl Ending<'_> {
    /// The date whose daily game it is.
    pub(crate) fn daily(&self) -> Option<u32> {
        daily_day(&self.run.record, self.day)
    }
}

/// Which replays are evicted when storage is full, first to last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    Helped,
    Lesser,
    Best,
}

/// Within a tier, the older goes first.
pub(crate) type Worth = (Tier, u64);
pub(crate) type ReplaySlot<'a> = (Worth, &'a mut Option<String>);

impl Stored for Records {
    const READERS: &[Reader<Self>] = &[Self::from_version_1];
    const OPTIONAL: &[&str] = &[
        "game",
        "after",
        "time",
        "finish",
        "seed",
        "daily",
        "late",
        "apples",
        "ledger",
        "sittings",
        "helpedFinish",
        "puzzles",
    ];
}

impl Default for Records {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            browser: 0,
            setups: Vec::new(),
            days: Vec::new(),
            puzzles: None,
        }
    }
}

/// Merges them all.
impl FromIterator<Self> for Records {
    fn from_iter<Parts: IntoIterator<Item = Self>>(parts: Parts) -> Self {
        let mut all: Self = Default::default();
        for mut part in parts {
            all.setups.append(&mut part.setups);
            all.days.append(&mut part.days);
            all.add_puzzles(part.puzzles.unwrap_or_default());
        }
        all.tidy();
        all
    }
}

impl Records {
    fn from_version_1(text: &str) -> Result<Self, StoredError> {
        let mut read: Self = stored::parse(text)?;
        for table in &mut read.setups {
            table.check()?;
        }
        let is_date = |day| day <= day_of(END_OF_TIME);
        let is_result = |it: &PuzzleResult| is_date(it.day) && (1..=3).contains(&it.stars);
        if !read.days.iter().all(|best| is_date(best.day)) || !read.puzzles().iter().all(is_result)
        {
            return Err(StoredError::Damaged);
        }
        Ok([read].into_iter().collect())
    }

    /// Each part that is not empty.
    pub(crate) fn into_parts(self) -> Vec<(Part, Self)> {
        let mut parts = Vec::new();
        for table in self.setups {
            let rules = table.rules.clone();
            parts.push((Part::Table(rules), Self { setups: vec![table], ..Default::default() }));
        }
        if !self.days.is_empty() {
            parts.push((Part::Days, Self { days: self.days, ..Default::default() }));
        }
        if self.puzzles.is_some() {
            parts.push((Part::Puzzles, Self { puzzles: self.puzzles, ..Default::default() }));
        }
        parts
    }

    /// Without the tables that hold only a ledger, and the daily puzzles', which have a calendar.
    pub(crate) fn worth_showing(mut self) -> Self {
        self.setups.retain(|table| !table.is_blank() && !table.is_daily_puzzle());
        self
    }

    /// Lists a run, in place of any earlier run of the same game in the same list.
    pub(crate) fn add(&mut self, ending: &Ending) {
        self.table_mut(&ending.run.record.rules).add(ending);
        if let Some(day) = ending.daily().filter(|_| !ending.run.record.helped) {
            let (score, replay) = (ending.run.board().leader().score, Some(ending.run.replay()));
            self.days.push(DayBest {
                day,
                score,
                replay,
                late: (day != ending.day).then_some(true),
            });
        }
        let result = ending.puzzle.and_then(|day| PuzzleResult::of(day, ending.run));
        self.add_puzzles(result.into_iter().collect());
        self.tidy();
    }

    fn add_puzzles(&mut self, mut results: Vec<PuzzleResult>) {
        if !results.is_empty() {
            self.puzzles.get_or_insert_default().append(&mut results);
        }
    }

    /// A day that has been begun, and has no result yet.
    pub(crate) fn of_day_begun(day: u32) -> Self {
        Self {
            days: vec![DayBest { day, score: 0, replay: None, late: None }],
            ..Default::default()
        }
    }

    /// Writes a run in the ledger: whether its leg has ended, and whether its game `counts` as played.
    pub(crate) fn note(&mut self, ending: &Ending, has_ended: bool, counts: bool) {
        self.table_mut(&ending.run.record.rules).note(ending, has_ended, counts);
        self.tidy();
    }

    pub(crate) fn has_ended(&self, rules: &Rules, leg: Leg) -> bool {
        self.table(rules).is_some_and(|table| table.has_ended(leg))
    }

    /// Notes the sittings that led to an ending.
    pub(crate) fn note_sittings(&mut self, rules: &Rules, sittings: &[Sitting]) {
        self.table_mut(rules).ledger.get_or_insert_default().note_sittings(sittings);
        self.tidy();
    }

    /// Whether a copy of a game, with the last of its sittings, is part of a game that has ended.
    pub(crate) fn holds(&self, copy: &Record, leg: Leg, sitting: Option<Sitting>) -> bool {
        self.table(&copy.rules).is_some_and(|table| table.holds(copy, leg, sitting))
    }

    /// The fewest steps of an earned finish in any of the tables, and whether a helped run finished.
    pub(crate) fn finishes(&self) -> (Option<u64>, bool) {
        let earned = self.setups.iter().filter_map(|table| table.best()?.finish).min();
        (earned, self.setups.iter().any(|table| table.helped_finish == Some(true)))
    }

    pub(crate) fn has_tallied_since(&self, rules: &Rules, time: u64) -> bool {
        self.table(rules).is_some_and(|table| table.has_tallied_since(time))
    }

    /// Every place for a replay, always in the same order.
    pub(crate) fn replay_slots(&mut self) -> impl Iterator<Item = ReplaySlot<'_>> {
        let days = self.days.iter_mut().map(DayBest::replay_slot);
        self.setups.iter_mut().flat_map(Table::replay_slots).chain(days)
    }

    pub(crate) fn best_mark(&self, rules: &Rules) -> Option<Mark> {
        self.table(rules)?.best()
    }

    pub(crate) fn title(&self, rules: &Rules) -> u32 {
        self.table(rules).map_or(0, |table| table.title)
    }

    pub(crate) fn days(&self) -> &[DayBest] {
        &self.days
    }

    pub(crate) fn best_replay(&self, rules: &Rules) -> Option<String> {
        self.table(rules)?.best_replay()
    }

    pub(crate) fn puzzle_replay(&self, rules: &Rules, day: u32) -> Option<String> {
        self.table(rules)?.puzzle_replay(day)
    }

    pub(crate) fn daily_best(&self, day: u32) -> Option<&DayBest> {
        self.days.iter().find(|best| best.day == day)
    }

    pub(crate) fn streak(&self, today: u32) -> u32 {
        let on_time = self.days.iter().filter(|best| best.is_on_time());
        daily::streak(on_time.map(|best| best.day).collect(), today)
    }

    pub(crate) fn puzzles(&self) -> &[PuzzleResult] {
        self.puzzles.as_deref().unwrap_or_default()
    }

    pub(crate) fn puzzle_streak(&self, today: u32) -> u32 {
        let on_time = self.puzzles().iter().filter(|result| !result.late);
        daily::streak(on_time.map(|result| result.day).collect(), today)
    }

    /// Puts every list in order, with nothing in it twice.
    fn tidy(&mut self) {
        order::tidy(&mut self.setups, |a, b| a.rules.cmp(&b.rules), Table::absorb);
        self.setups.iter_mut().for_each(Table::tidy);
        daily::tidy(&mut self.days);
        self.puzzles.iter_mut().for_each(puzzle::tidy);
    }

    fn place_of(&self, rules: &str) -> Result<usize, usize> {
        self.setups.binary_search_by(|table| table.rules.as_str().cmp(rules))
    }

    fn table(&self, rules: &Rules) -> Option<&Table> {
        Some(&self.setups[self.place_of(&rules.to_string()).ok()?])
    }

    fn table_mut(&mut self, rules: &Rules) -> &mut Table {
        let rules = rules.to_string();
        let place = self.place_of(&rules).unwrap_or_else(|gap| {
            self.setups.insert(gap, Table::new(rules));
            gap
        });
        &mut self.setups[place]
    }
}
