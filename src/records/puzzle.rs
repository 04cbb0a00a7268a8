//! The result of each day's puzzle.

use std::cmp::Reverse;

use miniserde::{Deserialize, Serialize};

use super::order;
use crate::level::Level;
use crate::replay::Run;

/// The day whose puzzle a game is a try at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleDay {
    /// The date, as days since 1 January 1970.
    pub day: u32,
    /// Whether it was opened after that day, or played after the next. So a try that goes on past
    /// midnight is on time, even with a restart.
    pub is_late: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleResult {
    pub day: u32,
    /// These three are of the best solution.
    pub steps: u32,
    pub stars: u32,
    pub helped: bool,
    /// Whether every solution was late, which leaves the day outside the streak.
    pub late: bool,
}

impl PuzzleResult {
    /// Nothing unless the run has solved the puzzle.
    pub(super) fn of(PuzzleDay { day, is_late }: PuzzleDay, run: &Run) -> Option<Self> {
        let (steps, helped) = (run.board().steps, run.record.helped);
        let stars = Level::stars_earned(run.board(), helped);
        (stars > 0).then_some(Self { day, steps, stars, helped, late: is_late })
    }

    /// The better is the greater. Any solution without help beats one with it.
    fn merit(&self) -> (bool, Reverse<u32>, u32) {
        (!self.helped, Reverse(self.steps), self.stars)
    }
}

/// Leaves the best of each day, in order.
pub(super) fn tidy(results: &mut Vec<PuzzleResult>) {
    order::tidy(
        results,
        |a, b| a.day.cmp(&b.day),
        |kept, copy| {
            if copy.merit() > kept.merit() {
                std::mem::swap(kept, copy);
            }
            kept.late &= copy.late;
        },
    );
}
