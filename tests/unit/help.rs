//! Rewind, hints and the autopilot, and the mark that they leave on a run.

use super::kit::bots::{forager, steer};
use super::kit::{head, press, run, session, wait};
use crate::play::{Identity, Phase, Session};
use crate::replay::Run;

/// A classic game that went straight on into the wall, at its tenth step.
fn crashed() -> Session {
    let mut game = session("");
    press(&mut game, "R");
    wait(&mut game, 2_000);
    game
}

#[test]
fn rewinding_returns_to_the_game_as_it_was() {
    let after = |steps| steer(run("modes=big,blocks,drift"), steps, forager);
    let mut game = Session::new(after(200), Identity::default());
    for (seconds, steps) in [(3, 176), (10, 96), (u32::MAX, 0)] {
        game.rewind(seconds);
        assert_eq!(
            (game.board(), &game.record().turns),
            (after(steps).board(), &after(steps).record.turns)
        );
        assert_eq!(game.board().time_ms(), u64::from(steps) * 125);
    }
    assert_eq!(game.phase, Phase::Ready);
}

#[test]
fn a_rewound_crash_plays_on_as_a_helped_run_with_a_working_link() {
    let mut game = crashed();
    assert!(!game.record().helped);
    game.rewind(1);
    assert_eq!((game.phase, head(game.board())), (Phase::Paused, (12, 10)));
    press(&mut game, "U");
    wait(&mut game, 260);
    let shared = Run::from_replay(&game.record().to_text()).unwrap();
    assert_eq!((head(shared.board()), shared.record.helped), ((12, 8), true));
}

#[test]
fn rewinding_nothing_is_no_help() {
    for (mut game, seconds) in [(session(""), 5), (crashed(), 0)] {
        game.rewind(seconds);
        assert!(!game.record().helped);
    }
}

#[test]
fn a_manual_game_rewinds_a_step_for_each_second() {
    let mut game = session("speed=manual");
    press(&mut game, "RRRUU");
    game.rewind(3);
    assert_eq!(game.board().steps, 2);
}

#[test]
fn hints_mark_a_run_for_good_once_it_has_begun() {
    let mut game = session("");
    game.set_hints(true);
    assert!(!game.record().helped && game.live().unwrap().path(false).is_some());
    game.step();
    game.set_hints(false);
    assert!(game.record().helped && game.live().unwrap().path(false).is_none());
}

#[test]
fn hints_stay_on_through_a_rewind() {
    let mut game = crashed();
    game.set_hints(true);
    game.rewind(1);
    assert!(game.live().unwrap().path(false).is_some());
}

#[test]
fn help_that_comes_after_the_end_marks_nothing() {
    let mut game = crashed();
    game.set_hints(true);
    game.set_autopilot(true);
    assert!(!game.record().helped);
}

#[test]
fn the_autopilot_marks_a_run_and_any_key_takes_it_back() {
    let mut game = session("");
    game.set_autopilot(true);
    wait(&mut game, 1);
    game.set_fast_forward(true);
    assert!(game.record().helped && game.fast_forward);
    press(&mut game, "U");
    assert!(!game.live().unwrap().autopilot && !game.fast_forward);
}

#[test]
fn nobody_is_made_to_steer_at_fast_forward() {
    let mut game = session("players=2");
    game.set_autopilot(true);
    game.set_fast_forward(true);
    assert!(!game.fast_forward);
}

#[test]
fn a_rival_is_no_help_and_its_turns_are_in_the_link() {
    let mut game = session("rival=hard");
    (0..8).for_each(|_| game.step());
    let shared = Run::from_replay(&game.record().to_text()).unwrap();
    assert_eq!((shared.board(), shared.record.helped), (game.board(), false));
}
