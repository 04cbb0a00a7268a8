//! Mutation fuzzing of the parsers. For the long runs:
//!
//! ```sh
//! FUZZ_SECONDS=600 cargo test --lib fuzz -- --ignored --nocapture --test-threads 1
//! ```
//!
//! A case depends only on its number, which a failure prints. `FUZZ_FROM` starts from that one.

use std::panic::catch_unwind;
use std::time::Instant;

use super::frozen::{self, EXPORT, SAVE};
use super::kit::damage::{mutate, seal, unseal};
use super::kit::{Chance, Memory, assert_sound, press};
use super::{editor, library};
use crate::level::{Draft, Level, Solver};
use crate::play::{Identity, Save, Session, Survey};
use crate::records::{Records, TitleProgress};
use crate::replay::{Record, Run};
use crate::rules::Setup;
use crate::stored::Stored;

/// Reads one mutated input, checks whatever comes of it, and says whether it was accepted.
type Target = fn(&mut Chance) -> bool;

fn mutate_text(text: &str, words: &str, chance: &mut Chance) -> String {
    let words: Vec<_> = words.split('|').map(str::as_bytes).collect();
    String::from_utf8_lossy(&mutate(text.as_bytes(), &words, chance)).into()
}

fn rules_text(chance: &mut Chance) -> bool {
    const WORDS: &str = "&|=|?|,|%|%2C|%ff|+| |\n> |。|&amp;|-1|0|6|50|4294967296|manual|\
                         &preset=go|&rival=hard|&players=1|&maze=star|&size=13|&seed=|&modes=";
    let setup = Setup { rules: chance.rules(50), seed: Some(chance.number()) };
    let text = mutate_text(&setup.to_string(), WORDS, chance);
    let Ok(setup) = Setup::parse(&text) else { return false };
    assert_eq!(Setup::parse(&setup.to_string()), Ok(setup), "{text}");
    let run = Run::new(&text, 0).unwrap();
    assert_sound(run.board());
    assert_eq!(Run::from_replay(&run.replay()).as_ref(), Ok(&run), "{text}");
    true
}

fn replay_link(chance: &mut Chance) -> bool {
    const WORDS: &str = "#replay=|%|%2|%25|%0A| |\r\n> |&|?|=|-|_|。|é";
    const NUMBERS: &[&[u8]] = &[
        &[0],
        &[1],
        &[2],
        &[6],
        &[50],
        &[127],
        &[128],
        &[192, 150, 177, 2],
        &[255, 255, 255, 255, 15],
    ];
    let falling = frozen::GRAVITY_STEPS.lines().filter_map(|line| line.split(' ').next());
    let links = frozen::LINKS.iter().map(|it| &*it.link).chain(falling.step_by(5));
    let link = chance.pick(&links.collect::<Vec<_>>());
    let link = match chance.below(8) {
        0 => mutate_text(link, WORDS, chance),
        1..4 => seal(&mutate(&unseal(link), NUMBERS, chance)),
        // Most edits to the turns end in an early crash, so half go to the rules and the seed.
        _ => {
            let bytes = unseal(link);
            let (header, turns) = bytes.split_at(bytes.len().min(12));
            seal(&[&mutate(header, NUMBERS, chance), turns].concat())
        }
    };
    let Ok(mut record) = Record::from_link(&link) else { return false };
    assert_eq!(Record::from_text(&record.to_text()).as_ref(), Ok(&record));
    // A wrapped board plays millions of steps without a turn, which finds nothing new.
    record.steps = record.steps.min(5_000);
    record.turns.iter_mut().for_each(|turns| turns.retain(|turn| turn.step < 5_000));

    let mut watched = Session::watching(record.clone());
    let result = watched.seek(u32::MAX);
    assert_sound(watched.board());
    assert_eq!(watched.seek(u32::MAX), result, "a second try goes the same way");
    assert_eq!(watched.race(Identity::default()).map(|race| play_on(race, chance)), result);
    assert_eq!(
        Run::from_record(record).map(|run| assert_eq!(run.board(), watched.board())),
        result
    );
    result.is_ok()
}

fn level_text(chance: &mut Chance) -> bool {
    const WORDS: &str = "\n|\r|:|=|@|1|v|#|.| |```|\u{feff}|。|é|#level=|\ngoal: 2\n|\nrival: easy\n|\
                         \nsolution: RD\n|\nlength: 50\n|\nmodes: twin portal\n|X|C|\ngravity: on\n|\
                         \nshape: LLU\n|U|\nlook: cellar\n";
    let snakes = 1 + chance.below(2);
    let level =
        if chance.one_in(3) { chance.cliff_level("CKD_=1") } else { chance.level(8, snakes) };
    let text = match chance.below(4) {
        0 => mutate_text(&level.code(), WORDS, chance),
        1 => {
            seal(&mutate(&unseal(&level.code()), &[&[0], &[3], &[51], &[255], b"@", b"1"], chance))
        }
        _ => mutate_text(&level.to_string(), WORDS, chance),
    };
    let Ok(level) = Level::parse(&text).inspect_err(|error| _ = error.to_string()) else {
        return false;
    };
    assert_eq!(
        Level::parse(&level.to_string()).map(|again| again.code()),
        Ok(level.code()),
        "{text}"
    );
    assert_eq!(Level::parse(&level.code()).as_ref(), Ok(&level), "{text}");
    Solver::new(&level.start(0)).with_limit(20).finish();
    play_on(Session::new(level.start(0), Identity::default()), chance);
    true
}

