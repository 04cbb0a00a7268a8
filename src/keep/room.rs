//! The third law: what gives way when storage is full.

use miniserde::Serialize;

use super::{Store, StoredLevel};
use crate::play::Save;
use crate::records::{Records, Tier, Worth, sort};
use crate::stored::Stored;

/// A write is tried again each time that this part of its length has been freed.
const TRIES_PER_WRITE: usize = 8;

pub(super) enum Doc {
    Records(Records),
    Save(Box<Save>),
    Level(StoredLevel),
}

pub(super) struct Item {
    pub key: String,
    pub doc: Doc,
}

impl Item {
    pub(super) fn records(&self) -> Option<&Records> {
        if let Doc::Records(records) = &self.doc { Some(records) } else { None }
    }

    pub(super) fn save(&self) -> Option<&Save> {
        if let Doc::Save(save) = &self.doc { Some(save) } else { None }
    }

    pub(super) fn sheet(&self) -> Option<&StoredLevel> {
        if let Doc::Level(sheet) = &self.doc { Some(sheet) } else { None }
    }

    fn text(&self) -> String {
        match &self.doc {
            Doc::Records(records) => records.to_json(),
            Doc::Save(save) => save.to_json(),
            Doc::Level(sheet) => sheet.to_json(),
        }
    }

    pub(super) fn write(&self, store: &mut dyn Store) -> bool {
        store.write(&self.key, &self.text())
    }
}

/// What storage could not hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Loss {
    pub replays: u32,
    /// Unfinished games that had help.
    pub practice: u32,
    /// Unfinished games that had none, and whether any score found no room.
    pub saves: u32,
    pub scores: bool,
    /// The player's levels that found no room.
    pub levels: u32,
}

/// Something that may go: one replay of an item, or else the whole of a practice save.
struct Spare {
    worth: Worth,
    item: usize,
    slot: Option<usize>,
    /// The replay, while it is out of its slot.
    taken: Option<String>,
}

struct Room<'a> {
    store: &'a mut dyn Store,
    items: Vec<Item>,
    /// The items that are still to be written, the next one last.
    waiting: Vec<usize>,
}

/// Sheds what is worth least until the `waiting` items fit, and then puts back all that still
/// does, so nothing is lost in vain. Returns the loss, and the items that found no room.
pub(super) fn make(
    store: &mut dyn Store,
    mut waiting: Vec<Item>,
    mut stored: Vec<Item>,
) -> (Loss, Vec<Item>) {
    stored.retain(|old| waiting.iter().all(|new| new.key != old.key));
    let new = waiting.len();
    waiting.append(&mut stored);
    let mut room = Room { store, items: waiting, waiting: (0..new).rev().collect() };

    let mut spares = room.spares();
    let (mut shed, mut freed, mut needed) = (0, 0, 0);
    while shed < spares.len() && !room.waiting.is_empty() {
        freed += room.shed(&mut spares[shed]);
        shed += 1;
        if freed * TRIES_PER_WRITE >= needed {
            (freed, needed) = (0, room.write_next());
        }
    }
    // One that is too large must not hold up those behind it.
    let Room { store, items, waiting } = &mut room;
    waiting.retain(|&item| !items[item].write(*store));

    let (mut loss, mut unwritten) = (Loss::default(), room.waiting.clone());
    let mut lost_tier = None;
    for spare in spares[..shed].iter_mut().rev() {
        let (tier, _) = spare.worth;
        if lost_tier.is_some_and(|lost| lost > tier) || !room.put_back(spare) {
            lost_tier.get_or_insert(tier);
            if spare.slot.is_some() {
                loss.replays += 1;
            } else {
                loss.practice += 1;
                unwritten.extend((spare.item < new).then_some(spare.item));
            }
        }
    }
    for &item in &room.waiting {
        loss.scores |= room.items[item].records().is_some();
        loss.saves += u32::from(room.items[item].save().is_some());
        loss.levels += u32::from(room.items[item].sheet().is_some());
    }
    let items = room.items.into_iter().enumerate();
    (loss, items.filter(|(index, _)| unwritten.contains(index)).map(|(_, item)| item).collect())
}

impl Room<'_> {
    /// Least worth first.
    fn spares(&mut self) -> Vec<Spare> {
        let mut spares = Vec::new();
        for (item, Item { doc, .. }) in self.items.iter_mut().enumerate() {
            let mut add = |worth, slot| spares.push(Spare { worth, item, slot, taken: None });
            match doc {
                Doc::Save(save) if save.record().helped => {
                    add((Tier::Practice, save.saved_at()), None)
                }
                Doc::Save(_) | Doc::Level(_) => {}
                Doc::Records(records) => {
                    let slots = records.replay_slots().enumerate();
                    let filled = slots.filter(|(_, (_, replay))| replay.is_some());
                    filled.for_each(|(slot, (worth, _))| add(worth, Some(slot)));
                }
            }
        }
        sort(&mut spares, |a, b| a.worth.cmp(&b.worth));
        spares
    }

    /// Returns how many bytes that frees.
    fn shed(&mut self, spare: &mut Spare) -> usize {
        if spare.slot.is_none() {
            // One that was never written leaves any earlier copy where it is.
            if self.waiting.extract_if(.., |item| *item == spare.item).count() == 0 {
                self.store.remove(&self.items[spare.item].key);
            }
            return self.items[spare.item].text().len();
        }
        self.swap(spare);
        self.rewrite(spare.item);
        spare.taken.as_ref().map_or(0, String::len)
    }

    /// Says whether there was room for it.
    fn put_back(&mut self, spare: &mut Spare) -> bool {
        self.swap(spare);
        let fits = self.rewrite(spare.item);
        if !fits {
            self.swap(spare);
        }
        fits
    }

    /// Takes a replay out of its slot, or puts it in again.
    fn swap(&mut self, spare: &mut Spare) {
        if let Doc::Records(records) = &mut self.items[spare.item].doc
            && let Some((_, replay)) = spare.slot.and_then(|slot| records.replay_slots().nth(slot))
        {
            std::mem::swap(replay, &mut spare.taken);
        }
    }

    /// Brings storage in line with an item, unless that is still waiting to be written.
    fn rewrite(&mut self, item: usize) -> bool {
        self.waiting.contains(&item) || self.items[item].write(self.store)
    }

    /// Writes waiting items until one does not fit, and returns that one's length.
    fn write_next(&mut self) -> usize {
        while let Some(&next) = self.waiting.last() {
            let text = self.items[next].text();
            if !self.store.write(&self.items[next].key, &text) {
                return text.len();
            }
            self.waiting.pop();
        }
        0
    }
}
