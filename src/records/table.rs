//! The records of one set of rules.

use miniserde::{Deserialize, Serialize};

use super::ledger::{Ledger, Leg};
use super::row::{Row, keep_first};
use super::title::{TOP_TITLE, TitleProgress};
use super::{Ending, Mark, ReplaySlot, Tier, order};
use crate::rules::{Rival, Rules, Scoring, Setup};
use crate::stored::{END_OF_TIME, StoredError};
use crate::world::Board;

pub(super) const TOP: usize = 10;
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
    pub title: u32,
    played: Vec<Tally>,
    /// Earned runs, best first.
    pub top: Vec<Row>,
    /// Helped runs, newest first. They are apart so that they never push an earned one out.
    pub helped: Vec<Row>,
    /// Earned runs, newest first, without their replays.
    pub recent: Vec<Row>,
    pub ledger: Option<Ledger>,
    /// The apples of the games before the ledger, as far as their rows could tell.
    apples: Option<u32>,
    /// Set once a helped run has reached the goal. It outlasts that run's row.
    #[serde(rename = "helpedFinish")]
    pub helped_finish: Option<bool>,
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

    pub(super) fn best_replay(&self) -> Option<String> {
        self.top.first()?.replay.clone()
    }

    /// The best solution of a day's puzzle that still has its replay. One with help comes last.
    pub(super) fn puzzle_replay(&self, day: u32) -> Option<String> {
        let rows = self.top.iter().chain(&self.helped);
        rows.filter(|row| row.daily == Some(day) && row.finish.is_some())
            .find_map(|row| row.replay.clone())
    }

    /// Whether no game under these rules has left a row.
    pub(super) fn is_blank(&self) -> bool {
        self.top.is_empty() && self.helped.is_empty()
    }

    pub(super) fn is_daily_puzzle(&self) -> bool {
        let mut rows = self.top.iter().chain(&self.helped);
        self.rules.starts_with("level=") && rows.all(|row| row.daily.is_some())
    }

    pub(super) fn has_ended(&self, leg: Leg) -> bool {
        self.ledger.as_ref().is_some_and(|ledger| ledger.has_ended(leg))
    }

    /// Whether a run was entered in a tally, and not in the ledger, since a time.
    pub(super) fn has_tallied_since(&self, time: u64) -> bool {
        self.top.iter().chain(&self.recent).any(|row| row.game.is_none() && row.at >= time)
    }

    pub(super) fn note(&mut self, ending: &Ending, has_ended: bool, counts: bool) {
        let (board, is_earned) = (ending.run.board(), !ending.run.record.helped);
        let legs = u64::from(ending.leg.number) + u64::from(has_ended);
        let apples = if is_earned { board.leader().apples } else { 0 };
        let line =
            [ending.leg.game, legs, apples.into(), (is_earned && has_beaten_rival(board)).into()];
        self.ledger.get_or_insert_default().note(line, counts);
    }

    pub(super) fn games(&self) -> u64 {
        self.played.iter().map(|tally| u64::from(tally.games)).sum()
    }

    pub(super) fn apples(&self) -> u64 {
        u64::from(self.apples.unwrap_or(0)) + self.ledger.as_ref().map_or(0, Ledger::apples)
    }

    /// Games won against a rival. Of those before the ledger, only replays can tell.
    pub(super) fn wins(&self, rules: &Rules) -> u32 {
        let old = self.top.iter().filter(|row| row.game.is_none() && rules.rival != Rival::None);
        let won = old.filter_map(Row::run).filter(|run| has_beaten_rival(run.board()));
        won.count() as u32 + self.ledger.as_ref().map_or(0, Ledger::wins)
    }

    /// Notes the least that the rows from before the ledger ate, before newer ones push them out.
    fn count_old_apples(&mut self) {
        let is_in_top = |row: &Row| self.top.iter().any(|top| top.newest_first(row).is_eq());
        let rows = self.top.iter().chain(self.recent.iter().filter(|row| !is_in_top(row)));
        let mut old = rows.filter(|row| row.game.is_none()).peekable();
        let Some(Ok(Setup { rules, .. })) = old.peek().map(|_| Setup::parse(&self.rules)) else {
            return;
        };
        // Big food at most doubles what apples alone would score, and so does fast food.
        let bonuses = rules.traits().bonuses;
        let apples = old.map(|row| match rules.preset.scoring() {
            Scoring::PerApple(points) => (row.score / points) >> bonuses,
            Scoring::Length => row.score.saturating_sub(rules.length.into()) >> bonuses,
        });
        self.apples = self.apples.max(apples.reduce(u32::saturating_add));
    }

    pub(super) fn add(&mut self, ending: &Ending) {
        let newest = self.recent.iter().chain(&self.helped).map(Row::moment).max();
        let after = newest.filter(|&newest| newest >= ending.at);
        let Mark { finish, score, time } = Mark::of(ending.run.board());
        let row = Row {
            score,
            finish,
            time: None,
            seed: ending.keeps_seed.then_some(ending.run.record.seed),
            daily: ending.daily().or(ending.puzzle.map(|puzzle| puzzle.day)),
            at: ending.at,
            elapsed: time,
            replay: Some(ending.run.replay()),
            game: Some(ending.leg.game),
            after: after.map(|newest| END_OF_TIME.min(newest + 1)),
        };
        if ending.run.record.helped {
            self.helped.push(row);
        } else {
            self.title = self.title.max(TitleProgress::of(ending.run.board()).title);
            self.recent.push(Row { replay: None, ..row });
            self.top.push(row);
        }
    }

    pub(super) fn replay_slots(&mut self) -> impl Iterator<Item = ReplaySlot<'_>> {
        let tiers = std::iter::once(Tier::Best).chain(std::iter::repeat(Tier::Lesser));
        let helped = self.helped.iter_mut().map(|row| (row, Tier::Helped));
        let rows = self.top.iter_mut().zip(tiers).chain(helped);
        rows.map(|(row, tier)| ((tier, row.moment()), &mut row.replay))
    }

    /// Takes all that another table for the same rules holds.
    pub(super) fn absorb(&mut self, copy: &mut Self) {
        self.title = self.title.max(copy.title);
        self.apples = self.apples.max(copy.apples);
        self.helped_finish = self.helped_finish.max(copy.helped_finish);
        self.played.append(&mut copy.played);
        self.top.append(&mut copy.top);
        self.helped.append(&mut copy.helped);
        self.recent.append(&mut copy.recent);
        if let Some(theirs) = &mut copy.ledger {
            self.ledger.get_or_insert_default().absorb(theirs);
        }
    }

    /// Puts the lists in order, and cuts them to length.
    pub(super) fn tidy(&mut self) {
        self.split_forks();
        if self.helped.iter().any(|row| row.finish.is_some()) {
            self.helped_finish = Some(true);
        }
        if let Some(ledger) = &mut self.ledger {
            ledger.tidy();
            self.played.push(Tally { browser: LEDGER_TALLY, games: ledger.count() });
        }
        let keep_more =
            |kept: &mut Tally, copy: &mut Tally| kept.games = kept.games.max(copy.games);
        order::tidy(&mut self.played, |a, b| a.browser.cmp(&b.browser), keep_more);
        keep_first(&mut self.top, TOP, Row::best_first);
        keep_first(&mut self.helped, HELPED, Row::newest_first);
        keep_first(&mut self.recent, RECENT, Row::newest_first);
        self.recent.iter_mut().for_each(|row| row.replay = None);
        self.count_old_apples();
    }
}

pub(super) fn has_beaten_rival(board: &Board) -> bool {
    let rules = &board.rules;
    rules.rival != Rival::None && board.winner().is_some_and(|winner| winner < rules.people())
}
