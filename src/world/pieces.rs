//! What a step does to a level's pieces. Whether they let a head in is in `entry.rs`.

use super::collision::Move;
use super::{Board, Cell, Ground, Load};
use crate::rules::Layout;

/// What a head did to the piece that it entered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Touch {
    Pushed { from: Cell, to: Cell },
    TookKey(Cell),
    OpenedDoor(Cell),
    Tunnelled { from: Cell, to: Cell },
    Arrow,
    Exit,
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
}

pub(super) fn lay(board: &mut Board, layout: &Layout) {
    for &(cell, ground) in &layout.ground {
        board.grid.set_ground(cell, ground);
        match ground {
            Ground::Plate => board.pieces.plates.push(cell),
            Ground::Gate { .. } => board.pieces.gates.push(Gate { cell, moved: false }),
            _ => {}
        }
    }
    for &cell in &layout.crates {
        board.grid.set_load(cell, Load::Crate);
        board.pieces.crates.push(cell);
    }
}

pub(super) fn touch(board: &mut Board, moves: &[Move]) {
    let Board { snakes, grid, pieces, .. } = board;
    for (snake, Move { entry, .. }) in snakes.iter_mut().zip(moves) {
        let cell = entry.target;
        snake.last_step.touch = match (grid.ground(cell), entry.push) {
            (_, Some(to)) => {
                grid.set_load(cell, Load::Nothing);
                grid.set_load(to, Load::Crate);
                pieces.crates.iter_mut().filter(|at| **at == cell).for_each(|at| *at = to);
                Some(Touch::Pushed { from: cell, to })
            }
            (Ground::Key, _) => {
                snake.keys += 1;
                grid.set_ground(cell, Ground::Open);
                Some(Touch::TookKey(cell))
            }
            (Ground::Door, _) => {
                snake.keys -= 1;
                grid.set_ground(cell, Ground::Open);
                Some(Touch::OpenedDoor(cell))
            }
            (Ground::Tunnel { other_end, .. }, _) => {
                Some(Touch::Tunnelled { from: cell, to: other_end })
            }
            (Ground::Arrow(_), _) => Some(Touch::Arrow),
            (Ground::Exit, _) => Some(Touch::Exit),
            (Ground::Open | Ground::Plate | Ground::Gate { .. }, _) => None,
            (Ground::Wall | Ground::Block, _) => unreachable!("that move was a crash"),
        };
    }
}

/// An arrow never turns a head back on its own neck, which `twin` could otherwise bring about.
pub(super) fn follow_arrows(board: &mut Board) {
    for player in 0..board.snakes.len() {
        let arrow = board.arrow_at(board.snakes[player].head());
        let snake = &mut board.snakes[player];
        let way = arrow.filter(|&way| way != snake.heading.opposite());
        snake.is_carried = way.is_some();
        snake.heading = way.unwrap_or(snake.heading);
    }
}

/// Sets the gates for the next step.
pub(super) fn work_gates(board: &mut Board) {
    let Board { grid, pieces, steps, .. } = board;
    let is_pressed = |&plate: &Cell| grid.is_covered(plate) || grid.load(plate) == Load::Crate;
    let are_all_pressed = pieces.plates.iter().all(is_pressed);
    for gate in &mut pieces.gates {
        let ground = Ground::Gate { open: are_all_pressed || grid.is_covered(gate.cell) };
        let changes = grid.ground(gate.cell) != ground;
        gate.moved = changes && *steps > 0;
        if changes {
            grid.set_ground(gate.cell, ground);
        }
    }
}
