//! Which key holds what, in a store that may be blocked, full, or hold what cannot be read.

use super::room::{self, Doc, Item, Loss};
use super::{StoredLevel, Trouble};
use crate::play::Save;
use crate::records::Records;
use crate::rules::Rules;
use crate::stored::{Stored, StoredError};

/// Before the text of a set-up's rules.
const TABLE: &str = "setup.";
const DAYS: &str = "days";
/// The release kept all records under this key, and its spares.
pub(super) const WHOLE: &str = "records";
/// Before the key of something unreadable that the player has been told of.
const NOTED: &str = "noted.";
/// Before the number of a spare slot, which is used while those before it cannot be read.
const SLOT: char = '#';

/// Text by key.
pub(crate) trait Store {
    fn read(&self, key: &str) -> Option<String>;
    /// Says whether it was stored. If not, the key holds what it held.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

pub(super) struct Shelf {
    pub store: Box<dyn Store>,
    /// What found no room. It lasts as long as the page, and goes into exports.
    unwritten: Vec<Item>,
    /// Records that are still under the release's key, for want of room to move them.
    pub unmoved: Vec<(String, Records)>,
    pub troubles: Vec<Trouble>,
    /// The table and the days that were last read, each with its text. Every autosave asks for
    /// them, and a ledger of years takes longer than a frame to parse.
    parsed: [Option<(String, Records)>; 2],
}

/// Each part of some records, with the name that it is stored under.
pub(super) fn named_parts(records: Records) -> impl Iterator<Item = (String, Records)> {
    let name = |rules: Option<String>| rules.map_or(DAYS.into(), |rules| TABLE.to_owned() + &rules);
    records.into_parts().map(move |(rules, part)| (name(rules), part))
}

impl Shelf {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        let (unwritten, unmoved, troubles, parsed) = Default::default();
        Self { store, unwritten, unmoved, troubles, parsed }
    }

    /// What a key holds. What cannot be read stays where it is, for a newer version or a repair.
    pub(super) fn read<T: Stored>(&mut self, key: &str) -> Option<Result<T, StoredError>> {
        Some(T::from_json(&self.store.read(key)?).inspect_err(|&error| self.set_aside(key, error)))
    }

    /// As `read`, but a text that has not changed is not parsed again.
    fn read_records(&mut self, key: &str) -> Option<Result<Records, StoredError>> {
        let (text, kind) = (self.store.read(key)?, usize::from(name_of(key) == DAYS));
        if let Some((_, records)) = self.parsed[kind].as_ref().filter(|(known, _)| *known == text) {
            return Some(Ok(records.clone()));
        }
        let read = Records::from_json(&text).inspect_err(|&error| self.set_aside(key, error));
        Some(read.inspect(|records| self.parsed[kind] = Some((text, records.clone()))))
    }

