//! The fourth law: the player's levels are never shed, and no drawing is lost to a merge.

use std::hash::Hasher;

use miniserde::{Deserialize, Serialize};

use super::Keeper;
use super::room::Loss;
use crate::level::{Draft, Level, LevelFault};
use crate::stored::{self, END_OF_TIME, Reader, Stored, StoredError};
use crate::world::Fingerprint;

/// How long a deleted level can be brought back.
const UNDELETE_MS: u64 = 30 * 86_400_000;
const MAX_ID: usize = 32;

/// A draft or a received level, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredLevel {
    version: u32,
    pub id: String,
    /// Empty once it has been deleted for good. The rest stays, to tell old copies so.
    pub text: String,
    pub received: bool,
    pub deleted: bool,
    /// When it last changed.
    pub at: u64,
    /// A version vector, which tells a later copy from one that went another way.
    edits: Vec<Edits>,
}

/// How many changes one visit to the page has made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Edits {
    by: u32,
    count: u32,
}

/// Who makes a change, and when.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    /// A number that no other visit to the page has.
    pub by: u32,
    pub at: u64,
}

impl Stored for StoredLevel {
    const READERS: &[Reader<Self>] = &[|text| {
        let sheet: Self = stored::parse(text)?;
        let is_id = sheet.id.bytes().all(|letter| letter.is_ascii_alphanumeric());
        if !is_id || !(1..=MAX_ID).contains(&sheet.id.len()) || sheet.at > END_OF_TIME {
            return Err(StoredError::Damaged);
        }
        match Draft::parse(&sheet.text).map_err(|error| error.fault()) {
            Ok(_) => Ok(sheet),
            Err(_) if sheet.deleted && sheet.text.is_empty() => Ok(sheet),
            Err(LevelFault::UnknownKey | LevelFault::UnknownMark | LevelFault::BadValue) => {
                Err(StoredError::Newer)
            }
            Err(_) => Err(StoredError::Damaged),
        }
    }];
}

fn id_for(text: &str) -> String {
    let mut hasher = Fingerprint::default();
    hasher.write(text.as_bytes());
    format!("{:08x}{:08x}", (hasher.finish() >> 32) as u32, hasher.finish() as u32)
}

impl StoredLevel {
    pub(super) const PREFIX: &str = "level.";

    fn new(id: String, text: String, received: bool, stamp: Stamp) -> Self {
        let (version, edits) = (Self::VERSION, Vec::new());
        Self { version, id, text, received, deleted: false, at: 0, edits }.stamped(stamp)
    }

    pub(super) fn key(&self) -> String {
        Self::PREFIX.to_owned() + &self.id
    }

    fn stamped(mut self, Stamp { by, at }: Stamp) -> Self {
        self.count_in(Edits { by, count: self.count(by).saturating_add(1) });
        Self { at, ..self }
    }

    fn count(&self, by: u32) -> u32 {
        self.edits.iter().filter(|own| own.by == by).map(|own| own.count).max().unwrap_or(0)
    }

    fn count_in(&mut self, edits: Edits) {
        if self.count(edits.by) < edits.count {
            self.edits.retain(|own| own.by != edits.by);
            self.edits.push(edits);
        }
    }

    fn has_seen(&self, other: &Self) -> bool {
        other.edits.iter().all(|edits| self.count(edits.by) >= edits.count)
    }

    /// The copy that stands, and any drawing that it would have wiped out unseen, under a new id.
    fn merged(self, other: Self) -> (Self, Option<Self>) {
        match (self.has_seen(&other), other.has_seen(&self)) {
            (true, false) => return (self, None),
            (false, true) => return (other, None),
            _ => {}
        }
        let is_later = self.at > other.at || (self.at == other.at && self.text > other.text);
        let (mut later, earlier) = if is_later { (self, other) } else { (other, self) };
        earlier.edits.iter().for_each(|&edits| later.count_in(edits));
        let is_lost = !earlier.deleted && earlier.text != later.text;
        let id = id_for(&(earlier.key() + &earlier.text));
        (later, is_lost.then_some(Self { id, ..earlier }))
    }
}

