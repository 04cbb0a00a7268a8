//! Saving and resuming.

use super::frozen::SAVE;
use super::kit::bots::{choices, forager, rambler, steer};
use super::kit::damage::link_of;
use super::kit::{Chance, head, press, run, session, wait};
use crate::play::{Identity, Phase, Save, Session};
use crate::replay::Run;
use crate::stored::Stored;
use crate::stored::StoredError::{self, Damaged, Newer};
use crate::world::Direction;

fn open(json: &str) -> Result<Session, StoredError> {
    Save::from_json(json)?.resume()
}

fn reopened(game: &Session) -> Session {
    open(&Save::of(game, 0).unwrap().to_json()).unwrap()
}

/// The frozen save with one field given another value.
fn with_field(name: &str, value: &str) -> String {
    SAVE.replace(&format!("\"{name}\":"), &format!("\"{name}\":{value},\"was\":"))
}

#[test]
fn resuming_at_any_step_under_any_rules_ends_the_same_as_playing_through() {
    for case in 0..150 {
        let start = Run::start(Chance::new(case).rules(14), case);
        let played_through = steer(start.clone(), 60, rambler(case));
        let (mut game, mut bot) = (Session::new(start, Identity::default()), rambler(case));
        while game.board().steps < played_through.board().steps && game.phase != Phase::Over {
            let step = game.board().steps;
            for (player, way) in choices(game.board(), &mut bot).into_iter().enumerate() {
                game.turn(player, way);
                game = reopened(&game);
            }
            if game.board().steps == step {
                game.step();
            }
        }
        assert_eq!(game.live().unwrap().run, played_through, "case {case}");
    }
}

#[test]
fn a_game_comes_back_paused_in_mid_step_with_its_turns_waiting() {
    let mut game = Session::new(run(""), Identity::new(1234, 0));
    press(&mut game, "R");
    wait(&mut game, 300);
    press(&mut game, "UL");
    let mut back = reopened(&game);
    assert_eq!(
        (back.phase, back.board().time_ms(), back.identity.started_at),
        (Phase::Paused, 375, 1234)
    );
    back.resume();
    wait(&mut back, 210);
    assert_eq!(head(back.board()), (12, 9));
}

#[test]
fn a_game_saved_before_its_first_step_obeys_the_next_key() {
    let mut game = session("");
    press(&mut game, "U");
    let mut back = reopened(&game);
    press(&mut back, "D");
    wait(&mut back, 1);
    assert_eq!(head(back.board()), (10, 11));
}

#[test]
fn a_manual_choice_to_go_straight_on_is_saved() {
    let mut game = session("speed=manual&players=2");
    press(&mut game, "R");
    let mut back = reopened(&game);
    back.turn(1, Direction::Up);
    assert_eq!(back.board().steps, 1);
}

#[test]
fn the_ghost_and_the_mark_of_help_are_saved() {
    let mut game = Session::new(steer(run(""), 100, forager), Identity::default())
        .race(Identity::default())
        .unwrap();
    game.set_hints(true);
    (0..5).for_each(|_| game.step());
    let back = reopened(&game);
    assert_eq!(back.ghost_board(), Some(steer(run(""), 5, forager).board()));
    assert!(back.record().helped);
}

#[test]
fn a_replay_is_not_saved() {
    assert!(Save::of(&Session::watching(run("").record), 0).is_none());
}

#[test]
fn the_score_comes_from_the_turns() {
    assert_eq!(open(&with_field("score", "999")).unwrap().board().snakes[0].score, 12);
}

#[test]
fn a_save_cut_short_is_damaged() {
    for end in 0..SAVE.trim_end().len() {
        assert_eq!(open(&SAVE[..end]).err(), Some(Damaged));
    }
}

#[test]
fn a_save_that_no_game_could_have_written_is_damaged() {
    let quoted = |link: String| format!("\"{link}\"");
    for (name, value) in [
        ("record", quoted("AQDq".into())),
        ("record", quoted(link_of(&[1, 0, 1, 99, 0, 0]))),
        ("ghost", quoted(run("size=50").replay())),
        ("turns", "[[\"sideways\"]]".into()),
        ("elapsed", u64::MAX.to_string()),
        ("startedAt", u64::MAX.to_string()),
        ("savedAt", "-1".into()),
        ("version", "0".into()),
    ] {
        assert_eq!(open(&with_field(name, &value)).err(), Some(Damaged), "{name}: {value}");
    }
}

#[test]
fn a_newer_save_or_record_says_so() {
    assert_eq!(open(r#"{"version":2,"game":[]}"#).err(), Some(Newer));
    assert_eq!(open(&with_field("record", &format!("\"{}\"", link_of(&[3])))).err(), Some(Newer));
}
