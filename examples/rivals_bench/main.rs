//! Plays the rivals against each other, and against a bot that cares only for territory.
//!
//! `scripts/bench rivals [GAMES [RULES [PLAYER PLAYER]]]`. docs/autopilot.md has the figures.

mod territory;

use std::error::Error;

use snake::{Autopilot, Board, Direction, Rival, RulesError, Run};

/// The autopilot is `hard`.
const PAIRS: [[&str; 2]; 9] = [
    ["hard", "territory"],
    ["hard", "medium"],
    ["medium", "easy"],
    ["hard", "hard"],
    ["hard", "easy"],
    ["medium", "medium"],
    ["easy", "easy"],
    ["medium", "territory"],
    ["easy", "territory"],
];
const MOST_STEPS: u32 = 5000;
/// Far above the seeds that the tests and any tuning use.
const FIRST_SEED: u32 = 72_000_000;

type Player = Box<dyn FnMut(&Board, usize) -> Direction>;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let games = args.first().map_or(Some(100), |text| text.parse().ok().filter(|&games| games > 0));
    let games = games.ok_or("GAMES must be a number above 0")?;
    let rules = format!("players=2&{}", args.get(1).map_or("", String::as_str));
    let pairs = match &args[..] {
        [_, _, first, second] => vec![[first.as_str(), second.as_str()]],
        [] | [_] | [_, _] => PAIRS.to_vec(),
        _ => return Err("name two players, or none".into()),
    };
    println!("| Player | Against | Won | Lost | Drawn | Unfinished | Mean steps |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for names in pairs {
        measure(&rules, names, games)?;
    }
    Ok(())
}

fn player(name: &str) -> Result<Player, &'static str> {
    if name == "territory" {
        return Ok(Box::new(territory::choose));
    }
    let strength =
        [Rival::Easy, Rival::Medium, Rival::Hard].into_iter().find(|rival| rival.name() == name);
    let mut rival =
        Autopilot::rival(strength.ok_or("a player is easy, medium, hard or territory")?);
    Ok(Box::new(move |board, number| rival.choose(board, number)))
}

/// Plays so many games, changing sides after each, and prints one row.
fn measure(rules: &str, [first, second]: [&str; 2], games: u32) -> Result<(), Box<dyn Error>> {
    let (mut won, mut lost, mut drawn, mut unfinished, mut steps) = (0, 0, 0, 0, 0);
    for game in 0..games {
        let number = game as usize % 2;
        let mut players = [player(first)?, player(second)?];
        players.rotate_left(number);
        let run = play(rules, FIRST_SEED + game, players).map_err(|error| error.to_string())?;
        match run.board().winner() {
            Some(winner) if winner == number => won += 1,
            Some(_) => lost += 1,
            None if run.board().outcome().is_some() => drawn += 1,
            None => unfinished += 1,
        }
        steps += run.board().steps();
    }
    println!(
        "| {first} | {second} | {won} | {lost} | {drawn} | {unfinished} | {} |",
        steps / games
    );
    Ok(())
}

fn play(rules: &str, seed: u32, [mut first, mut second]: [Player; 2]) -> Result<Run, RulesError> {
    let mut run = Run::new(rules, seed)?;
    while run.board().outcome().is_none() && run.board().steps() < MOST_STEPS {
        run.step(&[first(run.board(), 0), second(run.board(), 1)]);
    }
    Ok(run)
}
