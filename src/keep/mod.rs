//! The one owner of saves, records and the player's levels. It holds four laws:
//!
//! 1. A game is counted once and has at most one earned row, however often it is reopened.
//! 2. A game that has ended stays ended. Of two copies of an unfinished game, the later wins.
//! 3. When space runs out, practice goes first, then lesser replays, and a best's replay last.
//!    Scores never go.
//! 4. A level never goes either, and no merge loses a drawing.
//!
//! It reads storage anew for every question, so any number of tabs can each have one.

mod backup;
mod library;
mod migrate;
mod room;
mod shelf;

pub(crate) use library::{Stamp, StoredLevel};
pub(crate) use shelf::Store;

use crate::named::named;
use crate::play::{Identity, Phase, Save, Session};
use crate::records::{DayBest, Ending, Mark, Records, daily_day};
use crate::rules::Rules;
use crate::world::Board;
use shelf::Shelf;

/// A save dated further ahead than this was made under a wrong clock.
const CLOCK_SLACK_MS: u64 = 86_400_000;

named! {
    /// What became of a game that the keeper was shown.
    pub(crate) enum Verdict {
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
        Shed = "shed",
        Damaged = "damaged",
        Newer = "newer",
    }
}

pub(crate) struct Keeper {
    shelf: Shelf,
}

impl Keeper {
    pub(crate) fn open(store: Box<dyn Store>) -> Self {
        let mut shelf = Shelf::new(store);
        migrate::split_records(&mut shelf);
        Self { shelf }
    }

    /// Saves a game that is under way, and enters one that is over. A second call changes nothing.
    pub(crate) fn keep(&mut self, session: &mut Session, now: u64) -> Verdict {
        if session.phase == Phase::Over {
            return self.end(session, now);
        }
        if self.check(session) == Verdict::Stale {
            return Verdict::Stale;
        }
        self.enter_earned_part(session, now);
        self.count_day(session, now);
        let save = Save::of(session, now).filter(|_| session.identity.moves > 0);
        if save.is_some_and(|save| self.shelf.put_save(save)) {
            Verdict::Saved
        } else {
            Verdict::Unsaved
        }
    }

    /// Ends a game as it stands: it is over, or the player gives it up.
    pub(crate) fn end(&mut self, session: &mut Session, now: u64) -> Verdict {
        if session.live().is_none() || session.identity.moves == 0 {
            return Verdict::Unsaved;
        }
        if self.check(session) == Verdict::Stale {
            return if session.phase == Phase::Over { Verdict::Entered } else { Verdict::Stale };
        }
        self.enter_earned_part(session, now);
        let Some(live) = session.live() else { return Verdict::Unsaved };
        let (run, identity) = (&live.run, session.identity);
        let mark = Mark::of(run.board());
        let is_a_feat = has_scored(run.board()) || mark.finish.is_some();
        let is_best = is_a_feat && !run.record.helped && mark.beats(&self.best(session));
        // The save goes first, since the row may need its room.
        self.shelf.remove_save(&identity.key());
        self.enter(&identity.ending(run, now), true);
        if is_best { Verdict::NewBest } else { Verdict::Entered }
    }

    /// How a game stands to storage, without writing anything.
    pub(crate) fn check(&mut self, session: &Session) -> Verdict {
        let (identity, record) = (session.identity, session.record());
        if session.live().is_none() {
            return Verdict::Unsaved;
        }
        if self.has_ended(&record.rules, identity) {
            return Verdict::Stale;
        }
        match self.shelf.save(&identity.key()) {
            Some(save) if save.identity().progress() < identity.progress() => Verdict::Unsaved,
            Some(save) if !save.holds(session) => Verdict::Stale,
            Some(_) if self.shelf.is_written(&identity.key()) => Verdict::Saved,
            _ => Verdict::Unsaved,
        }
    }