fn stored_json(chance: &mut Chance) -> bool {
    const WORDS: &str = "[|]|{|}|\"|\\|\\ud800|\\u0026|,|:|null|[]|{}|-|0|9|1e400|0.5|4294967295|\
                         8640000000000000|18446744073709551615|\u{feff}|\r\n|\"up\"|&size=9";
    let original = chance.pick(&[EXPORT, EXPORT, SAVE, &frozen::exported_saves()[1]]);
    let text = mutate_text(original, WORDS, chance);
    let save = Save::from_json(&text).and_then(|save| save.resume());
    let records = Records::from_json(&text);
    if Memory::default().keeper().import(&text).is_ok() {
        assert!(records.is_ok());
    }
    if let Ok(records) = &records {
        let mut twice = Records::from_json(&records.to_json()).unwrap();
        twice.merge(records.clone());
        assert_eq!(&twice, records);
        assert_eq!(
            Records::from_json(&records.with_replays(2).to_json()).unwrap().replays(),
            records.replays().min(2)
        );
        assert!(records.streak(chance.pick(&[0, 20_800, u32::MAX])) < 1000);
    }
    save.map(|session| play_on(session, chance)).is_ok() || records.is_ok()
}

fn stored_levels(chance: &mut Chance) -> bool {
    const WORDS: &str = "[|]|{|}|\"|,|null|true|false|0|9|4294967295|8640000000000000|\\n|@|1|#|\
                         \\nrival: easy\\n|{\"by\":1,\"count\":7},|garden|gone";
    let text = mutate_text(library::EXPORT, WORDS, chance);
    let memory = Memory::default();
    let mut keeper = memory.keeper();
    keeper.import(library::EXPORT).unwrap();
    let before = memory.texts();
    if keeper.import(&text).is_err() {
        assert_eq!(memory.texts(), before);
        return false;
    }
    let levels = keeper.levels(0);
    keeper.import(&text).unwrap();
    assert_eq!(keeper.levels(0).len(), levels.len(), "a second import adds nothing");
    for sheet in levels.iter().filter(|sheet| !sheet.text.is_empty()) {
        editor::assert_usable(&Draft::parse(&sheet.text).unwrap());
    }
    true
}

/// Does what a player might do with a game that was accepted, and stores the result.
fn play_on(mut session: Session, chance: &mut Chance) {
    for _ in 0..12 {
        match chance.below(12) {
            0 => session.rewind(chance.below(3) as u32),
            1 => session.pause(),
            2..6 => press(&mut session, chance.pick(&["U", "R", "D", "L"])),
            _ => session.advance(100.0),
        }
        assert!((0.0..=1.0).contains(&session.slide()));
    }
    assert_sound(session.board());
    assert!(matches!(Survey::of(session.board(), 0).ways.len(), 3 | 4));
    assert!(TitleProgress::of(session.board()).title <= 6);
    let (mut keeper, mut ended) = (Memory::default().keeper(), session.clone());
    keeper.end(&mut ended, 1);
    assert_eq!(Records::from_json(&keeper.export(1)), Ok(keeper.records()));
    let save = Save::from_json(&Save::of(&session, 1).unwrap().to_json()).unwrap();
    assert_eq!(save.resume().unwrap().board(), session.board());
}

fn fuzz(target: Target, cases: impl Iterator<Item = u32>) {
    let (mut tried, mut accepted) = (0, 0);
    for case in cases {
        let result = catch_unwind(|| target(&mut Chance::new(case)));
        accepted += u32::from(result.unwrap_or_else(|_| panic!("case {case} failed")));
        tried += 1;
    }
    println!("{tried} cases, {accepted} accepted");
    assert!(0 < accepted && accepted < tried, "the cases should fall on both sides");
}

fn long_run() -> impl Iterator<Item = u32> {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (start, seconds) = (Instant::now(), setting("FUZZ_SECONDS", 60));
    (setting("FUZZ_FROM", 0)..).take_while(move |_| start.elapsed().as_secs() < seconds.into())
}

#[test]
fn rules_text_briefly() {
    fuzz(rules_text, 0..4_000);
}

#[test]
fn replay_link_briefly() {
    fuzz(replay_link, 0..4_000);
}

#[test]
fn level_text_briefly() {
    fuzz(level_text, 0..2_000);
}

#[test]
fn stored_levels_briefly() {
    fuzz(stored_levels, 0..1_000);
}

#[test]
fn stored_json_briefly() {
    fuzz(stored_json, 0..4_000);
}

#[test]
#[ignore = "runs for FUZZ_SECONDS"]
fn rules_text_at_length() {
    fuzz(rules_text, long_run());
}

#[test]
#[ignore = "runs for FUZZ_SECONDS"]
fn replay_link_at_length() {
    fuzz(replay_link, long_run());
}

#[test]
#[ignore = "runs for FUZZ_SECONDS"]
fn stored_json_at_length() {
    fuzz(stored_json, long_run());
}

#[test]
#[ignore = "runs for FUZZ_SECONDS"]
fn level_text_at_length() {
    fuzz(level_text, long_run());
}

#[test]
#[ignore = "runs for FUZZ_SECONDS"]
fn stored_levels_at_length() {
    fuzz(stored_levels, long_run());
}
