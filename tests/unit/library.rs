//! The player's levels in storage: tabs, imports, deleting and a full disk.

use super::frozen;
use super::kit::{Chance, Memory};
use crate::keep::{Keeper, Stamp, StoredLevel};
use crate::level::{Draft, Level};

pub(super) const EXPORT: &str = include_str!("../frozen/export-levels.json");
const DAY: u64 = 86_400_000;

fn by(by: u32, at: u64) -> Stamp {
    Stamp { by, at }
}

fn named(name: &str) -> String {
    format!("name: {name}\n\n@.*\n")
}

fn add(keeper: &mut Keeper, name: &str) -> StoredLevel {
    keeper.add_draft(&Draft::parse(&named(name)).unwrap(), by(1, 1))
}

fn names(keeper: &mut Keeper) -> Vec<String> {
    let levels = keeper.levels(0).into_iter().filter(|level| !level.deleted);
    let mut names: Vec<_> = levels.map(|it| Draft::parse(&it.text).unwrap().label.name).collect();
    names.sort();
    names
}

#[test]
fn the_frozen_levels_open_whole() {
    let memory = Memory::default();
    memory.keeper().import(EXPORT).unwrap();
    assert_eq!(names(&mut memory.keeper()), ["", "From a friend", "Сад 花园"]);
    let (texts, export) = (memory.texts(), memory.keeper().export(0));
    assert_eq!(texts.keys().filter(|key| key.starts_with("level.")).count(), 5);
    assert!(texts.values().all(|text| EXPORT.contains(text) && export.contains(text)));
}

#[test]
fn a_later_edit_replaces_one_that_it_has_seen_whatever_the_clocks_say() {
    let (mut here, mut there) = (Memory::default().keeper(), Memory::default().keeper());
    let id = add(&mut here, "first").id;
    let old = here.export(0);
    there.import(&old).unwrap();
    let level = there.level(&id).unwrap();
    there.revise(level, named("second"), by(2, 0));
    here.import(&there.export(0)).unwrap();
    here.import(&old).unwrap();
    assert_eq!(names(&mut here), ["second"]);
}

#[test]
fn two_tabs_that_miss_each_other_keep_both_drawings() {
    let memory = Memory::default();
    let level = add(&mut memory.keeper(), "first");
    memory.keeper().revise(level.clone(), named("one"), by(2, 5));
    let level = memory.keeper().revise(level, named("other"), by(3, 6));
    memory.keeper().revise(level, named("other again"), by(3, 7));
    assert_eq!(names(&mut memory.keeper()), ["one", "other again"]);
}

#[test]
fn devices_agree_after_any_edits_and_imports_and_lose_no_last_drawing() {
    for seed in 0..100 {
        let mut chance = Chance::new(seed);
        let mut devices = [(); 3].map(|()| Memory::default().keeper());
        add(&mut devices[0], "first");
        let mut unrevised = vec!["first".to_owned()];
        for step in 0..20 {
            let (one, other) = (chance.below(3), chance.below(3));
            let mut levels = devices[one].levels(0);
            if chance.one_in(2) && !levels.is_empty() {
                let level = levels.swap_remove(chance.below(levels.len()));
                unrevised.retain(|name| named(name) != level.text);
                unrevised.push(step.to_string());
                let stamp = by(one as u32 + 2, chance.below(9) as u64);
                devices[one].revise(level, named(&step.to_string()), stamp);
            } else {
                let file = devices[other].export(0);
                devices[one].import(&file).unwrap();
            }
        }
        for (from, to) in [(0, 1), (1, 2), (2, 0), (0, 1), (1, 2), (2, 0)] {
            let file = devices[from].export(0);
            devices[to].import(&file).unwrap();
        }
        let [first, second, third] = devices.map(|mut device| names(&mut device));
        assert!(first == second && second == third, "seed {seed}");
        assert!(unrevised.iter().all(|name| first.contains(name)), "seed {seed}");
    }
}

#[test]
fn deleting_can_be_undone_for_a_month_and_not_by_an_old_export() {
    let mut keeper = Memory::default().keeper();
    let id = add(&mut keeper, "first").id;
    let old = keeper.export(0);
    keeper.set_deleted(&id, true, by(1, 2));
    keeper.import(&old).unwrap();
    keeper.levels(30 * DAY);
    assert!(names(&mut keeper).is_empty());
    keeper.set_deleted(&id, false, by(1, 3));
    assert_eq!(names(&mut keeper), ["first"]);

    keeper.set_deleted(&id, true, by(1, 4));
    assert!(!keeper.export(31 * DAY).contains("first"));
    keeper.import(&old).unwrap();
    assert!(names(&mut keeper).is_empty());
}

#[test]
fn a_level_is_received_once_with_its_best_solution() {
    let mut keeper = Memory::default().keeper();
    add(&mut keeper, "mine");
    let solved = |solution| format!("name: gift\nsolution: {solution}\n\n@.*\n...\n");
    for text in [named("mine"), solved("DRRU"), solved("RR"), solved("DRRU")] {
        keeper.receive(&Level::parse(&text).unwrap(), by(1, 2));
    }
    let received = keeper.levels(0).into_iter().filter(|level| level.received);
    assert_eq!(received.map(|level| level.text).collect::<Vec<_>>(), [solved("RR")]);
}

#[test]
fn a_received_level_that_was_deleted_comes_back_with_its_link_even_months_later() {
    let gift = Level::parse(&named("gift")).unwrap();
    for later in [3, 100 * 86_400_000] {
        let mut keeper = Memory::default().keeper();
        keeper.receive(&gift, by(1, 1));
        let id = keeper.levels(1)[0].id.clone();
        keeper.set_deleted(&id, true, by(1, 2));
        assert!(keeper.levels(later)[0].deleted);
        keeper.receive(&gift, by(2, later));
        let found = keeper.levels(later).into_iter().map(|it| (it.text, it.received, it.deleted));
        assert_eq!(found.collect::<Vec<_>>(), [(gift.to_string(), true, false)]);
    }
}

#[test]
fn replays_give_way_to_a_level_and_a_level_to_nothing() {
    let memory = Memory::default();
    let mut keeper = memory.keeper();
    keeper.import(frozen::EXPORT).unwrap();
    memory.leave_room(Some(0));
    let level = add(&mut keeper, "first");
    assert!(keeper.has_stored(&level));

    let memory = Memory::default();
    let mut keeper = memory.keeper();
    add(&mut keeper, "first");
    memory.leave_room(Some(0));
    keeper.import(frozen::EXPORT).unwrap();
    let level = add(&mut keeper, "second");
    assert!(!keeper.has_stored(&level) && keeper.export(0).contains("second"));
    assert_eq!(names(&mut memory.keeper()), ["first"]);
    memory.leave_room(None);
    keeper.revise(level, named("third"), by(1, 2));
    assert_eq!(names(&mut memory.keeper()), ["first", "third"]);
}

#[test]
fn what_cannot_be_read_is_not_written_over() {
    let newer = r#"{"version":2}"#;
    let memory = Memory::holding([("level.garden", newer)]);
    memory.keeper().import(EXPORT).unwrap();
    assert_eq!(memory.texts()["level.garden"], newer);
    assert!(names(&mut memory.keeper()).contains(&"Сад 花园".into()));
}
