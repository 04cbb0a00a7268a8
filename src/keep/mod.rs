//! The one owner of saves, records and the player's levels. It holds four laws:
//!
//! 1. A game is counted once and has at most one earned row, however often it is reopened.
//! 2. A copy of a game is dropped only for one that holds all its play, ended or not. A copy that
//!    went another way becomes a game of its own.
//! 3. When storage is full, helped games are evicted first, then lesser replays, and a best's
//!    replay last. Scores never are.
//! 4. Nor are the player's levels, and no merge loses a drawing.
//!
//! It reads storage anew for every question, so any number of tabs can each have one.

mod backup;
mod eviction;
mod forks;
mod library;
mod migrate;
mod stars;
mod storage;

pub(crate) use library::{Stamp, StoredLevel};
pub(crate) use stars::ReleasedLevel;
#[cfg(test)]
pub(crate) use stars::Stars;
pub(crate) use storage::Store;

use crate::named::named;
use crate::play::{Identity, Phase, Save, Session};
use crate::records::{DayBest, Ending, Mark, Records, Sitting, daily_day};
use crate::rules::Rules;
use storage::Storage;

/// A save dated further ahead than this was made under a wrong clock.
const CLOCK_SLACK_MS: u64 = 86_400_000;

named! {
    /// What became of a game that the keeper was shown.
    pub(crate) enum SaveStatus {
        /// Storage has it as it stands.
        Saved = "saved",
        /// It has not begun, is a replay, or found no room.
        Unsaved = "unsaved",
        /// It is over, and in the records.
        Entered = "entered",
        /// It is over, and has beaten the best before it.
        NewBest = "best",
        /// It has ended or gone on elsewhere, so this copy must leave the board.
        Stale = "stale",
    }
}

named! {
    /// What the player should be told about storage.
    pub(crate) enum Trouble {
        Unavailable = "unavailable",
        Evicted = "evicted",
        Damaged = "damaged",
        Newer = "newer",
    }
}

pub(crate) struct Keeper {
    storage: Storage,
    /// The games that this tab has lately opened or written, the latest first.
    bases: Vec<forks::Base>,
}

impl Keeper {
    pub(crate) fn open(store: Box<dyn Store>) -> Self {
        let mut storage = Storage::new(store);
        migrate::split_records(&mut storage);
        Self { storage, bases: Vec::new() }
    }

    /// Saves a game that is under way, and enters one that is over. A second call changes nothing.
    /// A game that has gone another way than its stored copy gets a new identity, as in `end`.
    pub(crate) fn keep(&mut self, session: &mut Session, now: u64) -> SaveStatus {
        if session.phase == Phase::Over {
            return self.end(session, now);
        }
        if session.live().is_none() {
            return SaveStatus::Unsaved;
        }
        let Some(save) = self.claim(session, now) else { return SaveStatus::Stale };
        self.enter_earned_part(session, now);
        self.count_day(session, now);
        if session.identity.moves > 0 && self.storage.put_save(save) {
            SaveStatus::Saved
        } else {
            SaveStatus::Unsaved
        }
    }

    /// Ends a game as it stands: it is over, or the player gives it up.
    pub(crate) fn end(&mut self, session: &mut Session, now: u64) -> SaveStatus {
        if session.live().is_none() || session.identity.moves == 0 {
            return SaveStatus::Unsaved;
        }
        let Some(save) = self.claim(session, now) else {
            return if session.phase == Phase::Over {
                SaveStatus::Entered
            } else {
                SaveStatus::Stale
            };
        };
        self.enter_earned_part(session, now);
        let Some(live) = session.live() else { return SaveStatus::Unsaved };
        let (run, identity) = (&live.run, session.identity);
        let mark = Mark::of(run.board());
        let is_a_feat = run.board().has_scored() || mark.finish.is_some();
        let is_best = is_a_feat && !run.record.helped && mark.beats(&self.best(session));
        // The save goes first, since the row may need its room.
        self.storage.remove_save(&identity.key());
        self.enter(&identity.ending(run, now), Some(save.sittings()));
        if is_best { SaveStatus::NewBest } else { SaveStatus::Entered }
    }

    /// How a game stands to storage, without saving it.
    pub(crate) fn check(&mut self, session: &Session) -> SaveStatus {
        let Some(save) = Save::of(session, 0) else { return SaveStatus::Unsaved };
        let Some(base) = self.place(save) else { return SaveStatus::Stale };
        if self.is_stored(&base.save) { SaveStatus::Saved } else { SaveStatus::Unsaved }
    }