    /// What was earned before help came stands, so that one stray key costs no score.
    fn enter_earned_part(&mut self, session: &mut Session, now: u64) {
        if let Some(part) = session.earned_part.take() {
            self.enter(&session.identity.ending(&part, now), false);
        }
    }

    /// A day counts from its game's first step, so finishing it later changes no streak.
    fn count_day(&mut self, session: &Session, now: u64) {
        let Some(live) = session.live().filter(|live| !live.run.record.helped) else { return };
        let ending = session.identity.ending(&live.run, now);
        if session.identity.moves > 0
            && ending.daily() == Some(ending.day)
            && !self.days().daily_best(ending.day).is_some_and(DayBest::is_on_time)
        {
            self.shelf.put(Records::of_day_begun(ending.day), Vec::new());
        }
    }

    fn enter(&mut self, ending: &Ending, has_ended: bool) {
        let (board, record) = (ending.run.board(), &ending.run.record);
        let mut records = self.shelf.table(&record.rules);
        // A game given up before its first apple is not worth a line.
        let is_listed = board.outcome.is_some() || has_scored(board);
        // A game from before the ledger was tallied when its help began.
        let is_tallied = record.helped
            && ending.leg == Identity::new(ending.started_at, record.seed).leg()
            && records.has_tallied_since(&record.rules, ending.started_at);
        if is_listed {
            records.add(ending);
        }
        if is_listed || has_ended {
            records.note(ending, has_ended, is_listed && !is_tallied);
            self.shelf.put(records, Vec::new());
        }
    }

    fn has_ended(&mut self, rules: &Rules, identity: Identity) -> bool {
        self.shelf.table(rules).has_ended(rules, identity.leg())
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

    /// The latest copy of each game. Saves of those that have ended are removed on the way.
    fn unfinished(&mut self) -> Vec<Save> {
        let mut latest: Vec<Save> = Vec::new();
        for (key, save) in self.shelf.saves() {
            if self.has_ended(&save.record().rules, save.identity()) {
                self.shelf.remove_save(&key);
            } else if let Some(copy) = latest.iter_mut().find(|copy| copy.is_of_same_game(&save)) {
                if save.is_later_than(copy) {
                    *copy = save;
                }
            } else {
                latest.push(save);
            }
        }
        latest
    }

    /// Plays a game's save through. One that does not play is reported, and left where it is.
    pub(crate) fn resume(&mut self, key: &str) -> Option<Session> {
        let save = self.unfinished().into_iter().find(|save| save.key() == key)?;
        save.resume().inspect_err(|&error| self.shelf.set_aside(key, error)).ok()
    }

    /// The run to beat: the day's in a daily, and else the best under the game's rules.
    pub(crate) fn best(&mut self, session: &Session) -> Mark {
        let record = session.record();
        let best = match daily_day(record, session.identity.day) {
            Some(day) => self
                .days()
                .daily_best(day)
                .map(|best| Mark { score: best.score, ..Mark::default() }),
            None => self.shelf.table(&record.rules).best_mark(&record.rules),
        };
        best.unwrap_or_default()
    }

    /// The highest title that has been earned under some rules.
    pub(crate) fn title(&mut self, rules: &Rules) -> u32 {
        self.shelf.table(rules).title(rules)
    }

    pub(crate) fn best_replay(&mut self, rules: &Rules) -> Option<String> {
        self.shelf.table(rules).best_replay(rules)
    }

    pub(crate) fn days(&mut self) -> Records {
        self.shelf.days()
    }

    /// Every set-up and every day. Its cost grows with them, so play never asks for it.
    pub(crate) fn records(&mut self) -> Records {
        self.shelf.all_records()
    }

    /// What has gone wrong since the last call.
    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.shelf.troubles)
    }
}

/// Beyond what a snake starts with. A trail scores without eating.
fn has_scored(board: &Board) -> bool {
    board.leader().apples > 0 || board.rules.traits().leaves_trail
}
