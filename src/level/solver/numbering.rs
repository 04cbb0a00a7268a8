//! A set of packed positions, which numbers them as they come.

use std::hash::Hasher;

use super::pages::Pages;
use crate::world::Fingerprint;

/// A slot holds a position's number plus 1 in these bits, or 0. The rest repeat some of its hash,
/// which saves most looks at positions that turn out to be others.
const NUMBER_BITS: u32 = 24;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;
/// Growing one table of millions would hold up a frame, so a large set is split into many.
const TABLES: usize = 64;
const FIRST_SLOTS: usize = 8;

#[derive(Clone, Default)]
struct Table {
    slots: Vec<u32>,
    taken: usize,
}

pub(super) struct Numbering {
    /// The two halves of each position. The high ones are left out if they would all be 0.
    low: Pages<u64>,
    high: Option<Pages<u64>>,
    tables: Vec<Table>,
    /// How many positions have been moved to a larger table, which counts as work.
    pub moved: u64,
}

impl Numbering {
    /// The most positions that it can hold, less the four that one position may lead to.
    pub(super) const LIMIT: u32 = NUMBER_MASK - 4;

    pub(super) fn new(bits: u32) -> Self {
        let (high, tables) =
            ((bits > u64::BITS).then(Pages::default), vec![Table::default(); TABLES]);
        Self { low: Pages::default(), high, tables, moved: 0 }
    }

    pub(super) fn count(&self) -> u32 {
        self.low.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u32) -> u128 {
        let high = self.high.as_ref().map_or(0, |high| high.get(number));
        u128::from(high) << 64 | u128::from(self.low.get(number))
    }

    /// A position's number, which is the next unused one if it is new.
    pub(super) fn number(&mut self, position: u128) -> u32 {
        let hash = hash(position);
        let which = (hash >> 32) as usize % TABLES;
        if 5 * self.tables[which].taken >= 4 * self.tables[which].slots.len() {
            self.grow(which);
        }
        let (slots, tag) = (&self.tables[which].slots, hash as u32 & !NUMBER_MASK);
        let mut at = hash as usize & (slots.len() - 1);
        while slots[at] != 0 {
            let number = (slots[at] & NUMBER_MASK) - 1;
            if slots[at] & !NUMBER_MASK == tag && self.get(number) == position {
                return number;
            }
            at = (at + 1) & (slots.len() - 1);
        }
        self.low.push(position as u64);
        if let Some(high) = &mut self.high {
            high.push((position >> 64) as u64);
        }
        let (count, table) = (self.count(), &mut self.tables[which]);
        table.slots[at] = tag | count;
        table.taken += 1;
        count - 1
    }

    fn grow(&mut self, which: usize) {
        let old = &self.tables[which];
        let mut slots = vec![0; FIRST_SLOTS.max(2 * old.slots.len())];
        for &slot in old.slots.iter().filter(|&&slot| slot != 0) {
            let mut at = hash(self.get((slot & NUMBER_MASK) - 1)) as usize & (slots.len() - 1);
            while slots[at] != 0 {
                at = (at + 1) & (slots.len() - 1);
            }
            slots[at] = slot;
        }
        self.moved += old.taken as u64;
        self.tables[which].slots = slots;
    }
}

#[inline(always)]
fn hash(position: u128) -> u64 {
    let mut print = Fingerprint::default();
    print.write_u64(position as u64);
    if position >> 64 != 0 {
        print.write_u64((position >> 64) as u64);
    }
    print.finish()
}
