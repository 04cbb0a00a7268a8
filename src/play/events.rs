//! What has happened in a session, for the page to show, sound and speak.

use crate::named::named;
use crate::world::{Board, FoodKind, ModeEvent, PieceKind};

named! {
    pub(crate) enum Happening {
        /// The first key, or the first step.
        Started = "started",
        /// The game waits for other people than it did: to be ready, or to move.
        Waiting = "waiting",
        /// A beat of the count before several people set off.
        Counted = "counted",
        /// A snake has crashed and left the board.
        KnockedOut = "knockedOut",
        /// With gravity, a fall has been seen to its end, whatever that is.
        Landed = "landed",
        Paused = "paused",
        Resumed = "resumed",
        /// A key that took no step, since it would have reversed the snake or crashed it.
        Refused = "refused",
        /// A higher title.
        Promoted = "promoted",
        /// The game has had its first help.
        Helped = "helped",
        /// A person has taken the game back from the autopilot.
        TakenOver = "taken",
        Rewound = "rewound",
        /// A puzzle's step has been taken back.
        Undone = "undone",
        Ended = "ended",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Game(Happening),
    Ate(FoodKind),
    /// A piece has done what it does. For an exit, that is to open.
    Worked(PieceKind),
    Mode(ModeEvent),
}

impl Event {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Game(happening) => happening.name(),
            Self::Ate(kind) => kind.name(),
            Self::Worked(kind) => kind.name(),
            Self::Mode(event) => event.name(),
        }
    }
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Self {
        Self::Game(happening)
    }
}

/// Each kind waits once, so nothing piles up in fast-forward, or for a bot that never asks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Events {
    waiting: Vec<Event>,
    /// How many there have ever been.
    pub count: u32,
}

impl Events {
    pub(super) fn emit(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.waiting.retain(|&other| other != event);
        self.waiting.push(event);
        self.count = self.count.wrapping_add(1);
    }

    /// Emits what the last step did to a level's pieces, and what a mode did.
    pub(super) fn emit_pieces(&mut self, board: &Board) {
        for touch in board.snakes.iter().filter_map(|snake| snake.last_step.touch) {
            // A gate and an exit have their events as they open, and not as they are entered.
            if !matches!(touch.kind(), PieceKind::Gate | PieceKind::Exit) {
                self.emit(Event::Worked(touch.kind()));
            }
        }
        if !board.fall.keys.is_empty() {
            self.emit(Event::Worked(PieceKind::Key));
        }
        if board.pieces.gates.iter().any(|gate| gate.moved) {
            self.emit(Event::Worked(PieceKind::Gate));
        }
        if board.has_exit_just_opened() {
            self.emit(Event::Worked(PieceKind::Exit));
        }
        if let Some(event) = board.mode_state.event {
            self.emit(Event::Mode(event));
        }
    }

    /// Oldest first.
    pub(crate) fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.waiting)
    }
}
