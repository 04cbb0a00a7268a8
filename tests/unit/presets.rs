use super::kit::bots::{forager, steer};
use super::kit::{Sketch, cells, head, play, rules, run};
use crate::replay::Run;
use crate::rules::Mode;
use crate::world::{Cell, Direction};

#[test]
fn each_preset_has_its_board_speed_and_start() {
    let presets: [(_, _, _, _, &[_]); 5] = [
        ("classic", 20, false, 8, &[(10, 10), (9, 10), (8, 10)]),
        ("neon", 20, false, 10, &[(10, 10)]),
        ("pocket", 10, true, 2, &[(0, 0)]),
        ("arcade", 25, false, 15, &[(10, 10)]),
        ("go", 20, false, 5, &[(11, 12), (10, 12), (9, 12)]),
    ];
    for (name, size, wraps, speed, snake) in presets {
        let run = run(&format!("preset={name}"));
        let (board, rules) = (run.board(), &run.board().rules);
        assert_eq!((rules.size, rules.wraps, rules.speed), (size, wraps, Some(speed)), "{name}");
        assert_eq!(cells(board, 0), snake, "{name}");
        assert_eq!((board.snakes[0].heading, board.food.len()), (Direction::Right, 1), "{name}");
        assert_eq!(rules.has(Mode::Big), name == "go");
    }
    assert_eq!(rules(""), rules("preset=classic"));
}

#[test]
fn each_preset_scores_in_its_own_way() {
    let scores =
        [("classic", 0, 2), ("neon", 0, 20), ("pocket", 5, 7), ("arcade", 0, 2), ("go", 3, 5)];
    for (name, at_first, after_two) in scores {
        let mut run = run(&format!("preset={name}"));
        assert_eq!(run.board().snakes[0].score, at_first, "{name}");
        while run.board().snakes[0].apples < 2 {
            run = steer(run, 1, forager);
        }
        assert_eq!(run.board().snakes[0].score, after_two, "{name}");
    }
}

/// Where the first apple lies, if it is the same for every seed.
fn fixed_apple(text: &str) -> Option<Cell> {
    let apple = |seed| Run::new(text, seed).unwrap().board().food[0].cell;
    (1..8).all(|seed| apple(seed) == apple(0)).then(|| apple(0))
}

#[test]
fn only_classic_and_arcade_fix_the_first_apple() {
    assert_eq!(fixed_apple("preset=classic"), Some(Cell { x: 5, y: 5 }));
    assert_eq!(fixed_apple("preset=arcade"), Some(Cell { x: 20, y: 20 }));
    for text in ["preset=neon", "preset=pocket", "preset=go"] {
        assert_eq!(fixed_apple(text), None, "{text}");
    }
}

#[test]
fn another_size_starts_in_the_middle_with_a_random_apple() {
    for (text, middle) in
        [("size=21", 10), ("preset=arcade&size=30", 15), ("preset=pocket&size=7", 3)]
    {
        assert_eq!((head(run(text).board()), fixed_apple(text)), ((middle, middle), None));
    }
}

#[test]
fn pocket_and_arcade_unroll_from_one_cell() {
    for (text, lengths) in [("preset=pocket", [2, 3, 4, 5, 5]), ("preset=arcade", [2, 3, 4, 4, 4])]
    {
        let mut run = run(text);
        let found = lengths.map(|_| {
            run.step(&[]);
            run.board().snakes[0].body.len()
        });
        assert_eq!(found, lengths, "{text}");
    }
}

#[test]
fn go_sprouts_on_any_free_side_of_the_tail() {
    let picture = "
        . . . . .
        > > A o .
        . . . . .";
    let sketch = Sketch::new("preset=go", picture);
    let mut tails: Vec<_> = (0..50).map(|seed| cells(&sketch.step("R", seed), 0)[3]).collect();
    tails.sort();
    tails.dedup();
    assert_eq!(tails, [(0, 1), (1, 0), (1, 2)]);
}

#[test]
fn sprouting_waits_for_room() {
    let picture = "
        > v # .
        A < # .
        # # # .";
    let mut sketch = Sketch::new("preset=go", picture);
    sketch.board.snakes[0].growth = 1;
    let board = sketch.step("UR", 1);
    assert_eq!((board.snakes[0].body.len(), board.snakes[0].growth), (4, 1));
}

#[test]
fn a_lone_cell_sprouts_behind_itself() {
    let picture = "
        . . . . | . . . .
        A o . . | > A . .";
    let board = play("preset=go", "R", picture);
    assert!((0..20).all(|seed| Sketch::new("preset=go", picture).step("R", seed) == board));
}
