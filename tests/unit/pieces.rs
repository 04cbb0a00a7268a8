//! Each piece of a level, and the pairs that bear on each other.

use super::kit::levels::{after, level, play};
use super::kit::outcome;
use crate::replay::Run;
use crate::rules::{Map, Rules};
use crate::world::{Board, Cell, Direction, Touch};

#[track_caller]
fn assert_wall(board: Board) {
    assert_eq!(outcome(&board), Some("wall"));
}

#[test]
fn a_snake_unrolls_from_its_start() {
    play("length: 4", "RR", "@.....|ooA...");
    play("length: 4", "RRRRR", "@.....|..oooA");
}

#[test]
fn a_placed_apple_is_not_replaced() {
    play("length: 1", "RR", "@*...*|.oA..*");
}

#[test]
fn an_exit_is_floor_until_the_goal_is_met() {
    let board = play("length: 1", "RRR", "@E.*..|.EoA..");
    assert!(outcome(&board).is_none() && board.is_exit_open() && board.has_exit_just_opened());
    let board = play("length: 1", "RRR", "@*.E..|..oA..");
    assert_eq!((outcome(&board), board.has_exit_just_opened()), (Some("won"), false));
}

#[test]
fn without_an_exit_the_goal_wins() {
    assert_eq!(outcome(&play("length: 1", "RR", "@**|ooA")), Some("won"));
    assert_eq!(outcome(&play("length: 1;goal: 1", "R", "@*.*|oA.*")), Some("won"));
    assert_eq!(outcome(&play("length: 1;goal: none", "R", "@*..|oA..")), None);
}

#[test]
fn a_crate_is_pushed_onto_floor_or_a_plate() {
    let board = play("length: 1", "RR", "@C._..|..AC..");
    let [from, to] = [2, 3].map(|x| Cell { x, y: 2 });
    assert_eq!(board.snakes[0].last_step.touch, Some(Touch::Pushed { from, to }));
    play("length: 1;edges: wrap;facing: right", "R", "....@C|C....A");
}

#[test]
fn a_crate_against_anything_else_is_a_wall() {
    for behind in ["#", "C", "*", "E", "K", "D", ">", "=", "1.1"] {
        let picture = format!("_@C{behind}|_AC{behind}");
        assert_wall(play("facing: right", "R", &picture));
    }
    assert_wall(play("facing: right", "R", "....@C|....AC"));
}

#[test]
fn a_body_blocks_a_crate_even_with_a_tail_that_is_leaving() {
    assert_wall(play("length: 5", "DRRUL", "@C.|oCA\n...|ooo"));
    play("length: 4", "DRRUL", "@C.|CAo\n...|.oo");
}

#[test]
fn gates_are_open_while_every_plate_is_pressed() {
    play("length: 2", "R", "@_._=.|oA._=.");
    let board = play("length: 2", "RR", "@__.=.|.oA./.");
    assert!(board.pieces.gates[0].moved);
    play("length: 2", "RRR", "@__.=.|._oA=.");
    play("length: 1", "R", "@C_.=.|.AC./.");
}

#[test]
fn a_tail_holds_a_gate_for_the_step_in_which_it_leaves_the_plate() {
    play("length: 3", "RRRR", "@_..=.|._ooA.");
    assert_wall(play("length: 2", "RRRR", "@_..=.|._oA=."));
}

#[test]
fn a_gate_never_closes_on_a_snake() {
    let board = play("length: 2", "RRR", "@_=..=|._oA.=");
    assert_eq!(outcome(&board), None);
    play("length: 2", "RRRR", "@_=..=|._=oA=");
}

#[test]
fn a_door_takes_one_key() {
    assert_wall(play("facing: right", "R", "@DK|ADK"));
    assert_wall(play("length: 1", "RRRR", "@KD.D.|...AD."));
    assert_eq!(play("length: 1", "RRR", "@KKD.D|...A.D").snakes[0].keys, 1);
}

#[test]
fn an_arrow_overrules_steering_and_is_a_wall_head_on() {
    for moves in ["RR", "RU", "RL", "RD"] {
        play("length: 2", moves, "...|...\n@v.|.o.\n...|.A.");
    }
    let head_on = play("facing: right", "R", "@<.|A<.");
    assert_eq!(outcome(&head_on), Some("arrow"));
    let board = after(&level("...;@v.;..."), "R").world.board;
    let safe = Direction::ALL.iter().filter(|&&way| board.is_safe(0, way));
    assert!(safe.eq(&[Direction::Down]));
}

#[test]
fn an_arrow_into_a_door_needs_the_key() {
    assert_wall(play("length: 1", "RRD", "@.>D.|..AD.\n.....|....."));
    play("length: 1", "RRD", "@K>D.|..>A.\n.....|.....");
}

#[test]
fn an_arrow_does_not_turn_a_twin_back_on_its_neck() {
    let board = play("length: 1;modes: twin;goal: none", "RRL", "@>*.|Ao..");
    assert_eq!(outcome(&board), None);
}

#[test]
fn a_tunnel_keeps_the_direction() {
    let board = play("length: 3", "R", "@1#1..|o1#A..");
    assert!(board.snakes[0].last_step.jumped());
    play("length: 3", "RRR", "@1#1..|.1#ooA");
}

#[test]
fn a_body_on_either_end_shuts_a_tunnel() {
    let picture = "@1#1.|o1#oo\n..#..|..#Ao";
    assert_eq!(outcome(&play("length: 6;facing: right", "RRDLU", picture)), Some("self"));
    let run = after(&level("length: 9;@1.1;...."), "RDLUL");
    assert_eq!(outcome(run.board()), Some("self"));
}

#[test]
fn two_snakes_cannot_push_into_one_cell() {
    assert_eq!(outcome(&play("", "R L", "@C.C@|AC.CB")), Some("draw"));
    let board = play("", "R L", "@C.@|AC.B");
    assert_eq!((outcome(&board), board.winner()), (Some("wall"), Some(1)));
}

#[test]
fn the_first_snake_through_the_exit_wins_whatever_the_scores() {
    let board = play("length: 1", "RR RR", "@*..|.oA.\n@.E.|..B.");
    assert_eq!((outcome(&board), board.winner()), (Some("won"), Some(1)));
}

#[test]
fn a_board_has_room_for_four_snakes() {
    let marks = b"@....@@*....@.....".to_vec();
    let map = Map { width: 6, height: 3, marks, facing: Some(Direction::Right), ..Map::default() };
    let mut run =
        Run::start(Rules { players: 4, apples: 0, ..Rules::default() }.on(map).unwrap(), 0);
    run.step(&[Direction::Right, Direction::Down]);
    run.step(&[Direction::Right, Direction::Right]);
    let crashed = run.board().snakes.iter().map(|snake| snake.crash.is_some());
    assert!(crashed.eq([false, true, false, false]));
    assert_eq!((outcome(run.board()), run.board().winner()), (None, None));
}

#[test]
fn random_apples_keep_off_pieces_and_out_of_pockets() {
    let level = level("apples: 10;goal: none;@._#..;.E>#..");
    let cells: Vec<_> = level.start(0).board().food.iter().map(|food| food.cell.x).collect();
    assert!(cells.len() == 2 && cells.iter().all(|&x| x < 2), "{cells:?}");
}

#[test]
fn a_thorn_stops_a_head_and_a_crate_as_a_wall_does() {
    assert_wall(play("length: 1;facing: right", "RR", "@.x | .AX"));
    assert_wall(play("length: 1;facing: right", "R", "@CX | ACX"));
}
