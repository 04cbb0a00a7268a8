//! Restarting, and taking back a restart, the autopilot or a puzzle's step.

use super::Controller;
use crate::keep::SaveStatus;
use crate::named::named;
use crate::play::{Phase, Save, Session};
use crate::records::Mark;
use crate::stored::Stored;

/// The time to notice a stray key. With more, undoing the autopilot would be a free hint.
const GRACE_MS: u64 = 5000;

named! {
    pub(super) enum Cause {
        Restart = "restart",
        Autopilot = "autopilot",
    }
}

/// A game as it was before one key, perhaps a stray one, ended it or marked it as helped.
pub(super) struct Undo {
    pub cause: Cause,
    /// As JSON.
    pub save: String,
    /// An apple ends the offer only from this time on the game's clock.
    pub safe_until: u64,
}

impl Controller {
    pub(super) fn restart(&mut self) {
        if self.session.live().is_none() {
            self.seek(0);
            return self.session.go_on();
        }
        self.session.pause();
        let had_undo = self.undo.is_some();
        self.allow_undo(Cause::Restart);
        if self.is_after_fatal_step() {
            // The try is still saved at the step before, and that is what must be given up.
            self.session.undo();
        }
        let is_ours = self.session.phase == Phase::Over || self.give_up();
        let undo = self.undo.take().filter(|_| is_ours || had_undo);
        self.put_on_board(self.next_game(), self.kind.draft().map(String::from));
        self.undo = undo.map(|undo| Undo { cause: Cause::Restart, safe_until: 0, ..undo });
    }

    /// A new game like this one, with its ghost and its tally.
    pub(super) fn next_game(&self) -> Session {
        self.session.again(self.session.setup(), self.host.random(), self.host.new_identity())
    }

    /// Ends the game as it stands. Says whether it had not ended or gone on elsewhere already.
    fn give_up(&mut self) -> bool {
        !self.kind.is_kept()
            || self.keeper.end(&mut self.session, self.host.now()) != SaveStatus::Stale
    }

    /// After two stray keys, the game to bring back is still the one that had apples.
    pub(super) fn allow_undo(&mut self, cause: Cause) {
        if self.undo.is_some() || !self.is_under_way() || self.people() > 1 {
            return;
        }
        let (session, board) = (&self.session, self.session.board());
        let safe_until = board.time_ms() + GRACE_MS;
        let save = Save::of(session, self.host.now());
        self.undo = save.map(|save| Undo { cause, save: save.to_json(), safe_until });
        if board.has_scored() && Mark::of(board).beats(&self.best) {
            self.best_holder = Some(session.identity.key());
        }
    }

    /// A rewind may play on from an ending, after which the save would be an outdated copy.
    pub(super) fn expire_undo(&mut self, has_eaten: bool, has_rewound: bool) {
        let (session, board) = (&self.session, self.session.board());
        let time = board.time_ms();
        // A trail, or a level that is only a route, has no apple to end the offer.
        let is_long_without_food = board.food.is_empty() && time >= GRACE_MS;
        let has_progressed = has_eaten
            || is_long_without_food
            || session.is_won()
            || (session.is_solving() && board.steps > 0);
        self.undo.take_if(|undo| {
            (has_progressed && time >= undo.safe_until)
                || (has_rewound && undo.cause == Cause::Autopilot)
        });
    }

    pub(super) fn still_holds_best(&self) -> bool {
        self.best_holder == Some(self.session.identity.key())
            && !self.session.record().helped
            && !self.best.beats(&Mark::of(self.session.board()))
    }

    pub(super) fn undo(&mut self) {
        let Some(Undo { save, .. }) = self.undo.take() else { return self.undo_step() };
        if let Ok(mut earlier) = Save::resume_json(&save) {
            self.give_up();
            earlier.play_on();
            self.put_on_board(earlier, self.kind.draft().map(String::from));
            self.keep();
        }
    }

    fn undo_step(&mut self) {
        if self.session.is_solving() {
            let moves = self.session.record().moves();
            if !self.moves_before_undo.starts_with(&moves) {
                self.moves_before_undo = moves;
            }
            self.session.undo();
        }
    }

    /// Takes the next step that was undone, unless the snake has gone another way since.
    pub(super) fn redo(&mut self) {
        if self.session.is_solving() {
            self.session.take_waiting_key();
            let moves = self.session.record().moves();
            if let Some(&[next, ..]) = self.moves_before_undo.strip_prefix(&moves[..]) {
                self.steer(0, next);
            }
        }
    }
}
