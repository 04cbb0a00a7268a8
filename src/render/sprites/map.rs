//! From a pixel map to a few overlapping rectangles, worked out while compiling.

use super::Ink;
use crate::render::painter::Part;

/// The most marks along a side of a map.
const SIDE: usize = 28;
/// A map's marks with their inks, from the lowest layer up. A dot is bare.
const MARKS: [(u8, Ink); 8] = [
    (b'#', Ink::Dark),
    (b'-', Ink::Shade),
    (b'o', Ink::Main),
    (b'+', Ink::Light),
    (b'%', Ink::Accent),
    (b'=', Ink::Trim),
    (b'*', Ink::White),
    (b'@', Ink::Black),
];

/// Each pixel's layer, counted from 1, or 0 where it is bare.
type Layers = [[usize; SIDE]; SIDE];

/// A `Sprite` from rows of marks. `[left, top, zoom]` may come first, to place the map in its cell
/// and to enlarge each mark. An `upright` map faces down, where any other faces right.
macro_rules! sprite {
    ($map:literal) => {
        sprite!([0, 0, 1], $map)
    };
    (upright $place:expr, $map:literal) => {
        sprite!($place, true, $map)
    };
    ($place:expr, $map:literal) => {
        sprite!($place, false, $map)
    };
    ($place:expr, $is_upright:literal, $map:literal) => {{
        use crate::render::sprites::{Ink, map};
        const TRACED: map::Traced = map::trace($map).placed($place, $is_upright);
        const PARTS: [(Ink, [i8; 4]); TRACED.count] = *TRACED.parts.first_chunk().unwrap();
        &PARTS
    }};
}

pub(in crate::render) use sprite;

/// The most rectangles that one sprite may cost.
const MOST_PARTS: usize = 64;

pub(in crate::render) struct Traced {
    pub parts: [(Ink, Part); MOST_PARTS],
    pub count: usize,
}

/// Covers each layer in turn. A rectangle may run under the layers above it, which saves most.
pub(in crate::render) const fn trace(map: &str) -> Traced {
    let layers = read(map.as_bytes());
    let mut traced = Traced { parts: [(Ink::Main, [0; 4]); MOST_PARTS], count: 0 };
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
    pub(in crate::render) const fn placed(
        mut self,
        [x, y, zoom]: [i8; 3],
        is_upright: bool,
    ) -> Self {
        let mut index = 0;
        while index < self.count {
            let [left, top, right, bottom] = self.parts[index].1;
            let (left, right) = (x + left * zoom, x + right * zoom);
            let (top, bottom) = (y + top * zoom, y + bottom * zoom);
            self.parts[index].1 =
                if is_upright { [top, left, bottom, right] } else { [left, top, right, bottom] };
            index += 1;
        }
        self
    }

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
    let (mut layers, mut x, mut y) = ([[0; SIDE]; SIDE], 0, 0);
    while let [mark, rest @ ..] = marks {
        marks = rest;
        if mark.is_ascii_whitespace() {
            y += (x > 0) as usize;
            x = 0;
            continue;
        }
        let mut layer = MARKS.len();
        while layer > 0 && MARKS[layer - 1].0 != *mark {
            layer -= 1;
        }
        assert!(layer > 0 || *mark == b'.', "a map has an unknown mark");
        layers[y][x] = layer;
        x += 1;
    }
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
