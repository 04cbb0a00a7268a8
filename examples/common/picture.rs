//! A board as text.

use snake::{Board, Cell, Direction, PieceKind};

/// The marks of a map, with `@` for a head, `o` for its body and `/` for an open gate.
pub(crate) fn picture(board: &Board) -> String {
    let mut rows = vec![vec!['.'; board.size().into()]; board.size().into()];
    let mut put = |cell: Cell, mark| rows[usize::from(cell.y)][usize::from(cell.x)] = mark;
    board.walls().for_each(|cell| put(cell, '#'));
    for piece in board.pieces() {
        let is_open = piece.kind == PieceKind::Gate && can_be_entered(board, piece.cell);
        put(piece.cell, if is_open { '/' } else { piece.kind.mark().into() });
    }
    board.food().iter().for_each(|food| put(food.cell, '*'));
    for snake in board.snakes() {
        snake.cells().for_each(|cell| put(cell, 'o'));
        put(snake.head(), '@');
    }
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

fn can_be_entered(board: &Board, cell: Cell) -> bool {
    let mut sides = Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way));
    sides.any(|side| Direction::ALL.iter().any(|&way| board.landing(0, side, way) == Some(cell)))
}
