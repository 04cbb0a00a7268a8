//! One run in a list.

use std::cmp::Ordering;

use miniserde::{Deserialize, Serialize};

use super::order::{self, Order};
use crate::replay::Record;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    pub score: u32,
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    pub elapsed: u64,
    pub replay: Option<String>,
    /// The game that it is a run of. Rows from before the ledger have none.
    pub game: Option<u64>,
    /// Where it stands in time, if a wrong clock has dated an earlier row later than `at`.
    pub after: Option<u64>,
}

/// Rows that neither order tells apart are the same run.
impl Row {
    pub(super) fn best_first(&self, other: &Self) -> Ordering {
        other.score.cmp(&self.score).then(other.newest_first(self))
    }

    pub(super) fn newest_first(&self, other: &Self) -> Ordering {
        let key = |row: &Self| (row.moment(), row.score, row.elapsed, row.at, row.game);
        key(other).cmp(&key(self))
    }

    pub(super) fn moment(&self) -> u64 {
        self.after.unwrap_or(self.at)
    }

    /// A damaged replay is kept, but gives way to a whole copy.
    fn absorb(&mut self, twin: &mut Self) {
        let is_better = |theirs: &String| match &self.replay {
            Some(ours) => ours != theirs && Record::is_whole(theirs),
            None => true,
        };
        if twin.replay.as_ref().is_some_and(is_better) {
            self.replay = twin.replay.take();
        }
    }
}

/// Leaves so many rows, in order, and of each game only its first.
pub(super) fn keep_first(rows: &mut Vec<Row>, limit: usize, order: Order<Row>) {
    order::tidy(rows, order, Row::absorb);
    let mut games = Vec::new();
    rows.retain(|row| {
        let stays = games.len() < limit && (row.game.is_none() || !games.contains(&row.game));
        if stays {
            games.push(row.game);
        }
        stays
    });
}
