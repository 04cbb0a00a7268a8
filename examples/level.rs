//! Checks level files, solves them and measures them: `scripts/level`. A file may hold a link instead.

#[path = "common/greed.rs"]
mod greed;
#[path = "common/measures.rs"]
mod measures;
#[path = "common/person.rs"]
#[expect(dead_code, reason = "only the greedy player's parts are needed")]
mod person;
#[path = "common/picture.rs"]
mod picture;

use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;

use measures::Graph;
use snake::{Direction, Level, Solver, Verdict};

const USAGE: &str = "Usage: scripts/level [OPTION] FILE…
  --par          Only solve
  --quick        Measure a level with gravity, but do not look for what is spare
  --after MOVES  Print the board after moves such as RRUL
  --steps MOVES  Print it after each of them";
/// A level with more positions is not measured.
const MAX_POSITIONS: u32 = 5_000_000;

type Report = Result<String, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let (report, paths): (&dyn Fn(&Level) -> Report, _) = match &args[..] {
        ["--par", paths @ ..] => (&solve, paths),
        ["--quick", paths @ ..] => (&|level| measure(level, false), paths),
        ["--after", moves, paths @ ..] => (&|level| show(level, moves, false), paths),
        ["--steps", moves, paths @ ..] => (&|level| show(level, moves, true), paths),
        paths => (&|level| measure(level, true), paths),
    };
    if paths.first().is_none_or(|path| path.starts_with("--")) {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    }
    let mut code = ExitCode::SUCCESS;
    for path in paths {
        match read(path).and_then(|level| report(&level)) {
            Ok(report) => println!("{path}: {report}"),
            Err(fault) => {
                eprintln!("{path}: {fault}");
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}

fn read(path: &str) -> Result<Level, Box<dyn Error>> {
    Ok(Level::parse(&std::fs::read_to_string(path)?)?)
}

fn solve(level: &Level) -> Report {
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

fn measure(level: &Level, with_spare: bool) -> Report {
    let mut report = solve(level)?;
    let Some(graph) = Graph::of(level, MAX_POSITIONS, 0) else { return Ok(report) };
    let idea = if measures::has_idea(level, &graph.solution()) { "an idea" } else { "no idea" };
    let greed = if greed::greed_wins(level) { "wins" } else { "fails" };
    report += &format!("\n  {graph}, {idea}, the obvious way {greed}");
    if with_spare {
        let spare = measures::spare(level).into_iter();
        let spare: Vec<_> = spare.map(|(mark, x, y)| format!("{mark} {x},{y}")).collect();
        report += "\n  spare: ";
        report += &if spare.is_empty() { "nothing".into() } else { spare.join("; ") };
    }
    Ok(report)
}

fn show(level: &Level, moves: &str, each_step: bool) -> Report {
    let (mut run, mut report) = (level.start(0), String::new());
    for letter in moves.to_uppercase().chars().filter(|letter| !letter.is_whitespace()) {
        let board = run.board();
        if each_step {
            report +=
                &format!("step {}, then {letter}\n{}\n", board.steps(), picture::picture(board));
        }
        let way = Direction::ALL.iter().find(|&&way| Level::spell(&[way]).contains(letter));
        let &way = way.ok_or("a move is one of U, D, L and R")?;
        if board.outcome().is_some() || !board.is_clear(0, way) {
            report += &format!("{letter} is refused at ");
            break;
        }
        run.step(&[way]);
    }
    let board = run.board();
    let outcome = board.outcome().map_or("not over", |outcome| outcome.name());
    Ok(format!("{report}step {}, {outcome}\n{}", board.steps(), picture::picture(board)))
}
