//! Entering runs, merging records and shedding replays.

use super::kit::bots::{steer, tourist};
use super::kit::{Chance, Table, enter, helped, rules, run, scoring, tables};
use crate::records::Records;
use crate::replay::Run;
use crate::stored::Stored;

fn only_table(records: &Records) -> Table {
    tables(records).remove(0)
}

/// One browser's records of runs that ended at times 0, 1, 2 and so on.
fn records_of(runs: impl IntoIterator<Item = Run>) -> Records {
    let mut records = Records::default();
    runs.into_iter().zip(0..).for_each(|(run, at)| enter(&mut records, &run, at, 0));
    records
}

fn merged(parts: &[&Records]) -> Records {
    parts.iter().copied().cloned().collect()
}

#[test]
fn each_set_of_rules_has_its_own_best_whatever_the_seed() {
    let records = records_of([
        scoring("seed=1", 3),
        scoring("seed=2", 5),
        scoring("", 1),
        scoring("speed=10", 2),
    ]);
    let bests = ["", "speed=10", "speed=5"].map(|text| records.best(&rules(text)));
    assert_eq!(bests, [Some(5), Some(2), None]);
}

#[test]
fn a_table_keeps_the_top_ten_and_the_last_twenty() {
    let table = only_table(&records_of((0..30).map(|game| scoring("", game % 6))));
    let top: Vec<_> = table.top.iter().map(|entry| (entry.score, entry.at)).collect();
    assert_eq!(
        top[..6],
        [(5, 5), (5, 11), (5, 17), (5, 23), (5, 29), (4, 4)],
        "ties go to the first"
    );
    assert_eq!((top.len(), table.games()), (10, 30));
    assert!(table.recent.iter().map(|entry| entry.at).eq((10..30).rev()));
    assert_eq!(table.top[0].replay, Some(scoring("", 5).replay()));
}

#[test]
fn the_highest_title_stays() {
    let won = steer(run("size=6&length=1"), 2_000, tourist);
    assert_eq!(only_table(&records_of([won, scoring("size=6&length=1", 1)])).title, 6);
}

#[test]
fn helped_runs_are_counted_and_listed_but_earn_nothing() {
    let records = records_of([scoring("", 2)].into_iter().chain(vec![helped(scoring("", 12)); 5]));
    let table = only_table(&records);
    assert_eq!((records.best(&rules("")), table.title, table.recent.len()), (Some(2), 0, 1));
    assert_eq!((table.games(), table.helped.len(), table.helped[0].at), (6, 3, 5));
    assert_eq!(records_of([helped(scoring("", 1))]).best(&rules("")), None);
}

#[test]
fn merging_loses_nothing_in_any_order_any_number_of_times() {
    const SETUPS: [&str; 3] = ["", "size=10", "edges=wrap"];
    let runs: Vec<_> =
        SETUPS.iter().flat_map(|text| (0..6).map(|score| scoring(text, score))).collect();
    for case in 0..60 {
        let mut chance = Chance::new(case);
        let [a, b, c] = &[1, 2, 3].map(|browser| {
            let mut records = Records::default();
            for game in 0..chance.below(50) as u32 {
                let run = runs[chance.below(runs.len())].clone();
                enter(
                    &mut records,
                    &if chance.one_in(5) { helped(run) } else { run },
                    chance.below(40) as u64,
                    (browser * 100 + game) * 100,
                );
            }
            Records::from_json(&records.with_replays(chance.below(40)).to_json()).unwrap()
        });
        let all = merged(&[a, b, c]);
        assert_eq!(all, merged(&[c, &merged(&[b, a])]));
        assert_eq!(all, merged(&[a, b, c, b, &all]));
        for rules in SETUPS.map(rules) {
            assert_eq!(
                all.best(&rules),
                [a, b, c].map(|part| part.best(&rules)).into_iter().max().unwrap()
            );
        }
        let count = |records: &Records| tables(records).iter().map(Table::games).sum::<u32>();
        assert_eq!(count(&all), count(a) + count(b) + count(c));
    }
}

#[test]
fn two_tabs_keep_each_others_games() {
    let mut first = records_of([scoring("", 1)]);
    let mut second = first.clone();
    enter(&mut first, &scoring("", 4), 10, 0);
    second.merge(first.clone());
    enter(&mut second, &scoring("", 2), 20, 0);
    first.merge(second);
    let table = only_table(&first);
    assert_eq!((table.games(), table.top.len()), (3, 3));
}

#[test]
fn helped_replays_go_first_the_bests_last_and_scores_never() {
    let runs = [
        scoring("", 5),
        scoring("", 1),
        helped(scoring("size=9", 1)),
        scoring("size=10", 1),
        scoring("", 2),
    ];
    let records = records_of(runs);
    let kept: [&[u64]; 6] = [&[], &[3], &[0, 3], &[0, 3, 4], &[0, 1, 3, 4], &[0, 1, 2, 3, 4]];
    for (limit, times) in kept.into_iter().enumerate() {
        let tables = tables(&records.with_replays(limit));
        let entries: Vec<_> =
            tables.iter().flat_map(|table| table.top.iter().chain(&table.helped)).collect();
        let mut found: Vec<_> =
            entries.iter().filter(|entry| entry.replay.is_some()).map(|entry| entry.at).collect();
        found.sort();
        assert_eq!((entries.len(), &found[..]), (5, times));
    }
}

#[test]
fn a_shed_replay_comes_back_from_a_fuller_copy() {
    let full = records_of([scoring("", 2), scoring("", 3)]);
    let shed = Records::from_json(&full.with_replays(0).to_json()).unwrap();
    assert_eq!(
        [shed.replays(), merged(&[&shed, &full]).replays(), merged(&[&full, &shed]).replays()],
        [0, 2, 2]
    );
}

#[test]
fn a_released_row_gets_its_time_from_its_replay_and_is_still_one_row() {
    let released = Records::from_json(super::frozen::EXPORT).unwrap();
    let shed = super::frozen::EXPORT.replace(r#""replay":"A"#, r#""was":"A"#);
    assert_eq!(merged(&[&Records::from_json(&shed).unwrap(), &released]), released);
    let best = &only_table(&released).top[0];
    let replayed = Run::from_replay(best.replay.as_ref().unwrap()).unwrap();
    assert_eq!(released.best_mark(&rules("")).unwrap().time, replayed.board().time_ms());
}

#[test]
fn runs_entered_after_a_wrong_clock_is_corrected_are_still_the_newest() {
    let mut records = Records::default();
    for at in [9000, 9001, 9002, 5, 6] {
        enter(&mut records, &helped(scoring("", 1)), at, 0);
    }
    assert!(only_table(&records).helped.iter().map(|row| row.at).eq([6, 5, 9002]));
}
