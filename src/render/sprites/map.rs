//! From a pixel map to a few overlapping rectangles, worked out while compiling.

use super::Ink;
use crate::render::painter::{Part, UNITS};

const SIDE: usize = UNITS as usize;
/// A map's marks with their inks, from the lowest layer up. A dot is bare.
const MARKS: [(u8, Ink); 6] = [
    (b'#', Ink::Dark),
    (b'o', Ink::Main),
    (b'+', Ink::Light),
    (b'%', Ink::Accent),
    (b'*', Ink::White),
    (b'@', Ink::Black),
];

/// Each pixel's layer, counted from 1, or 0 where it is bare.
type Layers = [[usize; SIDE]; SIDE];

/// A `Sprite` from twenty rows of twenty marks.
macro_rules! sprite {
    ($map:literal) => {{
        const TRACED: super::map::Traced = super::map::trace($map);
        const PARTS: [(super::Ink, crate::render::painter::Part); TRACED.count] =
            *TRACED.parts.first_chunk().unwrap();
        &PARTS
    }};
}

pub(super) use sprite;

pub(super) struct Traced {
    /// The length is the most that one sprite may cost.
    pub parts: [(Ink, Part); 48],
    pub count: usize,
}

/// Covers each layer in turn. A rectangle may run under the layers above it, which saves most.
pub(super) const fn trace(map: &str) -> Traced {
    let layers = read(map.as_bytes());
    let mut traced = Traced { parts: [(Ink::Main, [0; 4]); 48], count: 0 };
    let mut place = 0;
    while place < MARKS.len() * SIDE * SIDE {
        let (layer, y, x) = (place / (SIDE * SIDE) + 1, place / SIDE % SIDE, place % SIDE);
        let ink = MARKS[layer - 1].1;
        if layers[y][x] == layer && !traced.covers(ink, x as i8, y as i8) {
            traced.parts[traced.count] = (ink, grow(&layers, x, y));
            traced.count += 1;
        }
        place += 1;
    }
    traced
}

impl Traced {
    const fn covers(&self, ink: Ink, x: i8, y: i8) -> bool {
        let mut index = self.count;
        while index > 0 && self.parts[index - 1].0 as u8 == ink as u8 {
            index -= 1;
            let [left, top, right, bottom] = self.parts[index].1;
            if left <= x && x < right && top <= y && y < bottom {
                return true;
            }
        }
        false
    }
}

const fn read(mut marks: &[u8]) -> Layers {
    let (mut layers, mut place) = ([[0; SIDE]; SIDE], 0);
    while let [mark, rest @ ..] = marks {
        marks = rest;
        if mark.is_ascii_whitespace() {
            continue;
        }
        let mut layer = MARKS.len();
        while layer > 0 && MARKS[layer - 1].0 != *mark {
            layer -= 1;
        }
        assert!(layer > 0 || *mark == b'.', "a map has an unknown mark");
        layers[place / SIDE][place % SIDE] = layer;
        place += 1;
    }
    assert!(place == SIDE * SIDE, "a map is twenty marks by twenty");
    layers
}

/// The widest rectangle through a pixel, made as tall as it can be, that spoils no lower layer.
const fn grow(layers: &Layers, x: usize, y: usize) -> Part {
    let (layer, mut left, mut right, mut bottom) = (layers[y][x], x, x + 1, y + 1);
    while left > 0 && layers[y][left - 1] >= layer {
        left -= 1;
    }
    while right < SIDE && layers[y][right] >= layer {
        right += 1;
    }
    while bottom < SIDE && reaches(&layers[bottom], left, right, layer) {
        bottom += 1;
    }
    let mut top = y;
    while top > 0 && reaches(&layers[top - 1], left, right, layer) {
        top -= 1;
    }
    [left as i8, top as i8, right as i8, bottom as i8]
}

const fn reaches(row: &[usize; SIDE], mut left: usize, right: usize, layer: usize) -> bool {
    while left < right && row[left] >= layer {
        left += 1;
    }
    left == right
}