impl Keeper {
    /// Every level, with the deleted ones. Those deleted long ago lose their text on the way.
    pub(crate) fn levels(&mut self, now: u64) -> Vec<StoredLevel> {
        let mut sheets = self.shelf.sheets();
        for sheet in &mut sheets {
            if sheet.deleted && sheet.at + UNDELETE_MS < now && !sheet.text.is_empty() {
                sheet.text.clear();
                self.shelf.store.write(&sheet.key(), &sheet.to_json());
            }
        }
        sheets
    }

    pub(crate) fn level(&mut self, id: &str) -> Option<StoredLevel> {
        self.shelf
            .sheet(&(StoredLevel::PREFIX.to_owned() + id))
            .filter(|sheet| !sheet.text.is_empty())
    }

    /// A draft with this text. One that is there already and has not been changed is used again.
    pub(crate) fn add_draft(&mut self, draft: &Draft, stamp: Stamp) -> StoredLevel {
        let (text, sheets) = (draft.to_string(), self.shelf.sheets());
        let id = id_for(&format!("{} {} {}", stamp.by, stamp.at, sheets.len()));
        let is_same = |sheet: &StoredLevel| !sheet.received && !sheet.deleted && sheet.text == text;
        let same = sheets.into_iter().find(is_same);
        same.unwrap_or_else(|| self.put_level(StoredLevel::new(id, text, false, stamp)))
    }

    /// Keeps a level from a link, unless the player has it. A shorter solution is taken over.
    pub(crate) fn receive(&mut self, level: &Level, stamp: Stamp) {
        let (text, id) =
            (level.to_string(), id_for(&format!("{} {}", level.setup(), level.name())));
        let par = |level: &Level| level.solution().map_or(usize::MAX, <[_]>::len);
        let is_as_good =
            |own: Level| own == *level && own.name() == level.name() && par(&own) <= par(level);
        let sheets = self.shelf.sheets();
        if !sheets.iter().any(|sheet| Level::parse(&sheet.text).is_ok_and(is_as_good)) {
            match sheets.into_iter().find(|sheet| sheet.id == id) {
                Some(sheet) => self.revise(sheet, text, stamp),
                None => self.put_level(StoredLevel::new(id, text, true, stamp)),
            };
        }
    }

    /// Stores a new text for a level as it was last read. Returns the level as it is to be revised next.
    pub(crate) fn revise(&mut self, sheet: StoredLevel, text: String, stamp: Stamp) -> StoredLevel {
        self.put_level(StoredLevel { text, deleted: false, ..sheet }.stamped(stamp))
    }

    /// Deletes a level, or brings it back.
    pub(crate) fn set_deleted(&mut self, id: &str, deleted: bool, stamp: Stamp) {
        if let Some(sheet) = self.level(id) {
            self.put_level(StoredLevel { deleted, ..sheet }.stamped(stamp));
        }
    }

    /// Whether storage has a level, which else lasts only as long as the page.
    pub(crate) fn has_stored(&self, sheet: &StoredLevel) -> bool {
        self.shelf.is_written(&sheet.key())
    }

    fn put_level(&mut self, sheet: StoredLevel) -> StoredLevel {
        self.merge_levels(vec![sheet.clone()]);
        self.level(&sheet.id).filter(|merged| merged.text == sheet.text).unwrap_or(sheet)
    }

    pub(super) fn merge_levels(&mut self, mut sheets: Vec<StoredLevel>) -> Loss {
        let mut changed: Vec<StoredLevel> = Vec::new();
        while let Some(mut sheet) = sheets.pop() {
            // What cannot be read stays where it is.
            while matches!(self.shelf.read::<StoredLevel>(&sheet.key()), Some(Err(_))) {
                sheet.id = id_for(&sheet.id);
            }
            let pending = changed.extract_if(.., |other| other.id == sheet.id).next();
            // Storage may have moved on while this page's copy waited for room.
            let stored = self.shelf.read(&sheet.key()).and_then(Result::ok);
            for ours in [pending, self.shelf.sheet(&sheet.key()), stored].into_iter().flatten() {
                let fork;
                (sheet, fork) = StoredLevel::merged(ours, sheet);
                sheets.extend(fork);
            }
            changed.push(sheet);
        }
        self.shelf.put_sheets(changed)
    }
}
