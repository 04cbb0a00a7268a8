//! Where a head can get to on any board, and how soon.

use crate::world::{Board, Cell, Direction, Entry, Ground, World};

/// The distance of a cell that is out of reach, and when a wall is free.
pub(super) const NEVER: u16 = u16::MAX;
/// A head leaves a closing ring this many steps early, since its way out may be barred.
const MARGIN: u32 = 3;

/// The first step on which a player may enter each cell, if nobody eats.
pub(super) fn free_at(board: &Board, player: usize) -> Vec<u16> {
    let mut steps = vec![0; usize::from(board.size()).pow(2)];
    for (owner, snake) in board.snakes.iter().enumerate() {
        let mut step = snake.growth as u16 + u16::from(board.rules.solid_tail);
        for behind in (0..snake.body.len()).rev() {
            let segment = snake.body[behind];
            step += 1;
            if !(segment.hole || (owner == player && board.rules.passes_itself)) {
                steps[board.grid.index(segment.cell)] = step;
            }
        }
    }
    steps
}

/// A board to try moves on. Its dice are not the game's, it gets no new apples, and it has all the
/// time that it needs. A crash on it is a crash, even in `zen`.
pub(super) fn imagine(board: &Board) -> World {
    let mut board = board.clone();
    (board.rules.apples, board.rules.time) = (0, None);
    board.rules.turn_off(|traits| traits.waits);
    World::on(board, 0)
}

/// What a player heads for: the exits once they would let it win, and until then the food
/// and the crates that hold it.
pub(super) fn prizes(board: &Board, player: usize) -> impl Iterator<Item = Cell> {
    let may_leave = board.is_exit_open() && board.may_exit(&board.snakes[player]);
    let (food, exits) =
        if may_leave { (&[][..], &board.pieces.exits[..]) } else { (&board.food[..], &[][..]) };
    let crates = board.mode_state.cargo.iter().filter(move |_| !may_leave).map(|cargo| cargo.cell);
    food.iter().map(|food| food.cell).chain(exits.iter().copied()).chain(crates)
}

/// A flood from one player's head, which enters a cell of a body once the tail has left it.
pub(super) struct Reach {
    /// The steps to each cell.
    pub distances: Vec<u16>,
    /// The cells reached, nearest first, each with the place in this list of the one before it.
    reached: Vec<(Cell, u16)>,
    /// The steps to the first cell that a tail has left. From there the head can follow that tail.
    pub escape: u16,
}

impl Reach {
    pub(super) fn new(board: &Board, player: usize) -> Self {
        let free_at = free_at(board, player);
        let mut distances = vec![NEVER; free_at.len()];
        let mut reached = vec![(board.snakes[player].head(), 0)];
        let (mut done, mut escape) = (0, NEVER);
        while let Some(&(cell, _)) = reached.get(done) {
            let steps = if done == 0 { 1 } else { distances[board.grid.index(cell)] + 1 };
            let arrow = board.arrow_at(cell);
            for &way in Direction::ALL {
                let may_leave = match done {
                    0 => board.may_turn(player, way),
                    _ => arrow.is_none_or(|points| points == way),
                };
                let Some(Entry { target, landing: next, push }) = board.enter(player, cell, way)
                else {
                    continue;
                };
                let index = board.grid.index(next);
                let opens = free_at[index].max(free_at[board.grid.index(target)]);
                let is_unwise = (push.is_some() && board.is_bad_push(target, way))
                    || board
                        .steps_until_wall(next)
                        .is_some_and(|left| left < u32::from(steps) + MARGIN);
                if may_leave && !is_unwise && distances[index] == NEVER && opens <= steps {
                    distances[index] = steps;
                    reached.push((next, done as u16));
                    if free_at[index] > 0 {
                        escape = escape.min(steps);
                    }
                }
            }
            done += 1;
        }
        Self { distances, reached, escape }
    }

    /// How many cells it holds.
    pub(super) fn room(&self) -> usize {
        self.reached.len() - 1
    }

    /// Whether the snake can keep moving.
    pub(super) fn is_roomy(&self, board: &Board) -> bool {
        self.escape != NEVER || board.rules.passes_itself
    }

    /// The shortest way to the `nth` nearest prize or key, counted from 0, with its first cell last.
    pub(super) fn way_to_prize(&self, board: &Board, nth: usize) -> Option<Vec<Cell>> {
        self.way_to_goal(nth, &|cell| {
            // What a mirror image eats counts too.
            let image = board.rules.traits().mirrors.then(|| cell.mirrored(board.size()));
            board.grid.ground(cell) == Ground::Key
                || prizes(board, 0).any(|prize| prize == cell || Some(prize) == image)
        })
    }

    /// The same, to any kind of goal.
    pub(super) fn way_to_goal(
        &self,
        nth: usize,
        is_goal: &dyn Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let mut goals = (1..self.reached.len()).filter(|&place| is_goal(self.reached[place].0));
        let mut place = goals.nth(nth)?;
        let mut path = Vec::new();
        while place > 0 {
            let (cell, before) = self.reached[place];
            path.push(cell);
            place = before.into();
        }
        Some(path)
    }
}

/// Where a step would take a player's head. Into a wall, it is that wall's cell.
pub(super) fn next_cell(board: &Board, player: usize, way: Direction) -> Option<Cell> {
    let head = board.snakes[player].head();
    board.enter(player, head, way).map(|entry| entry.landing).or_else(|| board.neighbour(head, way))
}

/// The direction that takes a player's head to a cell in one step.
pub(super) fn way_to(board: &Board, player: usize, cell: Cell) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|&way| next_cell(board, player, way) == Some(cell))
}

/// One step in the direction with the highest score, among those that do not crash at once.
pub(super) fn best_step(
    board: &Board,
    player: usize,
    score: &mut dyn FnMut(Direction, Cell) -> i32,
) -> Vec<Cell> {
    let (mut highest, mut path) = (i32::MIN, Vec::new());
    for &way in Direction::ALL {
        if let Some(cell) = next_cell(board, player, way)
            && board.may_turn(player, way)
        {
            let score = score(way, cell);
            if score > highest {
                (highest, path) = (score, vec![cell]);
            }
        }
    }
    path
}
