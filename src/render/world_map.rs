//! The map of one of the campaign's worlds: a trail, with the player's snake part of the way along it.

use super::color::{WHITE, rgb};
use super::fall::Progress;
use super::pictures::pose;
use super::{Fill, Painter, Style, ambience, floor, food, pieces};
use crate::world::{Board, Direction};

/// The trail leaves the board's start by these ways, and the snake covers `travelled` of them.
pub(crate) fn world_map(
    fills: &mut Vec<Fill>,
    pixels: u32,
    board: &Board,
    trail: &[Direction],
    travelled: usize,
    style: &Style,
) {
    let painter = &mut Painter::new(fills, pixels, board.size());
    floor(painter, board, style);
    ambience::on_walls(painter, &|x, y| floor::ground_at(board, x, y), 0.0, style);

    // Seen from the side, the trail is a rope.
    let (color, margin) = match style.floor() {
        _ if style.is_side_on => (rgb(0xd9a05b), 8),
        ground if ground.is_dark() => (ground.mix(WHITE, 0.35), 5),
        ground => (ground.mix(rgb(0xb06a28), 0.45), 5),
    };
    let margin = painter.units(margin);
    let mut cell = board.snakes[0].body[0].cell;
    let (mut head, mut body) = (cell, Vec::new());
    for &way in trail {
        let from = painter.tile(cell);
        cell = board.neighbour(cell, way).unwrap_or(cell);
        painter.fill(from.union(painter.tile(cell)).inset(margin, margin), color);
        if body.len() < travelled {
            head = cell;
            body.insert(0, way);
        }
    }

    pieces::draw_all(painter, board, Progress::DONE, style);
    food::draw_all(painter, board, 1.0, style);
    // The tail lies on the start, which it did not enter from anywhere.
    body.extend(trail.first());
    pose(painter, head, &body, 0, style);
    if style.is_side_on {
        ambience::water(painter, 0.0, style);
    }
}
