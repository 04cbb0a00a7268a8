//! Moving and growing.

use super::collision::Move;
use super::modes::cheese;
use super::{Board, Dice, Direction, Purpose, Segment};
use crate::rules::MAX_SNAKES;

pub(super) fn slither(board: &mut Board, moves: &[Move]) {
    for (snake, next) in board.snakes.iter_mut().zip(moves) {
        if !next.goes() {
            continue;
        }
        let hole = cheese::is_hole_beside(&board.rules, snake.head_segment());
        let head = Segment { cell: next.entry.landing, entered: next.heading, hole };
        snake.push_head(head, &mut board.grid);
        if next.tail_leaves {
            snake.drop_tail(&mut board.grid);
        } else {
            snake.growth -= 1;
        }
    }
}

/// Grows by a cell beside the tail. Growth waits while there is no room, or while another snake
/// wants the same cell.
pub(super) fn sprout(board: &mut Board, dice: Dice) {
    if !board.rules.preset.sprouts() || board.rules.traits().leaves_trail {
        return;
    }
    let mut buds = [None; MAX_SNAKES];
    for (bud, snake) in buds.iter_mut().zip(&board.snakes) {
        if snake.growth > 0 && snake.last_step.moved {
            *bud = dice.draw(Purpose::Sprout, board.steps, Direction::ALL.len(), |side| {
                let side = Direction::ALL[side];
                let cell = board.neighbour(snake.tail(), side)?;
                // A lone cell is a head too, and its neck belongs behind it.
                let fits = snake.body.len() > 1 || side == snake.heading.opposite();
                (fits && board.is_free(cell)).then_some((cell, side))
            });
        }
    }
    let is_contested = |cell| buds.iter().flatten().filter(|bud| bud.0 == cell).count() > 1;
    for (snake, bud) in board.snakes.iter_mut().zip(buds) {
        if let Some((cell, side)) = bud.filter(|&(cell, _)| !is_contested(cell)) {
            let hole = cheese::is_hole_beside(&board.rules, snake.tail_segment());
            snake.sprout(Segment { cell, entered: side.opposite(), hole }, &mut board.grid);
        }
    }
}
