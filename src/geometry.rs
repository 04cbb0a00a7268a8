//! Cells and directions.

use crate::named::named;

/// A place on the board, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column, from 0.
    pub x: u8,
    /// The row, from 0.
    pub y: u8,
}

impl Cell {
    /// Every cell of a board, row by row.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..usize::from(size).pow(2)).map(move |index| Self::nth(index, size))
    }

    /// The cell at a position in that order.
    #[inline(always)]
    pub(crate) fn nth(index: usize, size: u8) -> Self {
        let size = usize::from(size);
        Self { x: (index % size) as u8, y: (index / size) as u8 }
    }

    /// The cell across the centre of the board.
    pub(crate) fn mirrored(self, size: u8) -> Self {
        Self { x: size - 1 - self.x, y: size - 1 - self.y }
    }

    /// The cell that is up to one step off along each axis, or `None` past an edge.
    #[inline(always)]
    pub(crate) fn shifted(self, (dx, dy): (i8, i8), size: u8, wraps: bool) -> Option<Self> {
        let shift = |from: u8, by: i8| match from.wrapping_add_signed(by) {
            to if to < size => Some(to),
            to if wraps => Some(to.wrapping_add_signed(-by * size as i8)),
            _ => None,
        };
        Some(Self { x: shift(self.x, dx)?, y: shift(self.y, dy)? })
    }
}

named! {
    /// A way to go, in clockwise order.
    #[derive(Hash)]
    pub enum Direction {
        /// Toward row 0.
        Up = "up",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "down",
        /// Toward column 0.
        Left = "left",
    }
}

impl Direction {
    /// This direction after so many quarter turns clockwise.
    pub(crate) fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// Its place in a set of directions.
    pub(crate) fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline(always)]
    pub(crate) fn offset(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}
