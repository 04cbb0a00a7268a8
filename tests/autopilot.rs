//! The autopilot, as a program outside the crate meets it.

use snake::{Autopilot, Board, Direction, Rival, Run};

fn play_out(mut run: Run, autopilot: &mut Autopilot) -> Run {
    while run.board().outcome().is_none() {
        run.step(&[autopilot.choose(run.board(), 0)]);
    }
    run
}

fn play(rules: &str, seed: u32) -> Run {
    play_out(Run::new(rules, seed).unwrap(), &mut Autopilot::new())
}

fn outcome(run: &Run) -> &'static str {
    run.board().outcome().unwrap().name()
}

#[track_caller]
fn assert_wins(rules: &str, games: u32) {
    for seed in 0..games {
        assert_eq!(outcome(&play(rules, seed)), "won", "{rules}&seed={seed}");
    }
}

fn filled_percent(board: &Board) -> usize {
    let open = usize::from(board.size()).pow(2) - board.walls().count();
    100 * board.snakes()[0].cells().len() / open
}

#[test]
fn it_fills_even_and_odd_boards_with_either_edge_from_any_length() {
    for size in 6..=9 {
        for edges in ["wall", "wrap"] {
            for length in 1..=5 {
                assert_wins(&format!("size={size}&edges={edges}&length={length}"), 2);
            }
        }
    }
}

#[test]
fn it_fills_every_preset() {
    assert_wins("preset=pocket", 1);
    for preset in ["classic", "neon", "arcade", "go"] {
        assert_wins(&format!("preset={preset}&size=8"), 3);
    }
}

#[test]
fn it_fills_every_maze() {
    for (maze, size) in [("pillars", 10), ("lanes", 10), ("cross", 10), ("court", 14), ("star", 14)]
    {
        assert_wins(&format!("maze={maze}&size={size}&apples=5"), 1);
        assert_wins(&format!("maze={maze}&size={}&apples=5&edges=wrap", size + 1), 1);
    }
}

#[test]
fn it_fills_a_board_with_many_apples_or_with_bonuses() {
    for extra in ["apples=2", "apples=10", "modes=big", "modes=pace", "apples=3&modes=big,pace"] {
        assert_wins(&format!("size=8&{extra}"), 3);
        assert_wins(&format!("size=7&{extra}"), 10);
    }
}

#[test]
fn it_fills_a_board_in_the_modes_that_leave_its_cycle_whole() {
    for extra in ["modes=twin", "modes=drift", "modes=cheese", "body=pass"] {
        assert_wins(&format!("size=8&{extra}"), 3);
    }
}

#[test]
fn it_gets_far_with_portals_and_blocks() {
    for (rules, least) in [
        ("size=8&modes=portal", 85),
        ("size=7&modes=portal,big&edges=wrap&apples=2&tail=solid", 60),
        ("size=9&modes=blocks,big&edges=wrap&apples=2&tail=solid", 70),
    ] {
        let filled: usize = (0..4).map(|seed| filled_percent(play(rules, seed).board())).sum();
        assert!(filled / 4 >= least, "{rules}: {}%", filled / 4);
    }
}

#[test]
fn it_fills_most_of_the_floor_between_blocks() {
    let games = (0..16).map(|seed| filled_percent(play("size=10&modes=blocks", seed).board()));
    let mean = games.sum::<usize>() / 16;
    assert!(mean >= 78, "{mean}%");
}

#[test]
fn two_computers_never_wait_for_each_other_for_good() {
    for (seed, strength) in [(6, Rival::Hard), (1, Rival::Hard), (2, Rival::Medium)] {
        let mut run = Run::new("size=12&modes=zen&players=2&goal=20", seed).unwrap();
        let mut players = [Autopilot::rival(strength), Autopilot::rival(strength)];
        while run.board().outcome().is_none() {
            assert!(run.board().steps() < 2000, "seed {seed}");
            run.step(&[0, 1].map(|player| players[player].choose(run.board(), player)));
        }
    }
}

#[test]
fn it_takes_fewer_steps_than_the_cell_tree() {
    let runs = (0..20).map(|seed| play("size=10&length=1&tail=solid", seed));
    let steps = runs.inspect(|run| assert_eq!(outcome(run), "won")).map(|run| run.board().steps());
    let mean = steps.sum::<u32>() / 20;
    assert!(mean <= 1000, "{mean}");
}

#[test]
fn asking_twice_changes_nothing() {
    let (mut run, mut autopilot) = (Run::new("size=6", 1).unwrap(), Autopilot::new());
    while run.board().outcome().is_none() {
        let way = autopilot.choose(run.board(), 0);
        assert_eq!(autopilot.choose(run.board(), 0), way);
        run.step(&[way]);
    }
    assert_eq!(run.replay(), play("size=6", 1).replay());
}

#[test]
fn it_drops_its_plan_when_the_board_jumps() {
    let (mut run, mut autopilot) = (Run::new("size=8", 1).unwrap(), Autopilot::new());
    let mut earlier = Vec::new();
    while run.board().steps() < 100 {
        earlier.push(run.clone());
        run.step(&[autopilot.choose(run.board(), 0)]);
    }
    let other_games = [Run::new("size=6", 1).unwrap(), Run::new("size=7", 2).unwrap()];
    for run in earlier.into_iter().step_by(19).chain(other_games) {
        assert_eq!(outcome(&play_out(run, &mut autopilot)), "won");
    }
}

#[test]
fn it_drops_a_loop_that_was_made_for_another_board() {
    let mut autopilot = Autopilot::new();
    for rules in ["size=9&edges=wrap", "size=6", "size=8"] {
        let run = Run::new(&format!("{rules}&length=5&modes=blocks"), 1).unwrap();
        let filled = filled_percent(play_out(run, &mut autopilot).board());
        assert!(filled >= 60, "{rules}: {filled}%");
    }
}

#[test]
fn it_wins_after_its_advice_was_ignored() {
    for seed in 0..10 {
        let (mut run, mut autopilot) = (Run::new("size=8", seed).unwrap(), Autopilot::new());
        for _ in 0..10 + seed {
            let advice = autopilot.choose(run.board(), 0);
            let mut ways = Direction::ALL.iter().copied();
            let other = ways.find(|&way| way != advice && run.board().is_safe(0, way));
            run.step(&[other.unwrap_or(advice)]);
        }
        assert_eq!(outcome(&play_out(run, &mut autopilot)), "won", "seed {seed}");
    }
}

#[path = "../examples/rivals_bench/territory.rs"]
mod territory;

#[test]
fn it_traps_a_bot_that_cares_only_for_territory() {
    let wins = (0..10).filter(|&seed| {
        let (mut run, mut hard) = (Run::new("players=2&size=12", seed).unwrap(), Autopilot::new());
        while run.board().outcome().is_none() && run.board().steps() < 1000 {
            run.step(&[hard.choose(run.board(), 0), territory::choose(run.board(), 1)]);
        }
        run.board().winner() == Some(0)
    });
    let wins = wins.count();
    assert!(wins >= 7, "{wins}");
}
