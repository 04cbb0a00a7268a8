//! Mazes, as formulas that scale to the board.
//!
//! Walls are whole 2×2 blocks, the outer ring of blocks stays open and the open blocks are
//! connected. That is what lets a snake fill every maze.

use super::Rules;
use crate::named::named;

named! {
    pub(crate) enum Maze {
        None = "none",
        Pillars = "pillars",
        Lanes = "lanes",
        Cross = "cross",
        Court = "court",
        Star = "star",
    }
}

impl Maze {
    /// The smallest board on which the maze has its shape.
    pub(crate) fn min_size(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Pillars | Self::Lanes | Self::Cross => 10,
            Self::Court | Self::Star => 14,
        }
    }

    /// Whether a block is wall, given how many blocks lie between it and the nearest side (`x`)
    /// and the top or bottom (`y`).
    fn covers(self, x: u8, y: u8, blocks: u8) -> bool {
        let middle = (blocks - 1) / 2;
        let margin = blocks / 5;
        let (outer, inner) = (x.min(y), x.max(y));
        match self {
            Self::None => false,
            Self::Pillars => x % 2 == 1 && y % 2 == 1,
            Self::Lanes => y % 2 == 1 && x >= margin,
            Self::Cross => inner == middle && outer >= margin,
            Self::Court => outer == margin && inner < middle,
            Self::Star => x == y && (1..middle).contains(&x),
        }
    }
}

impl Rules {
    pub(super) fn is_maze_wall(&self, x: u8, y: u8) -> bool {
        let blocks = self.size / 2;
        // An odd board's spare row and column go last, which keeps the blocks whole. Several snakes
        // need an exact mirror instead, so for them they go in the middle.
        let span = if self.snake_count() == 1 { blocks * 2 } else { self.size };
        let from_edge = |cell: u8| {
            let cells = cell.min((span - 1).saturating_sub(cell));
            (cells / 2).min((blocks - 1) / 2)
        };
        self.maze.covers(from_edge(x), from_edge(y), blocks)
    }
}
