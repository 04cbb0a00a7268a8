//! What a table can tell of a game that went two ways, in two browsers or tabs.

use super::ledger::{Leg, Sitting};
use super::order;
use super::row::Row;
use super::table::{TOP, Table, has_beaten_rival};
use crate::replay::{Record, Run};
use crate::world::Fingerprint;

/// A number that depends only on a text, so that every browser gives a fork the same id. It has 48
/// bits, which JavaScript holds exactly.
pub(crate) fn fingerprint(text: &str) -> u64 {
    Fingerprint::of_text(text) >> 16
}

impl Table {
    /// Whether an ending holds all the play of `copy`, whose last sitting is given if it is known.
    pub(super) fn holds(&self, copy: &Record, leg: Leg, sitting: Option<Sitting>) -> bool {
        let Some(ledger) = &self.ledger else { return false };
        let [id, moves] = sitting.unwrap_or([leg.game, copy.steps.into()]);
        let is_noted = ledger.moves_of(id).map(|noted| noted >= moves);
        if sitting.is_some() && is_noted == Some(true) {
            return true;
        }
        if !ledger.has_ended(leg) {
            return false;
        }
        let rows = self.top.iter().chain(&self.helped).filter(|row| row.game == Some(leg.game));
        let endings: Vec<_> = rows.filter_map(Row::record).collect();
        if endings.iter().any(|ending| ending.holds(copy)) {
            return true;
        }
        // An ending that noted no sittings was reached in the first, or by a release from before
        // sittings. There, replays and apples are the only signs that a copy went its own way.
        let has_no_more_apples = || {
            let run = Run::from_record(copy.clone());
            run.is_ok_and(|run| ledger.has_earned(leg.game, run.board().leader().apples))
        };
        id == leg.game
            && is_noted != Some(false)
            && (sitting.is_some() || endings.is_empty())
            && (copy.helped || has_no_more_apples())
    }

    /// Where two earned runs of one game went different ways, makes the lesser a game of its own.
    /// Without this, the merge that brought them together would drop it.
    pub(super) fn split_forks(&mut self) {
        let by_game = |a: &Row, b: &Row| a.game.cmp(&b.game).then(a.best_first(b));
        order::tidy(&mut self.top, Row::newest_first, Row::absorb);
        order::sort(&mut self.top, by_game);
        let mut forks = Vec::new();
        for runs in self.top.chunk_by(|a, b| a.game.is_some() && a.game == b.game) {
            for (place, row) in runs.iter().enumerate().skip(1).take(TOP) {
                forks.extend(row.run_apart_from(&runs[..place]).map(|run| (row.clone(), run)));
            }
        }
        for (fork, run) in forks {
            let (board, game) =
                (run.board(), fingerprint(&format!("{} {}", fork.at, run.replay())));
            for row in self.top.iter_mut().chain(&mut self.recent) {
                if row.newest_first(&fork).is_eq() {
                    row.game = Some(game);
                }
            }
            let line = [game, 1, board.leader().apples.into(), has_beaten_rival(board).into()];
            self.ledger.get_or_insert_default().note(line, true);
        }
    }
}

impl Row {
    /// Its run, if that went another way than each of the `others`. In a puzzle that is no fork,
    /// since a player may undo a win and look for a shorter one.
    fn run_apart_from(&self, others: &[Self]) -> Option<Run> {
        let ours = self.record()?;
        let is_apart = |other: &Self| {
            other.record().is_some_and(|theirs| !theirs.holds(&ours) && !ours.holds(&theirs))
        };
        others.iter().all(is_apart).then(|| self.run())?.filter(|run| !run.board().is_puzzle())
    }
}
