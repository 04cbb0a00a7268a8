//! Reading records that an editor, a fault or a newer version has had a hand in.

use miniserde::json;

use super::frozen::EXPORT;
use super::kit::damage::link_of;
use super::kit::{rules, run};
use crate::records::{Records, Standing};
use crate::stored::StoredError::{self, Damaged, Newer, TooLarge};
use crate::stored::{MAX_BYTES, Stored};

fn refusal(text: &str) -> Option<StoredError> {
    Records::from_json(text).err()
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

fn table(rules: &str, played: &str, top: &str) -> String {
    format!(
        r#"{{"rules":"{rules}","title":0,"played":[{played}],"top":[{top}],"helped":[],"recent":[]}}"#
    )
}

fn entry(score: u32, replay: &str) -> String {
    format!(r#"{{"score":{score},"at":{score},"elapsed":0,"replay":"{replay}"}}"#)
}

fn records(tables: &str, days: &str) -> String {
    format!(r#"{{"version":1,"browser":0,"setups":[{tables}],"days":[{days}]}}"#)
}

#[test]
fn an_export_that_an_editor_saved_again_reads_the_same() {
    let indented = EXPORT.replace('{', "{\n\t").replace("\":", "\" : ").replace(",\"", ",\n    \"");
    let keys_sorted = json::to_string(&json::from_str::<json::Value>(EXPORT).unwrap());
    assert!(keys_sorted.starts_with(r#"{"browser""#));
    for text in [
        format!("\u{feff}{EXPORT}\r\n"),
        indented.replace('\n', "\r\n"),
        indented,
        keys_sorted,
        EXPORT.replace('&', "\\u0026"),
        EXPORT.replace(r#","replay":null"#, ""),
    ] {
        assert_eq!(Records::from_json(&text).unwrap(), Records::from_json(EXPORT).unwrap());
    }
}

#[test]
fn lists_out_of_order_and_rules_in_other_words_are_put_right() {
    let tables = [
        table("size=9", "", &list([1, 7, 3].map(|score| entry(score, "")).into_iter())),
        table("", "", ""),
        table("speed=8&size=9", "", &entry(5, "")),
    ];
    let read = Records::from_json(&records(&tables.join(","), "")).unwrap();
    assert_eq!((read.best(&rules("size=9")), read.replays()), (Some(7), 4));
    assert_eq!(read.with_replays(0).to_json().matches("size=9").count(), 1);
}

#[test]
fn two_released_tables_of_the_same_rules_merge_into_one_that_reads_back_the_same() {
    let tables = [25, 48].map(|score| table("", "", &entry(score, "")));
    let read = |tables: &str| Records::from_json(&records(tables, "")).unwrap();
    let mut merged = read(&tables[0]);
    merged.merge(read(&tables[1]));
    assert_eq!(Standing::of(&merged).apples, 25 + 48);
    assert_eq!(Records::from_json(&merged.to_json()).unwrap(), merged);
    assert_eq!(read(&tables.join(",")), merged);
}

#[test]
fn what_is_not_whole_records_is_damaged() {
    for end in (0..EXPORT.trim_end().len()).step_by(7) {
        assert_eq!(refusal(&EXPORT[..end]), Some(Damaged));
    }
    for text in [
        "null".into(),
        r#"{"version":1}"#.into(),
        EXPORT.replace(r#""score":23"#, r#""score":-23"#),
        EXPORT.replace(r#""title":6"#, r#""title":7"#),
        EXPORT.replace(r#""at":1"#, r#""at":99999"#),
        records("", r#"{"day":4294967295,"score":1}"#),
        records(&table("size=6&maze=star", "", ""), ""),
    ] {
        assert_eq!(refusal(&text), Some(Damaged), "{text}");
    }
}

#[test]
fn a_newer_version_or_rule_says_so_and_is_not_taken_for_an_older_one() {
    assert_eq!(refusal(r#"{"setups":{"new":"shape"},"version":2}"#), Some(Newer));
    for rules in ["size=10&gravity=on", "modes=big,gravity", "preset=moon"] {
        assert_eq!(
            refusal(&records(&table(rules, "", &entry(99, "")), "")),
            Some(Newer),
            "{rules}"
        );
    }
}

#[test]
fn a_replay_that_cannot_be_read_costs_nothing() {
    for replay in ["cut sho", &link_of(&[2])] {
        let text = records(&table("", "", &entry(4, replay)), "");
        assert!(Records::from_json(&text).unwrap().to_json().contains(&entry(4, replay)));
    }
}

#[test]
fn a_whole_replay_replaces_a_damaged_copy_and_never_the_reverse() {
    let link = run("").replay();
    let read =
        |replay| Records::from_json(&records(&table("", "", &entry(4, replay)), "")).unwrap();
    for (ours, theirs) in [(&link[..], &link[1..]), (&link[1..], &link[..])] {
        let mut merged = read(ours);
        merged.merge(read(theirs));
        assert_eq!(merged, read(&link));
    }
}

#[test]
fn an_import_may_have_twenty_million_bytes_and_no_more() {
    let padded = EXPORT.to_owned() + &" ".repeat(MAX_BYTES - EXPORT.len());
    assert_eq!((padded.len(), refusal(&padded)), (20_000_000, None));
    assert_eq!(refusal(&(padded + " ")), Some(TooLarge));
}

#[test]
fn nesting_of_any_depth_is_read_without_recursion() {
    let nested = "[".repeat(1_000_000) + &"]".repeat(1_000_000);
    assert_eq!(refusal(&EXPORT.replacen('{', &format!(r#"{{"extra":{nested},"#), 1)), None);
    let file = EXPORT.replace(r#""saves":["#, &format!(r#""saves":[{nested},"#));
    assert_eq!(super::kit::Memory::default().keeper().import(&file), Err(Damaged));
}

// The imports below are large and in the worst order. Work that grew with the square of their
// size would take minutes.

#[test]
fn an_import_of_many_days_and_browsers_is_merged() {
    let days = list((0..200_000).rev().map(|day| format!(r#"{{"day":{day},"score":1}}"#)));
    let tallies = (0..30_000).rev().map(|browser| format!(r#"{{"browser":{browser},"games":1}}"#));
    let tables = list(tallies.map(|tally| table("", &tally, "")));
    let read = Records::from_json(&records(&tables, &days)).unwrap();
    assert_eq!(read.streak(199_999), 200_000);
    assert_eq!(read.with_replays(0).to_json().matches("games").count(), 30_000);
}

#[test]
fn an_import_of_many_set_ups_is_merged_and_sheds_its_replays() {
    let tables = (0..20_000).rev().map(|number| {
        let (size, speed, apples) = (6 + number / 500, 1 + number % 50, 1 + number / 50 % 10);
        let top = list((0..3).map(|place| entry(number + place, "x")));
        table(&format!("size={size}&speed={speed}&apples={apples}"), "", &top)
    });
    let read = Records::from_json(&records(&list(tables), "")).unwrap();
    assert_eq!(
        (read.replays(), read.with_replays(10).to_json().matches(r#""x""#).count()),
        (60_000, 10)
    );
}
