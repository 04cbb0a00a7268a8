//! What a key, a finger, a gamepad or a button can ask of the game on the board.

use super::undo::Cause;
use super::{Controller, Kind};
use crate::named::named;
use crate::play::Phase;
use crate::world::{Direction, Outcome};

const REWIND_SECONDS: u32 = 3;

named! {
    pub(crate) enum Command {
        Pause = "pause",
        Resume = "resume",
        TogglePause = "togglePause",
        /// Goes on from a card. It never ends a game, so a second press is harmless.
        Confirm = "confirm",
        Restart = "restart",
        /// A key may be hit by mistake, so it does nothing while others are in the round.
        RestartByKey = "restartByKey",
        /// Takes back a restart or the autopilot, or else a puzzle's step.
        Undo = "undo",
        Redo = "redo",
        Rewind = "rewind",
        StartAutopilot = "startAutopilot",
        StopAutopilot = "stopAutopilot",
        /// It does nothing among people, and alone it can be undone.
        AutopilotByKey = "autopilotByKey",
        ToggleFastForward = "toggleFastForward",
        StartBoost = "startBoost",
        StopBoost = "stopBoost",
        /// The player has turned hints on or off, and can see the board.
        ApplyHints = "applyHints",
        /// Settings have changed, perhaps in another tab, which must not cost this game its record.
        OfferHints = "offerHints",
        Autosave = "autosave",
        /// Another tab or an import may have changed storage.
        FollowStorage = "followStorage",
    }
}

impl Controller {
    pub(crate) fn run(&mut self, command: Command) {
        let (phase, is_alone) = (self.session.phase, self.people() == 1);
        let is_ticking = phase == Phase::Running || self.session.count() > 0;
        let is_watching = self.session.live().is_none();
        let has_autopilot = self.session.live().is_some_and(|live| live.autopilot);
        match command {
            Command::Pause => self.session.pause(),
            Command::Resume => self.session.go_on(),
            Command::TogglePause if is_ticking => self.session.pause(),
            Command::TogglePause if phase == Phase::Paused || is_watching => self.session.go_on(),
            Command::Confirm if self.kind == Kind::Invitation => self.race(),
            Command::Confirm if self.is_after_fatal_step() => self.undo(),
            Command::Confirm if phase == Phase::Over => self.restart(),
            Command::Confirm if phase == Phase::Paused => self.session.go_on(),
            Command::Restart => self.restart(),
            Command::RestartByKey if is_alone || !self.is_under_way() => self.restart(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Rewind => self.session.rewind(REWIND_SECONDS),
            Command::StartAutopilot => self.start_autopilot(),
            Command::StopAutopilot => self.session.set_autopilot(false),
            Command::AutopilotByKey if has_autopilot => self.session.set_autopilot(false),
            Command::AutopilotByKey if is_alone => {
                if !self.session.record().helped && !self.session.board().is_puzzle() {
                    self.allow_undo(Cause::Autopilot);
                }
                self.start_autopilot();
            }
            Command::ToggleFastForward if has_autopilot => {
                self.session.set_fast_forward(!self.session.fast_forward);
                self.session.go_on();
            }
            // Boost speeds up every snake, so among people it would be one player's weapon.
            Command::StartBoost => self.session.boost = is_alone,
            Command::StopBoost => self.session.boost = false,
            Command::ApplyHints => self.apply_hints(true),
            Command::OfferHints => self.apply_hints(false),
            Command::Autosave if self.is_under_way() => self.keep(),
            Command::FollowStorage => self.follow_storage(),
            Command::TogglePause
            | Command::Confirm
            | Command::RestartByKey
            | Command::AutopilotByKey
            | Command::ToggleFastForward
            | Command::Autosave => {}
        }
    }

    /// A direction key. It takes up an invitation, and steps through a replay.
    pub(crate) fn steer(&mut self, player: usize, direction: Direction) {
        match self.kind {
            Kind::Blank => return,
            Kind::Invitation => self.race(),
            _ => {}
        }
        if self.session.live().is_none() {
            let position = self.session.position();
            let is_back = matches!(direction, Direction::Left | Direction::Up);
            return self.seek(if is_back { position.saturating_sub(1) } else { position + 1 });
        }
        self.session.press(player.min(self.people() - 1), direction);
    }

    /// One of several people has pressed something that does not steer.
    pub(crate) fn get_ready(&mut self, player: usize) {
        self.session.get_ready(player.min(self.people() - 1));
    }

    pub(crate) fn seek(&mut self, step: u32) {
        // A replay is checked to its end before it gets on the board.
        _ = self.session.seek(step);
    }

    pub(super) fn people(&self) -> usize {
        self.session.board().rules.people()
    }

    /// Whether a puzzle has ended in a step that can be taken back.
    pub(super) fn is_after_fatal_step(&self) -> bool {
        let has_crashed = matches!(self.session.board().outcome, Some(Outcome::Crashed(_)));
        has_crashed && self.session.is_solving() && self.kind != Kind::Race
    }

    /// The autopilot would wander in a puzzle, which has exact hints of its own.
    fn start_autopilot(&mut self) {
        self.session.set_autopilot(!self.session.board().is_puzzle());
    }

    /// Hints mark a game as helped, so an earned game that has begun gets them only if `is_asked`.
    /// Among people they would leave every round without a winner.
    pub(super) fn apply_hints(&mut self, is_asked: bool) {
        let costs_nothing = self.session.record().helped || self.session.board().steps == 0;
        let is_wanted = self.preferences.hints && self.people() == 1;
        self.session.set_hints(is_wanted && (is_asked || costs_nothing));
    }

    fn follow_storage(&mut self) {
        let is_stored = self.kind.is_kept() && self.is_under_way();
        let save_status =
            if is_stored { self.keeper.check(&self.session) } else { self.save_status };
        self.apply_save_status(save_status);
    }
}
