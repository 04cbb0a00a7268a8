//! Who steers each snake.

use super::{Mode, Rules};
use crate::named::named;

/// The most snakes that a board has room for.
pub(crate) const MAX_SNAKES: usize = 4;
/// The most that the `players` key takes.
pub(crate) const MAX_PLAYERS: usize = 2;

named! {
    /// How well the computer plays its snakes, if it has any.
    pub(crate) enum Rival {
        None = "none",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    Person,
    Computer(Rival),
    /// It goes the opposite way to the snake of that seat.
    Mirror(usize),
}

impl Rules {
    /// One for each snake, with the people first.
    pub(crate) fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        let (people, rival, mirrors) = (self.people(), self.rival, self.has(Mode::Mirror));
        let other = if mirrors { Seat::Mirror(0) } else { Seat::Computer(rival) };
        let seat = move |place| if place < people { Seat::Person } else { other };
        (0..usize::from(self.players) + usize::from(mirrors)).map(seat)
    }

    /// How many of the snakes, counted from the first, people steer.
    pub(crate) fn people(&self) -> usize {
        if self.rival == Rival::None { self.players.into() } else { 1 }
    }
}
