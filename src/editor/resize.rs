//! Another size for a map, with as much of the drawing as fits.

use crate::rules::{Map, mark};

pub(super) fn resize(map: &mut Map, width: u8, height: u8) {
    let [width, height] = [width, height].map(|side| side.clamp(1, Map::MAX_SIDE));
    let old_width = usize::from(map.width);
    let left = margin(map, &|at| at % old_width, width);
    let top = margin(map, &|at| at / old_width, height);
    let mut marks = Vec::new();
    for y in top..top + usize::from(height) {
        for x in left..left + usize::from(width) {
            let old = map.marks.get(y * old_width + x).filter(|_| x < old_width);
            marks.push(*old.unwrap_or(&mark::FLOOR));
        }
    }
    (map.width, map.height, map.marks) = (width, height, marks);
}

/// How many empty lines to drop before the drawing, so that less is cut off after it.
fn margin(map: &Map, line_of: &dyn Fn(usize) -> usize, lines: u8) -> usize {
    let drawn = (0..map.marks.len()).filter(|&at| map.marks[at] != mark::FLOOR).map(line_of);
    let (first, last) = drawn.fold((usize::MAX, 0), |(low, high), at| (at.min(low), at.max(high)));
    first.min((last + 1).saturating_sub(lines.into()))
}
