//! Who starts where, and that no player is favoured.

use super::kit::bots::{choices, forager, rambler, run_up, steer};
use super::kit::{Chance, cells, rules, run};
use crate::replay::Run;
use crate::rules::{Maze, Preset, Rival, Rules, Setup, Steerer};
use crate::world::{Board, Cell, Direction, Grid, Snake, World};

#[test]
fn a_company_has_one_spelling() {
    for (text, shortest) in [
        ("people=1", ""),
        ("people=3", "players=3"),
        ("players=4&people=auto", "players=4"),
        ("players=4&people=4&rival=hard", "players=4"),
        ("players=4&people=1&rival=easy", "players=4&rival=easy"),
        ("players=4&people=2", "players=4&rival=medium&people=2"),
        ("people=2&rival=hard", "players=3&rival=hard&people=2"),
    ] {
        assert_eq!(rules(text).to_string(), shortest);
        assert_eq!(rules(text), rules(shortest));
    }
    let steerers: Vec<_> = rules("people=2&rival=hard").steerers().collect();
    assert_eq!(steerers, [Steerer::Person, Steerer::Person, Steerer::Computer(Rival::Hard)]);
}

#[test]
fn more_people_than_snakes_are_refused_by_name() {
    let refusal = Setup::parse("players=3&people=4").unwrap_err();
    assert_eq!(refusal.to_string(), "people may be: 1–3");
}

/// All that a snake sees, by cells ahead of it and to the side on which the nearer edge lies.
fn view(board: &Board, snake: &Snake) -> Vec<(i32, i32, bool)> {
    let last = i32::from(board.size()) - 1;
    let facing_right = |cell: Cell| {
        let quarters = (Direction::Right as usize + 4 - snake.heading as usize) % 4;
        (0..quarters).fold((i32::from(cell.x), i32::from(cell.y)), |(x, y), _| (last - y, x))
    };
    let is_flipped = 2 * facing_right(snake.head()).1 > last;
    let bodies = board.snakes.iter().flat_map(Snake::cells).map(|cell| (cell, false));
    let mut view: Vec<_> = (bodies.chain(board.walls().map(|cell| (cell, true))))
        .map(|(cell, is_wall)| {
            let (x, y) = facing_right(cell);
            (x, if is_flipped { last - y } else { y }, is_wall)
        })
        .collect();
    view.sort_unstable();
    view
}

#[test]
fn four_starts_are_alike_on_every_board_and_leave_room_to_set_off() {
    for (maze, size) in Maze::ALL.iter().flat_map(|&maze| (6..=50).map(move |size| (maze, size))) {
        for preset in Preset::NAMES.iter().filter(|_| size >= maze.min_size()) {
            let text = format!("players=4&preset={preset}&size={size}&maze={}", maze.name());
            let run = run(&text);
            let board = run.board();
            let first = view(board, &board.snakes[0]);
            assert!(board.snakes.iter().all(|snake| view(board, snake) == first), "{text}");
            assert!(first.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0].1 != pair[1].1));
            assert!(run_up(&run) >= 3, "{text}");
        }
    }
}

#[test]
fn three_draw_lots_for_three_of_those_starts() {
    let four = run("players=4");
    let mut deals = std::collections::BTreeMap::new();
    for seed in 0..1200 {
        let three = Run::new("players=3", seed).unwrap();
        let start_of =
            |player| (0..3).find(|&at| cells(four.board(), at) == cells(three.board(), player));
        *deals.entry([0, 1, 2].map(|player| start_of(player).unwrap())).or_insert(0) += 1;
    }
    assert!(
        deals.len() == 6 && deals.values().all(|count| (160..240).contains(count)),
        "{deals:?}"
    );
}

#[test]
fn equal_players_win_equally_often_from_every_start() {
    for players in [3, 4] {
        let mut wins = vec![0_u32; players];
        for seed in 0..600 {
            let start = Run::new(&format!("players={players}&size=8&apples=3"), seed).unwrap();
            if let Some(winner) = steer(start, 300, forager).board().winner() {
                wins[winner] += 1;
            }
        }
        let fair = wins.iter().sum::<u32>() / players as u32;
        assert!(fair > 80 && wins.iter().all(|won| won.abs_diff(fair) < fair / 4), "{wins:?}");
    }
}

/// The same board, with each snake one place further on in the list.
fn with_players_moved(board: &Board) -> Board {
    let mut grid = Grid::new(&board.rules);
    for cell in board.grid.cells() {
        grid.set_ground(cell, board.grid.ground(cell));
        grid.set_load(cell, board.grid.load(cell));
    }
    let mut moved = Board { grid, ..board.clone() };
    moved.snakes.rotate_right(1);
    for (player, snake) in moved.snakes.iter_mut().enumerate() {
        let mut new = Snake::new(player, &Vec::from(snake.body.clone()), &mut moved.grid);
        (new.growth, new.score) = (snake.growth, snake.score);
        *snake = new;
    }
    moved
}

#[test]
fn no_player_gains_from_its_place_in_the_list() {
    let state = |snake: &Snake| (snake.body.clone(), snake.score, snake.crash);
    let mut departures = 0;
    for case in 0..300 {
        let players = 2 + case as u8 % 3;
        let Ok(rules) = Rules { players, ..Chance::new(case).rules(12) }.playable() else {
            continue;
        };
        let mut world = World::new(rules.clone(), case);
        let mut moved = World::on(with_players_moved(&world.board), case);
        let mut bot = rambler(case);
        while world.board.outcome.is_none() && world.board.steps < 100 {
            let mut ways = choices(&world.board, &mut bot);
            world.step(&ways);
            ways.rotate_right(1);
            moved.step(&ways);
            let (one, other) = (&world.board, &moved.board);
            let back = other.snakes.iter().cycle().skip(1).take(players.into());
            assert!(one.snakes.iter().map(state).eq(back.map(state)), "{rules} {case}");
            assert_eq!(one.food, other.food, "{rules} {case}");
            assert_eq!(one.outcome.is_some(), other.outcome.is_some(), "{rules}");
            let next_player = |player| (player + 1) % usize::from(players);
            assert_eq!(one.winner().map(next_player), other.winner(), "{rules}");
        }
        departures += world.board.snakes.iter().filter(|snake| snake.has_left()).count();
    }
    assert!(departures > 50, "{departures}");
}
