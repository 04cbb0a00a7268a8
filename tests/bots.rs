//! What a board tells a bot in Rust is what the next step does.

use snake::{Autopilot, Direction, Level, Run};

#[test]
fn a_head_lands_where_the_board_said_that_it_would() {
    let mut run = Run::new("size=12&modes=portal,shields&apples=2", 1).unwrap();
    let (mut pilot, mut jumps) = (Autopilot::new(), 0);
    for _ in 0..150 {
        let board = run.board();
        let (head, way) = (board.snakes()[0].head(), pilot.choose(board, 0));
        let landing = board.landing(0, head, way);
        jumps += u32::from(landing != board.neighbour(head, way));
        run.step(&[way]);
        assert_eq!(landing, Some(run.board().snakes()[0].head()));
    }
    assert!(jumps > 3);
}

#[test]
fn a_tunnel_leads_to_its_other_end_and_a_door_nowhere() {
    let run = Level::parse("D@1#1*").unwrap().start(0);
    let (board, head) = (run.board(), run.board().snakes()[0].head());
    assert_eq!(board.landing(0, head, Direction::Right).map(|cell| cell.x), Some(4));
    assert_eq!(board.landing(0, head, Direction::Left), None);
}

#[test]
fn a_board_tells_its_rules_and_a_snake_its_growth_and_holes() {
    let mut run = Run::new("modes=cheese&preset=pocket&seed=3", 1).unwrap();
    assert_eq!(run.board().rules(), "preset=pocket&modes=cheese");
    for growth in (1..=4).rev() {
        assert_eq!(run.board().snakes()[0].growth(), growth);
        run.step(&[]);
    }
    let snake = &run.board().snakes()[0];
    assert_eq!((snake.cells().len(), snake.holes().count()), (5, 2));
}
