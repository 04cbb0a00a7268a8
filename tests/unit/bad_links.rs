//! Links that are cut short, altered, newer or past the limits.

use super::kit::bots::{forager, steer};
use super::kit::damage::{link_of, seal, unseal};
use super::kit::{outcome, run, wait};
use crate::play::{Identity, Phase, Session};
use crate::replay::ReplayError::{self, Damaged, Newer, NotAReplay, TooLarge, TooManySteps};
use crate::replay::{Record, Run};
use crate::rules::Key;
use crate::world::MAX_STEPS;

fn link() -> String {
    steer(run("modes=big"), 200, forager).replay()
}

fn refusal(link: &str) -> Option<ReplayError> {
    Run::from_replay(link).err()
}

/// A classic game on seed 1, from its steps and the numbers that follow `helped`.
fn classic(steps: u32, turns: &[u32]) -> String {
    link_of(&[&[1, 0, 1, steps, 0], turns].concat())
}

#[test]
fn a_link_cut_at_either_end_is_damaged() {
    let link = link();
    for cut in 1..=link.len() - 8 {
        assert_eq!([refusal(&link[cut..]), refusal(&link[..link.len() - cut])], [Some(Damaged); 2]);
    }
    assert_eq!(refusal("https://example.org/#replay="), Some(Damaged));
}

#[test]
fn text_that_is_no_link_is_not_called_damaged() {
    for text in ["", "hello there", "你好", "size=10", "https://example.org/commit/0123abcd4567"]
    {
        assert_eq!(refusal(text), Some(NotAReplay), "{text}");
    }
}

#[test]
fn a_link_with_any_character_changed_or_lost_is_damaged() {
    let link = link();
    for place in 0..link.len() {
        for other in ["", "A", "z", "0", "f", "-", "é"] {
            let altered = format!("{}{other}{}", &link[..place], &link[place + 1..]);
            assert_eq!(refusal(&altered), (altered != link).then_some(Damaged), "{altered}");
        }
    }
}

#[test]
fn a_valid_checksum_does_not_excuse_missing_or_extra_bytes() {
    let bytes = unseal(&link());
    for end in 0..bytes.len() {
        assert_eq!(refusal(&seal(&bytes[..end])), Some(Damaged));
    }
    assert_eq!(refusal(&seal(&[&bytes[..], &[0]].concat())), Some(Damaged));
}

#[test]
fn a_valid_checksum_does_not_excuse_an_impossible_game() {
    assert_eq!(refusal(&classic(10, &[0])), None);
    for (fault, link) in [
        ("steps after the crash", classic(11, &[0])),
        ("a turn after the last step", classic(3, &[1, 3 << 1])),
        ("a turn far past it", classic(3, &[2, 2, u32::MAX])),
        ("a reversal", classic(3, &[2, 1 << 1, 0])),
        ("more turns than bytes", classic(3, &[u32::MAX])),
        ("more rules than bytes", link_of(&[1, u32::MAX])),
        (
            "a maze too large",
            link_of(&[1, 2, Key::Size as u32, 6, Key::Maze as u32, 1, 1, 0, 0, 0]),
        ),
        ("version 0", link_of(&[0, 0, 1, 0, 0, 0])),
    ] {
        assert_eq!(refusal(&link), Some(Damaged), "{fault}");
    }
}

#[test]
fn an_impossible_turn_stops_a_replay_every_time() {
    let mut replay = Session::watching(Record::from_text(&classic(5, &[2, 2 << 1, 0])).unwrap());
    for _ in 0..3 {
        assert_eq!(replay.seek(5), Err(Damaged));
        assert_eq!(replay.race(Identity::default()).err(), Some(Damaged));
        replay.resume();
        wait(&mut replay, 1_000);
        assert_eq!((replay.phase, replay.board().steps), (Phase::Paused, 2));
    }
}

#[test]
fn a_newer_version_key_or_value_says_so() {
    let with_rule = |key: usize, value| link_of(&[1, 1, key as u32, value, 1, 0, 0, 0]);
    assert_eq!(refusal(&with_rule(Key::Modes as usize, 1)), None);
    for link in [
        link_of(&[3, 99, 99]),
        with_rule(Key::ALL.len(), 1),
        with_rule(Key::Modes as usize, 1 << 20),
        with_rule(Key::Preset as usize, 100),
    ] {
        assert_eq!(refusal(&link), Some(Newer));
    }
}

#[test]
fn a_link_may_have_a_million_bytes_and_no_more() {
    let padded = |length: usize| link() + &" ".repeat(length - link().len());
    assert_eq!([refusal(&padded(1_000_000)), refusal(&padded(1_000_001))], [None, Some(TooLarge)]);
}

#[test]
fn too_many_steps_are_refused_without_playing_any() {
    assert!(Record::from_link(&classic(MAX_STEPS, &[0])).is_ok());
    for steps in [MAX_STEPS + 1, u32::MAX] {
        assert_eq!(Record::from_link(&classic(steps, &[0])), Err(TooManySteps));
    }
}

#[test]
fn a_live_game_ends_at_the_step_limit_with_its_score() {
    // One apple, and then round and round the same column.
    let mut record = steer(run("edges=wrap"), 10, forager).record;
    record.steps = MAX_STEPS - 3;
    let mut game = Session::new(Run::from_record(record).unwrap(), Identity::default());
    let score = game.board().snakes[0].score;
    game.resume();
    wait(&mut game, 1_000);
    assert_eq!((game.phase, outcome(game.board())), (Phase::Over, Some("limit")));
    assert_eq!((game.record().steps, game.board().snakes[0].score), (MAX_STEPS, score));
    assert!(score > 0 && Record::from_link(&game.record().to_text()).is_ok());
}
