//! What is evicted when storage is full: helped games first, then replays, and never a score.

use std::ops::AddAssign;

use miniserde::Serialize;

use super::{Store, StoredLevel};
use crate::play::Save;
use crate::records::{Records, Tier, Worth, sort};
use crate::stored::Stored;

/// A failed write is tried again whenever an eighth of its length has been freed, and not after
/// every eviction, since each try serializes it anew.
const TRIES_PER_WRITE: usize = 8;

pub(super) enum Content {
    Records(Records),
    Save(Box<Save>),
    Level(StoredLevel),
}

/// A key of storage, and what it holds or is to hold.
pub(super) struct Entry {
    pub key: String,
    pub content: Content,
}

impl Entry {
    pub(super) fn records(&self) -> Option<&Records> {
        if let Content::Records(records) = &self.content { Some(records) } else { None }
    }

    pub(super) fn save(&self) -> Option<&Save> {
        if let Content::Save(save) = &self.content { Some(save) } else { None }
    }

    pub(super) fn level(&self) -> Option<&StoredLevel> {
        if let Content::Level(level) = &self.content { Some(level) } else { None }
    }

    fn text(&self) -> String {
        match &self.content {
            Content::Records(records) => records.to_json(),
            Content::Save(save) => save.to_json(),
            Content::Level(level) => level.to_json(),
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
    pub helped: u32,
    /// Unfinished games that had no help.
    pub saves: u32,
    /// Whether any score found no room.
    pub scores: bool,
    /// The player's levels that found no room.
    pub levels: u32,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, more: Self) {
        self.replays += more.replays;
        self.helped += more.helped;
        self.saves += more.saves;
        self.scores |= more.scores;
        self.levels += more.levels;
    }
}

/// What may be evicted: the replay in one `slot` of an entry or, with no slot, a helped save.
struct Candidate {
    worth: Worth,
    entry: usize,
    slot: Option<usize>,
    /// The replay, while it is out of its slot.
    taken: Option<String>,
}

struct Eviction<'a> {
    store: &'a mut dyn Store,
    entries: Vec<Entry>,
    /// The entries that are still to be written, the next one last.
    waiting: Vec<usize>,
}

/// Evicts what is worth least until the `waiting` entries fit, and then puts back whatever there
/// is still room for. Returns the loss, and the entries that found no room.
pub(super) fn make_room(
    store: &mut dyn Store,
    mut waiting: Vec<Entry>,
    mut stored: Vec<Entry>,
) -> (Loss, Vec<Entry>) {
    stored.retain(|old| waiting.iter().all(|new| new.key != old.key));
    let new = waiting.len();
    waiting.append(&mut stored);
    let mut eviction = Eviction { store, entries: waiting, waiting: (0..new).rev().collect() };

    let mut candidates = eviction.candidates();
    let (mut evicted, mut freed, mut needed) = (0, 0, 0);
    while evicted < candidates.len() && !eviction.waiting.is_empty() {
        freed += eviction.evict(&mut candidates[evicted]);
        evicted += 1;
        if freed * TRIES_PER_WRITE >= needed {
            (freed, needed) = (0, eviction.write_next());
        }
    }
    // An entry that is too large must not keep the smaller ones after it from being written.
    let Eviction { store, entries, waiting } = &mut eviction;
    waiting.retain(|&entry| !entries[entry].write(*store));

    let (mut loss, mut unwritten) = (Loss::default(), eviction.waiting.clone());
    let mut lost_tier = None;
    for candidate in candidates[..evicted].iter_mut().rev() {
        let (tier, _) = candidate.worth;
        if lost_tier.is_some_and(|lost| lost > tier) || !eviction.put_back(candidate) {
            lost_tier.get_or_insert(tier);
            if candidate.slot.is_some() {
                loss.replays += 1;
            } else {
                loss.helped += 1;
                unwritten.extend((candidate.entry < new).then_some(candidate.entry));
            }
        }
    }
    for &entry in &eviction.waiting {
        loss.scores |= eviction.entries[entry].records().is_some();
        loss.saves += u32::from(eviction.entries[entry].save().is_some());
        loss.levels += u32::from(eviction.entries[entry].level().is_some());
    }
    let entries = eviction.entries.into_iter().enumerate();
    (loss, entries.filter(|(index, _)| unwritten.contains(index)).map(|(_, entry)| entry).collect())
}

impl Eviction<'_> {
    /// Least worth first.
    fn candidates(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (entry, Entry { content, .. }) in self.entries.iter_mut().enumerate() {
            let mut add =
                |worth, slot| candidates.push(Candidate { worth, entry, slot, taken: None });
            match content {
                Content::Save(save) if save.record().helped => {
                    add((Tier::Helped, save.saved_at()), None)
                }
                Content::Save(_) | Content::Level(_) => {}
                Content::Records(records) => {
                    let slots = records.replay_slots().enumerate();
                    let filled = slots.filter(|(_, (_, replay))| replay.is_some());
                    filled.for_each(|(slot, (worth, _))| add(worth, Some(slot)));
                }
            }
        }
        sort(&mut candidates, |a, b| a.worth.cmp(&b.worth));
        candidates
    }

    /// Returns how many bytes that frees.
    fn evict(&mut self, candidate: &mut Candidate) -> usize {
        if candidate.slot.is_none() {
            // A save that is still waiting is just not written, so its earlier copy stays stored.
            if self.waiting.extract_if(.., |entry| *entry == candidate.entry).count() == 0 {
                self.store.remove(&self.entries[candidate.entry].key);
            }
            return self.entries[candidate.entry].text().len();
        }
        self.swap(candidate);
        self.rewrite(candidate.entry);
        candidate.taken.as_ref().map_or(0, String::len)
    }

    /// Says whether there was room for it.
    fn put_back(&mut self, candidate: &mut Candidate) -> bool {
        self.swap(candidate);
        let fits = self.rewrite(candidate.entry);
        if !fits {
            self.swap(candidate);
        }
        fits
    }

    /// Takes a replay out of its slot, or puts it in again.
    fn swap(&mut self, candidate: &mut Candidate) {
        if let Content::Records(records) = &mut self.entries[candidate.entry].content
            && let Some((_, replay)) =
                candidate.slot.and_then(|slot| records.replay_slots().nth(slot))
        {
            std::mem::swap(replay, &mut candidate.taken);
        }
    }

    /// Brings storage in line with an entry, unless that is still waiting to be written.
    fn rewrite(&mut self, entry: usize) -> bool {
        self.waiting.contains(&entry) || self.entries[entry].write(self.store)
    }

    /// Writes waiting entries until one does not fit, and returns the length of that entry.
    fn write_next(&mut self) -> usize {
        while let Some(&next) = self.waiting.last() {
            let text = self.entries[next].text();
            if !self.store.write(&self.entries[next].key, &text) {
                return text.len();
            }
            self.waiting.pop();
        }
        0
    }
}
