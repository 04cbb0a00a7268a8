//! A floor under the steps that a win takes: the shortest tour of the apples and on to an exit, for
//! a head with no body, before which every gate, door and crate gives way.

use crate::rules::Goal;
use crate::world::{Board, Cell, Food};

/// The table of tours doubles with each apple, so any more than these are left out of it.
const MAX_APPLES: usize = 12;
const NEVER: u16 = u16::MAX;

pub(super) struct Estimate {
    /// The apples that it follows, each with the steps to it from every cell.
    apples: Vec<(Cell, Vec<u16>)>,
    /// How many of them may stay uneaten.
    spare: u32,
    /// The steps to an exit from every cell, or zeros if no exit counts.
    to_exit: Vec<u16>,
    /// For each set of apples that are left and each apple, the steps from that apple to a win.
    tours: Vec<u16>,
}

impl Estimate {
    /// For any position that follows from this one.
    pub(super) fn new(board: &Board) -> Self {
        let rules = &board.rules;
        let ways_in = ways_in(board);
        let walks = !rules.traits().moves_heads && !rules.gravity;
        let to_exit = match &board.pieces.exits[..] {
            exits if walks && !exits.is_empty() => steps_to(board, &ways_in, exits),
            _ => vec![0; ways_in.len()],
        };

        let placed: Vec<_> =
            board.food.iter().filter(|food| food.is_placed()).map(|food| food.cell).collect();
        let only_placed_count = rules.goal == Goal::All || rules.apples == 0;
        let stays = !rules.traits().moves_food;
        let wanted = board.apples_wanted(&board.snakes[0]);
        let wanted = wanted.filter(|_| walks && stays && only_placed_count).unwrap_or(0);

        let followed = placed.iter().step_by(placed.len().div_ceil(MAX_APPLES).max(1));
        let apples =
            followed.filter(|_| wanted > 0).map(|&cell| (cell, steps_to(board, &ways_in, &[cell])));
        let spare = (placed.len() as u32).saturating_sub(wanted);
        let mut estimate = Self { apples: apples.collect(), spare, to_exit, tours: Vec::new() };
        for left in 0..1 << estimate.apples.len() {
            for apple in 0..estimate.apples.len() {
                // A tour from an apple is asked for only once that apple is gone.
                let from = board.grid.index(estimate.apples[apple].0);
                let steps = if left >> apple & 1 == 0 { estimate.tour(from, left) } else { NEVER };
                estimate.tours.push(steps);
            }
        }
        estimate
    }

    /// At least so many steps are left, or `None` if there can be no win.
    pub(super) fn steps(&self, board: &Board) -> Option<u16> {
        let mut left = 0;
        for (apple, (cell, _)) in self.apples.iter().enumerate() {
            let is_there = board.food_at(*cell).is_some_and(Food::is_placed);
            left |= usize::from(is_there) << apple;
        }
        let steps = self.tour(board.grid.index(board.snakes[0].head()), left);
        (steps != NEVER).then_some(steps.max(1))
    }

    fn tour(&self, from: usize, left: usize) -> u16 {
        if left.count_ones() <= self.spare {
            return self.to_exit[from];
        }
        let mut shortest = NEVER;
        for (apple, (_, steps)) in self.apples.iter().enumerate() {
            if left >> apple & 1 == 1 {
                let onward = self.tours[(left ^ 1 << apple) * self.apples.len() + apple];
                shortest = shortest.min(steps[from].saturating_add(onward));
            }
        }
        shortest
    }
}

/// For each cell, the cells from which a head might land on it.
fn ways_in(board: &Board) -> Vec<Vec<usize>> {
    let mut ways_in = vec![Vec::new(); usize::from(board.size()).pow(2)];
    for cell in board.grid.cells().filter(|&cell| !board.is_wall(cell)) {
        for next in board.might_reach(cell) {
            ways_in[board.grid.index(next)].push(board.grid.index(cell));
        }
    }
    ways_in
}

fn steps_to(board: &Board, ways_in: &[Vec<usize>], targets: &[Cell]) -> Vec<u16> {
    let mut steps = vec![NEVER; ways_in.len()];
    let mut queue: Vec<_> = targets.iter().map(|&cell| board.grid.index(cell)).collect();
    queue.iter().for_each(|&target| steps[target] = 0);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        for &from in &ways_in[cell] {
            if steps[from] == NEVER {
                steps[from] = steps[cell] + 1;
                queue.push(from);
            }
        }
        done += 1;
    }
    steps
}
