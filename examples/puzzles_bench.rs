//! Proves the par of every daily puzzle, checks that it is what its day asks, and prints the
//! medians: `scripts/bench puzzles [WEEKS]`.

#[path = "common/greed.rs"]
mod greed;
#[path = "common/measures.rs"]
mod measures;
#[path = "common/pack.rs"]
#[expect(dead_code, reason = "a test looks for puzzles that are alike")]
mod pack;
#[path = "common/person.rs"]
#[expect(dead_code, reason = "only the greedy player's parts are needed")]
mod person;
#[path = "common/week.rs"]
#[expect(dead_code, reason = "only the generator draws sizes and pieces")]
mod week;

use std::error::Error;
use std::time::Instant;

use measures::Graph;
use snake::Level;
use week::{Day, WEEK};

fn main() -> Result<(), Box<dyn Error>> {
    let weeks = std::env::args().nth(1).map_or(Ok(u16::MAX), |text| text.parse());
    let weeks = weeks.ok().filter(|&weeks| weeks > 0).ok_or("WEEKS must be a number above 0")?;
    let (mut levels, began) = (pack::read(pack::FOLDER)?, Instant::now());
    levels.truncate(7 * usize::from(weeks));
    println!("| Day | Par | Positions | Winnable, % | Odds, 1 in |\n|---|--:|--:|--:|--:|");
    for (nth, day) in WEEK.iter().enumerate() {
        let mut rows = Vec::new();
        for (date, level) in pack::dates().zip(&levels).skip(nth).step_by(7) {
            rows.push(measure(level, day).map_err(|fault| format!("{date} {fault}"))?);
        }
        let [par, positions, winnable, odds] = [0, 1, 2, 3].map(|column| {
            rows.sort_by_key(|row| row[column]);
            rows[rows.len() / 2][column]
        });
        println!("| {} | {par} | {positions} | {winnable} | {odds} |", day.name);
    }
    println!("\n{} pars proved in {:.1} s", levels.len(), began.elapsed().as_secs_f32());
    Ok(())
}

fn measure(level: &Level, day: &Day) -> Result<[usize; 4], &'static str> {
    let graph = Graph::of(level, *day.positions.end() as u32, 0).ok_or("has too many positions")?;
    let par = pack::par(level);
    let demands = [
        (measures::shortest(level) == Some(par), "can be won below its par"),
        (day.par.contains(&par), "has a par for another day"),
        (day.positions.contains(&graph.positions()), "has too few positions"),
        (graph.meals().misleading >= day.misleading, "has too few misleading meals"),
        (graph.traps() >= day.traps, "has too few traps"),
        (day.odds.contains(&graph.meals().odds), "has odds for another day"),
        (measures::has_idea(level, &graph.solution()), "has no idea"),
        (!greed::greed_wins(level), "is won the obvious way"),
        (measures::spare(level).is_empty(), "has something spare"),
    ];
    match demands.iter().find(|(is_met, _)| !is_met) {
        Some((_, fault)) => Err(fault),
        None => {
            Ok([par, graph.positions(), (100.0 * graph.winnable()) as usize, graph.meals().odds])
        }
    }
}
