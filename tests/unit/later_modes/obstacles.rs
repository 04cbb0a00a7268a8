//! `shed`, `crates`, `shields` and `arrows`, which put things in the way.

use crate::autopilot::Autopilot;
use crate::replay::Run;
use crate::tests::kit::bots::{rambler, steer};
use crate::tests::kit::levels::{after, level};
use crate::tests::kit::{Sketch, outcome, run};
use crate::world::{Board, Cell, Direction, Ground, Item, ModeEvent, PieceKind, World};

const LONG_SNAKE: &str = "
    . . . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . | . . . . . . . . . . . . . . . . . .
    . > > > > > > A o . . . . . . . . . | . # # # # . > > > > > > > A . . . .";

fn about_to_shed(picture: &str) -> Sketch {
    let mut sketch = Sketch::new("modes=shed", picture);
    sketch.board.snakes[0].apples = 4;
    sketch
}

#[test]
fn the_fifth_apple_leaves_the_rear_half_behind_as_the_tail_moves_out() {
    let sketch = about_to_shed(LONG_SNAKE);
    let walls = |moves| sketch.step(moves, 1).walls().count();
    assert_eq!([walls("R"), walls("RR"), walls("RRR")], [0, 1, 2]);
    assert_eq!(outcome(&sketch.step("RULLLLLD", 1)), Some("skin"));
    sketch.play("RRRRRR");
}

#[test]
fn a_skin_crumbles_over_four_apples() {
    let sketch =
        about_to_shed(&LONG_SNAKE.replace("A o . . . . . . . . . |", "A o . . . . o o o o . |"));
    let walls = [5, 6, 7, 8, 9].map(|steps| sketch.step(&"R".repeat(steps), 1).walls().count());
    assert_eq!(walls, [4, 3, 2, 1, 0]);
}

#[test]
fn a_skin_leaves_a_gap_where_it_would_shut_something_in() {
    let picture = "
        v . . . . . . . . . . .
        v . . . . . . . . . . .
        v . . . . . . . . . . .
        v # . . . . . . . . . .
        > > > A o . . . . . . .";
    let board = about_to_shed(picture).step("RRRRRR", 1);
    let skin: Vec<_> = board.mode_state.skin.iter().map(|cell| cell.y).collect();
    assert_eq!(skin, [0, 1]);
}

fn count(board: &Board, kind: PieceKind) -> usize {
    board.pieces().filter(|piece| piece.kind == kind).count()
}

/// The first game whose crate lies in the snake's row and can be pushed along it onto its plate.
fn in_line_with_a_crate() -> World {
    let mut worlds = (0..).map(|seed| Run::new("modes=crates", seed).unwrap().world);
    let is_in_line = |world: &World| {
        let cargo = world.board.mode_state.cargo[0];
        (cargo.cell.y, cargo.plate.y) == (10, 10) && (11..cargo.plate.x).contains(&cargo.cell.x)
    };
    worlds.find(is_in_line).unwrap()
}

#[test]
fn a_crate_on_its_plate_becomes_an_apple() {
    let mut world = in_line_with_a_crate();
    let plate = world.board.mode_state.cargo[0].plate;
    assert!(world.board.food.is_empty());
    (11..plate.x).for_each(|_| world.step(&[]));
    let board = &world.board;
    assert_eq!((board.food[0].cell, board.pieces().count()), (plate, 0));
    world.step(&[]);
    let board = &world.board;
    assert_eq!((board.snakes[0].score, board.food.len()), (1, 0));
    assert_eq!([PieceKind::Crate, PieceKind::Plate].map(|kind| count(board, kind)), [1, 1]);
}

#[test]
fn a_crate_that_is_pushed_to_an_edge_is_placed_anew() {
    let mut runs = (0..).map(|seed| Run::new("modes=crates", seed).unwrap());
    let mut run = runs
        .find(|run| {
            let cargo = run.board().mode_state.cargo[0];
            cargo.cell.y == 10 && cargo.cell.x > 10 && cargo.plate.y != 10
        })
        .unwrap();
    let plate = run.board().mode_state.cargo[0].plate;
    (10..18).for_each(|_| run.step(&[]));
    let board = run.board();
    assert_eq!(
        (board.mode_state.event, board.mode_state.cargo[0].plate),
        (Some(ModeEvent::Laid), plate)
    );
    assert!(board.mode_state.cargo[0].cell.x < 19 && count(board, PieceKind::Crate) == 1);
}

