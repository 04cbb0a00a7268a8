//! The fall that ends each step of a level with gravity. docs/levels.md has the rules.

use super::{Board, Cause, Cell, Direction, Ground, Load, Outcome, World, pieces};

/// What fell in the last step, for the drawing. No later step reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Fall {
    /// How far the snake dropped after its move. `LastStep` has its cells as they were before.
    pub depth: u8,
    pub crates: Vec<CrateFall>,
    /// The keys that the head took on its way down, or found behind a crate.
    pub keys: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CrateFall {
    /// Where it began to fall, which is after any push.
    pub from: Cell,
    /// Where it is now, or was last.
    pub to: Cell,
    /// Whether it broke on a thorn or went over the bottom edge, from `to`.
    pub is_lost: bool,
}

impl Board {
    /// The next cell down, or `None` at the bottom edge.
    fn below(&self, cell: Cell) -> Option<Cell> {
        self.neighbour(cell, Direction::Down)
    }

    /// The first cell under this one that has no crate.
    fn under_crates(&self, cell: Cell) -> Option<Cell> {
        let mut column = std::iter::successors(self.below(cell), |&cell| self.below(cell));
        column.find(|&cell| self.grid.load(cell) != Load::Crate)
    }

    /// Whether something that cannot fall is under a cell, with only crates in between.
    pub(crate) fn is_grounded(&self, cell: Cell) -> bool {
        self.under_crates(cell).is_some_and(|base| {
            self.grid.load(base) == Load::Food || self.grid.ground(base).holds_up()
        })
    }

    /// How many of the snake's cells keep it from falling. A tunnel holds those that lie in it.
    fn footholds(&self) -> usize {
        let is_held = |&cell: &Cell| self.is_grounded(cell) || self.grid.ground(cell).holds_up();
        self.snakes[0].cells().filter(is_held).count()
    }

    /// Whether a single cell holds up a snake of several.
    pub(crate) fn hangs_by_one_cell(&self) -> bool {
        self.rules.gravity && self.snakes[0].body.len() > 1 && self.footholds() == 1
    }

    /// What would end a fall from a cell.
    pub(crate) fn danger_under(&self, cell: Cell) -> Option<Cause> {
        match self.below(cell) {
            Some(below) => (self.grid.ground(below) == Ground::Thorn).then_some(Cause::Thorn),
            None => Some(Cause::Fell),
        }
    }

    /// The board after a step with gravity, which needs no dice.
    pub(crate) fn after_step(&self, way: Direction) -> Self {
        let mut world = World::on(self.clone(), 0);
        world.step(&[way]);
        world.board
    }
}

/// Drops all that nothing holds up, a cell at a time, until everything rests.
pub(super) fn fall(board: &mut Board) {
    loop {
        take_key(board);
        pieces::work_gates(board);
        let snake_falls = falls_on(board);
        // A crate that lies on the snake goes down with it.
        let is_carried =
            |cell| board.under_crates(cell).is_some_and(|base| board.grid.is_covered(base));
        let falls = |&cell: &Cell| !board.is_grounded(cell) && (snake_falls || !is_carried(cell));
        let crates: Vec<_> = board.pieces.crates.iter().copied().filter(falls).collect();
        if !snake_falls && crates.is_empty() {
            return;
        }
        drop_crates(board, crates);
        if snake_falls {
            board.snakes[0].drop_one_cell(&mut board.grid);
            board.fall.depth += 1;
        }
    }
}

/// Whether the snake drops another cell. Ends the game if it has come to a thorn or the edge.
fn falls_on(board: &mut Board) -> bool {
    let snake = &board.snakes[0];
    if board.outcome.is_some() || board.has_finished(snake) || board.footholds() > 0 {
        return false;
    }
    // A thorn counts before the edge, since the snake is seen to stop on it.
    let dangers = snake.cells().filter_map(|cell| board.danger_under(cell));
    let cause = dangers.max_by_key(|&cause| cause == Cause::Thorn);
    (board.snakes[0].crash, board.outcome) = (cause, cause.map(Outcome::Crashed));
    cause.is_none()
}

fn take_key(board: &mut Board) {
    let head = board.snakes[0].head();
    if board.grid.ground(head) == Ground::Key {
        board.grid.set_ground(head, Ground::Open);
        board.snakes[0].keys += 1;
        board.fall.keys.push(head);
    }
}

fn drop_crates(board: &mut Board, mut crates: Vec<Cell>) {
    // The lowest goes first, to make room for the one on top of it.
    while let Some(lowest) = (0..crates.len()).max_by_key(|&nth| crates[nth].y) {
        let from = crates.remove(lowest);
        let to = board.below(from).filter(|_| board.danger_under(from).is_none());
        match to {
            Some(to) => board.move_crate(from, to),
            None => board.remove_crate(from),
        }
        let falls = &mut board.fall.crates;
        let earlier = falls.iter().position(|fall| fall.to == from && !fall.is_lost);
        let top = earlier.map_or(from, |nth| falls.remove(nth).from);
        falls.push(CrateFall { from: top, to: to.unwrap_or(from), is_lost: to.is_none() });
    }
}
