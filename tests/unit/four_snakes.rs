//! Collisions of three and four, and snakes that leave the board.

use super::kit::{Sketch, cells, outcome, play, session, wait};
use crate::autopilot::Autopilot;
use crate::play::{Phase, Survey};
use crate::world::{Board, Cause, Cell, Direction};

fn result(board: &Board) -> (Option<&'static str>, Option<usize>) {
    (outcome(board), board.winner())
}

fn crashes(board: &Board) -> Vec<Option<Cause>> {
    board.snakes.iter().map(|snake| snake.crash).collect()
}

#[test]
fn a_crashed_snake_leaves_and_its_cells_are_free_from_the_next_step() {
    let picture = "
        > > A . | . B . .
        B . . . | . . . .
        > C . . | . . > C";
    let board = play("", "UU RU RR", picture);
    assert_eq!((outcome(&board), crashes(&board)), (None, vec![Some(Cause::Wall), None, None]));
}

#[test]
fn a_body_is_solid_in_the_step_in_which_it_crashes() {
    let picture = "
        > > A . | . . . .
        > B . . | . . . .
        > C . . | . > C .
        > D . . | . > D .";
    let board = play("", "U U R R", picture);
    assert_eq!(crashes(&board), [Some(Cause::Wall), Some(Cause::Snake), None, None]);
}

#[test]
fn four_heads_in_one_cell_are_a_draw() {
    let picture = "
        . . v . . | . . v . .
        . . B . . | . . B . .
        > A o D < | > A o D <
        . . C . . | . . C . .
        . . ^ . . | . . ^ . .";
    let board = play("", "R D U L", picture);
    assert_eq!(result(&board), (Some("draw"), None));
    assert_eq!(crashes(&board), [Some(Cause::Head); 4]);
}

#[test]
fn three_heads_in_one_cell_leave_the_fourth_the_winner_and_everyone_in_place() {
    let picture = "
        . . v . . | . . v . .
        . . B . . | . . B . .
        > A . D < | > A . D <
        > C . . . | > C . . .";
    assert_eq!(result(&play("", "R D R L", picture)), (Some("head"), Some(2)));
}

#[test]
fn two_heads_leave_their_apple_to_the_other_two() {
    let picture = "
        > A o B < | . . o . .
        > C . . . | . > C . .
        > D . . . | . > D . .";
    assert_eq!(outcome(&play("", "R L R R", picture)), None);
}

#[test]
fn four_may_follow_each_others_tails() {
    let picture = "
        > A v | C > A
        C . B | ^ . v
        ^ D < | D < B";
    assert_eq!(outcome(&play("", "R D U L", picture)), None);
}

#[test]
fn the_last_two_end_as_two_do_whatever_the_first_out_scored() {
    let picture = "
        > A . . . . | . . . . . .
        B . . . C < | . B . C < .";
    let mut sketch = Sketch::new("", picture);
    sketch.board.snakes[0].score = 9;
    assert_eq!(result(&sketch.step("UU RD LL", 1)), (None, None));
    assert_eq!(result(&sketch.play("UU RR LL")), (Some("draw"), None));
}

#[test]
fn the_game_ends_with_the_last_person_and_the_best_survivor_wins() {
    let picture = "
        > A . . | > A . .
        > B . . | > B . .
        > C . . | > C . .";
    let mut sketch = Sketch::new("rival=easy", picture);
    assert_eq!(result(&sketch.step("U R R", 1)), (Some("wall"), None));
    assert_eq!(result(&sketch.step("R R U", 1)), (None, None));
    sketch.board.snakes[2].score = 1;
    assert_eq!(result(&sketch.play("U R R")), (Some("wall"), Some(2)));
}

#[test]
fn a_snake_that_has_left_cannot_win_on_points() {
    let picture = "
        > A . .
        > B . .
        > C . .";
    let mut sketch = Sketch::new("time=1&speed=2", picture);
    (sketch.board.snakes[0].score, sketch.board.snakes[1].score) = (9, 1);
    assert_eq!(result(&sketch.step("UU RR RR", 1)), (Some("time"), Some(1)));
}

#[test]
fn a_snake_with_no_cells_still_answers() {
    let picture = "
        > A . .
        > B . .
        > C . o";
    let board = Sketch::new("", picture).step("U R R", 1);
    let snake = &board.snakes()[0];
    assert!(snake.has_left() && cells(&board, 0).is_empty());
    assert_eq!((snake.head(), snake.heading()), (Cell { x: 1, y: 0 }, Direction::Up));
    assert!(Direction::ALL.iter().all(|&way| !board.is_safe(0, way)));
    assert_eq!(Autopilot::new().choose(&board, 0), Direction::Up);
    assert!(board.is_safe(2, Autopilot::new().choose(&board, 2)));
    assert!(Survey::of(&board, 0).ways.iter().all(|way| way.free == 0));
}

#[test]
fn nobody_waits_for_a_person_who_is_out() {
    let mut game = session("players=4&size=12&speed=manual");
    let ways = [Direction::Up, Direction::Down, Direction::Up, Direction::Left];
    for _ in 0..4 {
        ways.iter().enumerate().for_each(|(player, &way)| game.turn(player, way));
    }
    assert!(game.board().snakes[0].has_left());
    (1..4).for_each(|player| game.turn(player, ways[player]));
    assert_eq!(game.board().steps, 5);

    let mut game = session("players=4&size=40");
    game.turn(0, Direction::Up);
    wait(&mut game, 2000);
    assert!(game.board().snakes[0].has_left());
    // One hold for the crash, and none after it.
    assert_eq!((game.phase, game.board().steps), (Phase::Running, 16));
}
