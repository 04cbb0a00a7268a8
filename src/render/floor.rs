//! The floor, the walls and the fixed pieces, which seldom change and are drawn once into a layer.

use std::ops::RangeInclusive;

use super::color::{BLACK, WHITE, rgb};
use super::painter::Rect;
use super::sprites::{self, Ink, Palette};
use super::theme::Pattern;
use super::track::Link;
use super::{Painter, Style, modes, pieces};
use crate::world::{Board, Cell, Direction, Ground};

pub(crate) fn floor(painter: &mut Painter, board: &Board, style: &Style) {
    painter.fill(painter.board(), style.floor);
    for cell in board.grid.cells() {
        pattern(painter, cell, board.grid.ground(cell) == Ground::Open, style);
    }
    let surround = Surround::of(board);
    for cell in board.grid.cells() {
        let tile = painter.tile(cell);
        match board.grid.ground(cell) {
            Ground::Wall if surround.holds(cell) => painter.fill(tile, style.surround),
            Ground::Wall => {
                let is_bare = |way| {
                    let next = board.neighbour(cell, way);
                    next.is_none_or(|to| {
                        Link { from: cell, to, way }.is_jump()
                            || board.grid.ground(to) != Ground::Wall
                            || surround.holds(to)
                    })
                };
                wall(painter, cell, &is_bare, style);
            }
            Ground::Block => block(painter, tile, style),
            Ground::Skin => modes::skin(painter, tile),
            piece => pieces::fixture(painter, tile, piece, style),
        }
    }
}

/// The wall that pads a level out to a square, but for the one cell of it that borders the map.
struct Surround {
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
}

impl Surround {
    fn of(board: &Board) -> Self {
        let span = |along: fn(Cell) -> u8| {
            let inside = board.grid.cells().filter(|&cell| board.grid.ground(cell) != Ground::Wall);
            let (low, high) =
                inside.map(along).fold((u8::MAX, 0), |(low, high), at| (at.min(low), at.max(high)));
            low.saturating_sub(1)..=high + 1
        };
        Self { columns: span(|cell| cell.x), rows: span(|cell| cell.y) }
    }

    fn holds(&self, cell: Cell) -> bool {
        !(self.columns.contains(&cell.x) && self.rows.contains(&cell.y))
    }
}

/// A number that looks random, and is the same for a cell on every board.
fn scatter(cell: Cell) -> usize {
    let mixed = (u32::from(cell.x) * 73 + u32::from(cell.y) * 1999 + 7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b9) >> 16) as usize
}

fn pattern(painter: &mut Painter, cell: Cell, has_room: bool, style: &Style) {
    let tile = painter.tile(cell);
    match style.pattern {
        Pattern::Lawn { check, tuft, flower } => {
            if (cell.x + cell.y) % 2 == 1 {
                painter.fill(tile, check);
            }
            match scatter(cell) % 48 {
                _ if !has_room || !painter.shows_detail() => {}
                kind @ 0..3 => painter.sprite(tile, sprites::TUFTS[kind], &Palette::flat(tuft)),
                3 => {
                    let inks = Palette::flat(flower).with(Ink::Dark, tuft);
                    painter.sprite(tile, sprites::FLOWER, &inks);
                }
                _ => {}
            }
        }
        Pattern::Ruled(color) if painter.shows_lines() => {
            let width = painter.line(1);
            if cell.x > 0 {
                painter.fill(Rect { right: tile.left + width, ..tile }, color);
            }
            if cell.y > 0 {
                painter.fill(Rect { bottom: tile.top + width, ..tile }, color);
            }
        }
        Pattern::Plain | Pattern::Ruled(_) => {}
    }
}

/// One cell of a wall, lit from above. It is bare on the sides where the wall ends.
pub(super) fn wall(
    painter: &mut Painter,
    cell: Cell,
    is_bare: &dyn Fn(Direction) -> bool,
    style: &Style,
) {
    let (tile, dark) = (painter.tile(cell), style.wall.mix(BLACK, 0.32));
    painter.fill(tile, style.wall);
    if style.shadow.is_some() && painter.shows_detail() {
        // Two courses of stones, of which a few are paler or darker.
        let (stones, mortar) = ([[0, 0, 20, 10], [0, 10, 10, 20]], style.wall.mix(BLACK, 0.18));
        let tint = style.wall.mix([WHITE, rgb(0x20301c)][scatter(cell) / 8 % 2], 0.07);
        match scatter(cell) % 5 {
            0 => painter.part(tile, stones[0], tint),
            1 if is_bare(Direction::Left) => painter.part(tile, stones[1], tint),
            _ => {}
        }
        for joint in [[0, 9, 20, 10], [0, 19, 20, 20], [0, 0, 1, 9], [10, 10, 11, 19]] {
            painter.part(tile, joint, mortar);
        }
        for (side, edge) in [(Direction::Left, [0, 0, 1, 20]), (Direction::Right, [19, 0, 20, 20])]
        {
            if is_bare(side) {
                painter.part(tile, edge, dark);
            }
        }
    }
    if is_bare(Direction::Up) {
        painter.part(tile, [0, 0, 20, 3], style.wall.mix(WHITE, 0.3));
    }
    if is_bare(Direction::Down) {
        painter.part(tile, [0, 16, 20, 20], dark);
        if let Some(shadow) = style.shadow {
            painter.part(tile, [0, 20, 20, 23], shadow);
        }
    }
}

pub(super) fn block(painter: &mut Painter, tile: Rect, style: &Style) {
    style.cast_shadow(painter, tile);
    let inks = Palette::of(style.wall).with(Ink::Light, style.wall.mix(WHITE, 0.3));
    painter.sprite(tile, sprites::BOULDER, &inks);
}
