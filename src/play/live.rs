//! A game being played: who steers each snake.

use super::queue::TurnQueue;
use crate::autopilot::Autopilot;
use crate::replay::Run;
use crate::rules::{MAX_SNAKES, Steerer};
use crate::world::{Board, Cause, Cell, Direction, Headings};

#[derive(Clone, Debug)]
pub(crate) struct Live {
    pub run: Run,
    pub(super) queues: [TurnQueue; MAX_SNAKES],
    advisers: [Autopilot; MAX_SNAKES],
    /// The computer's snakes, each with its place in the list.
    rivals: Vec<(usize, Autopilot)>,
    /// Whether the autopilot steers the first snake.
    pub autopilot: bool,
    hints: bool,
    /// The cell that a puzzle's hint points to.
    hinted_cell: Option<Cell>,
}

impl Live {
    pub(super) fn new(run: Run) -> Self {
        let steerers = run.board().rules.steerers().enumerate();
        let rivals = steerers.filter_map(|(player, steerer)| match steerer {
            Steerer::Computer(strength) => Some((player, Autopilot::rival(strength))),
            Steerer::Person | Steerer::Mirror(_) => None,
        });
        Self {
            run,
            queues: Default::default(),
            advisers: Default::default(),
            rivals: rivals.collect(),
            autopilot: false,
            hints: false,
            hinted_cell: None,
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.run.board()
    }

    /// In a `manual` game a key is a move, so straight on waits in the queue too.
    pub(super) fn queue(&mut self, player: usize, direction: Direction) {
        let (board, queue) = (self.run.board(), &mut self.queues[player]);
        match board.rules.speed {
            Some(_) => queue.push(direction, board, player),
            None => queue.replace(direction),
        }
    }

    /// From rest, the last key matters more than any turns before it.
    pub(super) fn queue_first(&mut self, player: usize, direction: Direction) {
        self.queues[player].clear();
        self.queue(player, direction);
    }

    /// The players that keys steer now.
    fn people(&self) -> impl Iterator<Item = usize> {
        let board = self.board();
        let players = usize::from(self.autopilot)..board.rules.people();
        players.filter(|&player| !board.snakes[player].has_left())
    }

    pub(super) fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    pub(super) fn has_yet_to_choose(&self, player: usize) -> bool {
        self.people().any(|person| person == player) && self.queues[player].next().is_none()
    }

    pub(super) fn has_everyone_chosen(&self) -> bool {
        self.people().all(|player| self.queues[player].next().is_some())
    }

    /// Where everyone would go if the step were taken now.
    fn headings(&mut self) -> Headings {
        let board = self.run.board();
        let mut headings = board.headings();
        for (heading, queue) in headings.iter_mut().zip(&self.queues) {
            *heading = queue.next().unwrap_or(*heading);
        }
        if self.autopilot {
            headings[0] = self.advisers[0].choose(board, 0);
        }
        for (player, rival) in &mut self.rivals {
            headings[*player] = rival.choose(board, *player);
        }
        headings
    }

    pub(super) fn is_someone_about_to_crash(&mut self) -> bool {
        if !self.has_people() {
            return false;
        }
        let headings = self.headings();
        let crashes = self.board().crashes(headings);
        self.people().any(|player| crashes[player].is_some())
    }

    /// Says whether there were any.
    pub(super) fn drop_turns_that_would_crash(&mut self) -> bool {
        let headings = self.headings();
        let crashes = self.board().crashes(headings);
        let mut has_dropped = false;
        // Only people have turns waiting.
        for (queue, crash) in self.queues.iter_mut().zip(crashes) {
            if queue.next().is_some() && matches!(crash, Some(Cause::Wall | Cause::Arrow)) {
                queue.clear();
                has_dropped = true;
            }
        }
        has_dropped
    }

    /// The thinking that the computer has done since the last call.
    pub(super) fn take_work(&mut self) -> u32 {
        self.advisers
            .iter_mut()
            .chain(self.rivals.iter_mut().map(|(_, rival)| rival))
            .map(Autopilot::take_work)
            .sum()
    }

    /// Whether a player is about to crash, and would not going this way.
    pub(super) fn would_save(&mut self, player: usize, direction: Direction) -> bool {
        let mut headings = self.headings();
        let was_doomed = self.board().crashes(headings)[player].is_some();
        headings[player] = direction;
        let board = self.board();
        was_doomed && board.may_turn(player, direction) && board.crashes(headings)[player].is_none()
    }

    pub(super) fn step(&mut self) {
        let headings = self.headings();
        self.run.step(&headings);
        self.hinted_cell = None;
        for (queue, snake) in self.queues.iter_mut().zip(&self.run.board().snakes) {
            // Turns that were meant for where the head was would be a gamble where it is now.
            if snake.last_step.jumped() { queue.clear() } else { queue.pop() }
        }
        self.give_help();
    }

    /// Goes back to a step, to play on from there as a helped game.
    pub(super) fn rewind(&mut self, step: u32) {
        self.run.record.helped = true;
        self.go_back(step);
    }

    pub(super) fn go_back(&mut self, step: u32) {
        *self = Self { hints: self.hints, ..Self::new(self.run.at(step)) };
        self.give_help();
    }

    pub(super) fn show_hint(&mut self, way: Option<Direction>) {
        let board = self.run.board();
        self.hinted_cell = way.and_then(|way| board.neighbour(board.snakes[0].head(), way));
        self.run.record.helped = true;
    }

    pub(crate) fn suggest(&mut self, player: usize) -> Direction {
        self.advisers[player].choose(self.run.board(), player)
    }

    pub(super) fn set_autopilot(&mut self, on: bool) {
        self.autopilot = on;
        self.queues[0].clear();
        self.give_help();
    }

    pub(super) fn set_hints(&mut self, on: bool) {
        self.hints = on;
        if self.board().outcome.is_none() {
            self.give_help();
        }
    }

    /// Plans ahead, so that the path on show starts at the head, and marks the run as helped.
    fn give_help(&mut self) {
        if self.autopilot || self.hints {
            self.run.record.helped |= self.run.record.steps > 0;
            if self.board().outcome.is_none() {
                self.suggest(0);
            }
        }
    }

    /// The way that the autopilot would go, when hints or the `overlay` ask to show it.
    pub(crate) fn path(&self, overlay: bool) -> Option<impl Iterator<Item = Cell>> {
        let is_wanted = if self.autopilot { overlay } else { self.hints };
        (is_wanted && self.board().outcome.is_none()).then(|| self.advisers[0].plan())
    }

    pub(crate) fn hinted_cell(&self) -> Option<Cell> {
        self.hinted_cell
    }

    /// The turn that a player's eyes show.
    pub(crate) fn next_turn(&self, player: usize) -> Option<Direction> {
        self.queues[player].next()
    }
}
