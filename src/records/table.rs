//! The records of one set of rules.

use miniserde::{Deserialize, Serialize};

use super::ledger::{Ledger, Leg};
use super::row::{Row, keep_first};
use super::title::{Rank, TOP_TITLE};
use super::{Ending, Mark, ReplaySlot, Tier, order};
use crate::rules::Setup;
use crate::stored::{END_OF_TIME, StoredError};

const TOP: usize = 10;
const HELPED: usize = 3;
const RECENT: usize = 20;
/// The tally that holds the ledger's count, so that the tallies add up to all games.
const LEDGER_TALLY: u32 = 0;

/// Before the ledger, each browser counted its own games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Tally {
    browser: u32,
    games: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    pub rules: String,
    title: u32,
    played: Vec<Tally>,
    /// Earned runs, best first.
    top: Vec<Row>,
    /// Helped runs, newest first. They are apart so that they never push an earned one out.
    helped: Vec<Row>,
    /// Earned runs, newest first, without their replays.
    recent: Vec<Row>,
    ledger: Option<Ledger>,
}

impl Table {
    pub(super) fn new(rules: String) -> Self {
        Self { rules, ..Default::default() }
    }

    /// Refuses what the page could not show, and gives the rules their shortest text.
    pub(super) fn check(&mut self) -> Result<(), StoredError> {
        // Ignoring a newer rule would mix its scores in with those of another game.
        if Setup::is_foreign(&self.rules) {
            return Err(StoredError::Newer);
        }
        let setup = Setup::parse(&self.rules).map_err(|_| StoredError::Damaged)?;
        self.rules = setup.rules.to_string();
        self.top.iter_mut().chain(&mut self.helped).for_each(Row::prove_time);
        let mut rows = self.top.iter().chain(&self.helped).chain(&self.recent);
        let has_dates = rows.all(|row| row.at.max(row.moment()).max(row.elapsed) <= END_OF_TIME);
        (has_dates && self.title <= TOP_TITLE).then_some(()).ok_or(StoredError::Damaged)
    }

    pub(super) fn best(&self) -> Option<Mark> {
        Some(self.top.first()?.mark())
    }

    /// Whether no game under these rules has left a row.
    pub(super) fn is_blank(&self) -> bool {
        self.top.is_empty() && self.helped.is_empty()
    }

    pub(super) fn has_ended(&self, leg: Leg) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.has_ended(leg))
    }

    /// Whether a run was entered in a tally, and not in the ledger, since a time.
    pub(super) fn has_tallied_since(&self, time: u64) -> bool {
        self.top.iter().chain(&self.recent).any(|row| row.game.is_none() && row.at >= time)
    }

    pub(super) fn note(&mut self, leg: Leg, has_ended: bool, counts: bool) {
        self.ledger.get_or_insert_default().note(leg, has_ended, counts);
    }

    pub(super) fn add(&mut self, ending: &Ending) {
        let newest = self.recent.iter().chain(&self.helped).map(Row::moment).max();
        let after = newest.filter(|&newest| newest >= ending.at);
        let Mark { finish, score, time } = Mark::of(ending.run.board());
        let row = Row {
            score,
            finish,
            time: None,
            at: ending.at,
            elapsed: time,
            replay: Some(ending.run.replay()),
            game: Some(ending.leg.game),
            after: after.map(|newest| END_OF_TIME.min(newest + 1)),
        };
        if ending.run.record.helped {
            self.helped.push(row);
        } else {
            self.title = self.title.max(Rank::of(ending.run.board()).title);
            self.recent.push(Row { replay: None, ..row });
            self.top.push(row);
        }
    }

    pub(super) fn replay_slots(&mut self) -> impl Iterator<Item = ReplaySlot<'_>> {
        let tiers = std::iter::once(Tier::Best).chain(std::iter::repeat(Tier::Lesser));
        let helped = self.helped.iter_mut().map(|row| (row, Tier::Practice));
        let rows = self.top.iter_mut().zip(tiers).chain(helped);
        rows.map(|(row, tier)| ((tier, row.moment()), &mut row.replay))
    }

    /// Takes all that another table for the same rules holds.
    pub(super) fn absorb(&mut self, twin: &mut Self) {
        self.title = self.title.max(twin.title);
        self.played.append(&mut twin.played);
        self.top.append(&mut twin.top);
        self.helped.append(&mut twin.helped);
        self.recent.append(&mut twin.recent);
        if let Some(theirs) = &mut twin.ledger {
            self.ledger.get_or_insert_default().absorb(theirs);
        }
    }

    /// Puts the lists in order, and cuts them to length.
    pub(super) fn tidy(&mut self) {
        if let Some(ledger) = &mut self.ledger {
            ledger.tidy();
            self.played.push(Tally { browser: LEDGER_TALLY, games: ledger.count() });
        }
        let keep_more =
            |kept: &mut Tally, twin: &mut Tally| kept.games = kept.games.max(twin.games);
        order::tidy(&mut self.played, |a, b| a.browser.cmp(&b.browser), keep_more);
        keep_first(&mut self.top, TOP, Row::best_first);
        keep_first(&mut self.helped, HELPED, Row::newest_first);
        keep_first(&mut self.recent, RECENT, Row::newest_first);
        self.recent.iter_mut().for_each(|row| row.replay = None);
    }
}
