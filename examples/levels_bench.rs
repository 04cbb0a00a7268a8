//! Solves the campaign's puzzles, and has a bot play its levels in real time.
//!
//! `scripts/bench levels [TRIES [FILE…]]`. docs/campaign.md says what the figures mean.

#[path = "common/campaign.rs"]
mod campaign;
#[path = "common/person.rs"]
mod person;

use std::error::Error;
use std::time::Instant;

use campaign::{FOLDER, finishes, is_puzzle, rival};
use person::Person;
use snake::{Level, Outcome, Solver, Verdict};

const TRIES: u64 = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let tries =
        args.next().map_or(Some(TRIES), |text| text.parse().ok().filter(|&tries| tries > 0));
    let tries = tries.ok_or("TRIES must be a number above 0")?;
    let mut paths: Vec<_> = args.collect();
    if paths.is_empty() {
        paths = campaign::paths()?.iter().map(|path| format!("{FOLDER}/{path}")).collect();
    }
    let levels = paths.iter().map(|path| read(path).map_err(|error| format!("{path}: {error}")));
    let levels = levels.collect::<Result<Vec<_>, _>>()?;
    let (puzzles, in_real_time): (Vec<_>, Vec<_>) = levels.into_iter().partition(is_puzzle);

    println!("| Puzzle | Par | States | ms |\n|---|--:|--:|--:|");
    puzzles.iter().for_each(solve);
    println!(
        "\n| In real time | Par | Sloppy | Ordinary | Seconds | Careful steps |\n|---|--:|--:|--:|--:|--:|"
    );
    in_real_time.iter().for_each(|level| play(level, tries));
    let lacks_par = |level: &&Level| level.solution().is_none() && rival(level).is_none();
    in_real_time.iter().filter(lacks_par).for_each(propose_par);
    Ok(())
}

fn read(path: &str) -> Result<Level, Box<dyn Error>> {
    Ok(Level::parse(&std::fs::read_to_string(path)?)?)
}

fn or_none(figure: Option<impl ToString>) -> String {
    figure.map_or("none".into(), |figure| figure.to_string())
}

fn solve(level: &Level) {
    let started = Instant::now();
    let mut solver = Solver::new(&level.start(0));
    let par = or_none(match solver.finish() {
        Verdict::Solved { moves, .. } => Some(moves.len()),
        _ => None,
    });
    let ms = 1000.0 * started.elapsed().as_secs_f64();
    println!("| {} | {par} | {} | {ms:.1} |", level.name(), solver.states());
}

fn play(level: &Level, tries: u64) {
    let par = or_none(level.solution().map(<[_]>::len));
    let wins = finishes(level, Person::ORDINARY, tries);
    let [sloppy, ordinary] = [finishes(level, Person::SLOPPY, tries).len(), wins.len()]
        .map(|wins| 100.0 * wins as f64 / tries as f64);
    let total: f64 = wins.iter().map(|win| win.seconds).sum();
    let seconds = or_none((!wins.is_empty()).then(|| (total / wins.len() as f64).round()));
    let careful = or_none(finishes(level, Person::CAREFUL, 1).first().map(|win| win.steps));
    println!(
        "| {} | {par} | {sloppy:.0}% | {ordinary:.0}% | {seconds} | {careful} |",
        level.name()
    );
}

fn propose_par(level: &Level) {
    let mut run = level.start(0);
    let moves = Person::FLAWLESS.play(&mut run, 0);
    if run.board().outcome() == Some(Outcome::Won) {
        println!("\n{} can have\nsolution: {}", level.name(), Level::spell(&moves));
    }
}
