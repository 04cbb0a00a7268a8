//! Chance without state: each draw depends only on the seed, its purpose and its number.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Keeps draws apart, so that a mode never changes where the apples fall.
/// A variant's position is part of every game, so new ones go at the end.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Apple,
    Big,
    Pickup,
    PickupKind,
    Block,
    Sprout,
    Drift,
    Daily,
    Crate,
    OpenSide,
    Shields,
    Arrow,
    ArrowWay,
    Boulder,
    Starts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dice {
    seed: u32,
}

impl Dice {
    pub(crate) fn new(seed: u32) -> Self {
        Self { seed }
    }

    /// `number` has 24 bits, which is more than a game has steps.
    fn stream(self, purpose: Purpose, number: u32) -> SplitMix64 {
        let key = u64::from(self.seed) << 32 | (purpose as u64) << 24 | u64::from(number);
        SplitMix64::seed_from_u64(key)
    }

    pub(crate) fn roll(self, purpose: Purpose, number: u32) -> u32 {
        self.stream(purpose, number).next_u32()
    }

    /// A lottery: each of `0..candidates` gets a ticket, and the lowest one that `accept` takes wins.
    /// Tickets do not depend on who is accepted, so the same candidate wins whenever it can.
    pub(crate) fn draw<T>(
        self,
        purpose: Purpose,
        number: u32,
        candidates: usize,
        accept: impl Fn(usize) -> Option<T>,
    ) -> Option<T> {
        let mut tickets = self.stream(purpose, number);
        let (mut lowest, mut winner) = (u64::MAX, None);
        for candidate in 0..candidates {
            let ticket = tickets.next_u64();
            if ticket <= lowest
                && let Some(accepted) = accept(candidate)
            {
                (lowest, winner) = (ticket, Some(accepted));
            }
        }
        winner
    }
}
