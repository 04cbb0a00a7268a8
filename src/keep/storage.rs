//! Which key holds what, in a store that may be blocked, full, or hold what cannot be read.

use super::eviction::{self, Content, Entry, Loss};
use super::{StoredLevel, Trouble};
use crate::play::Save;
use crate::records::{Part, Records};
use crate::rules::Rules;
use crate::stored::{Stored, StoredError};

/// The prefix of a table's key. The text of its rules follows.
const TABLE: &str = "setup.";
const DAYS: &str = "days";
const PUZZLES: &str = "puzzles";
/// The first release kept all records under this key, and its spares.
pub(super) const WHOLE: &str = "records";
/// The prefix of a mark that the player has been told that some key cannot be read.
const NOTED: &str = "noted.";
/// As in `days#2`, the spare slot that is written while `days` cannot be read.
const SLOT: char = '#';

/// Text by key.
pub(crate) trait Store {
    fn read(&self, key: &str) -> Option<String>;
    /// Says whether it was stored. A failed write changes nothing.
    fn write(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

pub(super) struct Storage {
    pub store: Box<dyn Store>,
    /// What found no room. It lasts as long as the page, and goes into exports.
    unwritten: Vec<Entry>,
    /// Records that are still under the first release's key, for want of room to move them.
    pub unmoved: Vec<(String, Records)>,
    pub troubles: Vec<Trouble>,
    /// The days, the puzzles and the table that were last read, each with its text. Every autosave
    /// asks for them, and a ledger of years takes longer than a frame to parse.
    parsed: [Option<(String, Records)>; 3],
}

/// Each part of some records, with the name that it is stored under.
pub(super) fn named_parts(records: Records) -> impl Iterator<Item = (String, Records)> {
    records.into_parts().into_iter().map(|(part, records)| match part {
        Part::Table(rules) => (TABLE.to_owned() + &rules, records),
        Part::Days => (DAYS.into(), records),
        Part::Puzzles => (PUZZLES.into(), records),
    })
}

impl Storage {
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
        let text = self.store.read(key)?;
        let kind = match name_of(key) {
            DAYS => 0,
            PUZZLES => 1,
            _ => 2,
        };
        if let Some((_, records)) = self.parsed[kind].as_ref().filter(|(known, _)| *known == text) {
            return Some(Ok(records.clone()));
        }
        let read = Records::from_json(&text).inspect_err(|&error| self.set_aside(key, error));
        Some(read.inspect(|records| self.parsed[kind] = Some((text, records.clone()))))
    }

    /// Reports an unreadable key to the player once, and not at every visit.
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

    /// The tables of the levels whose code ends in this checksum.
    pub(super) fn level_tables(&mut self, checksum: &str) -> Records {
        let mut names = self.store.keys(&format!("{TABLE}level="));
        names.extend(self.held_records().map(|(key, _)| key.clone()));
        let names = names.iter().map(|key| name_of(key)).filter(|name| name.ends_with(checksum));
        names.map(|name| self.merged(name, Records::default()).1).collect()
    }

    pub(super) fn days(&mut self) -> Records {
        self.merged(DAYS, Records::default()).1
    }

    pub(super) fn puzzles(&mut self) -> Records {
        self.merged(PUZZLES, Records::default()).1
    }

    /// The first slot of a name that is safe to write, and `more` merged with all that they hold.
    pub(super) fn merged(&mut self, name: &str, more: Records) -> (String, Records) {
        let (mut parts, mut writable) = (vec![more], None);
        for slot in 1.. {
            let key = if slot == 1 { name.into() } else { format!("{name}{SLOT}{slot}") };
            let read = self.read_records(&key);
            if !matches!(read, Some(Err(_))) {
                writable.get_or_insert(key);
            }
            match read {
                None if slot > 1 => break,
                _ => parts.extend(read.and_then(Result::ok)),
            }
        }
        let held = self.held_records().filter(|(key, _)| name_of(key) == name);
        parts.extend(held.map(|(_, part)| part.clone()));
        (writable.unwrap_or_default(), parts.into_iter().collect())
    }

    /// The records that only this page has.
    fn held_records(&self) -> impl Iterator<Item = (&String, &Records)> {
        let unwritten =
            self.unwritten.iter().filter_map(|entry| Some((&entry.key, entry.records()?)));
        unwritten.chain(self.unmoved.iter().map(|(name, part)| (name, part)))
    }

    fn stored<T: Stored>(&mut self, prefixes: &[&str]) -> Vec<(String, T)> {
        let keys: Vec<_> = prefixes.iter().flat_map(|prefix| self.store.keys(prefix)).collect();
        keys.into_iter().filter_map(|key| Some((key.clone(), self.read(&key)?.ok()?))).collect()
    }

    pub(super) fn all_records(&mut self) -> Records {
        let stored = self.stored(&[TABLE, DAYS, PUZZLES]).into_iter().map(|(_, part)| part);
        stored.chain(self.held_records().map(|(_, part)| part.clone())).collect()
    }

    /// Every readable copy of a save, with its key.
    pub(super) fn saves(&mut self) -> Vec<(String, Save)> {
        let mut saves = self.stored(&[Save::PREFIX]);
        let unwritten = self.unwritten.iter().filter_map(Entry::save);
        saves.extend(unwritten.map(|save| (save.key(), save.clone())));
        saves
    }

    /// The copies of one game: the one in the store, and the one that found no room.
    pub(super) fn copies(&mut self, key: &str) -> Vec<Save> {
        let stored = self.read::<Save>(key).and_then(Result::ok);
        let unwritten = self.unwritten.iter().find(|entry| entry.key == key).and_then(Entry::save);
        stored.into_iter().chain(unwritten.cloned()).collect()
    }

    pub(super) fn is_written(&self, key: &str) -> bool {
        self.unwritten.iter().all(|entry| entry.key != key)
    }

    pub(super) fn remove_save(&mut self, key: &str) {
        self.unwritten.retain(|entry| entry.key != key);
        if matches!(self.read::<Save>(key), Some(Ok(_))) {
            self.store.remove(key);
        }
    }

    /// Says whether it was stored.
    pub(super) fn put_save(&mut self, save: Save) -> bool {
        let key = save.key();
        match self.unwritten.iter_mut().find(|entry| entry.key == key) {
            // Eviction has already failed to make room for this game, so autosaves skip it.
            Some(entry) if !self.store.write(&key, &save.to_json()) => {
                entry.content = Content::Save(save.into())
            }
            Some(_) => self.unwritten.retain(|entry| entry.key != key),
            None => _ = self.put(Records::default(), vec![save]),
        }
        self.is_written(&key)
    }

    /// Merges records in and writes saves, evicting what it must to make room.
    pub(super) fn put(&mut self, records: Records, saves: Vec<Save>) -> Loss {
        // Scores that found no room are tried again whenever another score is written.
        let has_scores = records != Records::default();
        let retried =
            self.unwritten.extract_if(.., |entry| has_scores && entry.records().is_some());
        let retried: Vec<_> = retried.filter_map(|entry| entry.records().cloned()).collect();
        let mut entries = Vec::new();
        for (name, part) in named_parts(retried.into_iter().chain([records]).collect()) {
            let (key, part) = self.merged(&name, part);
            entries.push(Entry { key, content: Content::Records(part) });
        }
        for save in saves {
            let key = save.key();
            self.unwritten.retain(|entry| entry.key != key);
            if !matches!(self.read::<Save>(&key), Some(Err(_))) {
                entries.push(Entry { key, content: Content::Save(save.into()) });
            }
        }
        self.write_all(entries)
    }

    /// Every readable level.
    pub(super) fn levels(&mut self) -> Vec<StoredLevel> {
        let mut keys = self.store.keys(StoredLevel::PREFIX);
        keys.retain(|key| self.is_written(key));
        let mut levels: Vec<_> = keys.iter().filter_map(|key| self.level(key)).collect();
        levels.extend(self.unwritten.iter().filter_map(Entry::level).cloned());
        levels
    }

    pub(super) fn level(&mut self, key: &str) -> Option<StoredLevel> {
        let unwritten = self.unwritten.iter().find(|entry| entry.key == key).and_then(Entry::level);
        unwritten.cloned().or_else(|| self.read(key)?.ok())
    }

    /// Writes levels in place of those that storage has under their ids.
    pub(super) fn put_levels(&mut self, levels: Vec<StoredLevel>) -> Loss {
        let entries = levels
            .into_iter()
            .map(|level| Entry { key: level.key(), content: Content::Level(level) });
        let entries: Vec<_> = entries.collect();
        self.unwritten.retain(|old| entries.iter().all(|new| new.key != old.key));
        self.write_all(entries)
    }

    fn write_all(&mut self, mut entries: Vec<Entry>) -> Loss {
        entries.retain(|entry| !entry.write(&mut *self.store));
        if entries.is_empty() { Loss::default() } else { self.make_room_for(entries) }
    }

    fn make_room_for(&mut self, waiting: Vec<Entry>) -> Loss {
        let records = self.stored(&[TABLE, DAYS, WHOLE]).into_iter();
        let saves = self.stored::<Save>(&[Save::PREFIX]).into_iter();
        let records = records.map(|(key, part)| Entry { key, content: Content::Records(part) });
        let stored = records
            .chain(saves.map(|(key, save)| Entry { key, content: Content::Save(save.into()) }));
        let (loss, unwritten) = eviction::make_room(&mut *self.store, waiting, stored.collect());
        if loss.scores || loss.saves + loss.levels > 0 {
            self.report(Trouble::Unavailable);
        } else if loss != Loss::default() {
            self.report(Trouble::Evicted);
        }
        self.unwritten.extend(unwritten);
        loss
    }
}

fn name_of(key: &str) -> &str {
    key.split(SLOT).next().unwrap_or(key)
}
