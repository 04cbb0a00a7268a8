//! From the release's one key for all records, to one key for each set-up.

use super::shelf::{Shelf, WHOLE, named_parts};
use crate::records::Records;
use crate::stored::Stored;

/// Nothing is removed until its new form is written. A page of the release that is still open may
/// write the old key again, so this runs at every visit.
pub(super) fn split_records(shelf: &mut Shelf) {
    let mut unmoved = Vec::new();
    for key in shelf.store.keys(WHOLE) {
        if let Some(Ok(records)) = shelf.read(&key) {
            unmoved.append(&mut split(shelf, &key, records));
        }
    }
    shelf.unmoved = unmoved;
}

/// Storage may have no room for both forms at once, so the old key shrinks as its parts move out.
/// Returns the parts that could not move.
fn split(shelf: &mut Shelf, old_key: &str, records: Records) -> Vec<(String, Records)> {
    let mut parts: Vec<_> = named_parts(records).collect();
    loop {
        let before = parts.len();
        parts.retain(|(name, part)| {
            let (key, merged) = shelf.merged(name, part.clone());
            !shelf.store.write(&key, &merged.to_json())
        });
        if parts.is_empty() {
            shelf.store.remove(old_key);
            return parts;
        }
        let rest = || parts.iter().map(|(_, part)| part.clone()).collect::<Records>().to_json();
        if parts.len() == before || !shelf.store.write(old_key, &rest()) {
            return parts;
        }
    }
}
