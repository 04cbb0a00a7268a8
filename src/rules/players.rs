//! Who steers each snake.

use super::{Domain, Key, Rules, RulesError};
use crate::named::named;

/// The most snakes that a board has room for.
pub(crate) const MAX_SNAKES: usize = 4;

named! {
    /// How well the computer plays its snakes, if it has any.
    #[non_exhaustive]
    pub enum Rival {
        /// The computer has no snake. An autopilot takes this for `Hard`.
        None = "none",
        /// Heads for the food, dawdles, and sometimes crashes.
        Easy = "easy",
        /// Allows for the best answer to its step, and keeps room for itself.
        Medium = "medium",
        /// Searches ahead for ways to shut the others in.
        Hard = "hard",
    }
}

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steerer {
    Person,
    Computer(Rival),
    /// It goes the opposite way to the player of that number.
    Mirror(usize),
}

impl Rules {
    /// One for each snake, with the people first.
    pub(crate) fn steerers(&self) -> impl ExactSizeIterator<Item = Steerer> + use<> {
        let (people, rival, mirrors) = (self.people(), self.rival, self.traits().mirrors);
        let other = if mirrors { Steerer::Mirror(0) } else { Steerer::Computer(rival) };
        let steerer = move |player| if player < people { Steerer::Person } else { other };
        (0..self.snake_count()).map(steerer)
    }

    /// The players' snakes, and a mirror image if there is one.
    pub(crate) fn snake_count(&self) -> usize {
        usize::from(self.players) + usize::from(self.traits().mirrors)
    }

    /// How many of the snakes, counted from the first, people steer.
    pub(crate) fn people(&self) -> usize {
        self.people.unwrap_or(if self.rival == Rival::None { self.players } else { 1 }).into()
    }

    /// Whether it is a level in which one person has a limited time to beat one rival.
    pub(crate) fn is_duel(&self) -> bool {
        self.level.is_some() && self.time.is_some() && (self.players, self.people()) == (2, 1)
    }

    /// The snakes that a text means, when it says who plays but not how many.
    pub(crate) fn implied_players(&self) -> u8 {
        (self.people.unwrap_or(1) + u8::from(self.rival != Rival::None)).min(MAX_SNAKES as u8)
    }

    /// Gives the same mix of people and rivals one spelling, so that it has one link and one table of records.
    pub(super) fn normalise_players(&mut self) -> Result<(), RulesError> {
        if self.rival != Rival::None && self.players == 1 {
            return Err(RulesError::RivalAlone);
        }
        let people = self.people() as u8;
        if people > self.players {
            let allowed = Domain::Range(1, self.players.into()).describe();
            return Err(RulesError::BadValue { key: Key::People.name(), allowed });
        }
        if people == self.players {
            self.rival = Rival::None;
        } else if self.rival == Rival::None {
            self.rival = Rival::Medium;
        }
        self.people = (1 < people && people < self.players).then_some(people);
        Ok(())
    }
}
