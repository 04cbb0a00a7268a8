use super::kit::{Chance, Sketch, cells, outcome, play, press, run, session, wait};
use crate::rules::{Preset, Rules};
use crate::world::{Board, Cause, Direction, World};

fn result(board: &Board) -> (Option<&'static str>, Option<usize>) {
    (outcome(board), board.winner())
}

#[test]
fn the_start_is_a_mirror_image() {
    for size in 6..=50 {
        for preset in ["classic", "pocket", "go"] {
            let run = run(&format!("players=2&preset={preset}&size={size}"));
            let mirrored: Vec<_> =
                cells(run.board(), 0).iter().map(|&(x, y)| (x, size - 1 - y)).collect();
            assert_eq!(cells(run.board(), 1), mirrored);
            assert_eq!(*run.board().headings(), [Direction::Right; 2]);
        }
    }
}

#[test]
fn mirrored_play_ends_in_a_draw() {
    for case in 0..300 {
        let mut chance = Chance::new(case);
        // With no food and no sprouting, nothing is left to chance.
        let mut rules = Rules {
            players: 2,
            apples: 0,
            time: None,
            preset: Preset::Classic,
            ..chance.rules(16)
        };
        rules.turn_off(|traits| traits.mirrors || traits.waits);
        let mut world = World::new(rules.clone(), case);
        while world.board.outcome.is_none() {
            let way = chance.pick(Direction::ALL);
            let is_vertical = matches!(way, Direction::Up | Direction::Down);
            world.step(&[way, if is_vertical { way.opposite() } else { way }]);
        }
        assert_eq!(result(&world.board), (Some("draw"), None), "{rules}");
    }
}

#[test]
fn both_move_at_once_and_score_apart() {
    let picture = "
        > A o . | . > > A
        > B . . | . . v .
        . . . . | . . B .";
    let board = play("", "RR RD", picture);
    assert_eq!([board.snakes[0].score, board.snakes[1].score], [1, 0]);
}

#[test]
fn meeting_in_one_cell_is_a_draw_even_on_an_apple() {
    for picture in ["> A . B < | > A . B <", "> A o B < | > A o B <"] {
        let board = play("", "R L", picture);
        assert_eq!(result(&board), (Some("draw"), None));
        assert!(
            board.snakes.iter().all(|snake| snake.crash == Some(Cause::Head) && snake.score == 0)
        );
    }
}

#[test]
fn swapping_cells_is_a_draw_however_thin_the_snakes() {
    assert_eq!(result(&play("", "R L", "> A B < | > A B <")), (Some("draw"), None));
    assert_eq!(result(&play("", "R L", ". A B . | . A B .")), (Some("draw"), None));
    assert_eq!(
        result(&play("modes=cheese", "RR LL", "> A . . B < | . > A B < .")),
        (Some("draw"), None)
    );
}

#[test]
fn two_crashes_of_any_kind_are_a_draw() {
    assert_eq!(result(&play("", "U U", "> A > B | > A > B")), (Some("draw"), None));
}

#[test]
fn the_survivor_wins_whatever_the_score() {
    let picture = "
        > A . . | > A . .
        > > B . | > > B .";
    let mut sketch = Sketch::new("", picture);
    sketch.board.snakes[0].score = 9;
    assert_eq!(result(&sketch.play("D R")), (Some("snake"), Some(1)));
    assert_eq!(result(&play("", "D U", "> A > B | > A > B")), (Some("wall"), Some(0)));
}

#[test]
fn the_others_tail_gives_way_unless_it_eats() {
    play("", "R R", "> A > B . | . > A > B");
    assert_eq!(result(&play("", "R R", "> A > B o | > A > B o")), (Some("snake"), Some(1)));
    assert_eq!(result(&play("", "R R", "> B > A o | > B > A o")), (Some("snake"), Some(0)));
}

#[test]
fn a_passable_body_is_solid_to_the_other_snake_but_a_hole_is_not() {
    let picture = "
        > A . .
        > > B .";
    assert_eq!(outcome(&Sketch::new("body=pass", picture).step("D R", 1)), Some("snake"));
    assert_eq!(outcome(&Sketch::new("modes=cheese", picture).step("D R", 1)), None);
}

#[test]
fn entering_both_ends_of_a_portal_changes_places() {
    let picture = "
        A 0 . . | > B . .
        . . . . | . . . .
        B 0 . . | > A . .";
    let board = play("modes=portal", "R R", picture);
    assert_eq!([board.snakes[0].score, board.snakes[1].score], [1, 1]);
}

#[test]
fn a_full_board_goes_to_the_higher_score() {
    let picture = "
        A o | > A
        B o | > B";
    assert_eq!(result(&play("", "R R", picture)), (Some("draw"), None));
    let mut sketch = Sketch::new("", picture);
    sketch.board.snakes[1].score = 1;
    assert_eq!(result(&sketch.play("R R")), (Some("won"), Some(1)));
}

#[test]
fn apples_count_together_toward_a_bonus_and_bring_only_one() {
    let mut sketch = Sketch::new("modes=big", "A o . B o .");
    sketch.board.snakes[0].apples = 4;
    assert_eq!(sketch.step("R R", 1).food.len(), 1);
}

#[test]
fn only_the_eater_of_a_pickup_scores_double() {
    let board = Sketch::new("", "A . o B f o").step("RR RR", 1);
    assert_eq!([board.snakes[0].score, board.snakes[1].score], [1, 2]);
}

#[test]
fn each_player_has_a_queue() {
    let mut game = session("players=2");
    press(&mut game, "UL");
    game.turn(1, Direction::Down);
    wait(&mut game, 130);
    assert_eq!(*game.board().headings(), [Direction::Left, Direction::Down]);
}

#[test]
fn keys_do_not_steer_a_rival() {
    let mut game = session("rival=easy");
    game.turn(1, Direction::Down);
    wait(&mut game, 500);
    assert_eq!(game.board().steps, 0);
}
