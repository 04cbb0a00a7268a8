//! What a solver can say about how good a puzzle with gravity is. docs/levels.md explains each figure.

use std::fmt;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snake::{Direction, Lead, Level, Positions, Solver, Verdict};

const WANDERERS: u32 = 500;
const WANDER_STEPS: u32 = 200;
const NEVER: u32 = u32::MAX;

/// Every position of a level, and how far each is from a win.
pub(crate) struct Graph {
    /// For each position, where each key leads. Position 0 is the start.
    leads: Vec<[Lead; 4]>,
    steps_left: Vec<u32>,
}

impl Graph {
    /// `None` for a level that has no [`Positions`], or more of them than `limit`.
    pub(crate) fn of(level: &Level, limit: u32) -> Option<Self> {
        let (mut positions, mut leads) = (Positions::new(&level.start(0))?, Vec::new());
        while (leads.len() as u32) < positions.count() {
            if positions.count() > limit.min(Positions::LIMIT) {
                return None;
            }
            leads.push(positions.leads(leads.len() as u32));
        }
        Some(Self { steps_left: steps_left(&leads), leads })
    }

    pub(crate) fn positions(&self) -> usize {
        self.leads.len()
    }

    /// The share of the positions from which the level can still be won.
    pub(crate) fn winnable(&self) -> f64 {
        let winnable = self.steps_left.iter().filter(|&&steps| steps != NEVER).count();
        winnable as f64 / self.positions() as f64
    }

    /// The steps that a win takes after a key.
    fn steps_after(&self, lead: Lead) -> u32 {
        match lead {
            Lead::Won => 0,
            Lead::To(next) => self.steps_left[next as usize],
            Lead::Refused | Lead::Lost => NEVER,
        }
    }

    /// A shortest win, as each position on it and the key to press there. Empty if there is none.
    fn best_line(&self) -> Vec<(usize, usize)> {
        let (mut line, mut lead) = (Vec::new(), Lead::To(0));
        while let Lead::To(at) = lead
            && self.steps_after(lead) != NEVER
        {
            let leads = self.leads[at as usize];
            let way = (0..4).min_by_key(|&way| self.steps_after(leads[way])).unwrap_or(0);
            line.push((at as usize, way));
            lead = leads[way];
        }
        line
    }

    /// A shortest win, or no steps if there is none.
    pub(crate) fn solution(&self) -> Vec<Direction> {
        self.best_line().into_iter().map(|(_, way)| Direction::ALL[way]).collect()
    }

    /// The steps of the solution at which another key is safe, and yet leaves no way to win.
    pub(crate) fn traps(&self) -> usize {
        let is_trap = |&lead: &Lead| matches!(lead, Lead::To(_)) && self.steps_after(lead) == NEVER;
        self.best_line().iter().filter(|(at, _)| self.leads[*at].iter().any(is_trap)).count()
    }

    /// The share of players who win by pressing safe keys at random.
    pub(crate) fn wandering(&self) -> f64 {
        let mut chance = SplitMix64::seed_from_u64(0);
        let mut wins = || {
            let mut lead = Lead::To(0);
            for _ in 0..WANDER_STEPS {
                let Lead::To(at) = lead else { break };
                let leads = self.leads[at as usize].iter();
                let safe = leads.filter(|lead| matches!(lead, Lead::To(_) | Lead::Won));
                let nth = chance.next_u32() as usize % safe.clone().count().max(1);
                lead = safe.copied().nth(nth).unwrap_or(Lead::Lost);
            }
            lead == Lead::Won
        };
        (0..WANDERERS).filter(|_| wins()).count() as f64 / f64::from(WANDERERS)
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (positions, traps) = (self.positions(), self.traps());
        let [winnable, wandering] = [self.winnable(), self.wandering()].map(|share| 100.0 * share);
        write!(f, "{positions} positions, {winnable:.1}% winnable, {traps} traps, ")?;
        write!(f, "wandering wins {wandering:.1}%")
    }
}

/// A breadth-first search backward from the wins.
fn steps_left(leads: &[[Lead; 4]]) -> Vec<u32> {
    // The keys that lead to a position make a list: its last, and for each key the one before.
    let (mut last, mut before) = (vec![NEVER; leads.len()], vec![NEVER; 4 * leads.len()]);
    let (mut steps, mut queue) = (vec![NEVER; leads.len()], Vec::new());
    for (key, &lead) in leads.as_flattened().iter().enumerate() {
        match lead {
            Lead::To(to) => before[key] = std::mem::replace(&mut last[to as usize], key as u32),
            Lead::Won if steps[key / 4] == NEVER => {
                steps[key / 4] = 1;
                queue.push(key / 4);
            }
            _ => {}
        }
    }
    let mut done = 0;
    while let Some(&at) = queue.get(done) {
        let mut key = last[at];
        while key != NEVER {
            let from = key as usize / 4;
            if steps[from] == NEVER {
                steps[from] = steps[at] + 1;
                queue.push(from);
            }
            key = before[key as usize];
        }
        done += 1;
    }
    steps
}

/// The fewest steps that win, if the solver finds any.
pub(crate) fn shortest(level: &Level) -> Option<usize> {
    match Solver::new(&level.start(0)).finish() {
        Verdict::Solved { moves, .. } => Some(moves.len()),
        _ => None,
    }
}

/// The mark, column and row of each wall, apple and piece without which the par would be the same.
pub(crate) fn spare(level: &Level) -> Vec<(char, usize, usize)> {
    let (text, par) = (level.to_string(), shortest(level));
    let (keys, map) = text.split_once("\n\n").unwrap_or(("", &text));
    let keys: Vec<_> = keys.lines().filter(|line| !line.starts_with("solution:")).collect();
    let width = map.find('\n').unwrap_or(0) + 1;
    let is_spare = |&(at, mark): &(usize, char)| {
        let map = match mark.is_ascii_digit() {
            true => map.replace(mark, "."),
            false => format!("{}.{}", &map[..at], &map[at + 1..]),
        };
        let without = Level::parse(&format!("{}\n{map}", keys.join("\n")));
        without.is_ok_and(|without| shortest(&without) == par)
    };
    let marks = map.char_indices().filter(|&(_, mark)| !".@E\n".contains(mark));
    marks.filter(is_spare).map(|(at, mark)| (mark, at % width, at / width)).collect()
}
