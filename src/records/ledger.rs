//! Which games of a set-up have been counted, and which have ended.

use miniserde::{Deserialize, Serialize};

use super::order;

/// One stretch of a game, from its start to its end. Playing on from there, by a rewind or by
/// undoing a restart, is the next leg of the same game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    pub game: u64,
    /// From 0.
    pub number: u32,
}

/// Each game with how many of its legs have ended, sorted by game.
type Games = Vec<(u64, u32)>;

/// It only grows, so no copy of a game, however old, can be counted again or brought back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    counted: Games,
    /// Games given up before their first apple, and those that a tally has counted.
    uncounted: Games,
}

impl Ledger {
    pub(super) fn note(&mut self, leg: Leg, has_ended: bool, counts: bool) {
        let games = if counts { &mut self.counted } else { &mut self.uncounted };
        games.push((leg.game, leg.number.saturating_add(has_ended.into())));
    }

    pub(super) fn has_ended(&self, leg: Leg) -> bool {
        [&self.counted, &self.uncounted].into_iter().any(|games| {
            let found = games.binary_search_by_key(&leg.game, |&(game, _)| game);
            found.is_ok_and(|place| games[place].1 > leg.number)
        })
    }

    pub(super) fn count(&self) -> u32 {
        self.counted.len() as u32
    }

    pub(super) fn absorb(&mut self, twin: &mut Self) {
        self.counted.append(&mut twin.counted);
        self.uncounted.append(&mut twin.uncounted);
    }

    pub(super) fn tidy(&mut self) {
        for games in [&mut self.counted, &mut self.uncounted] {
            order::tidy(games, |a, b| a.0.cmp(&b.0), |kept, twin| kept.1 = kept.1.max(twin.1));
        }
    }
}
