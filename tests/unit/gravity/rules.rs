//! What a step does with gravity, piece by piece.

use crate::level::Level;
use crate::play::{Identity, Session, Survey};
use crate::replay::Run;
use crate::tests::kit::levels::{self, after, level};
use crate::tests::kit::{outcome, press};
use crate::world::{Board, Cell, Direction};

#[track_caller]
fn play(shape: &str, moves: &str, picture: &str) -> Board {
    levels::play(&format!("gravity: on;shape: {shape}"), moves, picture)
}

#[test]
fn a_fall_of_any_depth_is_one_step() {
    let picture = "
        .@...E | .....E
        ##.... | ##....
        ...... | ..oA..
        ...#.. | ...#..";
    let board = play("L", "RR", picture);
    assert_eq!((board.steps, board.fall.depth, outcome(&board)), (2, 2, None));
    assert!(board.hangs_by_one_cell());
}

#[test]
fn an_apple_holds_the_snake_up_until_it_is_eaten() {
    let map = "gravity: on;shape: L;.@....;##.*..;......;..##.E";
    assert_eq!(after(&level(map), "RR").board().fall.depth, 0);
    let fed = after(&level(map), "RRD").world.board;
    assert_eq!((fed.fall.depth, fed.snakes[0].cells().len()), (1, 3));
}

#[test]
fn a_head_that_falls_through_an_open_exit_wins_even_above_a_thorn() {
    let map = |apple| level(&format!("gravity: on;shape: L;.@...{apple};##....;...E..;..XX.."));
    assert_eq!(outcome(after(&map('.'), "RR").board()), Some("won"));
    assert_eq!(outcome(after(&map('*'), "RR").board()), Some("thorn"));
}

#[test]
fn a_thorn_is_harmless_while_anything_else_holds_the_snake() {
    assert_eq!(outcome(&play("L", "R", ".@..E | .oA.E \n ##X.. | ##X..")), None);
    assert_eq!(outcome(&play("L", "RR", ".@..E | ..oAE \n ##X.. | ##X..")), Some("thorn"));
    assert_eq!(outcome(&play("L", "RR", ".@..E | ....E \n ##... | ##oA.")), Some("fell"));
}

#[test]
fn a_fatal_step_is_taken_and_undone_and_a_blocked_one_is_refused() {
    let level = level("gravity: on;shape: LU;.X...E;.@....;#.....");
    let mut session = Session::new(level.start(0), Identity::default());
    let survey = Survey::of(session.board(), 0);
    assert_eq!((survey.ways[0].fall, survey.ways[0].danger), (0, None));
    press(&mut session, "ULR");
    assert_eq!((session.board().steps, outcome(session.board())), (1, None));
    let survey = Survey::of(session.board(), 0);
    assert_eq!((survey.ways[0].fall, survey.ways[0].danger), (1, Some("fell")));
    assert!(!session.board().is_safe(0, Direction::Right));
    press(&mut session, "R");
    assert_eq!(outcome(session.board()), Some("fell"));
    let replayed = Run::from_replay(&session.record().to_text()).unwrap();
    assert_eq!(replayed.board(), session.board());
    session.undo();
    assert_eq!(session.board(), after(&level, "R").board());
}

#[test]
fn a_crate_falls_and_makes_a_bridge() {
    let picture = "
        .@C..E | ..oA.E
        ###... | ###C..
        ...#.. | ...#..";
    play("L", "RR", picture);
    let [fall] =
        after(&level("gravity: on;shape: L;.@C..E;###...;......;...#.."), "R").board().fall.crates
            [..]
    else {
        panic!("one crate fell")
    };
    assert_eq!((fall.from, fall.to), (Cell { x: 3, y: 2 }, Cell { x: 3, y: 4 }));
}

#[test]
fn a_crate_is_lifted_and_drops_when_the_snake_has_gone() {
    play("L", "U", "...E | .C.E \n .C.. | .A.. \n .@.. | .o.. \n #### | ####");
    play("L", "RR", ".C.E | ...E \n .@.. | .CoA \n #### | ####");
}

#[test]
fn a_crate_is_lost_on_a_thorn_and_over_the_edge() {
    for under in ['X', '.'] {
        let board = play("L", "R", &format!(".@C.E | .oA.E \n ###{under}. | ###{under}."));
        assert!(board.fall.crates[0].is_lost && board.outcome.is_none());
    }
}

#[test]
fn a_snake_and_a_crate_that_rest_only_on_each_other_fall() {
    // The body curls round the crate, and only the tip of the tail stands on a wall.
    let level = level("gravity: on;shape: LDDRD;..@..E;..C...;......;......;..#...;......;.###..");
    let board = after(&level, "R").world.board;
    assert_eq!((board.fall.depth, board.fall.crates.len()), (1, 1));
}

#[test]
fn a_falling_head_takes_a_key_and_a_door_holds_until_it_is_entered() {
    let picture = "
        .@...E | .....E
        ##.K.. | ##....
        ...... | ..oA..
        ...D.. | ...D..
        ...#.. | ...#..";
    assert_eq!(play("L", "RR", picture).snakes[0].keys, 1);
    let opened = after(&level("gravity: on;shape: L;.@...E;##.K..;......;...D..;...#.."), "RRD");
    assert_eq!((opened.board().snakes[0].keys, opened.board().pieces().count()), (0, 1));
}

#[test]
fn a_gate_drops_what_stands_on_it_in_the_step_that_presses_the_plate() {
    let picture = "
        .@_.CE | .oA..E
        ###.=. | ###./.
        ...... | ....C.
        ....#. | ....#.";
    assert!(play("L", "R", picture).pieces.gates[0].moved);
}

#[test]
fn a_tunnel_holds_the_snake_until_its_tail_is_out() {
    play("L", "RR", ".@1.1.E | ..1.oAE \n ##..... | ##.....");
    let run = after(&level("gravity: on;shape: L;.@1.1..;##.....;E....#."), "RRR");
    assert_eq!(run.board().fall.depth, 1);
}

#[test]
fn a_snake_of_one_cell_turns_about_after_any_step() {
    let level = Level::parse("gravity: on\nlength: 1\nE@..\n####").unwrap();
    let run = after(&level, "RLL");
    assert_eq!(outcome(run.board()), Some("won"));
    assert_eq!(Run::from_replay(&run.replay()), Ok(run));
}

#[test]
fn the_survey_tells_ground_from_what_holds_nothing_up() {
    let below = |mark| {
        let run = level(&format!("gravity: on;shape: L;.@...E;#.....;#{mark}....")).start(0);
        let ways = Survey::of(run.board(), 0).ways;
        ways.into_iter().find(|way| way.direction == "down").and_then(|way| way.obstacle)
    };
    assert_eq!(['#', 'X', '.'].map(below), ["wall", "thorn", "fell"].map(Some));
}
