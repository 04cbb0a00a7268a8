//! A bot of one's own, playing alone. The bot itself is in greedy/mod.rs.
//!
//! `cargo run --example bot -- "size=12&edges=wrap"` plays one game and prints its replay.

mod greedy;

use snake::{RulesError, Run};

fn main() -> Result<(), RulesError> {
    let rules = std::env::args().nth(1).unwrap_or_default();
    let mut run = Run::new(&rules, 1)?;
    let outcome = loop {
        match run.board().outcome() {
            Some(outcome) => break outcome,
            None => run.step(&[greedy::choose(run.board())]),
        }
    };
    let board = run.board();
    let score = board.snakes()[0].score();
    println!("score {score} in {} steps, ended by: {}", board.steps(), outcome.name());
    println!("to watch, add to the page's address: #replay={}", run.replay());
    Ok(())
}
