//! Random rules on small boards, played until they fill up.

use super::kit::bots::{choices, is_connected, rambler, steer};
use super::kit::{Chance, assert_sound, draw, outcome, run};
use crate::replay::Run;
use crate::world::{Board, Direction};

fn has_no_dead_end(board: &Board) -> bool {
    board.grid.cells().filter(|&cell| !board.is_wall(cell)).all(|cell| {
        let sides = Direction::ALL.iter().filter_map(|&side| board.neighbour(cell, side));
        sides.filter(|&next| !board.is_wall(next)).count() >= 2
    })
}

#[test]
fn every_board_of_every_game_is_sound() {
    let mut endings = Vec::new();
    for case in 0..800 {
        let rules = Chance::new(case).rules(if case % 8 == 0 { 15 } else { 8 });
        let (mut run, mut bot) = (Run::start(rules.clone(), case), rambler(case));
        while run.board().outcome.is_none() && run.board().steps < 600 {
            let open = run.board().grid.open();
            run.step(&choices(run.board(), &mut bot));
            let board = run.board();
            assert_sound(board);
            if board.grid.open() != open {
                assert!(is_connected(board) && has_no_dead_end(board), "{rules}\n{}", draw(board));
            }
        }
        assert_eq!(Run::from_replay(&run.replay()).as_ref(), Ok(&run), "{rules}");
        endings.push(outcome(run.board()));
    }
    // The cases must reach every ending, and above all the full board, to prove anything.
    for ending in ["won", "wall", "self", "snake", "draw"] {
        let count = endings.iter().filter(|&&other| other == Some(ending)).count();
        assert!(count >= if ending == "won" { 100 } else { 5 }, "{count} of {ending}");
    }
}

#[test]
fn blocks_leave_every_maze_connected_to_the_last() {
    for maze in ["none", "pillars", "lanes", "cross", "court", "star"] {
        for edges in ["wall", "wrap"] {
            let text =
                format!("size=15&modes=blocks&body=pass&apples=10&maze={maze}&edges={edges}");
            let start = run(&text);
            let end = steer(start.clone(), 3_000, rambler(1));
            let board = end.board();
            assert_eq!(outcome(board), Some("won"), "{text}");
            assert!(board.grid.open() < start.board().grid.open(), "{text}");
            assert!(is_connected(board) && has_no_dead_end(board), "{text}");
        }
    }
}

#[test]
#[should_panic(expected = "food on a snake")]
fn the_check_for_soundness_can_fail() {
    let mut board = run("").board().clone();
    board.food[0].cell = board.snakes[0].head();
    assert_sound(&board);
}
