//! One run in a list.

use std::cmp::Ordering;

use miniserde::{Deserialize, Serialize};

use super::Mark;
use super::order::{self, Order};
use crate::replay::{Record, Run};

/// Real replays have about three steps for each letter. Without a limit, a small import could
/// make the page play millions of steps.
const MOST_STEPS_PER_LETTER: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    pub score: u32,
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    /// Milliseconds on the game's clock, but in rows from before the ledger, in real time.
    pub elapsed: u64,
    pub replay: Option<String>,
    /// The game that it is a run of. Rows from before the ledger have none.
    pub game: Option<u64>,
    /// Replaces `at` in the order of rows, where a wrong clock has dated an earlier row later.
    pub after: Option<u64>,
    /// In a row from before the ledger, the game's clock as worked out from the replay.
    pub time: Option<u64>,
    /// As in [`Mark`].
    pub finish: Option<u64>,
    /// Its seed, if that was chosen, so that the apples could be known.
    pub seed: Option<u32>,
    /// The day whose daily game or puzzle it was.
    pub daily: Option<u32>,
}

impl Row {
    pub(super) fn best_first(&self, other: &Self) -> Ordering {
        other.mark().compare(&self.mark()).then(other.newest_first(self))
    }

    /// Rows that this does not tell apart are the same run.
    pub(super) fn newest_first(&self, other: &Self) -> Ordering {
        let key = |row: &Self| (row.moment(), row.score, row.elapsed, row.at, row.game);
        key(other).cmp(&key(self))
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { finish: self.finish, score: self.score, time: self.time.unwrap_or(self.elapsed) }
    }

    /// Gives a row from before the ledger its time.
    pub(super) fn prove_time(&mut self) {
        if self.game.is_none() && self.time.is_none() {
            self.time =
                self.record().and_then(|record| match record.rules.traits().changes_speed {
                    true => Some(self.run()?.board().time_ms()),
                    false => Some(record.rules.steady_time_ms(record.steps)),
                });
        }
    }

    pub(super) fn record(&self) -> Option<Record> {
        Record::from_text(self.replay.as_ref()?).ok()
    }

    /// Its replay played through, if that is quick.
    pub(super) fn run(&self) -> Option<Run> {
        let most_steps = MOST_STEPS_PER_LETTER * self.replay.as_ref()?.len();
        Run::from_record(self.record().filter(|record| record.steps as usize <= most_steps)?).ok()
    }

    pub(super) fn moment(&self) -> u64 {
        self.after.unwrap_or(self.at)
    }

    /// A damaged replay is kept, but gives way to a whole copy.
    pub(super) fn absorb(&mut self, copy: &mut Self) {
        self.time = self.time.max(copy.time);
        (self.seed, self.daily) = (self.seed.max(copy.seed), self.daily.max(copy.daily));
        let is_better = |theirs: &String| match &self.replay {
            Some(ours) => ours != theirs && Record::is_whole(theirs),
            None => true,
        };
        if copy.replay.as_ref().is_some_and(is_better) {
            self.replay = copy.replay.take();
        }
    }
}

/// Sorts the rows, drops all but the first of each game, and cuts the list to `limit`.
pub(super) fn keep_first(rows: &mut Vec<Row>, limit: usize, order: Order<Row>) {
    order::tidy(rows, Row::newest_first, Row::absorb);
    order::sort(rows, order);
    let mut games = Vec::new();
    rows.retain(|row| {
        let stays = games.len() < limit && (row.game.is_none() || !games.contains(&row.game));
        if stays {
            games.push(row.game);
        }
        stays
    });
}
