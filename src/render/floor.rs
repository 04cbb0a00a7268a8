//! The ground, the walls and the fixed pieces, which seldom change and are drawn once into a layer.

use super::color::{BLACK, rgb};
use super::painter::Rect;
use super::sprites::{self, Palette};
use super::terrain::{self, Map};
use super::{Painter, Style, modes, pieces};
use crate::world::{Board, Cell, Direction, Ground};

const STONE: Palette = Palette::of(rgb(0xa39c8e));

pub(crate) fn floor(painter: &mut Painter, board: &Board, style: &Style) {
    draw(painter, board, &|x, y| ground_at(board, x, y), style);
    if !style.is_side_on {
        dim_padding(painter, board);
    }
}

/// Brings a picture of `floor` up to date, given the ground that it shows, cell by cell.
pub(crate) fn update_floor(painter: &mut Painter, shown: &[Ground], board: &Board, style: &Style) {
    let mut stale: Option<Rect> = None;
    for (cell, &before) in board.grid.cells().zip(shown) {
        let now = board.grid.ground(cell);
        if now != before {
            // A wall's light and shade reach far, and any other piece stays close to its cell.
            let area = match now == Ground::Wall || before == Ground::Wall {
                true => painter.view(),
                false => painter.tile(cell).inset(-painter.units(40), -painter.units(20)),
            };
            stale = Some(stale.map_or(area, |stale| stale.union(area)));
        }
    }
    if let Some(stale) = stale {
        painter.clipped(stale, &mut |painter| floor(painter, board, style));
    }
}

pub(super) fn ground_at(board: &Board, x: i32, y: i32) -> Option<Ground> {
    let span = 0..i32::from(board.size());
    (span.contains(&x) && span.contains(&y))
        .then(|| board.grid.ground(Cell { x: x as u8, y: y as u8 }))
}

/// Draws a board's fixed pieces, among the ground and the walls of `map`.
pub(super) fn draw(painter: &mut Painter, board: &Board, map: Map, style: &Style) {
    terrain::ground(painter, map, style);
    terrain::walls(painter, map, style);
    for cell in board.grid.cells() {
        let tile = painter.tile(cell);
        match board.grid.ground(cell) {
            Ground::Block => block(painter, tile, style),
            Ground::Skin => modes::skin(painter, tile),
            Ground::Thorn => pieces::thorn(painter, tile, way_of_thorn(board, cell)),
            piece => pieces::fixture(painter, tile, piece, style),
        }
    }
}

/// Thorns grow out of a wall beside them, if there is one.
fn way_of_thorn(board: &Board, cell: Cell) -> Option<Direction> {
    [Direction::Up, Direction::Down, Direction::Right, Direction::Left].into_iter().find(|way| {
        let root = board.neighbour(cell, way.opposite());
        root.is_some_and(|root| board.grid.ground(root) == Ground::Wall)
    })
}

/// Dims the wall that pads a level out to a square, but for the course that borders the map.
fn dim_padding(painter: &mut Painter, board: &Board) {
    let inside = board.grid.cells().filter(|&cell| board.grid.ground(cell) != Ground::Wall);
    let Some(map) = inside.map(|cell| painter.tile(cell)).reduce(Rect::union) else { return };
    let (all, lit) = (painter.view(), map.inset(-painter.units(20), -painter.units(20)));
    for padding in [
        Rect { bottom: lit.top, ..all },
        Rect { top: lit.bottom, ..all },
        Rect { left: all.left, right: lit.left, ..lit },
        Rect { left: lit.right, right: all.right, ..lit },
    ] {
        painter.fill(padding, BLACK.faded(0.25));
    }
}

pub(super) fn block(painter: &mut Painter, tile: Rect, style: &Style) {
    style.cast_shadow(painter, tile);
    painter.sprite(tile, sprites::BOULDER, &STONE);
}
