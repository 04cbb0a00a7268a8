//! Sets of cells as bits, which flood whole rows at a time.

use crate::world::Cell;

/// The side of the largest square that a set can hold.
pub(super) const SIDE: u8 = 20;
/// The square is cut into three bands of rows that lie side by side, a spare bit apart. So the rows
/// above and below those of a word are in the words before and after.
const WORDS: usize = 7;
const BAND: u8 = SIDE + 1;

#[derive(Clone, Copy)]
pub(super) struct Cells([u64; WORDS]);

impl Cells {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn place(Cell { x, y }: Cell) -> (usize, u8) {
        (usize::from(y) % WORDS, x + y / WORDS as u8 * BAND)
    }

    #[inline(always)]
    pub(super) fn has(&self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.0[word] >> bit & 1 == 1
    }

    #[inline(always)]
    pub(super) fn set(&mut self, cell: Cell, is_in: bool) {
        let (word, bit) = Self::place(cell);
        self.0[word] = self.0[word] & !(1 << bit) | u64::from(is_in) << bit;
    }

    /// The part of a word that is beside any of the set, and some bits that are no cell.
    #[inline(always)]
    fn beside(&self, word: usize) -> u64 {
        let above = if word == 0 { self.0[WORDS - 1] << BAND } else { self.0[word - 1] };
        let below = if word == WORDS - 1 { self.0[0] >> BAND } else { self.0[word + 1] };
        above | below | self.0[word] << 1 | self.0[word] >> 1
    }

    /// Whether a cell is beside any of the set.
    #[inline(always)]
    pub(super) fn touches(&self, cell: Cell) -> bool {
        let (word, bit) = Self::place(cell);
        self.beside(word) >> bit & 1 == 1
    }

    pub(super) fn count(&self) -> i32 {
        self.0.iter().fold(0, |cells, word| cells + word.count_ones() as i32)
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
    pub(super) fn spread(&mut self) -> bool {
        // A build that is made for size would not unroll a loop, and a search spends most here.
        macro_rules! each_word {
            ($($word:literal)*) => {{
                let [ours, theirs] = &self.fronts;
                let beside = [$((ours.beside($word), theirs.beside($word))),*];
                $(self.claim($word, beside[$word]))|*
            }};
        }
        each_word!(0 1 2 3 4 5 6) != 0
    }

    /// Hands out the cells of a word that each side is beside, and says which those were.
    #[inline(always)]
    fn claim(&mut self, word: usize, (ours, theirs): (u64, u64)) -> u64 {
        let open = self.unclaimed.0[word];
        let (ours, theirs) = (ours & open, theirs & open);
        (self.fronts[0].0[word], self.fronts[1].0[word]) = (ours, theirs);
        self.claims[0].0[word] |= ours & !theirs;
        self.claims[1].0[word] |= theirs & !ours;
        self.unclaimed.0[word] = open ^ (ours | theirs);
        ours | theirs
    }
}
