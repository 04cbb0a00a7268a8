//! Opening all that a browser stored with the release.

use std::collections::BTreeMap;

use miniserde::json;

use super::kit::{Memory, tables};
use crate::keep::{Store, Trouble};
use crate::play::Phase;
use crate::records::Records;
use crate::stored::{Reader, Stored, StoredError, parse};

fn released() -> Memory {
    let texts: BTreeMap<String, String> =
        json::from_str(include_str!("../frozen/storage.json")).unwrap();
    Memory::holding(texts.iter().map(|(key, text)| (&key["snake.".len()..], &text[..])))
}

fn released_records() -> Records {
    let read = |key| Records::from_json(&released().read(key).unwrap()).unwrap();
    let merged: Records = ["records", "records.2"].map(read).into_iter().collect();
    // Reading is what counts the apples of the rows that have come together.
    Records::from_json(&merged.to_json()).unwrap()
}

#[test]
fn every_readable_slot_moves_to_one_key_for_each_set_up() {
    let store = released();
    assert_eq!(store.keeper().records(), released_records());
    assert_eq!(store.keys("records"), [""; 0]);
    assert_eq!(store.keys("setup.").len(), tables(&released_records()).len());
    let moved = store.texts();
    assert_eq!((store.keeper().take_troubles(), store.texts()), (Vec::new(), moved));
}

#[test]
fn every_save_resumes_and_nothing_else_is_touched() {
    let store = released();
    let mut keeper = store.keeper();
    for key in released().keys("save.") {
        assert_eq!(keeper.resume(&key).unwrap().phase, Phase::Paused, "{key}");
    }
    for (key, text) in released().texts().into_iter().filter(|(key, _)| !key.starts_with("records"))
    {
        assert_eq!(store.read(&key), Some(text));
    }
}

#[test]
fn a_game_that_was_counted_when_its_help_began_is_not_counted_again() {
    let mut keeper = released().keeper();
    let games = |records: Records| tables(&records).iter().map(|table| table.games()).sum::<u32>();
    let saves = keeper.saves(u64::MAX / 2);
    let helped = saves.iter().find(|save| save.record().helped).unwrap();
    keeper.end(&mut helped.resume().unwrap(), helped.saved_at() + 1);
    assert_eq!(games(keeper.records()), games(released_records()));
}

#[test]
fn however_little_room_there_is_nothing_is_lost_and_the_move_ends_once_there_is_some() {
    for room in (0..3000).step_by(100) {
        let store = released();
        store.leave_room(Some(room));
        for _ in 0..2 {
            assert!(tables(&store.keeper().records()) == tables(&released_records()), "{room}");
        }
        store.leave_room(None);
        assert_eq!(store.keeper().records(), released_records());
        assert!(store.keys("records").is_empty());
    }
}

#[test]
fn a_table_that_cannot_be_read_is_left_alone_and_merged_once_it_can() {
    let mut store = Memory::default();
    store.keeper().import(super::frozen::EXPORT).unwrap();
    let whole = store.read("setup.").unwrap();
    store.write("setup.", "{\"version\":2}");
    let mut keeper = store.keeper();
    let run = super::kit::scoring("", 30);
    keeper.end(&mut crate::play::Session::new(run, Default::default()), 1);
    assert_eq!(keeper.take_troubles(), [Trouble::Newer]);
    assert_eq!(store.read("setup.").unwrap(), "{\"version\":2}");
    store.write("setup.", &whole);
    assert_eq!(tables(&store.keeper().records())[0].scores(), [30, 23, 12, 8]);
}

#[test]
fn each_version_of_a_format_has_its_own_reader() {
    #[derive(Debug, PartialEq, miniserde::Serialize, miniserde::Deserialize)]
    struct Time {
        ms: u32,
    }
    #[derive(miniserde::Deserialize)]
    struct OldTime {
        seconds: u32,
    }
    impl Stored for Time {
        const READERS: &[Reader<Self>] =
            &[|text| parse(text).map(|OldTime { seconds }| Self { ms: 1000 * seconds }), parse];
    }
    let read = |version| Time::from_json(&format!(r#"{{"version":{version},"seconds":2,"ms":5}}"#));
    let (damaged, newer) = (Err(StoredError::Damaged), Err(StoredError::Newer));
    assert_eq!([0, 1, 2, 3].map(read), [damaged, Ok(Time { ms: 2000 }), Ok(Time { ms: 5 }), newer]);
}
