//! Exports and imports: the records, with lists of saves and levels beside them.

use miniserde::Deserialize;
use miniserde::json::{self, Value};

use super::room::Loss;
use super::{Keeper, StoredLevel};
use crate::play::Save;
use crate::records::Records;
use crate::stored::{self, Stored, StoredError};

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
        let saves: Vec<_> = self.saves(now).iter().map(Save::to_json).collect();
        let mut file = self.records().to_json();
        file.insert_str(file.len() - 1, &format!(",\"saves\":[{}]", saves.join(",")));
        let levels = self.levels(now);
        if !levels.is_empty() {
            file.insert_str(file.len() - 1, &format!(",\"levels\":{}", json::to_string(&levels)));
        }
        file
    }

    /// Merges a file in, or refuses it and changes nothing.
    pub(crate) fn import(&mut self, file: &str) -> Result<Loss, StoredError> {
        let records = Records::from_json(file)?;
        let Extras { saves, levels } = stored::parse(file)?;
        let levels = read_all::<StoredLevel>(levels)?;
        let mut news: Vec<Save> = Vec::new();
        for save in read_all::<Save>(saves)? {
            let (key, rules, identity) = (save.key(), &save.record().rules, save.identity());
            let has_ended =
                records.has_ended(rules, identity.leg()) || self.has_ended(rules, identity);
            if !has_ended && self.shelf.save(&key).is_none_or(|ours| save.is_later_than(&ours)) {
                news.push(save);
            }
        }
        // Levels first, since nothing could bring a drawing back.
        let first = self.merge_levels(levels);
        let mut loss = self.shelf.put(records, news);
        loss.levels = first.levels;
        loss.replays += first.replays;
        loss.practice += first.practice;
        // The loss is told with the import, and not again as a trouble.
        self.shelf.troubles.clear();
        Ok(loss)
    }
}
