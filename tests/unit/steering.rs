//! Keys, and the turns that wait for a step.

use super::kit::{head, outcome, press, session, wait};
use crate::play::{Identity, Phase, Session};
use crate::replay::Run;
use crate::world::Direction;

/// A classic game just after its first step, with the head at (11, 10).
fn under_way() -> Session {
    let mut game = session("");
    press(&mut game, "R");
    wait(&mut game, 1);
    game
}

/// The cells that the head enters in the next steps, as the clock runs.
fn path<const STEPS: usize>(game: &mut Session) -> [(u8, u8); STEPS] {
    std::array::from_fn(|_| {
        wait(game, 125);
        head(game.board())
    })
}

#[test]
fn the_game_waits_for_the_first_key_and_answers_it_at_once() {
    let mut game = session("");
    wait(&mut game, 1_000);
    assert_eq!((game.phase, game.board().steps), (Phase::Ready, 0));
    press(&mut game, "U");
    wait(&mut game, 1);
    assert_eq!((game.phase, head(game.board())), (Phase::Running, (10, 9)));
}

#[test]
fn the_reverse_key_starts_a_long_snake_forward_and_a_lone_cell_backward() {
    for (rules, after) in [("", (11, 10)), ("length=1", (9, 10))] {
        let mut game = session(rules);
        press(&mut game, "L");
        assert_eq!(path(&mut game), [after], "{rules}");
    }
}

#[test]
fn two_turns_within_a_step_make_a_u_turn() {
    let mut game = under_way();
    press(&mut game, "UL");
    assert_eq!(path(&mut game), [(11, 9), (10, 9), (9, 9)]);
}

#[test]
fn two_turns_within_a_step_make_a_sidestep() {
    let mut game = under_way();
    press(&mut game, "DR");
    assert_eq!(path(&mut game), [(11, 11), (12, 11), (13, 11)]);
}

#[test]
fn the_reverse_key_does_nothing() {
    let mut game = under_way();
    press(&mut game, "L");
    assert_eq!(path(&mut game), [(12, 10), (13, 10)]);
}

#[test]
fn repeats_and_reversals_take_no_place_in_the_queue() {
    let mut game = under_way();
    press(&mut game, "RRLUUDL");
    assert_eq!(path(&mut game), [(11, 9), (10, 9)]);
}

#[test]
fn of_ten_mashed_turns_only_two_play_out() {
    let mut game = under_way();
    press(&mut game, "URDLURDLUL");
    assert_eq!(path(&mut game), [(11, 9), (12, 9), (13, 9), (14, 9)]);
}

#[test]
fn a_key_at_any_moment_of_a_step_turns_in_the_next() {
    for ms in 0..125 {
        let mut game = under_way();
        wait(&mut game, ms);
        press(&mut game, "U");
        assert_eq!(game.live().unwrap().next_turn(0), Some(Direction::Up), "the eyes show it");
        wait(&mut game, 125 - ms);
        assert_eq!(head(game.board()), (11, 9), "after {ms} ms");
    }
}

#[test]
fn a_key_resumes_and_outranks_turns_from_before_the_pause() {
    let mut game = under_way();
    press(&mut game, "UL");
    game.pause();
    press(&mut game, "D");
    assert_eq!(path(&mut game), [(11, 11), (11, 12)]);
}

#[test]
fn the_result_stays_whatever_is_pressed() {
    let mut game = under_way();
    wait(&mut game, 2_000);
    let end = game.board().clone();
    press(&mut game, "URDL");
    game.pause();
    game.resume();
    game.step();
    wait(&mut game, 500);
    assert_eq!((game.phase, outcome(&end), game.board()), (Phase::Over, Some("wall"), &end));
}

/// A game in which a turn would eat an apple, and that turn.
fn beside_apple(text: &str) -> (Session, Direction) {
    let turn_to_apple = |seed| {
        let run = Run::new(text, seed).unwrap();
        let (board, head) = (run.board(), run.board().snakes[0].head());
        let has_apple =
            |&way: &Direction| board.food_at(board.neighbour(head, way).unwrap()).is_some();
        let way = [Direction::Up, Direction::Down].into_iter().find(has_apple)?;
        Some((Session::new(run, Identity::default()), way))
    };
    (0..).find_map(turn_to_apple).unwrap()
}

#[test]
fn waiting_turns_are_dropped_when_the_head_jumps() {
    for (modes, next) in [("", Some(Direction::Left)), ("twin", None), ("portal", None)] {
        let (mut game, way) = beside_apple(&format!("size=16&modes={modes}"));
        game.turn(0, way);
        press(&mut game, "L");
        wait(&mut game, 1);
        assert_eq!(
            (game.board().snakes[0].apples, game.live().unwrap().next_turn(0)),
            (1, next),
            "{modes}"
        );
    }
}

#[test]
fn the_step_after_a_jump_waits_for_the_player_to_find_the_head() {
    for (modes, step_ms) in [("", 125), ("twin", 425), ("portal", 425)] {
        let (mut game, way) = beside_apple(&format!("size=16&edges=wrap&modes={modes}"));
        game.turn(0, way);
        wait(&mut game, step_ms);
        assert_eq!(game.board().steps, 1, "{modes}");
        wait(&mut game, 126);
        assert_eq!(game.board().steps, 3, "{modes}");
    }
}
