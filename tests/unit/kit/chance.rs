use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::rules::{Domain, Goal, Key, Rival, Rules};

/// Seeded choices, so that a failing case fails every time.
pub(crate) struct Chance(SplitMix64);

impl Chance {
    pub(crate) fn new(seed: u32) -> Self {
        Self(SplitMix64::seed_from_u64(seed.into()))
    }

    pub(crate) fn number(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.number() as usize % limit
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Any value of a domain.
    pub(crate) fn value(&mut self, domain: Domain) -> u32 {
        let (least, most) = domain.bounds().into_inner();
        least + self.below((most - least) as usize + 1) as u32
    }

    /// The same, but of the modes only a few at a time, since most large sets hold a clash.
    pub(crate) fn value_of(&mut self, key: Key, domain: Domain) -> u32 {
        let value = self.value(domain);
        if key == Key::Modes { value & self.value(domain) } else { value }
    }

    /// Playable rules with any value for every key, on a board of at most `max_size`. There is no
    /// rival, whose choices are the autopilot's to test.
    pub(crate) fn rules(&mut self, max_size: u8) -> Rules {
        loop {
            let mut rules = Rules::default();
            for &key in Key::ALL {
                rules =
                    rules.with(key, self.value_of(key, key.domain())).expect("the domain holds it");
            }
            rules.size = 6 + rules.size % (max_size - 5);
            rules.speed = rules.speed.filter(|_| !self.one_in(8));
            rules.players = if self.one_in(2) { 1 } else { rules.players };
            (rules.rival, rules.people) = (Rival::None, None);
            // Most values of these two are beyond any short game.
            rules.goal =
                if self.one_in(8) { Goal::Apples(1 + self.below(12) as u16) } else { Goal::None };
            rules.time = rules.time.map(|seconds| 1 + seconds % 20).filter(|_| self.one_in(8));
            if let Ok(rules) = rules.playable() {
                return rules;
            }
        }
    }
}
