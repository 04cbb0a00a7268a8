//! Has a bot with a person's faults play set-ups, and proposes their medals.
//!
//! `scripts/bench daily [GAMES]` runs it on the daily's. docs/rules.md says how they are used.

#[path = "common/person.rs"]
#[expect(dead_code, reason = "the campaign's benchmark and tests use the rest")]
mod person;

use std::error::Error;

use person::Person;
use snake::Run;

/// For bronze, silver and gold, the percentage of the bot's games that fall short.
const PERCENTILES: [usize; 3] = [10, 35, 70];

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let games: u32 = args.next().ok_or("Usage: daily_bench GAMES RULES…")?.parse()?;
    println!("| Rules | Bronze | Silver | Gold |\n|---|--:|--:|--:|");
    for rules in args {
        let mut scores = Vec::new();
        for seed in 0..games.max(1) {
            let mut run = Run::new(&rules, seed)?;
            Person::ORDINARY.play(&mut run, seed.into());
            scores.push(run.board().snakes()[0].score());
        }
        scores.sort_unstable();
        let [bronze, silver, gold] = PERCENTILES.map(|part| scores[scores.len() * part / 100]);
        println!("| `{rules}` | {bronze} | {silver} | {gold} |");
    }
    Ok(())
}
