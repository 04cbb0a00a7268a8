//! The player's own levels and those received. They are never evicted, and no merge loses one.

use miniserde::{Deserialize, Serialize};

use super::Keeper;
use super::eviction::Loss;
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
    /// Empty once the level is deleted for good. The other fields stay, so that an old export
    /// cannot bring it back.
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
        let level: Self = stored::parse(text)?;
        let is_id = level.id.bytes().all(|letter| letter.is_ascii_alphanumeric());
        if !is_id || !(1..=MAX_ID).contains(&level.id.len()) || level.at > END_OF_TIME {
            return Err(StoredError::Damaged);
        }
        match Draft::parse(&level.text).map_err(|error| error.fault()) {
            Ok(_) => Ok(level),
            Err(_) if level.deleted && level.text.is_empty() => Ok(level),
            Err(LevelFault::UnknownKey | LevelFault::UnknownMark | LevelFault::BadValue) => {
                Err(StoredError::Newer)
            }
            Err(_) => Err(StoredError::Damaged),
        }
    }];
}

fn id_for(text: &str) -> String {
    let hash = Fingerprint::of_text(text);
    format!("{:08x}{:08x}", (hash >> 32) as u32, hash as u32)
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

    /// Merges two copies of a level. If each has edits that the other lacks, the later keeps the
    /// id, and the earlier is returned too, as a level of its own.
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
    /// Every level, with the deleted ones. Any deleted over a month ago loses its text.
    pub(crate) fn levels(&mut self, now: u64) -> Vec<StoredLevel> {
        let mut levels = self.storage.levels();
        for level in &mut levels {
            if level.deleted && level.at + UNDELETE_MS < now && !level.text.is_empty() {
                level.text.clear();
                self.storage.store.write(&level.key(), &level.to_json());
            }
        }
        levels
    }

    pub(crate) fn level(&mut self, id: &str) -> Option<StoredLevel> {
        self.storage
            .level(&(StoredLevel::PREFIX.to_owned() + id))
            .filter(|level| !level.text.is_empty())
    }

    /// Adds a draft, or returns the one that already has just this text.
    pub(crate) fn add_draft(&mut self, draft: &Draft, stamp: Stamp) -> StoredLevel {
        let (text, levels) = (draft.to_string(), self.storage.levels());
        let id = id_for(&format!("{} {} {}", stamp.by, stamp.at, levels.len()));
        let is_same = |level: &StoredLevel| !level.received && !level.deleted && level.text == text;
        let same = levels.into_iter().find(is_same);
        same.unwrap_or_else(|| self.put_level(StoredLevel::new(id, text, false, stamp)))
    }

    /// Adds a copy of a level. It has no solution and no nudge, unless the player knows a way to win.
    pub(crate) fn add_copy(&mut self, mut draft: Draft, stamp: Stamp) -> StoredLevel {
        if draft.level().is_ok_and(|level| !self.has_won(&level) && !self.has_drawn(&level)) {
            draft.label.solution.clear();
            draft.label.nudge.clear();
        }
        self.add_draft(&draft, stamp)
    }

    fn has_won(&mut self, level: &Level) -> bool {
        self.stars(level, &[]).count > 0
    }

    /// Whether one of the player's own drafts is this level, with its solution and its nudge.
    fn has_drawn(&mut self, level: &Level) -> bool {
        let is_same = |own: Level| {
            own == *level && own.solution() == level.solution() && own.nudge() == level.nudge()
        };
        let mut drafts = self.storage.levels().into_iter().filter(|stored| !stored.received);
        drafts.any(|stored| Level::parse(&stored.text).is_ok_and(is_same))
    }

    /// Keeps a level from a link, unless the player has it with as short a solution. A received
    /// level that was deleted comes back.
    pub(crate) fn receive(&mut self, received: &Level, stamp: Stamp) {
        let id = id_for(&format!("{} {}", received.setup(), received.name()));
        let is_as_good = |stored: &StoredLevel| {
            Level::parse(&stored.text).is_ok_and(|own| {
                own == *received && own.name() == received.name() && own.par() <= received.par()
            })
        };
        let levels = self.storage.levels();
        if levels.iter().any(|level| !level.deleted && is_as_good(level)) {
            return;
        }
        match levels.into_iter().find(|level| level.id == id) {
            Some(old) if is_as_good(&old) => self.set_deleted(&id, false, stamp),
            Some(old) => _ = self.revise(old, received.to_string(), stamp),
            None => _ = self.put_level(StoredLevel::new(id, received.to_string(), true, stamp)),
        }
    }

    /// Stores a new text for `level`, which is the copy that the editor last read. Returns the copy
    /// to pass in next time. A level that storage has lost is written again.
    pub(crate) fn revise(&mut self, level: StoredLevel, text: String, stamp: Stamp) -> StoredLevel {
        self.put_level(StoredLevel { text, deleted: false, ..level }.stamped(stamp))
    }

    /// Deletes a level, or brings it back.
    pub(crate) fn set_deleted(&mut self, id: &str, deleted: bool, stamp: Stamp) {
        if let Some(level) = self.level(id) {
            self.put_level(StoredLevel { deleted, ..level }.stamped(stamp));
        }
    }

    /// Whether a level was written. One that found no room lasts only as long as the page.
    pub(crate) fn has_stored(&self, level: &StoredLevel) -> bool {
        self.storage.is_written(&level.key())
    }

    fn put_level(&mut self, level: StoredLevel) -> StoredLevel {
        self.merge_levels(vec![level.clone()]);
        self.level(&level.id).filter(|merged| merged.text == level.text).unwrap_or(level)
    }

    pub(super) fn merge_levels(&mut self, mut levels: Vec<StoredLevel>) -> Loss {
        let mut changed: Vec<StoredLevel> = Vec::new();
        while let Some(mut level) = levels.pop() {
            // An unreadable level under this id is not overwritten: this one takes another id.
            while matches!(self.storage.read::<StoredLevel>(&level.key()), Some(Err(_))) {
                level.id = id_for(&level.id);
            }
            let pending = changed.extract_if(.., |other| other.id == level.id).next();
            // Another tab may have written the level while this page's copy waited for room.
            let stored = self.storage.read(&level.key()).and_then(Result::ok);
            for ours in [pending, self.storage.level(&level.key()), stored].into_iter().flatten() {
                let fork;
                (level, fork) = StoredLevel::merged(ours, level);
                levels.extend(fork);
            }
            changed.push(level);
        }
        self.storage.put_levels(changed)
    }
}
