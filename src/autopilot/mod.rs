//! A visible board in, a direction out. docs/autopilot.md explains the method.

mod appetite;
mod attempt;
mod blocks;
mod cell_tree;
mod cells;
mod chance;
mod cycle;
mod duel;
mod fight;
mod guide;
mod local_board;
mod outlook;
mod portals;
mod reach;
mod rejoin;
mod search;
mod survival;
mod trap_search;
mod walk;

use crate::rules::Rival;
use crate::world::{Board, Cell, Direction};
use cell_tree::Spot;
use chance::Chance;

/// The work that a plan may take for each cell of the board.
const WORK_PER_CELL: u32 = 2000;
/// The most on any board, so that a plan fits in a frame.
const MOST_WORK: u32 = 900_000;
/// About the work of copying a board and flooding it, for each cell.
const FLOOD_WORK: u32 = 16;
/// A snake with no cycle takes risks after this many steps without food, for each cell.
const PATIENCE: u32 = 8;

/// Enough of a board to tell whether a plan was made for it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    steps: u32,
    head: Cell,
    score: u32,
    apples_placed: u32,
}

/// Steers a snake from what a player can see.
#[derive(Clone, Debug)]
pub struct Autopilot {
    /// How well it plays against other snakes.
    strength: Rival,
    work_per_cell: u32,
    /// The cells still to enter, the next one last.
    path: Vec<Cell>,
    /// The loop that it keeps to in `blocks`.
    kept_loop: Vec<Spot>,
    /// When the path starts.
    moment: Option<Moment>,
    /// Steps since the score changed.
    hunger: u32,
    /// Work done since it was last asked for.
    work: u32,
}

impl Default for Autopilot {
    fn default() -> Self {
        Self::new()
    }
}

impl Autopilot {
    /// An autopilot with no plan yet.
    pub fn new() -> Self {
        Self::rival(Rival::Hard)
    }

    /// One that plays against other snakes at this strength. Alone, all play alike.
    pub fn rival(strength: Rival) -> Self {
        Self {
            strength,
            work_per_cell: WORK_PER_CELL,
            path: Vec::new(),
            kept_loop: Vec::new(),
            moment: None,
            hunger: 0,
            work: 0,
        }
    }

    /// One that has no time to search, and is left with the fallback.
    #[cfg(test)]
    pub(crate) fn idle() -> Self {
        Self { work_per_cell: 0, ..Self::new() }
    }

    /// The direction for a player's next step.
    pub fn choose(&mut self, board: &Board, player: usize) -> Direction {
        let snake = &board.snakes[player];
        if snake.has_left() {
            self.path.clear();
            return snake.heading;
        }
        let now = Moment {
            steps: board.steps,
            head: snake.head(),
            score: snake.score,
            apples_placed: board.apples_placed,
        };
        let before = self.moment.replace(now);
        if before != Some(now) {
            let next = self.path.pop();
            let expected =
                before.zip(next).map(|(then, head)| Moment { steps: then.steps + 1, head, ..then });
            let has_gone_hungry = before.is_some_and(|then| then.score == now.score);
            self.hunger = if has_gone_hungry { self.hunger + 1 } else { 0 };
            // A chase after drifting food can go on for ever, so a hungry snake keeps to its plans.
            let chases = self.hunger < u32::from(board.size()) * 4
                && board.food.iter().any(|food| food.drift().is_some_and(|drift| drift.moved));
            if expected != Some(now) || chases || !self.can_go_on(board, player) {
                self.make_plan(board, player);
            }
        }
        self.next_way(board, player).unwrap_or(snake.heading)
    }

    fn next_way(&self, board: &Board, player: usize) -> Option<Direction> {
        reach::way_to(board, player, *self.path.last()?)
    }

    fn can_go_on(&self, board: &Board, player: usize) -> bool {
        self.next_way(board, player).is_some_and(|way| board.is_safe(player, way))
    }

    fn make_plan(&mut self, board: &Board, player: usize) {
        let chance = Chance(board.steps.wrapping_mul(0x9e37_79b9) ^ player as u32);
        let cells = board.grid.open() as u32;
        self.path.clear();
        let (mut work, mut floods) = (0, 0);
        if board.snakes.len() > 1 {
            self.path = duel::duel(board, player, self.strength, self.hunger, chance, &mut work);
        } else {
            let allowed = (self.work_per_cell * cells).min(MOST_WORK);
            // A level's walls need not leave room for any cycle.
            if board.rules.level.is_none() && !board.rules.traits().breaks_cycles {
                self.path = cycle::follow(board, allowed, &mut work);
            } else if board.rules.level.is_none() && portals::applies(board) {
                self.path = portals::plan(board, self.hunger, chance, &mut work);
            } else if board.rules.level.is_none() && blocks::applies(board, self.hunger) {
                self.path = blocks::plan(board, &mut self.kept_loop, self.hunger, chance, allowed);
                work += allowed;
            }
            if !self.can_go_on(board, player) {
                let is_starving = self.hunger > PATIENCE * cells;
                self.path = survival::survive(board, is_starving, chance, &mut floods);
            }
        }
        self.work = self.work.saturating_add(work + floods * FLOOD_WORK * cells);
    }

    /// The work done since the last call, in the units of [`MOST_WORK`].
    pub(crate) fn take_work(&mut self) -> u32 {
        std::mem::take(&mut self.work)
    }

    /// The cells that it means to enter next.
    pub(crate) fn plan(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().rev().copied()
    }
}
