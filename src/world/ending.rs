//! How a game ends, and who has won it.

use super::{Board, Cause, Snake};

/// A game that lasts this long ends with its score.
pub(crate) const MAX_STEPS: u32 = 5_000_000;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The board is full.
    Won,
    /// A snake crashed.
    Crashed(Cause),
    /// All the snakes crashed in one step, or filled the board with equal scores.
    Draw,
    /// The game reached 5,000,000 steps.
    Limit,
}

impl Outcome {
    /// `won`, `draw`, `limit`, or the name of the crash's cause.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Crashed(cause) => cause.name(),
            Self::Draw => "draw",
            Self::Limit => "limit",
        }
    }
}

impl Board {
    /// Who won a finished game of several: the one survivor with the highest score.
    pub(crate) fn winner(&self) -> Option<usize> {
        self.outcome.filter(|_| self.snakes.len() > 1)?;
        sole_best(self.snakes.iter().filter(|snake| snake.crash.is_none()))
    }
}

fn sole_best<'a>(snakes: impl Iterator<Item = &'a Snake> + Clone) -> Option<usize> {
    let highest = snakes.clone().map(|snake| snake.score).max()?;
    let mut best = snakes.filter(|snake| snake.score == highest);
    best.next().filter(|_| best.next().is_none()).map(|snake| snake.player)
}

pub(super) fn judge(board: &mut Board) {
    let length: usize = board.snakes.iter().map(|snake| snake.body.len()).sum();
    if length >= board.grid.open() {
        let is_tied = sole_best(board.snakes.iter()).is_none();
        board.outcome = Some(if is_tied { Outcome::Draw } else { Outcome::Won });
    } else if board.steps >= MAX_STEPS {
        board.outcome = Some(Outcome::Limit);
    }
}
