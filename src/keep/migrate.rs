//! From the first release's one key for all records, to one key for each set-up.

use super::storage::{Storage, WHOLE, named_parts};
use crate::records::Records;
use crate::stored::Stored;

/// Nothing is removed until its new form is written. A page of that release that is still open may
/// write the old key again, so this runs at every visit.
pub(super) fn split_records(storage: &mut Storage) {
    let mut unmoved = Vec::new();
    for key in storage.store.keys(WHOLE) {
        if let Some(Ok(records)) = storage.read(&key) {
            unmoved.append(&mut split(storage, &key, records));
        }
    }
    storage.unmoved = unmoved;
}

/// Storage may have no room for both forms at once, so the old key shrinks as its parts move out.
/// Returns the parts that could not move.
fn split(storage: &mut Storage, old_key: &str, records: Records) -> Vec<(String, Records)> {
    let mut parts: Vec<_> = named_parts(records).collect();
    loop {
        let before = parts.len();
        parts.retain(|(name, part)| {
            let (key, merged) = storage.merged(name, part.clone());
            !storage.store.write(&key, &merged.to_json())
        });
        if parts.is_empty() {
            storage.store.remove(old_key);
            return parts;
        }
        let rest = || parts.iter().map(|(_, part)| part.clone()).collect::<Records>().to_json();
        if parts.len() == before || !storage.store.write(old_key, &rest()) {
            return parts;
        }
    }
}
