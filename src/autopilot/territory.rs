//! Who reaches each cell first, flooded whole rows at a time.

use crate::world::{Board, Cell};

/// How a board's rows are packed into words. The board is cut into bands that lie side by side, so
/// that the rows above and below are in the words before and after.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    pub words: u8,
    size: u8,
    wraps: bool,
}

impl Packing {
    pub(super) fn of(board: &Board) -> Self {
        let (size, wraps) = (board.size(), board.rules.wraps);
        // A spare bit keeps bands apart. Edges that join leave room for only one.
        let bands = if wraps { 1 } else { 64 / (size + 1) };
        Self { words: size.div_ceil(bands), size, wraps }
    }

    #[inline(always)]
    pub(super) fn spot(self, Cell { x, y }: Cell) -> Spot {
        Spot { word: y % self.words, bit: x + y / self.words * (self.size + 1) }
    }

    #[inline(always)]
    fn last_word(self) -> usize {
        usize::from(self.words - 1) & 63
    }

    /// The bits from a row in the last word to the row below it, in the first.
    #[inline(always)]
    fn band(self) -> u8 {
        if self.wraps { 0 } else { self.size + 1 }
    }

    /// The cells to the left and right of those in a word, and some bits that are no cell.
    #[inline(always)]
    fn beside(self, word: u64) -> u64 {
        let far = self.size - 1;
        word << 1 | word >> 1 | if self.wraps { word << far | word >> far } else { 0 }
    }
}

/// A cell's place in a set.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    word: u8,
    bit: u8,
}

/// A set of cells. Its length is a power of two, so that a mask takes the place of a bounds check.
#[derive(Clone, Copy)]
pub(super) struct Cells([u64; 64]);

impl Cells {
    pub(super) const NONE: Self = Self([0; 64]);

    #[inline(always)]
    pub(super) fn has(&self, Spot { word, bit }: Spot) -> bool {
        self.0[usize::from(word & 63)] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(super) fn set(&mut self, Spot { word, bit }: Spot, is_in: bool) {
        let word = &mut self.0[usize::from(word & 63)];
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    /// Whether a cell is beside any of the set.
    #[inline(always)]
    pub(super) fn touches(&self, Spot { word, bit }: Spot, packing: Packing) -> bool {
        let (y, last, band) = (usize::from(word & 63), packing.last_word(), packing.band());
        let above = if y == 0 { self.0[last] << band } else { self.0[y - 1] };
        let below = if y == last { self.0[0] >> band } else { self.0[(y + 1) & 63] };
        (above | below | packing.beside(self.0[y])) >> bit & 1 == 1
    }

    pub(super) fn count(&self, packing: Packing) -> i32 {
        self.0[..packing.words.into()]
            .iter()
            .fold(0, |cells, word| cells + word.count_ones() as i32)
    }
}

/// Two sides that spread over the open cells at the same speed.
pub(super) struct Territory {
    pub unclaimed: Cells,
    /// The cells that each side reached in the last step.
    pub fronts: [Cells; 2],
    /// Those that each side reached before the other.
    pub claims: [Cells; 2],
}

impl Territory {
    /// Spreads by a step, and says whether either side got anywhere.
    pub(super) fn spread(&mut self, packing: Packing) -> bool {
        let (last, band) = (packing.last_word(), packing.band());
        let [Cells(ours), Cells(theirs)] = &mut self.fronts;
        (ours[(last + 1) & 63], theirs[(last + 1) & 63]) = (ours[0] >> band, theirs[0] >> band);
        let (mut above, mut reached, mut y) = ((ours[last] << band, theirs[last] << band), 0, 0);
        while y <= last {
            let (row, below) = ((ours[y], theirs[y]), (y + 1) & 63);
            let open = self.unclaimed.0[y];
            let us = (packing.beside(row.0) | above.0 | ours[below]) & open;
            let them = (packing.beside(row.1) | above.1 | theirs[below]) & open;
            (ours[y], theirs[y], above) = (us, them, row);
            self.unclaimed.0[y] = open & !(us | them);
            self.claims[0].0[y] |= us & !them;
            self.claims[1].0[y] |= them & !us;
            reached |= us | them;
            y += 1;
        }
        reached != 0
    }
}
