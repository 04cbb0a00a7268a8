//! Your bot against a rival, over many seeds. It prints a link to each game that the bot loses.
//!
//! `cargo run --release --example duel -- [GAMES [RULES]]`

use std::error::Error;

use snake::{Autopilot, Rival, Run};

mod greedy;

/// Where `scripts/serve` shows the game.
const PAGE: &str = "http://127.0.0.1:8080/";

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let games =
        args.next().map_or(Ok(20), |text| text.parse()).or(Err("GAMES must be a number"))?;
    let rules = format!("players=2&{}", args.next().unwrap_or_default());
    let (mut won, mut lost) = (0, 0);
    for seed in 0..games {
        let mut run = Run::new(&rules, seed).map_err(|error| error.to_string())?;
        let mut rival = Autopilot::rival(Rival::Medium);
        while run.board().outcome().is_none() {
            run.step(&[greedy::choose(run.board()), rival.choose(run.board(), 1)]);
        }
        match run.board().winner() {
            Some(0) => won += 1,
            Some(_) => {
                lost += 1;
                println!("seed {seed}: {PAGE}#replay={}", run.replay());
            }
            None => {}
        }
    }
    println!("won {won} and lost {lost} of {games}");
    Ok(())
}
