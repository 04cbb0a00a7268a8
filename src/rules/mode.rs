//! The modes, and what the rest of the program needs to know of each.

use super::Rules;
use crate::named::named;

named! {
    /// A twist on the game. Modes combine freely.
    pub(crate) enum Mode {
        Big = "big",
        Pace = "pace",
        Blocks = "blocks",
        Portal = "portal",
        Twin = "twin",
        Drift = "drift",
        Cheese = "cheese",
    }
}

/// What a mode does to the assumptions of those who plan ahead.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// Whether a snake that keeps to a cycle through every cell can be thrown off it.
    pub breaks_cycles: bool,
    /// Whether food can leave its cell for another.
    pub moves_food: bool,
    /// Whether a head can get somewhere sooner than the ground allows.
    pub moves_heads: bool,
    /// After how many steps whatever goes by the count of steps repeats.
    pub rhythm: u32,
}

impl Mode {
    /// Every field is spelled out, so that a new mode is never taken to be harmless.
    fn traits(self) -> Traits {
        match self {
            Self::Big | Self::Pace | Self::Cheese => {
                Traits { breaks_cycles: false, moves_food: false, moves_heads: false, rhythm: 1 }
            }
            Self::Blocks => {
                Traits { breaks_cycles: true, moves_food: false, moves_heads: false, rhythm: 1 }
            }
            Self::Portal => {
                Traits { breaks_cycles: true, moves_food: false, moves_heads: true, rhythm: 1 }
            }
            Self::Twin => {
                Traits { breaks_cycles: false, moves_food: false, moves_heads: true, rhythm: 1 }
            }
            Self::Drift => {
                Traits { breaks_cycles: false, moves_food: true, moves_heads: false, rhythm: 2 }
            }
        }
    }

    pub(super) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A set of modes, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modes(pub(super) u32);

impl Rules {
    #[inline(always)]
    pub(crate) fn has(&self, mode: Mode) -> bool {
        self.modes.0 & mode.bit() != 0
    }

    /// The traits of each mode that is on.
    pub(crate) fn traits(&self) -> impl Iterator<Item = Traits> {
        Mode::ALL.iter().filter(|&&mode| self.has(mode)).map(|mode| mode.traits())
    }
}
