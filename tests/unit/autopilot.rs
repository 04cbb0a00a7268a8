//! The autopilot's fallback, its plan, taking over from a person, and the rivals.

use super::kit::bots::{rambler, steer};
use super::kit::{Chance, Sketch, outcome, run};
use crate::autopilot::Autopilot;
use crate::replay::Run;
use crate::rules::Rival;
use crate::world::{Board, Direction};

type Player = Box<dyn FnMut(&Board, usize) -> Direction>;

#[test]
fn the_fallback_alone_eats_within_a_lap_and_wins() {
    for rules in ["size=8&tail=solid", "size=7", "size=9&edges=wrap", "size=11&maze=cross"] {
        let (mut run, mut autopilot) = (run(rules), Autopilot::idle());
        let mut last_meal = 0;
        while run.board().outcome.is_none() {
            run.step(&[autopilot.choose(run.board(), 0)]);
            let board = run.board();
            assert!(board.steps - last_meal <= board.grid.open() as u32, "{rules}");
            if board.snakes[0].ate_apple() {
                last_meal = board.steps;
            }
        }
        assert_eq!(outcome(run.board()), Some("won"), "{rules}");
    }
}

#[test]
fn the_plan_is_the_way_that_it_goes_and_ends_on_food() {
    let (mut run, mut autopilot) = (run("size=8"), Autopilot::new());
    while run.board().outcome.is_none() {
        autopilot.choose(run.board(), 0);
        for cell in autopilot.plan().collect::<Vec<_>>() {
            run.step(&[autopilot.choose(run.board(), 0)]);
            assert_eq!(run.board().snakes[0].head(), cell);
        }
        assert!(run.board().snakes[0].ate_apple());
    }
}

#[test]
fn it_passes_up_an_apple_in_a_dead_end() {
    let picture = "
        # # # # . .
        > > A o # .
        . . . # . .";
    let board = Sketch::new("modes=blocks", picture).board;
    assert_eq!(Autopilot::new().choose(&board, 0), Direction::Down);
}

/// Of so many games that a simple bot has played until they are `percent` full, those won.
fn wins_after_taking_over(rules: &str, percent: usize, games: usize) -> usize {
    let handed_over = (0..).filter_map(|seed| {
        let (mut run, mut person) = (Run::new(rules, seed).unwrap(), rambler(seed));
        while 100 * run.board().snakes[0].body.len() < percent * run.board().grid.open() {
            run = Some(steer(run, 1, &mut person)).filter(|run| run.board().outcome.is_none())?;
        }
        Some(run)
    });
    let finished = handed_over.take(games).map(|run| {
        let mut autopilot = Autopilot::new();
        steer(run, u32::MAX, |board, player| autopilot.choose(board, player))
    });
    finished.filter(|run| outcome(run.board()) == Some("won")).count()
}

#[test]
fn it_finds_back_to_a_cycle_after_a_person() {
    for rules in ["size=8", "size=9"] {
        let wins = wins_after_taking_over(rules, 25, 10);
        assert!(wins >= 9, "{rules}: {wins}");
    }
}

/// A rival, or for `Rival::None` a beginner: it heads for the food, sees one step ahead, and
/// misses one turn in fifty.
fn player(strength: Rival, seed: u32) -> Player {
    if strength != Rival::None {
        let mut rival = Autopilot::rival(strength);
        return Box::new(move |board, player| rival.choose(board, player));
    }
    let mut chance = Chance::new(seed);
    Box::new(move |board, player| {
        let snake = &board.snakes[player];
        let safe = Direction::ALL.iter().copied().filter(|&way| board.is_safe(player, way));
        let nearest = safe.min_by_key(|&way| {
            let next = board.neighbour(snake.head(), way)?;
            board.food.iter().map(|food| board.grid.distance(next, food.cell)).min()
        });
        nearest.filter(|_| !chance.one_in(50)).unwrap_or(snake.heading)
    })
}

