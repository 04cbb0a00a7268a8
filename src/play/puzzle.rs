//! What only a puzzle has: moves that cannot crash, undo, and a hint of the next step.

use super::{Happening, Session};
use crate::world::{Board, Direction};

impl Board {
    /// Whether a key takes a step in a puzzle. On an arrow, any key goes where that points.
    pub(super) fn is_a_move(&self, way: Direction) -> bool {
        let snake = &self.snakes[0];
        // A step that ends in a fatal fall is taken, and in `zen` to wait is a move too.
        let goes =
            |way| self.is_clear(0, way) || (self.rules.traits().waits && self.may_turn(0, way));
        if snake.is_carried { Direction::ALL.iter().copied().any(goes) } else { goes(way) }
    }
}

impl Session {
    /// Whether this is a puzzle that a person is solving.
    pub(crate) fn is_solving(&self) -> bool {
        self.board().is_puzzle() && self.waits_for_keys()
    }

    /// Whether every key would be refused.
    pub(crate) fn is_stuck(&self) -> bool {
        let board = self.board();
        self.is_solving()
            && board.outcome.is_none()
            && !Direction::ALL.iter().any(|&way| board.is_a_move(way))
    }

    /// Takes a step back. It is free, and is not help.
    pub(crate) fn undo(&mut self) {
        if let Some(step) = self.board().steps.checked_sub(1).filter(|_| self.is_solving()) {
            self.go_back(|session| {
                session.live_mut().into_iter().for_each(|live| live.go_back(step))
            });
            self.events.emit(Happening::Undone);
        }
    }

    /// Marks this try as helped, and shows the next step until one is taken, if there is one to show.
    pub(crate) fn take_hint(&mut self, way: Option<Direction>) {
        if self.is_solving() && self.board().outcome.is_none() {
            self.help(|live| live.show_hint(way));
        }
    }
}
