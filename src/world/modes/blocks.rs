//! The `blocks` mode: walls that appear as the snake eats.

use crate::rules::Mode;
use crate::world::{Board, Cell, Dice, Direction, Ground, Purpose};

const APPLES_PER_BLOCK: u32 = 2;
/// No block falls within this many steps of a head.
const HEAD_ROOM: u8 = 3;
/// The cells around one, in order, with the four sides at the even positions.
const RING: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub(crate) fn build(board: &mut Board, dice: Dice) {
    if board.rules.has(Mode::Blocks)
        && let Some(number) = board.milestone(APPLES_PER_BLOCK)
        && let Some(cell) =
            board.grid.draw(dice, Purpose::Block, number, |cell| is_fair(board, cell))
    {
        board.grid.set_ground(cell, Ground::Block);
    }
}

fn is_fair(board: &Board, cell: Cell) -> bool {
    let mut heads = board.snakes.iter().map(|snake| snake.head());
    board.is_free(cell)
        && heads.all(|head| board.grid.distance(head, cell) > HEAD_ROOM)
        && !is_beside_a_piece(board, cell)
        && can_be_walked_around(board, cell)
        // The block takes one way out from each neighbour, which must keep two.
        && open_neighbours(board, cell).all(|next| open_neighbours(board, next).count() > 2)
}

/// A way round a block must not rest on a piece, nor may a block spoil one.
fn is_beside_a_piece(board: &Board, cell: Cell) -> bool {
    let mut ring = RING.iter().filter_map(|&offset| board.grid.shifted(cell, offset));
    ring.any(|around| board.pieces_at(around).next().is_some())
}

/// Whether the open sides of a cell are joined through the ring around it. If they are, any path
/// through the cell can go round instead, so a block there cuts nothing off.
fn can_be_walked_around(board: &Board, cell: Cell) -> bool {
    let open = RING.map(|offset| {
        let around = board.grid.shifted(cell, offset);
        around.is_some_and(|around| !board.is_wall(around))
    });
    let ends_an_arc = |side: &usize| open[*side] && !(open[side + 1] && open[(side + 2) % 8]);
    (0..8).step_by(2).filter(ends_an_arc).count() <= 1
}

fn open_neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let sides = Direction::ALL.iter();
    sides.filter_map(move |&side| board.neighbour(cell, side)).filter(|&next| !board.is_wall(next))
}