    /// Enters the score that a game had when help came, so that one stray key does not cost it.
    fn enter_earned_part(&mut self, session: &mut Session, now: u64) {
        if let Some(part) = session.earned_part.take() {
            self.enter(&session.identity.ending(&part, now), None);
        }
    }

    /// Counts a day for the streak at its daily's first step, in case that ends after midnight.
    fn count_day(&mut self, session: &Session, now: u64) {
        let Some(live) = session.live().filter(|live| !live.run.record.helped) else { return };
        let ending = session.identity.ending(&live.run, now);
        if session.identity.moves > 0
            && ending.daily() == Some(ending.day)
            && !self.days().daily_best(ending.day).is_some_and(DayBest::is_on_time)
        {
            self.storage.put(Records::of_day_begun(ending.day), Vec::new());
        }
    }

    /// Writes a run in the records. One whose leg has ended comes with its sittings.
    fn enter(&mut self, ending: &Ending, sittings: Option<&[Sitting]>) {
        let has_ended = sittings.is_some();
        let (board, record) = (ending.run.board(), &ending.run.record);
        let mut records = self.storage.table(&record.rules);
        // A game given up before its first apple is not worth a line.
        let is_listed = board.outcome.is_some() || board.has_scored();
        // Before the ledger, a game was counted when its help began. It must not count again.
        let is_tallied = record.helped
            && ending.leg == Identity::new(ending.started_at, record.seed).leg()
            && records.has_tallied_since(&record.rules, ending.started_at);
        if is_listed {
            records.add(ending);
        }
        if is_listed || has_ended {
            records.note(ending, has_ended, is_listed && !is_tallied);
            // Most games have only their first sitting, which the ledger takes for granted.
            let is_first =
                |sittings: &&[Sitting]| matches!(sittings, [[id, _]] if *id == ending.leg.game);
            records.note_sittings(
                &record.rules,
                sittings.filter(|all| !is_first(all)).unwrap_or_default(),
            );
            self.storage.put(records, Vec::new());
        }
    }

    /// The unfinished games, the one last played first.
    pub(crate) fn saves(&mut self, now: u64) -> Vec<Save> {
        let when = |save: &Save| Some(save.saved_at()).filter(|&at| at <= now + CLOCK_SLACK_MS);
        let mut saves: Vec<Save> = Vec::new();
        for save in self.unfinished() {
            saves.insert(saves.partition_point(|other| when(other) > when(&save)), save);
        }
        saves
    }

    fn unfinished(&mut self) -> Vec<Save> {
        self.merge_saves(Vec::new()).0
    }

    /// Plays a game's save through. One that does not play is reported, and left where it is.
    pub(crate) fn resume(&mut self, key: &str) -> Option<Session> {
        let save = self.unfinished().into_iter().find(|save| save.key() == key)?;
        let session = save.resume().inspect_err(|&error| self.storage.set_aside(key, error));
        self.note_opened(save);
        session.ok()
    }

    /// The run to beat: the day's in a daily, and else the best under the game's rules.
    pub(crate) fn best(&mut self, session: &Session) -> Mark {
        let record = session.record();
        let best = match daily_day(record, session.identity.day) {
            Some(day) => self
                .days()
                .daily_best(day)
                .map(|best| Mark { score: best.score, ..Mark::default() }),
            None => self.storage.table(&record.rules).best_mark(&record.rules),
        };
        best.unwrap_or_default()
    }

    /// The highest title that has been earned under some rules.
    pub(crate) fn title(&mut self, rules: &Rules) -> u32 {
        self.storage.table(rules).title(rules)
    }

    pub(crate) fn best_replay(&mut self, rules: &Rules) -> Option<String> {
        self.storage.table(rules).best_replay(rules)
    }

    pub(crate) fn puzzle_replay(&mut self, rules: &Rules, day: u32) -> Option<String> {
        self.storage.table(rules).puzzle_replay(rules, day)
    }

    pub(crate) fn days(&mut self) -> Records {
        self.storage.days()
    }

    pub(crate) fn puzzles(&mut self) -> Records {
        self.storage.puzzles()
    }

    /// Every set-up and every day. Its cost grows with them, so play never asks for it.
    pub(crate) fn records(&mut self) -> Records {
        self.storage.all_records()
    }

    /// What has gone wrong since the last call.
    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.storage.troubles)
    }
}
