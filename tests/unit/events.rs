//! What a session says has happened.

use super::kit::{press, session, wait};
use crate::play::Session;

fn events(game: &mut Session) -> Vec<&'static str> {
    game.events.take().iter().map(|event| event.name()).collect()
}

#[test]
fn a_game_tells_its_life_in_order_and_once() {
    let mut game = session("speed=manual");
    press(&mut game, "UUUUULLLLL");
    assert_eq!(events(&mut game), ["started", "apple"]);
    press(&mut game, "R");
    game.pause();
    press(&mut game, "LLLLLL");
    assert_eq!(events(&mut game), ["refused", "paused", "resumed", "ended"]);
    game.rewind(1);
    assert_eq!(events(&mut game), ["helped", "rewound"]);
    assert_eq!(events(&mut game), [""; 0]);
}

#[test]
fn events_that_nobody_takes_do_not_pile_up() {
    let mut game = session("size=6");
    game.set_autopilot(true);
    game.set_fast_forward(true);
    wait(&mut game, 1000);
    assert_eq!(events(&mut game), ["started", "helped", "promoted", "apple", "ended"]);
}
