//! Plays seeded games with the autopilot, and with a fixed cycle to compare.
//!
//! `scripts/bench autopilot [GAMES [RULES…]]`, or `scripts/bench autopilot modes`.
//! docs/autopilot.md says what the figures mean.

use std::error::Error;
use std::time::{Duration, Instant};

use snake::{Autopilot, Board, Cell, Direction, Outcome, RulesError, Run};

/// The boards of the published figures, each with its number of games.
const BOARDS: [(&str, u32); 3] = [
    ("size=10&length=1&tail=solid", 2000),
    ("size=20&length=1&tail=solid", 500),
    ("size=30&length=1&tail=solid", 200),
];
/// Far above the seeds that the tests and any tuning use.
const FIRST_SEED: u32 = 71_000_000;
/// A game is given up after so long at one length: `arrows` can leave no cell for an apple.
const MOST_STEPS_PER_CELL: u32 = 100;
const MODES: &str = "big pace blocks portal twin cheese drift ramp zen mirror shields shed crates \
                     arrows dark trail squeeze";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if args.first().is_some_and(|word| word == "modes") {
        return Ok(print_modes()?);
    }
    let games = args.first().map(|text| text.parse().ok().filter(|&games: &u32| games > 0));
    let games = games.map(|games| games.ok_or("GAMES must be a number above 0")).transpose()?;
    let mut boards = BOARDS.map(|(rules, usual)| (rules, games.unwrap_or(usual))).to_vec();
    if let (Some(games), [_, named @ ..]) = (games, &args[..])
        && !named.is_empty()
    {
        boards = named.iter().map(|rules| (rules.as_str(), games)).collect();
    }
    println!("| Rules | Player | Games | Losses | Filled | Mean steps | Error | ms a game |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (rules, games) in boards {
        let start = Run::new(rules, 0).map_err(|error| error.to_string())?;
        if start.board().snakes().len() > 1 {
            return Err("the benchmark plays games of one snake".into());
        }
        measure(rules, games, autopilot)?.print(rules, "autopilot");
        if start.board().size() % 2 == 0 && start.board().walls().next().is_none() {
            measure(rules, games, fixed_cycle)?.print(rules, "fixed cycle");
        }
    }
    Ok(())
}

fn print_modes() -> Result<(), RulesError> {
    println!("| Mode | 10×10: won of 40 | Filled | 20×20: won of 10 | Filled |");
    println!("|---|--:|--:|--:|--:|");
    for mode in MODES.split(' ') {
        let small = measure(&format!("size=10&modes={mode}"), 40, autopilot)?;
        let large = measure(&format!("size=20&modes={mode}"), 10, autopilot)?;
        let columns = |games: Games| format!("{} | {:.0}%", games.won, games.filled_percent);
        println!("| `{mode}` | {} | {} |", columns(small), columns(large));
    }
    Ok(())
}

struct Games {
    steps: Vec<f64>,
    won: usize,
    /// The mean share of the floor that the snake covered at the end.
    filled_percent: f64,
    time: Duration,
}

impl Games {
    fn print(&self, rules: &str, player: &str) {
        let (games, count) = (self.steps.len(), self.steps.len() as f64);
        let mean = self.steps.iter().sum::<f64>() / count;
        let squares: f64 = self.steps.iter().map(|steps| (steps - mean).powi(2)).sum();
        let error = (squares / (count - 1.0).max(1.0) / count).sqrt();
        let (losses, filled) = (games - self.won, self.filled_percent);
        let time = 1000.0 * self.time.as_secs_f64() / count;
        println!(
            "| `{rules}` | {player} | {games} | {losses} | {filled:.1}% | {mean:.0} | {error:.1} | {time:.1} |"
        );
    }
}

fn measure<Player: FnMut(&Board) -> Direction>(
    rules: &str,
    games: u32,
    new_player: impl Fn(&Board) -> Player,
) -> Result<Games, RulesError> {
    let started = Instant::now();
    let (mut steps, mut won, mut filled) = (Vec::new(), 0, 0.0);
    for game in 0..games {
        eprint!("\r{rules}: game {} of {games}, {won} won", game + 1);
        let mut run = Run::new(rules, FIRST_SEED + game)?;
        let mut player = new_player(run.board());
        let patience = MOST_STEPS_PER_CELL * u32::from(run.board().size()).pow(2);
        let length = |run: &Run| run.board().snakes()[0].cells().len();
        let mut changed_at = 0;
        while run.board().outcome().is_none() && run.board().steps() - changed_at < patience {
            let before = length(&run);
            run.step(&[player(run.board())]);
            if length(&run) != before {
                changed_at = run.board().steps();
            }
        }
        let board = run.board();
        let floor = usize::from(board.size()).pow(2) - board.walls().count();
        let covered: usize = board.snakes().iter().map(|snake| snake.cells().len()).sum();
        filled += covered as f64 / floor as f64;
        won += usize::from(board.outcome() == Some(Outcome::Won));
        steps.push(f64::from(board.steps()));
    }
    eprint!("\r\x1b[K");
    let filled_percent = 100.0 * filled / f64::from(games);
    Ok(Games { steps, won, filled_percent, time: started.elapsed() })
}

fn autopilot(_: &Board) -> impl FnMut(&Board) -> Direction + use<> {
    let mut autopilot = Autopilot::new();
    move |board| autopilot.choose(board, 0)
}

/// Sweeps the rows to and fro, and returns along the first column.
fn fixed_cycle(start: &Board) -> impl FnMut(&Board) -> Direction + use<> {
    // Upside down if need be, so that the first row runs the way that the snake is facing.
    let flips = start.snakes()[0].head().y % 2 == 1;
    let (onward, back) =
        if flips { (Direction::Up, Direction::Down) } else { (Direction::Down, Direction::Up) };
    move |board| {
        let (Cell { x, y }, last) = (board.snakes()[0].head(), board.size() - 1);
        let row = if flips { last - y } else { y };
        match (x, row % 2 == 0) {
            (0, _) if row > 0 => back,
            (_, true) if x < last => Direction::Right,
            (_, false) if x > 1 || row == last => Direction::Left,
            _ => onward,
        }
    }
}
