//! How good a run is, which is how rows rank and who wins a challenge.

use std::cmp::{Ordering, Reverse};

use miniserde::Serialize;

use crate::rules::Goal;
use crate::world::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Mark {
    /// What reaching the goal took: steps in a level, and otherwise milliseconds.
    pub finish: Option<u64>,
    pub score: u32,
    /// Milliseconds on the game's clock.
    pub time: u64,
}

impl Mark {
    pub(crate) fn of(board: &Board) -> Self {
        let (leader, time) = (board.leader(), board.time_ms());
        let is_timed = board.rules.level.is_none() && board.rules.goal != Goal::None;
        let finish =
            board.is_won_by_a_person().then_some(if is_timed { time } else { board.steps.into() });
        Self { finish, score: leader.score, time }
    }

    /// The better is the greater: a finish, the sooner the better, then the score, then less time.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        (self.feat(), Reverse(self.time)).cmp(&(other.feat(), Reverse(other.time)))
    }

    /// Whether it is a new best, which the same score in less time is not.
    pub(crate) fn beats(&self, best: &Self) -> bool {
        self.feat() > best.feat()
    }

    fn feat(&self) -> (Option<Reverse<u64>>, u32) {
        (self.finish.map(Reverse), self.score)
    }
}
