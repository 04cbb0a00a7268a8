//! Exports and imports: the records, with lists of saves and levels beside them.

use miniserde::Deserialize;
use miniserde::json::{self, Value};

use super::eviction::Loss;
use super::{Keeper, StoredLevel};
use crate::play::Save;
use crate::records::Records;
use crate::stored::{self, Object, Stored, StoredError};

#[derive(Deserialize)]
struct Extras {
    /// Each has a version of its own.
    saves: Option<Vec<Value>>,
    levels: Option<Vec<Value>>,
}

fn read_all<T: Stored>(values: Option<Vec<Value>>) -> Result<Vec<T>, StoredError> {
    values.iter().flatten().map(|value| T::from_json(&json::to_string(value))).collect()
}

impl Keeper {
    pub(crate) fn export(&mut self, now: u64) -> String {
        let mut file = Object::without_nulls(&self.records(), Records::OPTIONAL);
        file = file.set("saves", stored::without_nulls(&self.saves(now), Save::OPTIONAL));
        let levels = Some(self.levels(now)).filter(|levels| !levels.is_empty());
        json::to_string(&file.set_some("levels", levels))
    }

    /// Merges a file in, or refuses it and changes nothing.
    pub(crate) fn import(&mut self, file: &str) -> Result<Loss, StoredError> {
        let records = Records::from_json(file)?;
        let Extras { saves, levels } = stored::parse(file)?;
        let (levels, saves) = (read_all::<StoredLevel>(levels)?, read_all::<Save>(saves)?);
        // Levels get the room first, since a lost drawing cannot be earned again.
        let mut loss = self.merge_levels(levels);
        loss += self.storage.put(records, Vec::new());
        loss += self.merge_saves(saves).1;
        // The caller tells the player of the loss, so it is not reported as a trouble too.
        self.storage.troubles.clear();
        Ok(loss)
    }
}
