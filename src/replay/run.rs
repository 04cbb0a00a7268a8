use super::{Playback, Record, ReplayError, Turn};
use crate::rules::{Rules, RulesError, Setup};
use crate::world::{Board, Direction, World};

/// A game with no clock and no screen, which keeps its own record.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub(crate) world: World,
    pub(crate) record: Record,
}

impl Run {
    /// Starts a game from rules as text, such as `size=10&edges=wrap`.
    /// `seed` is used unless the text has its own.
    pub fn new(rules: &str, seed: u32) -> Result<Self, RulesError> {
        let setup = Setup::parse(rules)?;
        Ok(Self::start(setup.rules, setup.seed.unwrap_or(seed)))
    }

    /// `seed` is used unless the rules are a level that has its own.
    pub(crate) fn start(rules: Rules, seed: u32) -> Self {
        let seed = rules.fixed_seed().unwrap_or(seed);
        Self { world: World::new(rules.clone(), seed), record: Record::new(rules, seed) }
    }

    /// The game where a replay ends. Takes the text of [`Run::replay`], or a whole link.
    pub fn from_replay(link: &str) -> Result<Self, ReplayError> {
        Self::from_record(Record::from_link(link)?)
    }

    pub(crate) fn from_record(record: Record) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(record);
        playback.seek(u32::MAX)?;
        Ok(playback.into_run())
    }

    /// What the players see.
    pub fn board(&self) -> &Board {
        &self.world.board
    }

    /// Takes one step, with a direction for each player in order. A snake with no direction, or
    /// with the reverse of its own, goes straight on. Does nothing once the game is over.
    pub fn step(&mut self, directions: &[Direction]) {
        let board = &self.world.board;
        if board.outcome.is_some() {
            return;
        }
        for (player, turns) in self.record.turns.iter_mut().enumerate() {
            let (from, to) = (board.snakes[player].heading, board.course(player, directions));
            let quarters: &[bool] = match (to as usize + 4 - from as usize) % 4 {
                0 => &[],
                1 => &[true],
                // A snake that waits can turn about, by the side where its neck is not.
                2 if !board.may_turn(player, from.turned(1)) => &[false, false],
                2 => &[true, true],
                _ => &[false],
            };
            turns.extend(quarters.iter().map(|&clockwise| Turn { step: board.steps, clockwise }));
        }
        self.world.step(directions);
        self.record.steps += 1;
    }

    /// Takes a step for each move of the first snake.
    pub(crate) fn take_steps(&mut self, moves: &[Direction]) {
        moves.iter().for_each(|&way| self.step(&[way]));
    }

    /// The game so far as URL-safe text, to go after `#replay=`.
    pub fn replay(&self) -> String {
        self.record.to_text()
    }

    /// This run as it was after `step` steps.
    pub(crate) fn at(&self, step: u32) -> Self {
        let mut playback = Playback::new(self.record.clone());
        playback.seek(step).expect("a run's own record plays");
        playback.into_run()
    }
}
