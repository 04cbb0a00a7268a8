//! Whole games on levels: random ones, the computer's, and what the session makes of them.

use super::kit::bots::steer;
use super::kit::levels::{after, level};
use super::kit::{Chance, assert_sound, outcome, press};
use crate::autopilot::Autopilot;
use crate::play::{Identity, Session, Survey};
use crate::replay::Run;
use crate::rules::Rival;
use crate::world::Direction;

#[test]
fn any_level_stays_sound_and_replays() {
    let mut touches = 0;
    for case in 0..1_000 {
        let chance = &mut Chance::new(case);
        let level = chance.level(9, 1 + usize::from(case % 4 == 0));
        let mut copy = level.start(case).world;
        let run = steer(level.start(case), 80, |board, player| {
            assert_sound(board);
            touches += u32::from(board.snakes[player].last_step.touch.is_some());
            for way in Survey::of(board, player).ways.iter().filter(|_| board.snakes.len() == 1) {
                let is_safe = board.is_safe(player, Direction::from_name(way.direction).unwrap());
                assert!(way.free > 0 || !is_safe || way.obstacle == Some("closing"), "{level}");
            }
            let ways = [(); 6].map(|()| chance.pick(Direction::ALL));
            ways.into_iter().find(|&way| board.is_safe(player, way)).unwrap_or(ways[0])
        });
        assert_sound(run.board());
        assert_eq!(Run::from_replay(&run.replay()).as_ref(), Ok(&run), "{level}");
        copy.copy_from(&run.world);
        assert_eq!(copy, run.world, "{level}");
    }
    assert!(touches > 2_000, "{touches}");
}

#[test]
fn the_computer_never_walks_into_a_piece_while_it_has_a_choice() {
    for case in 0..300 {
        let level = Chance::new(case).level(9, 1 + case as usize % 2);
        let mut pilots = [Autopilot::new(), Autopilot::rival(Rival::Medium)];
        steer(level.start(0), 40, |board, player| {
            let way = pilots[player].choose(board, player);
            let has_a_choice = Direction::ALL.iter().any(|&way| board.is_safe(player, way));
            let is_open = board.enter(player, board.snakes[player].head(), way).is_some();
            // Against another snake, a crash of both can be the best that there is.
            let foe_is_near = board.rules.players > 1
                && !Direction::ALL
                    .iter()
                    .all(|&way| board.is_safe(1 - player, way) || !board.may_turn(1 - player, way));
            assert!(is_open || !has_a_choice || foe_is_near, "step {} of\n{level}", board.steps);
            way
        });
    }
}

#[test]
fn the_autopilot_takes_keys_tunnels_and_the_exit() {
    let mut pilot = Autopilot::new();
    let level = level(
        "@..<.#.....;..K..#.....;.....D..*..;..1..#.....;###########;.....E...1.;...........",
    );
    let run = steer(level.start(0), 200, |board, _| pilot.choose(board, 0));
    assert_eq!(outcome(run.board()), Some("won"));
}

#[test]
fn the_survey_tells_of_pieces_and_of_an_open_exit() {
    let run = after(&level("length: 1;.v...E;.@._.D;.C....;......"), "");
    let survey = Survey::of(run.board(), 0);
    let ways = survey.ways.iter().map(|way| {
        let pieces: Vec<_> = way.pieces.iter().map(|piece| (piece.kind, piece.steps)).collect();
        (way.free, way.obstacle, pieces)
    });
    assert!(ways.eq([
        (3, Some("wall"), vec![("plate", 2), ("door", 4)]),
        (0, Some("arrow"), vec![("arrow", 1)]),
        (1, None, vec![("crate", 1)]),
    ]));
    assert_eq!(survey.exit.map(|exit| (exit.right, exit.down)), Some((4, -1)));
}

#[test]
fn a_session_tells_what_each_piece_did_and_any_key_leaves_an_arrow() {
    let run = level("speed: manual;length: 2;@KD1#1>_=*C..;............E").start(0);
    let mut session = Session::new(run, Identity::default());
    press(&mut session, "RRRRLRRR");
    let events: Vec<_> = session.events.take().into_iter().map(|event| event.name()).collect();
    assert_eq!(session.board().steps, 8);
    assert_eq!(
        events,
        ["started", "key", "door", "tunnel", "arrow", "plate", "gate", "apple", "exit", "crate"]
    );
}
