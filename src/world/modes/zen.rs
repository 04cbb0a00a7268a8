//! The `zen` mode: a snake that would crash waits instead.

use crate::world::collision::{self, Move};
use crate::world::{Board, Cause, Direction, ModeEvent};

/// A snake that waits keeps its tail where it is, which may hold up another in turn.
pub(in crate::world) fn hold_tails(board: &Board, moves: &mut [Move]) {
    for _ in 0..moves.len() {
        let is_held_up = moves.iter().any(|next| next.crash.is_some());
        for next in moves.iter_mut() {
            // A snake and its mirror image move together, or not at all.
            if is_held_up && board.rules.players == 1 {
                next.crash.get_or_insert(Cause::Mirror);
            }
            next.tail_leaves &= next.crash.is_none();
        }
        collision::hit_bodies(board, moves);
    }
}

/// Turns each snake that waits to face what stops it. One with no way out gives up a cell.
pub(in crate::world) fn wait(board: &mut Board, moves: &[Move]) {
    for (snake, next) in board.snakes.iter_mut().zip(moves) {
        if !next.goes() {
            (snake.heading, snake.is_carried) = (next.heading, false);
        }
    }
    let mut wanted = board.headings();
    for (way, next) in wanted.iter_mut().zip(moves) {
        *way = next.heading;
    }
    let mut trapped = 0_u8;
    for player in (0..moves.len()).filter(|&player| !moves[player].goes()) {
        let (mut trial, steered) = (wanted, player % usize::from(board.rules.players));
        let is_way_out = |&way: &Direction| {
            trial[steered] = way;
            board.crashes(trial)[player].is_none()
        };
        trapped |= u8::from(!Direction::ALL.iter().any(is_way_out)) << player;
    }
    for snake in &mut board.snakes {
        if trapped >> snake.player & 1 == 1 && snake.body.len() > 1 {
            snake.drop_tail(&mut board.grid);
            board.mode_state.event = Some(ModeEvent::Trimmed);
        }
    }
}
