//! Replays: playing, seeking and stepping.

use super::kit::bots::{forager, steer, tourist};
use super::kit::{Chance, press, run, wait};
use crate::play::{Phase, Session};
use crate::replay::Run;

fn watch(run: &Run) -> Session {
    Session::watching(run.record.clone())
}

#[test]
fn seeking_anywhere_in_a_long_game_equals_playing_through() {
    let mut played = run("size=30&length=1&modes=big,pace");
    let mut stops = Vec::new();
    for step in [0, 1, 777, 19_999, 20_000, 20_001, 39_999, 40_000, 45_678, 50_000] {
        let more = step - played.board().steps;
        played = steer(played, more, tourist);
        stops.push(played.board().clone());
    }
    assert_eq!(played.board().steps, 50_000);
    let (mut replay, mut chance) = (watch(&played), Chance::new(1));
    for _ in 0..60 {
        let stop = &stops[chance.below(stops.len())];
        replay.seek(stop.steps).unwrap();
        assert_eq!(replay.board(), stop);
    }
}

#[test]
fn a_replay_plays_at_the_games_speed_times_its_rate() {
    for (text, rate, steps) in [("", 1.0, 8), ("speed=5", 4.0, 20), ("speed=manual", 0.5, 4)] {
        let mut replay = watch(&steer(run(text), 100, forager));
        replay.replay_rate = rate;
        replay.resume();
        wait(&mut replay, 1_001);
        assert_eq!(replay.board().steps, steps, "{text}");
    }
}

#[test]
fn a_finished_replay_slides_to_its_end_and_can_be_played_again() {
    let won = steer(run("size=6&length=1&speed=50"), 2_000, tourist);
    let mut replay = watch(&won);
    replay.resume();
    while replay.phase == Phase::Running {
        wait(&mut replay, 1);
    }
    assert_eq!((replay.phase, replay.board()), (Phase::Over, won.board()));
    assert!(replay.slide() < 0.5);
    replay.resume();
    assert_eq!((replay.phase, replay.board().steps), (Phase::Running, 0));
}

#[test]
fn an_unfinished_replay_stops_at_its_last_step() {
    let mut replay = watch(&steer(run(""), 4, forager));
    replay.resume();
    wait(&mut replay, 2_000);
    replay.step();
    assert_eq!((replay.phase, replay.board().steps, replay.slide()), (Phase::Paused, 4, 1.0));
    assert_eq!(replay.board().time_ms(), 500);
}

#[test]
fn a_replay_cannot_be_steered_or_rewound() {
    let run = steer(run(""), 50, forager);
    let mut replay = watch(&run);
    replay.seek(u32::MAX).unwrap();
    press(&mut replay, "UL");
    replay.rewind(2);
    replay.set_autopilot(true);
    assert_eq!(
        (replay.phase, replay.board(), replay.record()),
        (Phase::Paused, run.board(), &run.record)
    );
}
