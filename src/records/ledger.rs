//! Which games of a set-up have been counted, which have ended, and what they earned.

use miniserde::{Deserialize, Serialize};

use super::order;

/// A game from its start to its end. Playing on from there, by a rewind or by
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

/// The play that one tab added to a game in one leg: an id, and the game's `moves` when it stopped.
/// A game's first sitting has the game's id. Within a sitting a game goes one way only, so a copy
/// from it with no more moves is an earlier state of the same play.
pub(crate) type Sitting = [u64; 2];

/// It only grows, so no copy of a game, however old, can be counted again or brought back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Sorted by game.
    counted: Vec<Line>,
    /// Games given up before their first apple, and those counted before there was a ledger.
    uncounted: Vec<Line>,
    /// The sittings that led to each ending, sorted by id. They tell an old copy of an ended game
    /// from one that went another way, even when the ending's replay is gone.
    sittings: Option<Vec<Sitting>>,
}

impl Ledger {
    pub(super) fn note(&mut self, line: Line, counts: bool) {
        if counts { &mut self.counted } else { &mut self.uncounted }.push(line);
    }

    pub(super) fn note_sittings(&mut self, sittings: &[Sitting]) {
        if !sittings.is_empty() {
            self.sittings.get_or_insert_default().extend(sittings);
        }
    }

    fn lines_of(&self, game: u64) -> impl Iterator<Item = &Line> {
        [&self.counted, &self.uncounted].into_iter().filter_map(move |lines| find(lines, game))
    }

    pub(super) fn has_ended(&self, leg: Leg) -> bool {
        self.lines_of(leg.game).any(|&[_, legs, ..]| legs > u64::from(leg.number))
    }

    pub(super) fn has_earned(&self, game: u64, apples: u32) -> bool {
        self.lines_of(game).any(|&[_, _, earned, _]| earned >= u64::from(apples))
    }

    /// Up to which move a sitting is part of a game that has ended.
    pub(super) fn moves_of(&self, sitting: u64) -> Option<u64> {
        find(self.sittings.as_ref()?, sitting).map(|&[_, moves]| moves)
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
        self.note_sittings(copy.sittings.as_deref().unwrap_or_default());
    }

    pub(super) fn tidy(&mut self) {
        tidy(&mut self.counted);
        tidy(&mut self.uncounted);
        self.sittings.iter_mut().for_each(tidy);
    }
}

fn find<const N: usize>(lines: &[[u64; N]], id: u64) -> Option<&[u64; N]> {
    Some(&lines[lines.binary_search_by_key(&id, |line| line[0]).ok()?])
}

/// Sorts lines by their first number, and merges those that share it by taking the higher of each.
fn tidy<const N: usize>(lines: &mut Vec<[u64; N]>) {
    order::tidy(
        lines,
        |a, b| a[0].cmp(&b[0]),
        |kept, copy| kept.iter_mut().zip(copy).for_each(|(kept, copy)| *kept = (*kept).max(*copy)),
    );
}
