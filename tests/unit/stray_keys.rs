//! A key pressed by accident never costs a game.

use super::kit::{head, press, session, wait};
use crate::play::Phase;

#[test]
fn a_paused_step_is_drawn_whole_and_the_head_turns_where_it_is_drawn() {
    let mut game = session("");
    press(&mut game, "R");
    wait(&mut game, 135);
    assert!(game.slide() < 0.1);
    game.pause();
    assert_eq!((game.slide(), head(game.board())), (1.0, (12, 10)));
    press(&mut game, "D");
    wait(&mut game, 50);
    assert_eq!(game.slide(), 1.0, "it does not slide back");
    wait(&mut game, 70);
    assert_eq!(head(game.board()), (12, 11));
}

#[test]
fn a_first_key_into_a_wall_leaves_the_game_waiting() {
    for speed in ["2", "manual"] {
        for key in ["U", "L"] {
            let mut game = session(&format!("preset=pocket&edges=wall&speed={speed}"));
            press(&mut game, key);
            wait(&mut game, 1000);
            assert_eq!((game.phase, game.board().steps), (Phase::Ready, 0));
            press(&mut game, "D");
            wait(&mut game, 1);
            assert_eq!(head(game.board()), (0, 1));
        }
    }
}

#[test]
fn whoever_takes_over_from_the_autopilot_always_has_the_same_time() {
    for watched in (500..625).step_by(7) {
        let mut game = session("");
        game.set_autopilot(true);
        wait(&mut game, watched);
        game.set_autopilot(false);
        let steps = game.board().steps;
        wait(&mut game, 424);
        assert_eq!(game.board().steps, steps);
        wait(&mut game, 1);
        assert_eq!(game.board().steps, steps + 1);
    }
}

#[test]
fn fast_forward_slows_down_where_steps_take_much_thought() {
    let steps_in_a_frame = |rules| {
        let mut game = session(rules);
        game.set_autopilot(true);
        game.set_fast_forward(true);
        game.advance(16.0);
        let before = game.board().steps;
        game.advance(16.0);
        game.board().steps - before
    };
    assert!(steps_in_a_frame("") >= 16);
    assert!((1..=4).contains(&steps_in_a_frame("size=50&players=4&rival=hard")));
}

#[test]
fn a_round_that_is_rewound_keeps_its_winner_and_asks_everyone_again() {
    let mut game = session("players=2");
    (0..2).for_each(|player| game.get_ready(player));
    game.turn(0, crate::world::Direction::Up);
    wait(&mut game, 2000);
    assert_eq!(game.wins, [0, 1]);
    game.rewind(3);
    assert_eq!(
        (game.wins.clone(), [0, 1].map(|player| game.awaits(player))),
        (vec![0, 1], [true; 2])
    );
}
