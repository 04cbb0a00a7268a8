//! `trail` and `squeeze`, in which the room runs out.

use crate::tests::kit::bots::{is_connected, rambler, steer, tourist};
use crate::tests::kit::levels::{after, level};
use crate::tests::kit::{Sketch, cells, outcome, play, run};
use crate::world::{Board, Direction};

#[test]
fn a_trail_never_moves_and_each_cell_is_a_point() {
    let picture = "
        > A o . | > > > v
        . . . . | . . . A";
    assert_eq!(play("modes=trail", "RRD", picture).snakes[0].score, 3);
    let run = steer(run("modes=trail"), 4, |_, _| Direction::Right);
    let board = run.board();
    assert_eq!((board.snakes[0].score, cells(board, 0).len(), board.food.len()), (7, 7, 0));
}

#[test]
fn a_trail_that_covers_the_board_wins_but_earns_no_title() {
    let run = steer(run("modes=trail&size=6&length=1"), 100, tourist);
    assert_eq!((outcome(run.board()), run.board().snakes[0].score), (Some("won"), 36));
    assert_eq!(crate::records::TitleProgress::of(run.board()).title, 0);
}

#[test]
fn together_the_last_one_moving_wins() {
    let picture = "
        > A . . | > > > A
        > v . . | > v . .
        . B . . | B v . .
        . . . . | ^ < . .";
    let board = Sketch::new("modes=trail", picture).step("RRDD DLUU", 1);
    assert_eq!((outcome(&board), board.winner()), (Some("self"), Some(0)));
}

#[test]
fn only_a_lone_trail_on_a_bare_board_has_boulders() {
    let walls =
        |text: &str| run(&format!("modes=trail&{text}")).board().walls().collect::<Vec<_>>();
    assert_eq!((walls("seed=1").len(), walls("players=2").len()), (8, 0));
    assert_ne!(walls("seed=1"), walls("seed=2"));
}

#[test]
fn a_trail_that_needs_apples_keeps_one_within_reach() {
    for seed in 0..20 {
        let mut bot = rambler(seed);
        steer(run(&format!("modes=trail&size=8&goal=50&seed={seed}")), 64, |board, player| {
            let is_open = board.within_reach(&|cell| !board.grid.is_covered(cell));
            assert!(board.food.iter().all(|food| is_open[board.grid.index(food.cell)]));
            assert!(!board.food.is_empty() || is_open.iter().filter(|&&open| open).count() == 1);
            bot(board, player)
        });
    }
}

/// The board after a wait in the middle, and then some moves that end with step 60.
fn at_the_closing(moves: &str) -> Board {
    let circling = "RDLU".repeat(15);
    let start = &circling[..60 - moves.len()];
    let map = ["........"; 8].join(";").replacen(
        "........;........;........",
        "........;........;..@.....",
        1,
    );
    after(
        &level(&format!("modes: squeeze; length: 4; facing: right; apples: 0;{map}")),
        &(start.to_owned() + moves),
    )
    .world
    .board
}

#[test]
fn the_ring_warns_for_ten_steps_and_then_is_wall() {
    let corner = crate::world::Cell { x: 0, y: 0 };
    let (mut bot, mut warnings) = (rambler(1), Vec::new());
    let end = steer(run("modes=squeeze&size=10"), 60, |board, player| {
        warnings.extend(board.steps_until_wall(corner));
        assert_eq!(board.walls().count(), 0);
        let way = bot(board, player);
        if board.steps < 40 {
            [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
                [board.steps as usize % 4]
        } else {
            way
        }
    });
    assert_eq!(warnings, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!((outcome(end.board()), end.board().walls().count()), (None, 36));
}

#[test]
fn the_ring_takes_the_tail_and_crashes_a_head() {
    let board = at_the_closing("UURD");
    assert_eq!((outcome(&board), cells(&board, 0)), (None, vec![(3, 1)]));
    let board = at_the_closing("UURR");
    assert_eq!((outcome(&board), board.walls().count()), (Some("wall"), 0));
}

#[test]
fn the_walls_stop_at_six_cells_and_a_maze_gives_way() {
    for (text, side) in [("size=14&maze=court", 6), ("size=15&maze=cross&edges=wrap", 7)] {
        let mut run = run(&format!("modes=squeeze&body=pass&{text}"));
        let mut pilot = crate::autopilot::Autopilot::new();
        while run.board().steps < 400 && run.board().outcome.is_none() {
            run.step(&[pilot.choose(run.board(), 0)]);
            assert!(is_connected(run.board()), "{text}");
        }
        assert_eq!(run.board().size() - 2 * run.board().mode_state.rings, side, "{text}");
    }
}

#[test]
fn the_walls_spare_a_levels_exit() {
    let level = level(
        "modes: squeeze; length: 4;E.......;........;..@.....;........;........;........;........;........",
    );
    assert_eq!(after(&level, &"RDLU".repeat(20)).board().walls().count(), 0);
}
