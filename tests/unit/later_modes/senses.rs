//! `ramp` and `dark`, which change how a game feels.

use crate::play::Survey;
use crate::render::Theme;
use crate::tests::kit::bots::{steer, tourist};
use crate::tests::kit::{Picture, Sketch, play, run, session};
use crate::world::{Board, Cell, Direction, ModeEvent};

#[test]
fn every_apple_is_two_percent_faster() {
    let board = play("modes=ramp", "RRR", "A o o . | . > > A");
    assert_eq!((board.speed(), board.time_ms()), (8.323, 125 + 122 + 120));
}

#[test]
fn the_speed_stops_at_two_and_a_half_times() {
    let mut speeds = Vec::new();
    steer(run("modes=ramp&size=8&length=1"), 10_000, |board, player| {
        speeds.resize(board.snakes[0].apples as usize + 1, board.speed());
        tourist(board, player)
    });
    assert!(speeds[46] < 20.0 && speeds[47..].iter().all(|&speed| speed == 20.0), "{speeds:?}");
}

#[test]
fn apples_are_worth_one_more_in_each_gear() {
    let (mut score, mut gears) = (0, Vec::new());
    steer(run("modes=ramp&size=8&length=1"), 10_000, |board, player| {
        let snake = &board.snakes[0];
        if snake.ate_apple() {
            assert_eq!(snake.score - score, 1 + gears.len() as u32);
            score = snake.score;
        }
        gears.extend((board.mode_state.event == Some(ModeEvent::Geared)).then_some(snake.apples));
        tourist(board, player)
    });
    assert_eq!(gears, [5, 14, 24, 36, 47]);
}

#[test]
fn only_a_lone_snake_on_a_bare_board_gets_rocks_in_the_dark() {
    let rocks = |rules: &str| {
        let walls = |modes| run(&format!("{rules}&modes={modes}")).board().walls().count();
        walls("dark") - walls("")
    };
    assert_eq!(["size=20", "size=12", "maze=cross", "players=2"].map(rocks), [13, 4, 0, 0]);
}

/// How many cells are lit above the head.
fn sight(board: &Board) -> usize {
    let head = board.snakes[0].head();
    (0..head.y).rev().take_while(|&y| board.is_lit(Cell { y, ..head })).count()
}

#[test]
fn the_light_shrinks_to_four_cells_and_returns_with_an_apple() {
    let mut rows = vec![". ".repeat(20); 10];
    rows.push(format!("> A . o {}", ". ".repeat(16)));
    let sketch = Sketch::new("modes=dark", &rows.join("\n"));
    let laps = |count| "DLUR".repeat(count);
    let sights =
        [laps(1), laps(3), laps(9), laps(9) + "RR"].map(|moves| sight(&sketch.step(&moves, 1)));
    assert_eq!(sights, [10, 5, 4, 10]);
}

#[test]
fn the_survey_tells_only_what_is_lit() {
    let mut rows = vec![". ".repeat(11); 5];
    rows.push(". . . . > A . . . . o".into());
    let board = Sketch::new("modes=dark", &rows.join("\n")).step(&"DLUR".repeat(4), 1);
    let survey = Survey::of(&board, 0);
    assert!(survey.food.is_some());
    let unlit = survey.ways.iter().filter(|way| (way.free, way.obstacle) == (4, Some("dark")));
    assert_eq!(unlit.count(), 2);
}

#[test]
fn the_dark_hides_the_board_until_the_game_is_over() {
    let far = Cell { x: 39, y: 39 };
    for &theme in Theme::ALL {
        let mut game = session("modes=dark&size=40");
        let picture = Picture::of(&game, theme);
        assert!(picture.tile(far).iter().all(|color| color & 0xff == 0xff));
        assert_ne!(picture.tile(Cell { x: 22, y: 20 }), picture.tile(far));
        game.turn(0, Direction::Up);
        (0..40).for_each(|_| game.step());
        assert!(Picture::of(&game, theme).tile(far).iter().all(|&color| color == 0));
    }
}
