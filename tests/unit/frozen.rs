//! What players stored with earlier releases opens whole. If a test here fails, the change is
//! wrong and the fixture is right: docs/formats.md says how to change a rule.

use std::sync::LazyLock;

use miniserde::{Deserialize, json};

use super::kit::{cells, head, outcome, rules};
use crate::play::{Phase, Save};
use crate::records::Records;
use crate::replay::{Record, Run};
use crate::rules::{Maze, Mode, Preset, Rules};
use crate::stored::Stored;

pub(super) const SAVE: &str = include_str!("../frozen/save.json");
pub(super) const EXPORT: &str = include_str!("../frozen/export.json");
pub(super) const MODE_STEPS: &str = include_str!("../frozen/mode-steps.txt");
pub(super) const GRAVITY_STEPS: &str = include_str!("../frozen/gravity-steps.txt");
pub(super) static LINKS: LazyLock<Vec<Link>> =
    LazyLock::new(|| json::from_str(include_str!("../frozen/links.json")).unwrap());

#[derive(Deserialize)]
pub(super) struct Link {
    name: String,
    pub link: String,
    steps: u32,
    outcome: Option<String>,
    scores: Vec<u32>,
    heads: Vec<Vec<u8>>,
}

/// The parts of an export that these tests look into.
#[derive(Deserialize)]
struct Export {
    setups: Vec<Table>,
    saves: Vec<json::Value>,
}

#[derive(Deserialize)]
struct Table {
    rules: String,
    top: Vec<Entry>,
    helped: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    score: u32,
    replay: String,
}

pub(super) fn exported_saves() -> &'static [String] {
    static SAVES: LazyLock<Vec<String>> = LazyLock::new(|| {
        json::from_str::<Export>(EXPORT).unwrap().saves.iter().map(json::to_string).collect()
    });
    &SAVES
}

#[test]
fn every_link_ends_as_it_always_did() {
    for link in LINKS.iter() {
        let run =
            Run::from_replay(&link.link).unwrap_or_else(|error| panic!("{}: {error}", link.name));
        let board = run.board();
        let scores: Vec<_> = board.snakes.iter().map(|snake| snake.score).collect();
        let heads: Vec<_> =
            board.snakes.iter().map(|snake| vec![snake.head().x, snake.head().y]).collect();
        assert_eq!(
            (board.steps, outcome(board), &scores, &heads),
            (link.steps, link.outcome.as_deref(), &link.scores, &link.heads),
            "{}",
            link.name
        );
        assert_eq!(run.record.helped, link.name == "helped");
    }
}

#[test]
fn the_links_cover_every_preset_mode_and_maze() {
    let all: Vec<Rules> =
        LINKS.iter().map(|link| Run::from_replay(&link.link).unwrap().record.rules).collect();
    for &preset in Preset::ALL {
        assert!(all.iter().any(|rules| rules.preset == preset), "{preset:?}");
    }
    let later = MODE_STEPS.lines().map(|line| line.split(' ').next().unwrap());
    let later: Vec<_> = later.map(|link| Record::from_text(link).unwrap().rules).collect();
    for &mode in Mode::ALL {
        assert!(all.iter().chain(&later).any(|rules| rules.has(mode)), "{mode:?}");
    }
    for &maze in Maze::ALL {
        assert!(all.iter().any(|rules| rules.maze == maze), "{maze:?}");
    }
}

#[test]
fn the_save_resumes_where_it_was() {
    let session = Save::from_json(SAVE).unwrap().resume().unwrap();
    let board = session.board();
    assert_eq!((session.phase, &board.rules), (Phase::Paused, &Rules::default()));
    assert_eq!((board.steps, board.snakes[0].score), (150, 12));
    assert_eq!((head(board), cells(board, 0).len()), ((13, 9), 15));
    assert_eq!(board.time_ms(), 18_750);
    assert!(Save::of(&session, 0).unwrap().to_json().contains(r#""slide":438"#));
    assert_eq!(session.identity.started_at, 1_797_152_400_000);
}

#[test]
fn the_export_keeps_its_bests_and_days() {
    let records = Records::from_json(EXPORT).unwrap();
    let bests =
        ["", "preset=neon", "size=6&length=1", "size=12"].map(|text| records.best(&rules(text)));
    assert_eq!(bests, [Some(23), Some(270), Some(35), None]);
    assert_eq!((records.replays(), records.streak(20_800)), (10, 3));
    assert_eq!(
        records.daily_best(20_800).map(|best| best.score),
        records.best(&rules("size=16&modes=big"))
    );
}

#[test]
fn the_exports_replays_earn_their_scores() {
    for table in json::from_str::<Export>(EXPORT).unwrap().setups {
        for entry in table.top.iter().chain(&table.helped) {
            let run = Run::from_replay(&entry.replay).unwrap();
            assert_eq!(
                (run.record.rules.clone(), run.board().leader().score),
                (rules(&table.rules), entry.score)
            );
        }
    }
}

#[test]
fn the_exports_saves_resume_with_their_ghosts() {
    let found = exported_saves().iter().map(|text| {
        let session = Save::from_json(text).unwrap().resume().unwrap();
        (session.board().steps, head(session.board()), session.lead())
    });
    assert_eq!(found.collect::<Vec<_>>(), [(150, (13, 9), None), (90, (2, 18), Some(10))]);
}
