//! What the hard rival searches: the walls and bodies in a square around its head, as bits.

use super::cells::{Cells, SIDE, Territory};
use crate::world::{Board, Cell, Direction, Ground, Load};

/// The square is moved toward the opponent by up to so many cells each way.
const LEAN: i32 = 4;

/// A snake that does not eat.
pub(super) struct Body {
    /// Tail first, and `None` where it is not solid or not in the square.
    pub cells: Vec<Option<Cell>>,
    /// The steps until its tail moves.
    pub delay: usize,
}

impl Body {
    /// The cell that opens in a step, counted from 0.
    #[inline(always)]
    pub(super) fn leaves(&self, step: usize) -> Option<Cell> {
        *self.cells.get(step.wrapping_sub(self.delay))?
    }
}

/// Its cells count from the corner of its square, whose edges are walls. A board of up to 20×20 is
/// in it whole, and a larger one costs no more to search.
pub(super) struct LocalBoard {
    corner: Cell,
    board_size: u8,
    pub open: Cells,
    /// The player, its opponent, and then the others.
    pub bodies: Vec<Body>,
    /// The player's and its opponent's.
    pub heads: [Cell; 2],
    /// The heads of the others, which stand still.
    bystanders: Cells,
}

impl LocalBoard {
    /// `None` if the opponent is outside the square.
    pub(super) fn new(board: &Board, player: usize, opponent: usize) -> Option<Self> {
        let (ours, theirs) = (board.snakes[player].head(), board.snakes[opponent].head());
        let corner = Cell { x: edge(board, ours.x, theirs.x), y: edge(board, ours.y, theirs.y) };
        let mut local = Self {
            corner,
            board_size: board.size(),
            open: Cells::NONE,
            bodies: Vec::new(),
            heads: [corner; 2],
            bystanders: Cells::NONE,
        };
        local.heads = [local.place(ours)?, local.place(theirs)?];
        local.draw_ground(board);
        local.draw_snake(board, player, board.rules.passes_itself);
        local.draw_snake(board, opponent, false);
        for (other, snake) in board.on_board() {
            if other != player && other != opponent {
                local.draw_snake(board, other, false);
                if let Some(head) = local.place(snake.head()) {
                    local.bystanders.set(head, true);
                }
            }
        }
        Some(local)
    }

    fn draw_ground(&mut self, board: &Board) {
        let size = board.size();
        for y in 0..size.min(SIDE) {
            for x in 0..size.min(SIDE) {
                let cell = Cell { x: (self.corner.x + x) % size, y: (self.corner.y + y) % size };
                let ground = board.grid.ground(cell);
                let is_shut = matches!(ground, Ground::Door | Ground::Gate { open: false });
                let is_solid = ground.is_wall() || is_shut || board.grid.load(cell) == Load::Crate;
                self.open.set(Cell { x, y }, !is_solid);
            }
        }
    }

    fn draw_snake(&mut self, board: &Board, owner: usize, is_passable: bool) {
        let snake = &board.snakes[owner];
        let mut cells = Vec::new();
        for segment in snake.body.iter().rev() {
            let cell = self.place(segment.cell).filter(|_| !segment.hole && !is_passable);
            cells.push(cell);
            if let Some(cell) = cell {
                self.open.set(cell, false);
            }
        }
        // Another snake that is about to eat will leave its tail where it is.
        let may_eat = !self.bodies.is_empty()
            && board.open_neighbours(snake.head()).any(|cell| board.food_at(cell).is_some());
        let delay =
            snake.growth as usize + usize::from(board.rules.solid_tail) + usize::from(may_eat);
        self.bodies.push(Body { cells, delay });
    }

    /// Where a cell of the board is, if it is in the square.
    pub(super) fn place(&self, cell: Cell) -> Option<Cell> {
        let from = |edge: u8, line: u8| (line + self.board_size - edge) % self.board_size;
        let (x, y) = (from(self.corner.x, cell.x), from(self.corner.y, cell.y));
        (x < SIDE && y < SIDE).then_some(Cell { x, y })
    }

    /// Opens the cells that the tails leave in a step.
    #[inline(always)]
    pub(super) fn move_tails(&self, open: &mut Cells, step: usize) {
        for body in &self.bodies {
            if let Some(cell) = body.leaves(step) {
                open.set(cell, true);
            }
        }
    }

    /// The start of a race for the open cells, between the player and all the others.
    pub(super) fn race(&self, open: Cells, heads: [Cell; 2]) -> Territory {
        let mut fronts = [Cells::NONE, self.bystanders];
        fronts[0].set(heads[0], true);
        fronts[1].set(heads[1], true);
        Territory { unclaimed: open, fronts, claims: [Cells::NONE; 2] }
    }
}

/// The next cell of a local board.
#[inline(always)]
pub(super) fn ahead(cell: Cell, way: Direction) -> Option<Cell> {
    cell.shifted(way.offset(), SIDE, false)
}

/// Along one axis, where the square begins for heads on these two lines.
fn edge(board: &Board, ours: u8, theirs: u8) -> u8 {
    let (size, side) = (i32::from(board.size()), i32::from(board.size().min(SIDE)));
    let start = i32::from(ours) - side / 2;
    if board.rules.wraps {
        ((start + size) % size) as u8
    } else {
        let lean = ((i32::from(theirs) - i32::from(ours)) / 2).clamp(-LEAN, LEAN);
        (start + lean).min(size - side).max(0) as u8
    }
}
