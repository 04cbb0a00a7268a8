//! What a step does to a level's pieces. Whether they let a head in is in `entry.rs`.

use super::collision::Move;
use super::{Board, Cell, Grid, Ground, Load, PieceKind};
use crate::rules::Layout;

/// A piece of a level, where it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// What it is.
    pub kind: PieceKind,
    /// Where it is.
    pub cell: Cell,
}

/// What a head did to the piece that it entered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Touch {
    Pushed { from: Cell, to: Cell },
    Entered(PieceKind, Cell),
}

impl Touch {
    pub(crate) fn kind(self) -> PieceKind {
        match self {
            Self::Pushed { .. } => PieceKind::Crate,
            Self::Entered(kind, _) => kind,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gate {
    pub cell: Cell,
    /// Whether it opened or shut in the last step.
    pub moved: bool,
}

/// The pieces that a step must find without a search of the grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pieces {
    pub crates: Vec<Cell>,
    pub plates: Vec<Cell>,
    pub gates: Vec<Gate>,
    pub exits: Vec<Cell>,
    /// The step that opened the exits, which is 0 if they began open.
    pub exit_opened_at: Option<u32>,
}

impl Board {
    /// A level's pieces, row by row. A crate comes after the plate that it stands on.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let mut pieces = Vec::new();
        for cell in self.grid.cells() {
            self.pieces_at(cell).for_each(|kind| pieces.push(Piece { kind, cell }));
        }
        pieces.into_iter()
    }

    pub(super) fn put_crate(&mut self, cell: Cell) {
        self.grid.set_load(cell, Load::Crate);
        self.pieces.crates.push(cell);
    }

    pub(super) fn move_crate(&mut self, from: Cell, to: Cell) {
        self.grid.set_load(from, Load::Nothing);
        self.grid.set_load(to, Load::Crate);
        self.pieces.crates.iter_mut().filter(|at| **at == from).for_each(|at| *at = to);
    }

    /// Takes the crate off a cell, if there is one.
    pub(super) fn remove_crate(&mut self, cell: Cell) {
        if self.grid.load(cell) == Load::Crate {
            self.grid.set_load(cell, Load::Nothing);
            self.pieces.crates.retain(|&other| other != cell);
        }
    }

    /// From the ground up.
    pub(crate) fn pieces_at(&self, cell: Cell) -> impl Iterator<Item = PieceKind> {
        let ground = self.grid.ground(cell).piece();
        ground.into_iter().chain((self.grid.load(cell) == Load::Crate).then_some(PieceKind::Crate))
    }
}

pub(super) fn lay(board: &mut Board, layout: &Layout) {
    for &(cell, ground) in &layout.ground {
        board.grid.set_ground(cell, ground);
        match ground {
            Ground::Plate => board.pieces.plates.push(cell),
            Ground::Gate { .. } => board.pieces.gates.push(Gate { cell, moved: false }),
            Ground::Exit => board.pieces.exits.push(cell),
            _ => {}
        }
    }
    layout.crates.iter().for_each(|&cell| board.put_crate(cell));
}

/// Turns the heads that lie on arrows, and sets the gates and the exits for the next step.
#[inline(always)]
pub(super) fn settle(board: &mut Board) {
    if board.grid.has_pieces() {
        follow_arrows(board);
        work_gates(board);
        open_exits(board);
    }
}

fn open_exits(board: &mut Board) {
    let is_shut = !board.pieces.exits.is_empty() && !board.is_exit_open();
    if is_shut && board.snakes.iter().any(|snake| board.may_exit(snake)) {
        board.pieces.exit_opened_at = Some(board.steps);
    }
}

pub(super) fn touch(board: &mut Board, moves: &[Move]) {
    if !board.grid.has_pieces() && board.pieces.crates.is_empty() {
        return;
    }
    for (player, next) in moves.iter().enumerate().filter(|(_, next)| next.goes()) {
        let (snake, cell) = (&mut board.snakes[player], next.entry.target);
        if let Some(to) = next.entry.push {
            snake.last_step.touch = Some(Touch::Pushed { from: cell, to });
            board.move_crate(cell, to);
        } else if let Some(kind) = board.grid.ground(cell).piece() {
            snake.last_step.touch = Some(Touch::Entered(kind, cell));
            match kind {
                PieceKind::Key => snake.keys += 1,
                PieceKind::Door => snake.keys -= 1,
                _ => continue,
            }
            board.grid.set_ground(cell, Ground::Open);
        }
    }
}

/// An arrow never turns a head back on its own neck, which `twin` could otherwise bring about.
/// Nor does it hold one that has had to wait.
fn follow_arrows(board: &mut Board) {
    for player in 0..board.snakes.len() {
        let arrow = board.arrow_at(board.snakes[player].head());
        let snake = &mut board.snakes[player];
        let way = arrow.filter(|&way| snake.last_step.moved && way != snake.heading.opposite());
        snake.is_carried = way.is_some();
        snake.heading = way.unwrap_or(snake.heading);
    }
}

/// With gravity this runs several times in a step, and a gate that swings back has not moved.
pub(super) fn work_gates(board: &mut Board) {
    let Board { grid, pieces, steps, .. } = board;
    let is_laden = |grid: &Grid, cell| grid.is_covered(cell) || grid.load(cell) == Load::Crate;
    let are_all_pressed = pieces.plates.iter().all(|&plate| is_laden(grid, plate));
    for gate in &mut pieces.gates {
        let ground = Ground::Gate { open: are_all_pressed || is_laden(grid, gate.cell) };
        if grid.ground(gate.cell) != ground {
            gate.moved ^= *steps > 0;
            grid.set_ground(gate.cell, ground);
        }
    }
}
