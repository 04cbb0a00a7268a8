//! Your bot against a rival, over many seeds. It prints a link to each game that the bot loses.
//!
//! `cargo run --example duel -- [GAMES [RIVAL [RULES]]]`. duel.mjs is the same in JavaScript.

use std::error::Error;

use snake::{Autopilot, Rival, Run};

mod greedy;

/// Where `scripts/serve` shows the game.
const PAGE: &str = "http://127.0.0.1:8080/";

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, usual: &str| std::env::args().nth(place).unwrap_or(usual.into());
    let games: u32 = argument(1, "20").parse().or(Err("GAMES must be a whole number"))?;
    let strength = match argument(2, "medium").as_str() {
        "easy" => Rival::Easy,
        "medium" => Rival::Medium,
        "hard" => Rival::Hard,
        _ => return Err("RIVAL must be easy, medium or hard".into()),
    };
    let rules = format!("rival={}&{}", strength.name(), argument(3, ""));
    let (mut won, mut lost) = (0, 0);
    for seed in 0..games {
        let mut run = Run::new(&rules, seed).map_err(|error| error.to_string())?;
        play(&mut run, strength);
        match run.board().winner() {
            Some(0) => won += 1,
            Some(_) => {
                lost += 1;
                println!("seed {seed}: {PAGE}#replay={}", run.replay());
            }
            None => {}
        }
    }
    println!("won {won}, lost {lost} and drew {}", games - won - lost);
    Ok(())
}

/// A `Run` steers nobody by itself, so each other snake gets an autopilot.
fn play(run: &mut Run, strength: Rival) {
    let players = 1..run.board().snakes().len();
    let mut rivals: Vec<_> = players.map(|player| (player, Autopilot::rival(strength))).collect();
    while run.board().outcome().is_none() {
        let mut directions = vec![greedy::choose(run.board())];
        directions
            .extend(rivals.iter_mut().map(|(player, rival)| rival.choose(run.board(), *player)));
        run.step(&directions);
    }
}
