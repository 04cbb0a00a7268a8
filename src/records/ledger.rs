//! Which games of a set-up have been counted, which have ended, and what they earned.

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

/// A game, how many of its legs have ended, the apples that it earned, and 1 if it beat a rival.
/// All but the first only rise, so two copies merge by taking the higher of each.
pub(super) type Line = [u64; 4];

/// It only grows, so no copy of a game, however old, can be counted again or brought back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Sorted by game.
    counted: Vec<Line>,
    /// Games given up before their first apple, and those that a tally has counted.
    uncounted: Vec<Line>,
}

impl Ledger {
    pub(super) fn note(&mut self, line: Line, counts: bool) {
        if counts { &mut self.counted } else { &mut self.uncounted }.push(line);
    }

    pub(super) fn has_ended(&self, leg: Leg) -> bool {
        [&self.counted, &self.uncounted].into_iter().any(|lines| {
            let found = lines.binary_search_by_key(&leg.game, |&[game, ..]| game);
            found.is_ok_and(|place| lines[place][1] > u64::from(leg.number))
        })
    }

    pub(super) fn count(&self) -> u32 {
        self.counted.len() as u32
    }

    pub(super) fn apples(&self) -> u64 {
        self.counted.iter().map(|&[_, _, apples, _]| apples.min(u32::MAX.into())).sum()
    }

    pub(super) fn wins(&self) -> u32 {
        self.counted.iter().filter(|&&[.., has_won]| has_won > 0).count() as u32
    }

    pub(super) fn absorb(&mut self, copy: &mut Self) {
        self.counted.append(&mut copy.counted);
        self.uncounted.append(&mut copy.uncounted);
    }

    pub(super) fn tidy(&mut self) {
        let keep_higher = |kept: &mut Line, copy: &mut Line| {
            kept.iter_mut().zip(copy).for_each(|(kept, copy)| *kept = (*kept).max(*copy));
        };
        for lines in [&mut self.counted, &mut self.uncounted] {
            order::tidy(lines, |a, b| a[0].cmp(&b[0]), keep_higher);
        }
    }
}
