//! Exports and imports: the records, with a list of saves beside them.

use miniserde::Deserialize;
use miniserde::json::{self, Value};

use super::Keeper;
use super::room::Loss;
use crate::play::Save;
use crate::records::Records;
use crate::stored::{self, Stored, StoredError};

#[derive(Deserialize)]
struct Extras {
    /// Each has a version of its own.
    saves: Option<Vec<Value>>,
}

impl Keeper {
    pub(crate) fn export(&mut self, now: u64) -> String {
        let saves: Vec<_> = self.saves(now).iter().map(Save::to_json).collect();
        let mut file = self.records().to_json();
        file.insert_str(file.len() - 1, &format!(",\"saves\":[{}]", saves.join(",")));
        file
    }

    /// Merges a file in, or refuses it and changes nothing.
    pub(crate) fn import(&mut self, file: &str) -> Result<Loss, StoredError> {
        let records = Records::from_json(file)?;
        let saves = stored::parse::<Extras>(file)?.saves.unwrap_or_default();
        let saves = saves.iter().map(|save| Save::from_json(&json::to_string(save)));
        let mut news: Vec<Save> = Vec::new();
        for save in saves.collect::<Result<Vec<_>, _>>()? {
            let (key, rules, identity) = (save.key(), &save.record().rules, save.identity());
            let has_ended =
                records.has_ended(rules, identity.leg()) || self.has_ended(rules, identity);
            if !has_ended && self.shelf.save(&key).is_none_or(|ours| save.is_later_than(&ours)) {
                news.push(save);
            }
        }
        let loss = self.shelf.put(records, news);
        // The loss is told with the import, and not again as a trouble.
        self.shelf.troubles.clear();
        Ok(loss)
    }
}
