//! What each day of the week asks of its puzzle. docs/puzzles.md has the same table.

use std::ops::RangeInclusive as Range;

pub(crate) struct Day {
    pub name: &'static str,
    pub size: Range<usize>,
    pub apples: Range<usize>,
    /// The marks of the pieces that it may bring, of which one set is drawn.
    pub pieces: &'static [&'static str],
    pub par: Range<usize>,
    pub positions: Range<usize>,
    /// The least number of misleading meals, and of traps.
    pub misleading: usize,
    pub traps: usize,
    pub odds: Range<usize>,
}

const PLAIN: &[&str] = &[""];

/// From Monday to Sunday.
#[rustfmt::skip]
pub(crate) const WEEK: [Day; 7] = [
    Day { name: "Mon", size: 8..=8,   apples: 2..=2, pieces: PLAIN,         par: 15..=17, positions: 150..=399,      misleading: 1, traps: 4,  odds: 2..=5 },
    Day { name: "Tue", size: 8..=8,   apples: 2..=2, pieces: &["KD", "11"], par: 18..=21, positions: 400..=749,      misleading: 1, traps: 3,  odds: 3..=15 },
    Day { name: "Wed", size: 8..=9,   apples: 2..=3, pieces: PLAIN,         par: 22..=25, positions: 750..=1_199,    misleading: 1, traps: 5,  odds: 10..=40 },
    Day { name: "Thu", size: 8..=9,   apples: 2..=2, pieces: &["C"],        par: 26..=29, positions: 1_200..=1_999,  misleading: 1, traps: 5,  odds: 10..=80 },
    Day { name: "Fri", size: 9..=9,   apples: 3..=3, pieces: PLAIN,         par: 30..=33, positions: 2_000..=3_199,  misleading: 2, traps: 7,  odds: 70..=300 },
    Day { name: "Sat", size: 9..=10,  apples: 3..=4, pieces: PLAIN,         par: 34..=38, positions: 3_200..=5_499,  misleading: 2, traps: 8,  odds: 150..=1_500 },
    Day { name: "Sun", size: 10..=10, apples: 4..=4, pieces: PLAIN,         par: 39..=45, positions: 5_500..=11_000, misleading: 3, traps: 10, odds: 600..=99_999 },
];
