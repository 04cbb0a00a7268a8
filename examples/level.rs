//! Checks level files and solves them: `scripts/level FILE…`. A file may hold a link instead.

use std::process::ExitCode;
use std::time::Instant;

use snake::{Level, Solver, Verdict};

fn main() -> ExitCode {
    let paths: Vec<_> = std::env::args().skip(1).collect();
    if paths.is_empty() {
        eprintln!("Usage: scripts/level FILE…");
        return ExitCode::from(2);
    }
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match check(&path) {
            Ok(report) => println!("{path}: {report}"),
            Err(fault) => {
                eprintln!("{path}: {fault}");
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn check(path: &str) -> Result<String, Box<dyn std::error::Error>> {
    let text = String::from_utf8(std::fs::read(path)?);
    let level = Level::parse(&text.map_err(|_| "the file is not UTF-8; save it again as UTF-8")?)?;
    let (mut solver, began) = (Solver::new(&level.start(0)), Instant::now());
    let verdict = solver.finish();
    let effort = format!("{} states, {} ms", solver.states(), began.elapsed().as_millis());
    let par = level.solution().map_or("no par".into(), |moves| format!("par {}", moves.len()));
    match verdict {
        Verdict::Solved { moves, .. } => {
            Ok(format!("{par}, shortest {}: {} ({effort})", moves.len(), Level::spell(&moves)))
        }
        Verdict::Impossible => Err(format!("no solution ({effort})").into()),
        _ => Ok(format!("{par}, the solver gave up ({effort})")),
    }
}