/// The games that each of two strengths wins, changing sides after every game.
fn wins_in_duels(rules: &str, strengths: [Rival; 2], games: u32) -> [u32; 2] {
    let mut wins = [0; 2];
    for seed in 0..games {
        let swap = seed as usize % 2;
        let mut players = strengths.map(|strength| player(strength, seed));
        let run = Run::new(&format!("players=2&{rules}"), seed).unwrap();
        let run = steer(run, 20_000, |board, player| players[player ^ swap](board, player));
        if let Some(winner) = run.board().winner() {
            wins[winner ^ swap] += 1;
        }
    }
    wins
}

#[test]
fn each_rival_beats_the_one_below() {
    for pair in [[Rival::Medium, Rival::Easy], [Rival::Hard, Rival::Medium]] {
        let [stronger, weaker] = wins_in_duels("size=10", pair, 20);
        assert!(stronger >= 12 && stronger > 2 * weaker, "{pair:?}: {stronger} to {weaker}");
    }
}

#[test]
fn the_hard_rival_searches_as_well_on_a_large_board_and_across_edges() {
    for rules in ["size=31", "size=11&edges=wrap", "size=24&edges=wrap"] {
        let [hard, medium] = wins_in_duels(rules, [Rival::Hard, Rival::Medium], 4);
        assert!(hard >= 3, "{rules}: {hard} to {medium}");
    }
}

#[test]
fn the_hard_rival_keeps_off_a_tail_that_a_meal_would_hold_up() {
    let picture = "
        . . . . . . . .
        . . . . . . . .
        . . > A v . . .
        . . . . v . . .
        . . . . B o . .";
    for steps in 0..8 {
        let mut board = Sketch::new("", picture).board;
        board.steps = steps;
        assert_ne!(Autopilot::new().choose(&board, 0), Direction::Right);
    }
}

#[test]
fn two_hard_rivals_eat_and_end_their_game() {
    for rules in ["", "size=10&maze=pillars", "apples=10"] {
        let mut players = [Rival::Hard; 2].map(|strength| player(strength, 1));
        let run = Run::new(&format!("players=2&{rules}"), 1).unwrap();
        let run = steer(run, 5_000, |board, player| players[player](board, player));
        let apples: u32 = run.board().snakes.iter().map(|snake| snake.apples).sum();
        assert!(run.board().outcome.is_some() && apples >= 3, "{rules}: {apples} apples");
    }
}

#[test]
fn a_beginner_can_beat_the_easy_rival() {
    let [beginner, easy] = wins_in_duels("", [Rival::None, Rival::Easy], 100);
    assert!(beginner >= 35 && easy >= 10, "{beginner} to {easy}");
}

#[test]
fn it_has_an_answer_under_any_rules() {
    for seed in 0..60 {
        let rules = Chance::new(seed).rules(12);
        let mut autopilots = [(); 4].map(|()| Autopilot::new());
        steer(Run::start(rules.clone(), seed), 30, |board, player| {
            let way = autopilots[player].choose(board, player);
            let has_a_way_out = Direction::ALL.iter().any(|&way| board.is_safe(player, way));
            let is_alone = board.snakes.len() == 1;
            assert!(board.may_turn(player, way), "{rules:?}");
            assert!(board.is_safe(player, way) || !(is_alone && has_a_way_out), "{rules:?}");
            way
        });
    }
}

#[test]
#[ignore = "measures the figures of docs/autopilot.md"]
fn figures() {
    // The simple bot seldom fills more than this.
    for (rules, games, percents) in [("size=10", 200, [25, 40]), ("size=20", 50, [10, 20])] {
        for percent in percents {
            let wins = wins_after_taking_over(rules, percent, games);
            println!("{rules}, taken over at {percent}%: won {wins} of {games}");
        }
    }
    for (place, &weaker) in Rival::ALL.iter().enumerate() {
        for &stronger in &Rival::ALL[place + 1..] {
            let [won, lost] = wins_in_duels("", [stronger, weaker], 200);
            println!("{stronger:?} against {weaker:?}: won {won} and lost {lost} of 200");
        }
    }
}
