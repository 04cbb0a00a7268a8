//! Five well-known forms of the game. Links lean on these values, so they never change.

use super::{Goal, Maze, Mode, Modes, Rival, Rules};
use crate::named::named;

named! {
    pub(crate) enum Preset {
        Classic = "classic",
        Neon = "neon",
        Pocket = "pocket",
        Arcade = "arcade",
        Go = "go",
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Scoring {
    PerApple(u32),
    /// The snake's length, counting growth still to come.
    Length,
}

const CLASSIC: Rules = Rules {
    preset: Preset::Classic,
    size: 20,
    speed: Some(8),
    wraps: false,
    passes_itself: false,
    solid_tail: false,
    length: 3,
    grace: true,
    apples: 1,
    maze: Maze::None,
    modes: Modes::NONE,
    players: 1,
    people: None,
    rival: Rival::None,
    goal: Goal::None,
    time: None,
    gravity: false,
    level: None,
};

impl Default for Rules {
    fn default() -> Self {
        CLASSIC
    }
}

impl Preset {
    pub(crate) fn rules(self) -> Rules {
        let (size, speed, length) = match self {
            Self::Classic => (20, 8, 3),
            Self::Neon => (20, 10, 1),
            Self::Pocket => (10, 2, 5),
            Self::Arcade => (25, 15, 4),
            Self::Go => (20, 5, 3),
        };
        Rules {
            preset: self,
            size,
            speed: Some(speed),
            length,
            wraps: self == Self::Pocket,
            modes: Modes::from_bits(if self == Self::Go { Mode::Big.bit() } else { 0 }),
            ..CLASSIC
        }
    }

    /// Where the head starts on the preset's own board.
    pub(crate) fn head(self) -> (u8, u8) {
        match self {
            Self::Classic | Self::Neon | Self::Arcade => (10, 10),
            Self::Pocket => (0, 0),
            Self::Go => (11, 12),
        }
    }

    /// Where the first apple lies on the preset's own board, unless it is random.
    pub(crate) fn first_apple(self) -> Option<(u8, u8)> {
        match self {
            Self::Classic => Some((5, 5)),
            Self::Arcade => Some((20, 20)),
            Self::Neon | Self::Pocket | Self::Go => None,
        }
    }

    pub(crate) fn scoring(self) -> Scoring {
        match self {
            Self::Classic | Self::Arcade => Scoring::PerApple(1),
            Self::Neon => Scoring::PerApple(10),
            Self::Pocket | Self::Go => Scoring::Length,
        }
    }

    /// Whether the snake starts as one cell and grows to the preset's length.
    pub(crate) fn unrolls(self) -> bool {
        matches!(self, Self::Pocket | Self::Arcade)
    }

    /// Whether growth is a new cell beside the tail, and not the tail staying put.
    pub(crate) fn sprouts(self) -> bool {
        self == Self::Go
    }
}
