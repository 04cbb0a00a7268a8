//! A bot to start from: it takes the safe step that leads nearest to food.

use snake::{Board, Cell, Direction};

pub(crate) fn choose(board: &Board) -> Direction {
    let snake = &board.snakes()[0];
    let safe = Direction::ALL.iter().copied().filter(|&way| board.is_safe(0, way));
    let nearest = safe.min_by_key(|&way| {
        let next = board.neighbour(snake.head(), way)?;
        board.food().iter().map(|food| distance(next, food.cell)).min()
    });
    nearest.unwrap_or(snake.heading())
}

fn distance(a: Cell, b: Cell) -> u8 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}
