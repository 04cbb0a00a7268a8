//! Another size for a map, with as much of the drawing as fits.

use crate::rules::{Map, mark};

pub(super) fn resize(map: &mut Map, width: u8, height: u8) {
    let [width, height] = [width, height].map(|side| side.clamp(1, Map::MAX_SIDE));
    let (old_width, old_height) = (usize::from(map.width), usize::from(map.height));
    // With gravity, rows are counted from the bottom, so that it is the sky that grows.
    let is_flipped = map.gravity;
    let flip = |row: usize, rows: usize| if is_flipped { rows - 1 - row } else { row };
    let left = margin(map, &|at| at % old_width, width);
    let skipped = margin(map, &|at| flip(at / old_width, old_height), height);
    let mut marks = Vec::new();
    for y in (0..height.into()).map(|row| skipped + flip(row, height.into())) {
        for x in left..left + usize::from(width) {
            let is_old = x < old_width && y < old_height;
            marks.push(match is_old {
                true => map.marks[flip(y, old_height) * old_width + x],
                false => mark::FLOOR,
            });
        }
    }
    (map.width, map.height, map.marks) = (width, height, marks);
    map.trim_shape();
}

/// How many empty lines to drop before the drawing, so that less is cut off after it.
fn margin(map: &Map, line_of: &dyn Fn(usize) -> usize, lines: u8) -> usize {
    let marked = (0..map.marks.len()).filter(|&at| map.marks[at] != mark::FLOOR);
    let drawn = marked.chain(map.body()).map(line_of);
    let (first, last) = drawn.fold((usize::MAX, 0), |(low, high), at| (at.min(low), at.max(high)));
    first.min((last + 1).saturating_sub(lines.into()))
}
