//! Simple players. The tests use these, so that tuning the autopilot changes none of them.

use std::collections::VecDeque;

use super::Chance;
use crate::replay::Run;
use crate::world::{Board, Cell, Direction, Entry};

/// Lets a bot steer every snake for so many steps, or until the game ends.
pub(crate) fn steer(
    mut run: Run,
    steps: u32,
    mut bot: impl FnMut(&Board, usize) -> Direction,
) -> Run {
    for _ in 0..steps {
        if run.board().outcome.is_some() {
            break;
        }
        let ways = choices(run.board(), &mut bot);
        run.step(&ways);
    }
    run
}

pub(crate) fn choices(
    board: &Board,
    mut bot: impl FnMut(&Board, usize) -> Direction,
) -> Vec<Direction> {
    (0..board.rules.players.into()).map(|player| bot(board, player)).collect()
}

/// Takes the shortest way to food, among the ways that leave it room.
pub(crate) fn forager(board: &Board, player: usize) -> Direction {
    let snake = &board.snakes[player];
    let ways = [0, 1, 3].map(|quarters| snake.heading.turned(quarters));
    let safe = ways.into_iter().filter(|&way| board.is_safe(player, way));
    let cost = |&way: &Direction| {
        let next = board.neighbour(snake.head(), way).expect("a safe way stays on the board");
        let (room, to_food) = explore(board, player, next);
        (snake.body.len().saturating_sub(room), to_food)
    };
    safe.min_by_key(cost).unwrap_or(snake.heading)
}

/// The forager, with a safe random turn now and then. That breaks up the loops of a fixed rule.
pub(crate) fn rambler(seed: u32) -> impl FnMut(&Board, usize) -> Direction {
    let mut chance = Chance::new(seed);
    move |board, player| {
        let whim = chance.pick(Direction::ALL);
        if chance.one_in(8) && board.is_safe(player, whim) { whim } else { forager(board, player) }
    }
}

/// Goes round a fixed tour of an even, empty board, which fills it.
pub(crate) fn tourist(board: &Board, player: usize) -> Direction {
    let (Cell { x, y }, last) = (board.snakes[player].head(), board.size() - 1);
    match (x, y % 2 == 0) {
        (0, _) if y > 0 => Direction::Up,
        (_, true) if x < last => Direction::Right,
        (_, false) if x > 1 || y == last => Direction::Left,
        _ => Direction::Down,
    }
}

/// How many cells a head at `from` can reach, and the steps to the nearest food.
fn explore(board: &Board, player: usize, from: Cell) -> (usize, u32) {
    let is_open = |cell| {
        let body = board.body_in_the_way(player, Entry::plain(cell), |_| false);
        !board.is_wall(cell) && body.is_none()
    };
    let reached = flood(board, from, is_open);
    let to_food = board.food.iter().filter_map(|food| reached[board.grid.index(food.cell)]).min();
    (reached.iter().flatten().count(), to_food.unwrap_or(u32::MAX))
}

/// The steps from one cell to each that it reaches through open ones, by the cells' index.
fn flood(board: &Board, from: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<Option<u32>> {
    let mut reached = vec![None; usize::from(board.size()).pow(2)];
    reached[board.grid.index(from)] = Some(0);
    let mut frontier = VecDeque::from([(from, 0)]);
    while let Some((cell, steps)) = frontier.pop_front() {
        for next in Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way)) {
            let mark = &mut reached[board.grid.index(next)];
            if mark.is_none() && is_open(next) {
                *mark = Some(steps + 1);
                frontier.push_back((next, steps + 1));
            }
        }
    }
    reached
}

/// Whether the walls leave a way from every open cell to every other.
pub(crate) fn is_connected(board: &Board) -> bool {
    let reached = flood(board, board.heads().next().unwrap(), |cell| !board.is_wall(cell));
    reached.iter().flatten().count() == board.grid.open()
}

/// How many steps a snake that never turns would live, up to one lap of the board.
pub(crate) fn run_up(run: &Run) -> u32 {
    let straight =
        steer(run.clone(), run.board().size().into(), |board, player| board.snakes[player].heading);
    straight.board().steps - u32::from(straight.board().outcome.is_some())
}
