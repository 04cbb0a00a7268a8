//! What a direction key does, in each phase of a game.

use super::session::Source;
use super::{Happening, Live, Phase, Session};
use crate::world::Direction;

impl Session {
    /// A person's direction key. Unlike `turn`, it never sets off a snake whose player is not
    /// ready, and never moves one a way that was not asked for.
    pub(crate) fn press(&mut self, player: usize, direction: Direction) {
        let is_steerable = self.live().is_some() && player < self.board().rules.people();
        if !is_steerable || self.hold_key_for_fall(direction) {
            return;
        }
        let board = self.board();
        let is_back = board.is_backward(player, direction);
        if self.is_anyone_unready() {
            self.get_ready(player);
        } else if self.is_in_ready_check() && !self.waits_for_keys() {
            // A first key never kills, and the others should not have to wait for a second.
            if !is_back && (board.steps > 0 || board.is_safe(player, direction)) {
                self.live_mut().into_iter().for_each(|live| live.queue_first(player, direction));
            }
            self.go_on();
        } else if is_back && board.steps == 0 && self.waits_for_keys() {
            self.refuse(player, direction);
        } else {
            self.turn(player, direction);
        }
    }

    /// A direction key. It starts or resumes the game, and takes it back from the autopilot.
    pub(crate) fn turn(&mut self, player: usize, direction: Direction) {
        let is_steerable = self.live().is_some() && player < self.board().rules.people();
        if self.phase == Phase::Over || !is_steerable || self.board().snakes[player].has_left() {
            return;
        }
        if player == 0 {
            self.set_autopilot(false);
        }
        let was_at_rest = self.phase != Phase::Running;
        self.resume();
        let steps_now = if self.waits_for_keys() {
            self.choose_move(player, direction)
        } else {
            self.queue_turn(player, direction, was_at_rest)
        };
        if steps_now {
            self.take_step();
        }
    }

    /// Step by step, a key is a move. Says whether the step is to be taken.
    fn choose_move(&mut self, player: usize, direction: Direction) -> bool {
        let Source::Live(live) = &mut self.source else { return false };
        let board = live.board();
        let is_refused = if board.is_puzzle() {
            !board.is_a_move(direction)
        } else {
            board.is_backward(player, direction) && board.steps > 0
        };
        if is_refused {
            if board.steps == 0 {
                self.phase = Phase::Ready;
            }
            self.refuse(player, direction);
            return false;
        }
        live.queue(player, direction);
        if !live.has_everyone_chosen() {
            self.events.emit(Happening::Waiting);
            return false;
        }
        self.may_leave_start()
    }

    fn refuse(&mut self, player: usize, direction: Direction) {
        self.effects.bump(player, direction);
        self.events.emit(Happening::Refused);
    }

    /// Says whether the key has saved a snake whose fatal step was being held back.
    fn queue_turn(&mut self, player: usize, direction: Direction, was_at_rest: bool) -> bool {
        let Source::Live(live) = &mut self.source else { return false };
        let saves = self.step_timer.is_due() && live.would_save(player, direction);
        if saves || (was_at_rest && live.board().may_turn(player, direction)) {
            live.queue_first(player, direction);
        } else {
            live.queue(player, direction);
        }
        saves && !live.is_someone_about_to_crash()
    }

    /// A first key never kills: one that would is dropped, and the game waits for another.
    pub(super) fn may_leave_start(&mut self) -> bool {
        let is_refused = self.board().steps == 0
            && self.live_mut().is_some_and(Live::drop_turns_that_would_crash);
        if is_refused {
            self.settle();
            self.events.emit(Happening::Refused);
        }
        !is_refused
    }
}
