//! The modes, and what the rest of the program needs to know of each.

use super::{Key, Rules, RulesError};
use crate::named::named;

/// How often the walls close in, in `squeeze`.
pub(crate) const STEPS_PER_RING: u32 = 60;

named! {
    /// A twist on the game. Modes combine freely, but for a few pairs.
    pub(crate) enum Mode {
        Big = "big",
        Pace = "pace",
        Blocks = "blocks",
        Portal = "portal",
        Twin = "twin",
        Drift = "drift",
        Cheese = "cheese",
        Ramp = "ramp",
        Zen = "zen",
        Mirror = "mirror",
        Shed = "shed",
        Crates = "crates",
        Shields = "shields",
        Arrows = "arrows",
        Dark = "dark",
        Trail = "trail",
        Squeeze = "squeeze",
    }
}

/// What a mode does to the assumptions of those who plan ahead.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    /// Whether a snake that keeps to a cycle through every cell can be thrown off it.
    pub breaks_cycles: bool,
    /// Whether food can leave its cell for another.
    pub moves_food: bool,
    /// Whether a head can get somewhere sooner than the ground allows, or another eat for it.
    pub moves_heads: bool,
    /// After how many steps whatever goes by the count of steps repeats.
    pub rhythm: u32,
    /// Whether it does nothing until apples are eaten.
    pub needs_apples: bool,
    /// The earlier modes with which it makes no sense.
    refuses: &'static [Mode],
}

impl Mode {
    /// Every mode is named, so that a new one is never taken to be harmless.
    fn traits(self) -> Traits {
        const HARMLESS: Traits = Traits {
            breaks_cycles: false,
            moves_food: false,
            moves_heads: false,
            rhythm: 1,
            needs_apples: true,
            refuses: &[],
        };
        const OBSTRUCTS: Traits = Traits { breaks_cycles: true, ..HARMLESS };
        match self {
            Self::Big | Self::Pace | Self::Ramp => HARMLESS,
            Self::Cheese => Traits { needs_apples: false, ..HARMLESS },
            // A snake that has waited on an arrow may leave it by any side.
            Self::Zen => Traits { moves_heads: true, needs_apples: false, ..HARMLESS },
            Self::Blocks | Self::Shed | Self::Crates | Self::Arrows | Self::Dark => OBSTRUCTS,
            Self::Portal => Traits { moves_heads: true, ..OBSTRUCTS },
            Self::Twin => Traits { moves_heads: true, ..HARMLESS },
            Self::Drift => Traits { moves_food: true, rhythm: 2, ..HARMLESS },
            // A jump would leave the two snakes no mirror images.
            Self::Mirror => Traits {
                moves_heads: true,
                needs_apples: false,
                refuses: &[Self::Portal, Self::Twin],
                ..OBSTRUCTS
            },
            // A shield must not wander into a head's way, and a freed apple is too near for one.
            Self::Shields => Traits { refuses: &[Self::Drift, Self::Crates], ..OBSTRUCTS },
            // Nothing is worth points or growth, and no tail can be given up or left behind.
            Self::Trail => Traits {
                needs_apples: false,
                refuses: &[Self::Big, Self::Zen, Self::Shed],
                ..OBSTRUCTS
            },
            // A snake that waits would be walled in.
            Self::Squeeze => Traits {
                rhythm: STEPS_PER_RING,
                needs_apples: false,
                refuses: &[Self::Zen],
                ..OBSTRUCTS
            },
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

    pub(crate) fn turn_off(&mut self, mode: Mode) {
        self.modes.0 &= !mode.bit();
    }

    pub(super) fn refuse_clashes(&self) -> Result<(), RulesError> {
        for mode in Mode::ALL.iter().filter(|&&mode| self.has(mode)) {
            if let Some(other) = mode.traits().refuses.iter().find(|&&other| self.has(other)) {
                return Err(RulesError::Clash { mode: mode.name(), other: other.name() });
            }
        }
        if self.has(Mode::Mirror) && self.players > 1 {
            return Err(RulesError::Clash {
                mode: Mode::Mirror.name(),
                other: Key::Players.name(),
            });
        }
        Ok(())
    }

    /// The traits of each mode that is on.
    pub(crate) fn traits(&self) -> impl Iterator<Item = Traits> {
        let possible = &Mode::ALL[..(u32::BITS - self.modes.0.leading_zeros()) as usize];
        possible.iter().filter(|&&mode| self.has(mode)).map(|mode| mode.traits())
    }
}
