//! Play for one snake with no cycle to rely on: stay alive first, and eat second.

use super::chance::Chance;
use super::reach::{Reach, best_step, imagine, way_to};
use crate::world::{Board, Cell, Outcome};

/// How many of the nearest pieces of food are tried.
const MEALS_TRIED: usize = 4;

/// The way to food that leaves the tail within reach, or else one step of playing for time.
/// A `starving` snake takes any food, so that the game does not go round in circles.
/// It counts its `floods`.
pub(super) fn survive(
    board: &Board,
    starving: bool,
    mut chance: Chance,
    floods: &mut u32,
) -> Vec<Cell> {
    let reach = Reach::new(board, 0);
    *floods += 1;
    let mut prospects = |path: &[Cell]| {
        *floods += 1;
        prospects(board, path)
    };
    for nth in 0..MEALS_TRIED {
        let Some(path) = reach.way_to_prize(board, nth) else { break };
        if starving || prospects(&path) >= SAFE {
            return path;
        }
    }
    best_step(board, 0, &mut |_, cell| {
        // A trail wastes least where it keeps close to what is there already.
        let gaps = board.open_neighbours(cell).filter(|&next| !board.grid.is_covered(next));
        let whim = if board.rules.traits().leaves_trail {
            3 - gaps.count() as i32
        } else {
            chance.roll(4) as i32
        };
        prospects(&[cell]) + whim
    })
}

/// The least that [`prospects`] gives a snake that can go on for ever.
const SAFE: i32 = 1 << 16;

/// How well the snake stands after a path. Of safe places it prefers those far from the tail,
/// since the long way round takes up the slack and so opens the rest of the board.
fn prospects(board: &Board, path: &[Cell]) -> i32 {
    let mut world = imagine(board);
    for &cell in path.iter().rev() {
        let Some(way) = way_to(&world.board, 0, cell) else { return 0 };
        world.step(&[way]);
    }
    let after = &mut world.board;
    // The next apple may fall in the way, and hold the tail up for a step.
    let has_eaten = after.snakes[0].score > board.snakes[0].score;
    after.snakes[0].growth += u32::from(has_eaten);
    let reach = Reach::new(after, 0);
    match after.outcome {
        Some(Outcome::Crashed(_)) => 0,
        Some(_) => 2 * SAFE,
        None if reach.is_roomy(after) => SAFE + i32::from(reach.escape),
        None => 4 * (1 + reach.room() as i32),
    }
}
