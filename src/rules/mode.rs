//! The modes, and what the rest of the program needs to know of each.

use super::{Key, Rules, RulesError};
use crate::named::named;

/// How often the walls close in, in `squeeze`.
pub(crate) const STEPS_PER_RING: u32 = 60;

named! {
    /// A change to how the game goes. Modes combine freely, but for a few pairs.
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

/// What modes change that code outside `world/modes/` must allow for. That code asks here, and
/// names no mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traits {
    /// Whether a snake that keeps to a cycle through every cell can be thrown off it.
    pub breaks_cycles: bool,
    /// Whether that holds for a shorter loop too, even one that is planned anew after each meal.
    pub breaks_loops: bool,
    /// Whether meals bring walls that stay.
    pub drops_blocks: bool,
    /// Whether food can leave its cell for another.
    pub moves_food: bool,
    /// Whether a head can get somewhere sooner than the ground allows, or another eat for it.
    pub moves_heads: bool,
    /// Whether a head that eats an apple comes out at its other end.
    pub has_portals: bool,
    /// Whether anything stays idle until apples are eaten.
    pub needs_apples: bool,
    /// Whether one step can take longer than another.
    pub changes_speed: bool,
    /// Whether a snake that would crash waits instead.
    pub waits: bool,
    /// Whether a second snake goes the opposite way to the player's.
    pub mirrors: bool,
    /// Whether tails never move, and the score counts the cells covered.
    pub leaves_trail: bool,
    /// How many kinds of bonus come besides apples.
    pub bonuses: u32,
    /// After how many steps whatever goes by the count of steps repeats.
    pub rhythm: u32,
}

impl Traits {
    const NONE: Self = Self {
        breaks_cycles: false,
        breaks_loops: false,
        drops_blocks: false,
        moves_food: false,
        moves_heads: false,
        has_portals: false,
        needs_apples: false,
        changes_speed: false,
        waits: false,
        mirrors: false,
        leaves_trail: false,
        bonuses: 0,
        rhythm: 1,
    };

    /// The traits of two modes played together.
    fn and(self, other: Self) -> Self {
        Self {
            breaks_cycles: self.breaks_cycles | other.breaks_cycles,
            breaks_loops: self.breaks_loops | other.breaks_loops,
            drops_blocks: self.drops_blocks | other.drops_blocks,
            moves_food: self.moves_food | other.moves_food,
            moves_heads: self.moves_heads | other.moves_heads,
            has_portals: self.has_portals | other.has_portals,
            needs_apples: self.needs_apples | other.needs_apples,
            changes_speed: self.changes_speed | other.changes_speed,
            waits: self.waits | other.waits,
            mirrors: self.mirrors | other.mirrors,
            leaves_trail: self.leaves_trail | other.leaves_trail,
            bonuses: self.bonuses + other.bonuses,
            rhythm: self.rhythm * other.rhythm,
        }
    }
}

impl Mode {
    /// Every mode is named, so that a new one is never taken to be harmless.
    fn traits(self) -> Traits {
        const ON_APPLES: Traits = Traits { needs_apples: true, ..Traits::NONE };
        const ALWAYS_OBSTRUCTS: Traits =
            Traits { breaks_cycles: true, breaks_loops: true, ..Traits::NONE };
        const OBSTRUCTS: Traits = Traits { needs_apples: true, ..ALWAYS_OBSTRUCTS };
        match self {
            Self::Big => Traits { bonuses: 1, ..ON_APPLES },
            Self::Pace => Traits { bonuses: 1, changes_speed: true, ..ON_APPLES },
            Self::Ramp => Traits { changes_speed: true, ..ON_APPLES },
            Self::Cheese => Traits::NONE,
            // A snake that has waited on an arrow may leave it by any side.
            Self::Zen => Traits { waits: true, moves_heads: true, ..Traits::NONE },
            Self::Blocks => Traits { breaks_cycles: true, drops_blocks: true, ..ON_APPLES },
            Self::Shed | Self::Crates | Self::Shields | Self::Arrows | Self::Dark => OBSTRUCTS,
            Self::Portal => Traits { has_portals: true, moves_heads: true, ..OBSTRUCTS },
            Self::Twin => Traits { moves_heads: true, ..ON_APPLES },
            Self::Drift => Traits { moves_food: true, rhythm: 2, ..ON_APPLES },
            Self::Mirror => Traits { mirrors: true, moves_heads: true, ..ALWAYS_OBSTRUCTS },
            Self::Trail => Traits { leaves_trail: true, ..ALWAYS_OBSTRUCTS },
            Self::Squeeze => Traits { rhythm: STEPS_PER_RING, ..ALWAYS_OBSTRUCTS },
        }
    }

    /// The earlier modes with which it makes no sense.
    fn refuses(self) -> &'static [Self] {
        match self {
            // After a jump, the two snakes would no longer mirror each other.
            Self::Mirror => &[Self::Portal, Self::Twin],
            // A shield must not wander into a head's way, and a freed apple is too near for one.
            Self::Shields => &[Self::Drift, Self::Crates],
            // Nothing is worth points or growth, and no tail can be given up or left behind.
            Self::Trail => &[Self::Big, Self::Zen, Self::Shed],
            // A snake that waits would be walled in.
            Self::Squeeze => &[Self::Zen],
            _ => &[],
        }
    }

    pub(super) const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// A set of modes. Their traits are worked out once, since every step asks for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modes {
    /// One for each mode, as links store them.
    pub(super) bits: u32,
    traits: Traits,
}

impl Modes {
    pub(crate) const NONE: Self = Self { bits: 0, traits: Traits::NONE };

    pub(super) fn from_bits(bits: u32) -> Self {
        let traits = Self { bits, ..Self::NONE }.iter().map(Mode::traits);
        Self { bits, traits: traits.fold(Traits::NONE, Traits::and) }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Mode> {
        Mode::ALL.iter().copied().filter(move |mode| self.bits & mode.bit() != 0)
    }
}

impl Rules {
    #[inline(always)]
    pub(crate) fn has(&self, mode: Mode) -> bool {
        self.modes.bits & mode.bit() != 0
    }

    /// The traits of all the modes that are on.
    #[inline(always)]
    pub(crate) fn traits(&self) -> &Traits {
        &self.modes.traits
    }

    /// Turns off the modes that have a trait.
    pub(crate) fn turn_off(&mut self, has_trait: fn(Traits) -> bool) {
        let kept = self.modes.iter().filter(|mode| !has_trait(mode.traits()));
        self.modes = Modes::from_bits(kept.map(Mode::bit).sum());
    }

    pub(super) fn refuse_clashes(&self) -> Result<(), RulesError> {
        for mode in self.modes.iter() {
            if let Some(other) = mode.refuses().iter().find(|&&other| self.has(other)) {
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
}
