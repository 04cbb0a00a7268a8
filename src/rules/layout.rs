//! Where things stand before the first step. A maze or a level fills it in.

use super::{Maze, Rules};
use crate::geometry::{Cell, Direction};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    #[default]
    Open,
    /// Of a maze or a level.
    Wall,
    /// A wall that the `blocks` mode built.
    Block,
    Exit,
    Plate,
    Gate {
        open: bool,
    },
    Key,
    Door,
    Arrow(Direction),
    Tunnel {
        /// The digit that both ends have.
        number: u8,
        other_end: Cell,
    },
}

impl Ground {
    /// Whether nothing can ever pass.
    #[inline(always)]
    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Block)
    }

    pub(crate) fn is_piece(self) -> bool {
        self != Self::Open && !self.is_wall()
    }
}

/// Where a snake begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub head: Cell,
    pub facing: Direction,
    /// How many of its cells lie in a line from the head back. The rest unroll.
    pub laid: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// The cells that are not open floor.
    pub ground: Vec<(Cell, Ground)>,
    pub starts: Vec<Start>,
    pub crates: Vec<Cell>,
    pub apples: Vec<Cell>,
}

impl Rules {
    pub(crate) fn layout(&self) -> Layout {
        if let Some(level) = &self.level {
            return level.map.layout(self.wraps);
        }
        let walls = Cell::all(self.size).filter(|cell| self.is_maze_wall(cell.x, cell.y));
        let first = self.first_head();
        let heads = [first, Cell { y: self.size - 1 - first.y, ..first }];
        let unrolls = self.preset.unrolls() && self.length == self.preset.rules().length;
        let laid = if unrolls { 1 } else { self.length.min(first.x + 1) };
        let starts = heads.iter().map(|&head| Start { head, facing: Direction::Right, laid });
        Layout {
            ground: walls.map(|cell| (cell, Ground::Wall)).collect(),
            starts: starts.take(self.seats().len()).collect(),
            ..Layout::default()
        }
    }

    /// The preset's fixed first apple, where it applies. It would favour one of several players.
    pub(crate) fn first_apple(&self) -> Option<Cell> {
        let (x, y) = self.preset.first_apple().filter(|_| self.is_alone_on_own_board())?;
        Some(Cell { x, y })
    }

    fn is_alone_on_own_board(&self) -> bool {
        self.players == 1 && self.level.is_none() && self.size == self.preset.rules().size
    }

    fn first_head(&self) -> Cell {
        let size = self.size;
        let (wanted_column, wanted_row) = match self.players {
            1 if self.is_alone_on_own_board() && self.maze == Maze::None => self.preset.head(),
            1 => (size / 2, size / 2),
            _ => (size / 3, size / 4),
        };
        // A maze leaves the top rows and the left columns clear, so both searches succeed.
        let is_clear = |&y: &u8| (0..size).all(|x| !self.is_maze_wall(x, y));
        let y = (0..=wanted_row).rev().find(is_clear).unwrap_or(0);
        // The first key takes a step at once, so no wall may be beside the head either.
        let has_room =
            |&x: &u8| !self.is_maze_wall(x, y.max(1) - 1) && !self.is_maze_wall(x, y + 1);
        let x = (0..=wanted_column).rev().find(has_room).unwrap_or(0);
        Cell { x, y }
    }
}
