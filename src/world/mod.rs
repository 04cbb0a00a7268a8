//! The simulation: a pure function of rules, seed and turns, in integers and with no wall clock.

mod board;
mod clock;
mod collision;
mod copy;
mod dice;
mod ending;
mod entry;
mod fingerprint;
mod food;
mod gravity;
mod grid;
mod headings;
mod item;
mod mode_state;
mod modes;
mod motion;
mod packing;
mod pieces;
mod sight;
mod snake;
mod start;

pub use board::Board;
pub(crate) use board::HEAD_ROOM;
pub use collision::Cause;
pub(crate) use dice::{Dice, Purpose};
pub use ending::Outcome;
pub(crate) use ending::{MAX_STEPS, solution_holds};
pub(crate) use entry::Entry;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use gravity::Fall;
pub(crate) use grid::{Grid, Load};
pub(crate) use headings::Headings;
pub(crate) use item::{Apple, Drift, Item};
pub use item::{Food, FoodKind};
pub(crate) use mode_state::ModeEvent;
pub(crate) use modes::blocks::APPLES_PER_BLOCK;
pub(crate) use modes::bonus::bonus_steps;
pub(crate) use modes::pace::Pace;
pub(crate) use modes::portal::other_end;
pub(crate) use modes::ramp::{GEARS, MOST_HASTE, gear};
pub(crate) use modes::squeeze::WARNING_STEPS;
pub(crate) use packing::Packing;
pub use pieces::Piece;
pub(crate) use pieces::Touch;
pub use snake::Snake;
pub(crate) use snake::{Segment, TailMotion};

pub use crate::geometry::{Cell, Direction};
pub(crate) use crate::rules::Ground;
pub use crate::rules::PieceKind;
use crate::rules::{Mode, Rules};
use modes::{
    arrows, big, blocks, bonus, crates, dark, drift, mirror, pace, ramp, shed, squeeze, trail,
    twin, zen,
};

/// The board that everyone sees, and the dice that nobody does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct World {
    pub board: Board,
    dice: Dice,
}

impl World {
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        Self::on(start::board(rules, Dice::new(seed)), seed)
    }

    pub(crate) fn on(board: Board, seed: u32) -> Self {
        let dice = Dice::new(seed);
        Self { board, dice }
    }

    /// Takes one step, in which a snake that has no direction goes straight on. Each stage acts on
    /// all snakes before the next begins, so that no player gains from coming first in the list.
    pub(crate) fn step(&mut self, directions: &[Direction]) {
        let (board, dice) = (&mut self.board, self.dice);
        if board.outcome.is_some() {
            return;
        }
        let moves = &collision::foresee(board, directions)[..board.snakes.len()];
        board.begin_step();
        if board.rules.has(Mode::Zen) {
            zen::wait(board, moves);
        } else if collision::crash(board, moves) {
            return;
        }
        food::eat(board, moves);
        board.under(Mode::Trail, |board| trail::score(board, moves));
        board.under(Mode::Arrows, |board| arrows::ride(board, moves));
        board.under(Mode::Mirror, mirror::share);
        pieces::touch(board, moves);
        motion::slither(board, moves);
        motion::sprout(board, dice);
        if board.rules.gravity {
            gravity::fall(board);
        }
        board.under(Mode::Squeeze, squeeze::close_in);
        board.under(Mode::Twin, twin::swap_ends);
        board.under(Mode::Shed, shed::moult);
        board.under(Mode::Crates, |board| crates::tend(board, dice));
        pieces::settle(board);
        board.under(Mode::Drift, drift::move_apples);
        board.under(Mode::Ramp, ramp::hasten);
        board.under(Mode::Dark, dark::relight);
        board.under(Mode::Trail, trail::clear_lost_apples);
        pace::keep(board);
        bonus::age(board);
        food::restock(board, dice);
        board.under(Mode::Big, |board| big::bring(board, dice));
        board.under(Mode::Pace, |board| pace::bring(board, dice));
        board.under(Mode::Blocks, |board| blocks::build(board, dice));
        board.under(Mode::Arrows, |board| arrows::lay(board, dice));
        ending::judge(board);
    }
}
