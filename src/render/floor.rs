//! The floor and the walls, which seldom change and are drawn once into a layer.

use super::color::{BLACK, WHITE};
use super::painter::Rect;
use super::theme::{Pattern, Style};
use super::{Painter, Theme, sprites};
use crate::world::{Board, Cell, Direction, Ground};

pub(crate) fn floor(painter: &mut Painter, board: &Board, theme: Theme) {
    let style = theme.style();
    painter.fill(painter.board(), style.floor);
    for cell in board.grid.cells() {
        let tile = painter.tile(cell);
        match board.grid.ground(cell) {
            Ground::Wall => maze_wall(painter, board, cell, style),
            Ground::Block => block(painter, tile, style),
            _ => pattern(painter, cell, style),
        }
    }
}

fn pattern(painter: &mut Painter, cell: Cell, style: &Style) {
    let tile = painter.tile(cell);
    match style.pattern {
        Pattern::Chequered(color) if (cell.x + cell.y) % 2 == 1 => painter.fill(tile, color),
        Pattern::Ruled(color) => {
            let width = painter.line(1);
            if cell.x > 0 {
                painter.fill(Rect { right: tile.left + width, ..tile }, color);
            }
            if cell.y > 0 {
                painter.fill(Rect { bottom: tile.top + width, ..tile }, color);
            }
        }
        Pattern::Plain | Pattern::Chequered(_) => {}
    }
}

/// One slab, lit from above.
fn maze_wall(painter: &mut Painter, board: &Board, cell: Cell, style: &Style) {
    let tile = painter.tile(cell);
    let is_bare = |side| {
        board.neighbour(cell, side).is_none_or(|next| board.grid.ground(next) != Ground::Wall)
    };
    painter.fill(tile, style.wall);
    if is_bare(Direction::Up) {
        painter.part(tile, [0, 0, 20, 2], style.wall.mix(WHITE, 0.2));
    }
    if is_bare(Direction::Down) {
        painter.part(tile, [0, 16, 20, 20], style.wall.mix(BLACK, 0.3));
    }
}

pub(super) fn block(painter: &mut Painter, tile: Rect, style: &Style) {
    let mortar = style.wall.mix(style.floor, 0.7);
    painter.sprite(tile, sprites::BLOCK, [style.wall, mortar, mortar, mortar]);
}
