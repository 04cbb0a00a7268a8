//! A frame as pixels, with 20 of them along each cell.

use crate::play::Session;
use crate::render::{self, Appearance, Fill, Painter, Theme};
use crate::world::Cell;

const CELL: usize = 20;

/// The colour last laid on each pixel, or 0 where the floor shows.
#[derive(PartialEq)]
pub(crate) struct Picture {
    side: usize,
    pixels: Vec<u32>,
}

impl Picture {
    /// By day, and with nothing that only decorates a moment.
    pub(crate) fn of(session: &Session, theme: Theme) -> Self {
        Self::with(session, &Appearance { theme: Some(theme), calm: true, ..Appearance::default() })
    }

    /// By day, and with every ornament.
    pub(crate) fn lively(session: &Session, theme: Theme) -> Self {
        Self::with(session, &Appearance::parse(theme.name()))
    }

    pub(crate) fn with(session: &Session, appearance: &Appearance) -> Self {
        let size = session.board().size();
        Self::painted(size, |fills, pixels| {
            render::frame(&mut Painter::new(fills, pixels, size), session, appearance);
        })
    }

    /// The layer under a frame.
    pub(crate) fn of_floor(session: &Session, words: &str) -> Self {
        let board = session.board();
        let style = Appearance::parse(words).style(&board.rules);
        Self::painted(board.size(), |fills, pixels| {
            render::floor(&mut Painter::new(fills, pixels, board.size()), board, &style);
        })
    }

    /// Whatever `paint` draws on a canvas of so many cells.
    pub(crate) fn painted(cells: u8, paint: impl FnOnce(&mut Vec<Fill>, u32)) -> Self {
        let (side, mut fills) = (usize::from(cells) * CELL, Vec::new());
        paint(&mut fills, side as u32);
        let mut pixels = vec![0; side * side];
        for Fill { rect, color } in fills {
            for row in pixels.chunks_mut(side).take(rect.bottom as usize).skip(rect.top as usize) {
                row[rect.left as usize..rect.right as usize].fill(color.0);
            }
        }
        Self { side, pixels }
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.side + x]
    }

    /// One cell's pixels, row by row.
    pub(crate) fn tile(&self, cell: Cell) -> Vec<u32> {
        let (left, top) = (usize::from(cell.x) * CELL, usize::from(cell.y) * CELL);
        (0..CELL * CELL).map(|place| self.at(left + place % CELL, top + place / CELL)).collect()
    }

    /// Whether the middle of a cell is bare. A neighbour's glow may reach over its edge.
    pub(crate) fn is_bare(&self, cell: Cell) -> bool {
        let (tile, middle) = (self.tile(cell), || 6..CELL - 6);
        middle().all(|y| middle().all(|x| tile[y * CELL + x] == 0))
    }

    /// The shape of a cell and the one behind it.
    pub(crate) fn shape(&self, cell: Cell) -> Vec<usize> {
        shape(&[self.tile(cell), self.tile(Cell { x: cell.x - 1, ..cell })].concat())
    }

    pub(crate) fn whole_shape(&self) -> Vec<usize> {
        shape(&self.pixels)
    }

    /// How many pixels are bare in one picture and covered in the other.
    pub(crate) fn outline_change(&self, other: &Self) -> usize {
        let is_solid = |color: &u32| color & 0xff > 0x7f;
        self.pixels.iter().zip(&other.pixels).filter(|(a, b)| is_solid(a) != is_solid(b)).count()
    }
}

/// Numbers the colours as they appear, which leaves only the shape.
fn shape(pixels: &[u32]) -> Vec<usize> {
    pixels.iter().map(|own| pixels.iter().position(|first| first == own).unwrap()).collect()
}
