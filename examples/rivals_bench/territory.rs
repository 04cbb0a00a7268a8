//! A yardstick: a bot that takes the step after which it would reach the most cells first.

use snake::{Board, Cell, Direction};

/// It takes no interest in food, and keeps out of cells that the other head could enter too.
pub(crate) fn choose(board: &Board, player: usize) -> Direction {
    let snake = &board.snakes()[player];
    let mut is_taken = vec![false; usize::from(board.size()).pow(2)];
    for cell in board.snakes().iter().flat_map(|snake| snake.cells()).chain(board.walls()) {
        is_taken[index(board, cell)] = true;
    }
    let theirs = distances(board, is_taken.clone(), board.snakes()[1 - player].head(), 0);
    let safe = Direction::ALL.iter().copied().filter(|&way| board.is_safe(player, way));
    let best = safe.max_by_key(|&way| {
        let next = board.neighbour(snake.head(), way)?;
        let ours = distances(board, is_taken.clone(), next, 1);
        let claimed = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours < theirs).count();
        Some((theirs[index(board, next)] > 1, claimed))
    });
    best.unwrap_or(snake.heading())
}

fn index(board: &Board, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(board.size()) + usize::from(cell.x)
}

/// The step on which a head gets to each cell, if it is at `start` on step `first`.
fn distances(board: &Board, mut is_taken: Vec<bool>, start: Cell, first: u16) -> Vec<u16> {
    let mut steps = vec![u16::MAX; is_taken.len()];
    (steps[index(board, start)], is_taken[index(board, start)]) = (first, true);
    let (mut queue, mut done) = (vec![start], 0);
    while let Some(&cell) = queue.get(done) {
        for &way in Direction::ALL {
            if let Some(next) = board.neighbour(cell, way)
                && !std::mem::replace(&mut is_taken[index(board, next)], true)
            {
                steps[index(board, next)] = steps[index(board, cell)] + 1;
                queue.push(next);
            }
        }
        done += 1;
    }
    steps
}