#[test]
fn a_levels_own_crates_and_gates_take_no_part() {
    let level = level(
        "modes: crates; apples: 1; goal: none;.........;.........;.........;@C_=.....;.........;.........;.........",
    );
    let run = after(&level, "R");
    assert_eq!((run.board().food.len(), count(run.board(), PieceKind::Crate)), (0, 2));
    assert_eq!(run.board().grid.ground(Cell { x: 3, y: 4 }), Ground::Gate { open: true });
}

#[test]
fn an_apple_is_a_wall_from_a_guarded_side() {
    let picture = "
        . . . . | . . v .
        > A o . | . . A .";
    let mut sketch = Sketch::new("modes=shields", picture);
    let Item::Apple(apple) = &mut sketch.board.food[0].item else { unreachable!() };
    apple.shields = Direction::Left.bit() | Direction::Down.bit();
    assert_eq!(outcome(&sketch.step("R", 1)), Some("shield"));
    assert_eq!(sketch.step("URDD", 1).snakes[0].score, 1);
}

#[test]
fn the_open_side_is_never_one_that_only_the_apple_leads_to() {
    let mut guards = Vec::new();
    for seed in 0..40 {
        let text = format!("modes: shields; seed: {seed};@....*..;########");
        let run = level(&text).start(0);
        let apple = run.board().food[0].cell;
        assert!(!run.board().is_shielded(apple, Direction::Right), "{text}");
        guards.push(run.board().shields_at(apple).count_ones());
    }
    assert!(guards.contains(&3) && guards.contains(&1));
}

#[test]
fn every_apple_lays_an_arrow_and_the_newest_eight_stay() {
    let (mut pilot, mut most) = (Autopilot::new(), 0);
    steer(run("modes=arrows"), 800, |board, player| {
        if board.snakes[0].ate_apple() {
            let cell = *board.mode_state.arrows.last().unwrap();
            let ahead = board.neighbour(cell, board.arrow_at(cell).unwrap());
            assert!(ahead.is_some() && board.grid.distance(board.snakes[0].head(), cell) > 3);
        }
        assert_eq!(count(board, PieceKind::Arrow), board.mode_state.arrows.len());
        most = most.max(board.mode_state.arrows.len());
        pilot.choose(board, player)
    });
    assert_eq!(most, 8);
}

#[test]
fn an_arrow_is_ridden_once_and_pays_more_for_each_since_the_last_apple() {
    let arrows = [1, 2, 3, 5].map(|x| Cell { x, y: 0 });
    let after = |rules, moves| {
        let mut sketch = Sketch::new(rules, "A . . . o . . .");
        for cell in arrows {
            sketch.board.grid.set_ground(cell, Ground::Arrow(Direction::Right));
            sketch.board.mode_state.arrows.push(cell);
        }
        sketch.step(moves, 1)
    };
    let score = |steps| after("modes=arrows", &"RRRRR"[..steps]).snakes[0].score;
    assert_eq!([1, 2, 3, 4, 5].map(score), [1, 3, 6, 7, 8]);
    let board = after("modes=arrows", "RRR");
    assert_eq!(arrows.map(|cell| board.arrow_at(cell).is_some()), [false, false, true, true]);
    assert_eq!(after("preset=go&modes=arrows", "RRR").snakes[0].score, 0);
}

#[test]
fn no_arrow_points_at_a_mazes_wall() {
    let mut bot = rambler(1);
    let end = steer(
        run("modes=arrows,blocks,shed&maze=court&apples=5&body=pass"),
        600,
        |board, player| {
            for &cell in &board.mode_state.arrows {
                assert!(board.enter(0, cell, board.arrow_at(cell).unwrap()).is_some());
            }
            bot(board, player)
        },
    );
    assert!(!end.board().mode_state.arrows.is_empty());
}
