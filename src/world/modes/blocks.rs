//! The `blocks` mode: walls that appear as the snake eats.

use crate::rules::Maze;
use crate::world::{Board, Cell, Dice, Ground, Purpose};

pub(crate) const APPLES_PER_BLOCK: u32 = 2;
/// The cells around one, in order, with the four sides at the even positions.
const RING: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

pub(crate) fn build(board: &mut Board, dice: Dice) {
    if let Some(number) = board.milestone(APPLES_PER_BLOCK)
        && let Some(cell) =
            board.grid.draw(dice, Purpose::Block, number, &|cell| may_stand_for_good(board, cell))
    {
        board.grid.set_ground(cell, Ground::Block);
    }
}

/// Gives a snake that is alone on a bare board a block for every so many cells.
pub(super) fn scatter(board: &mut Board, dice: Dice, cells_per_block: usize) {
    if board.snakes.len() > 1 || board.rules.maze != Maze::None || board.rules.level.is_some() {
        return;
    }
    for number in 0..(board.grid.open() / cells_per_block) as u32 {
        // A path takes a chessboard's two colours in turn, so the blocks do too.
        let fits = |cell: Cell| {
            u32::from(cell.x + cell.y) % 2 == number % 2
                && cell.y != board.snakes[0].head().y
                && may_stand_for_good(board, cell)
        };
        if let Some(cell) = board.grid.draw(dice, Purpose::Boulder, number, &fits) {
            board.grid.set_ground(cell, Ground::Block);
        }
    }
}

/// Whether a wall on a cell would surprise nobody, cut nothing off and make no dead end.
pub(super) fn may_be_wall(board: &Board, cell: Cell) -> bool {
    board.is_free(cell)
        && !board.is_near_a_head(cell)
        // A way round must not rest on a piece or a shield, nor may a wall spoil one.
        && !ring(board, cell)
            .any(|around| board.pieces_at(around).next().is_some() || board.shields_at(around) != 0)
        && can_be_walked_around(board, cell)
        // The wall takes one way out from each neighbour, which must keep two.
        && board.open_neighbours(cell).all(|next| board.open_neighbours(next).count() > 2)
}

/// The same, and still so once a skin has crumbled.
pub(super) fn may_stand_for_good(board: &Board, cell: Cell) -> bool {
    may_be_wall(board, cell)
        && !ring(board, cell).any(|around| board.grid.ground(around) == Ground::Skin)
}

fn ring(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    RING.iter().filter_map(move |&offset| board.grid.shifted(cell, offset))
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
