use std::ops::{Deref, DerefMut};

use super::{Board, Direction};
use crate::rules::MAX_SNAKES;

/// A direction for each snake of a board: a list that needs no allocation.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Headings {
    ways: [Direction; MAX_SNAKES],
    snakes: usize,
}

impl Board {
    /// Straight on for everyone.
    pub(crate) fn headings(&self) -> Headings {
        let mut ways = [Direction::Right; MAX_SNAKES];
        for snake in &self.snakes {
            ways[snake.player] = snake.heading;
        }
        Headings { ways, snakes: self.snakes.len() }
    }
}

impl Deref for Headings {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.ways[..self.snakes]
    }
}

impl DerefMut for Headings {
    fn deref_mut(&mut self) -> &mut [Direction] {
        &mut self.ways[..self.snakes]
    }
}