    /// Tells of an unreadable key once, and not at every visit.
    pub(super) fn set_aside(&mut self, key: &str, error: StoredError) {
        let trouble = if error == StoredError::Newer { Trouble::Newer } else { Trouble::Damaged };
        let mark = NOTED.to_owned() + key;
        if self.store.read(&mark).is_none() {
            self.store.write(&mark, trouble.name());
            self.report(trouble);
        }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub(super) fn table(&mut self, rules: &Rules) -> Records {
        self.merged(&format!("{TABLE}{rules}"), Records::default()).1
    }

    pub(super) fn days(&mut self) -> Records {
        self.merged(DAYS, Records::default()).1
    }

    /// The key that is safe to write for a name, and `more` merged with all that the name holds.
    pub(super) fn merged(&mut self, name: &str, more: Records) -> (String, Records) {
        let (mut parts, mut writable) = (vec![more], None);
        for slot in 1.. {
            let key = if slot == 1 { name.into() } else { format!("{name}{SLOT}{slot}") };
            let read = self.read_records(&key);
            if !matches!(read, Some(Err(_))) {
                writable.get_or_insert(key);
            }
            match read {
                Some(part) => parts.extend(part),
                None if slot > 1 => break,
                None => {}
            }
        }
        let held = self.held_records().filter(|(key, _)| name_of(key) == name);
        parts.extend(held.map(|(_, part)| part.clone()));
        (writable.unwrap_or_default(), parts.into_iter().collect())
    }

    /// The records that only this page has.
    fn held_records(&self) -> impl Iterator<Item = (&String, &Records)> {
        let unwritten = self.unwritten.iter().filter_map(|item| Some((&item.key, item.records()?)));
        unwritten.chain(self.unmoved.iter().map(|(name, part)| (name, part)))
    }

    fn stored<T: Stored>(&mut self, prefixes: &[&str]) -> Vec<(String, T)> {
        let keys: Vec<_> = prefixes.iter().flat_map(|prefix| self.store.keys(prefix)).collect();
        keys.into_iter().filter_map(|key| Some((key.clone(), self.read(&key)?.ok()?))).collect()
    }

    pub(super) fn all_records(&mut self) -> Records {
        let stored = self.stored(&[TABLE, DAYS]).into_iter().map(|(_, part)| part);
        stored.chain(self.held_records().map(|(_, part)| part.clone())).collect()
    }

    /// Every readable copy of a save, with its key.
    pub(super) fn saves(&mut self) -> Vec<(String, Save)> {
        let mut saves = self.stored(&[Save::PREFIX]);
        let unwritten = self.unwritten.iter().filter_map(Item::save);
        saves.extend(unwritten.map(|save| (save.key(), save.clone())));
        saves
    }

    pub(super) fn save(&mut self, key: &str) -> Option<Save> {
        let stored = self.read::<Save>(key).and_then(Result::ok);
        let unwritten = self.unwritten.iter().find(|item| item.key == key).and_then(Item::save);
        match (stored, unwritten) {
            (Some(stored), Some(ours)) if stored.is_later_than(ours) => Some(stored),
            (stored, ours) => ours.cloned().or(stored),
        }
    }

    pub(super) fn is_written(&self, key: &str) -> bool {
        self.unwritten.iter().all(|item| item.key != key)
    }

    pub(super) fn remove_save(&mut self, key: &str) {
        self.unwritten.retain(|item| item.key != key);
        if matches!(self.read::<Save>(key), Some(Ok(_))) {
            self.store.remove(key);
        }
    }

    /// Says whether it was stored.
    pub(super) fn put_save(&mut self, save: Save) -> bool {
        let key = save.key();
        match self.unwritten.iter_mut().find(|item| item.key == key) {
            // Making room has failed for this game, and autosaves do not keep trying it.
            Some(item) if !self.store.write(&key, &save.to_json()) => {
                item.doc = Doc::Save(save.into())
            }
            Some(_) => self.unwritten.retain(|item| item.key != key),
            None => _ = self.put(Records::default(), vec![save]),
        }
        self.is_written(&key)
    }

    /// Merges records in and writes saves, making room as the third law allows.
    pub(super) fn put(&mut self, records: Records, saves: Vec<Save>) -> Loss {
        // Scores that found no room get another chance with every new one.
        let has_scores = records != Records::default();
        let retried = self.unwritten.extract_if(.., |item| has_scores && item.records().is_some());
        let retried: Vec<_> = retried.filter_map(|item| item.records().cloned()).collect();
        let mut items = Vec::new();
        for (name, part) in named_parts(retried.into_iter().chain([records]).collect()) {
            let (key, part) = self.merged(&name, part);
            items.push(Item { key, doc: Doc::Records(part) });
        }
        for save in saves {
            let key = save.key();
            self.unwritten.retain(|item| item.key != key);
            if !matches!(self.read::<Save>(&key), Some(Err(_))) {
                items.push(Item { key, doc: Doc::Save(save.into()) });
            }
        }
        self.write_all(items)
    }

    /// Every readable level.
    pub(super) fn sheets(&mut self) -> Vec<StoredLevel> {
        let mut keys = self.store.keys(StoredLevel::PREFIX);
        keys.retain(|key| self.is_written(key));
        let mut sheets: Vec<_> = keys.iter().filter_map(|key| self.sheet(key)).collect();
        sheets.extend(self.unwritten.iter().filter_map(Item::sheet).cloned());
        sheets
    }

    pub(super) fn sheet(&mut self, key: &str) -> Option<StoredLevel> {
        let unwritten = self.unwritten.iter().find(|item| item.key == key).and_then(Item::sheet);
        unwritten.cloned().or_else(|| self.read(key)?.ok())
    }

    /// Writes levels in place of those that storage has under their ids.
    pub(super) fn put_sheets(&mut self, sheets: Vec<StoredLevel>) -> Loss {
        let items =
            sheets.into_iter().map(|sheet| Item { key: sheet.key(), doc: Doc::Level(sheet) });
        let items: Vec<_> = items.collect();
        self.unwritten.retain(|old| items.iter().all(|new| new.key != old.key));
        self.write_all(items)
    }

    fn write_all(&mut self, mut items: Vec<Item>) -> Loss {
        items.retain(|item| !item.write(&mut *self.store));
        if items.is_empty() { Loss::default() } else { self.make_room_for(items) }
    }

    fn make_room_for(&mut self, waiting: Vec<Item>) -> Loss {
        let records = self.stored(&[TABLE, DAYS, WHOLE]).into_iter();
        let saves = self.stored::<Save>(&[Save::PREFIX]).into_iter();
        let records = records.map(|(key, part)| Item { key, doc: Doc::Records(part) });
        let stored =
            records.chain(saves.map(|(key, save)| Item { key, doc: Doc::Save(save.into()) }));
        let (loss, unwritten) = room::make(&mut *self.store, waiting, stored.collect());
        if loss.scores || loss.saves + loss.levels > 0 {
            self.report(Trouble::Unavailable);
        } else if loss != Loss::default() {
            self.report(Trouble::Shed);
        }
        self.unwritten.extend(unwritten);
        loss
    }
}

fn name_of(key: &str) -> &str {
    key.split(SLOT).next().unwrap_or(key)
}
