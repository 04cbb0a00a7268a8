//! A game as a record: rules, seed and the turns taken. Saves, links and ghosts are all this.

mod bytes;
mod error;
mod link;
mod playback;
mod run;
mod splits;

pub use error::ReplayError;
pub(crate) use link::MAX_LINK_BYTES;
pub(crate) use playback::Playback;
pub use run::Run;

use crate::rules::{Rules, Setup};
use crate::world::Direction;

/// A quarter turn. Only a snake that turns about from rest has two before one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    /// How many steps had been taken before it.
    pub step: u32,
    pub clockwise: bool,
}

impl Turn {
    pub(crate) fn applied_to(self, heading: Direction) -> Direction {
        heading.turned(if self.clockwise { 1 } else { 3 })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub rules: Rules,
    pub seed: u32,
    pub steps: u32,
    /// Whether rewind, hints or the autopilot had a part in it.
    pub helped: bool,
    /// Each player's.
    pub turns: Vec<Vec<Turn>>,
}

impl Record {
    pub(crate) fn new(rules: Rules, seed: u32) -> Self {
        let turns = vec![Vec::new(); rules.players.into()];
        Self { rules, seed, steps: 0, helped: false, turns }
    }

    /// Whether this is `other`, or `other` played on: the same game, with all of its turns.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        let begins_with = |(ours, theirs): (&Vec<Turn>, &Vec<Turn>)| {
            ours.iter().take_while(|turn| turn.step < other.steps).eq(theirs)
        };
        (&self.rules, self.seed) == (&other.rules, other.seed)
            && self.steps >= other.steps
            && self.turns.iter().zip(&other.turns).all(begins_with)
    }

    /// The way that the first snake was steered in each step.
    pub(crate) fn moves(&self) -> Vec<Direction> {
        let mut run = Run::start(self.rules.clone(), self.seed);
        let mut turns = self.turns[0].iter().peekable();
        let steer = |step| {
            let mut way = run.board().snakes[0].heading;
            while let Some(turn) = turns.next_if(|turn| turn.step == step) {
                way = turn.applied_to(way);
            }
            run.step(&[way]);
            way
        };
        (0..self.steps).map(steer).collect()
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { rules: self.rules.clone(), seed: Some(self.seed) }
    }
}
