//! What a solver can say about how good a puzzle with gravity is. docs/puzzles.md explains each figure.

use std::fmt;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snake::{Cell, Direction, Lead, Level, Positions, Solver, Verdict};

const WANDERERS: u32 = 500;
const WANDER_STEPS: u32 = 200;
const NEVER: u32 = u32::MAX;

/// Every position of a level, and how far each is from a win.
pub(crate) struct Graph {
    positions: Positions,
    /// For each position, where each key leads. Position 0 is the start.
    leads: Vec<[Lead; 4]>,
    steps_left: Vec<u32>,
}

pub(crate) struct Meals {
    /// Those before which every quickest way to an apple leaves no way to win.
    pub misleading: usize,
    /// One in so many of the ways to eat them all can still win.
    pub odds: usize,
}

impl Graph {
    /// `None` for a level that has no [`Positions`], more of them than `limit`, or a win in fewer
    /// steps than `least_par`.
    pub(crate) fn of(level: &Level, limit: u32, least_par: usize) -> Option<Self> {
        let (mut positions, mut leads) = (Positions::new(&level.start(0))?, Vec::new());
        let mut steps = 0;
        while (leads.len() as u32) < positions.count() {
            steps += 1;
            for from in leads.len() as u32..positions.count() {
                let next = positions.leads(from);
                let is_too_short = steps < least_par && next.contains(&Lead::Won);
                if is_too_short || positions.count() > limit.min(Positions::LIMIT) {
                    return None;
                }
                leads.push(next);
            }
        }
        Some(Self { steps_left: steps_left(&leads), positions, leads })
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

    /// How hard it is to eat the apples of the solution in a way that still wins.
    pub(crate) fn meals(&self) -> Meals {
        let mut starts: Vec<_> = self.best_line().into_iter().map(|(at, _)| at as u32).collect();
        starts.dedup_by_key(|&mut at| self.positions.apples(at));
        let is_winnable = |at: &&u32| self.steps_left[**at as usize] != NEVER;
        let (mut misleading, mut odds) = (0, 1.0);
        for start in starts {
            let (meals, quickest) = self.next_meals(start);
            let winnable = meals.iter().filter(is_winnable).count();
            if winnable > 0 {
                misleading += usize::from(!meals[..quickest].iter().any(|at| is_winnable(&at)));
                odds *= meals.len() as f64 / winnable as f64;
            }
        }
        Meals { misleading, odds: odds as usize }
    }

    /// The positions in which one more apple has just been eaten, the nearest first, and how many
    /// of them are the nearest.
    fn next_meals(&self, start: u32) -> (Vec<u32>, usize) {
        let (apples, mut is_seen) = (self.positions.apples(start), vec![false; self.positions()]);
        let (mut layer, mut meals, mut quickest) = (vec![start], Vec::new(), 0);
        while apples > 0 && !layer.is_empty() {
            for lead in
                std::mem::take(&mut layer).into_iter().flat_map(|at| self.leads[at as usize])
            {
                if let Lead::To(at) = lead
                    && !std::mem::replace(&mut is_seen[at as usize], true)
                {
                    if self.positions.apples(at) < apples { &mut meals } else { &mut layer }
                        .push(at);
                }
            }
            quickest = if quickest == 0 { meals.len() } else { quickest };
        }
        (meals, quickest)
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
        let Meals { misleading, odds } = self.meals();
        write!(f, "{misleading} misleading meals, odds of 1 in {odds}, ")?;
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

/// Whether a solution stands on nothing but apples at some step, or falls two cells or more.
pub(crate) fn has_idea(level: &Level, solution: &[Direction]) -> bool {
    let mut run = level.start(0);
    solution.iter().any(|&way| {
        let board = run.board();
        let landing = board.landing(0, board.snakes()[0].head(), way);
        run.step(&[way]);
        let (board, snake) = (run.board(), &run.board().snakes()[0]);
        let is_under = |cell: Cell| snake.cells().any(|own| (own.x, own.y + 1) == (cell.x, cell.y));
        let is_on_apple = board.food().iter().any(|food| is_under(food.cell));
        is_on_apple && !board.walls().any(is_under)
            || landing.is_some_and(|landing| snake.head().y >= landing.y + 2)
    })
}

/// The mark, column and row of each wall, apple and piece without which the par would be the same.
/// A wall is scenery, and not spare, if it stands on the bottom edge or a thorn grows on it.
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
    let is_scenery = |at: usize| {
        let sides = [at.wrapping_sub(width), at.wrapping_sub(1), at + 1, at + width];
        map.bytes().skip(at).step_by(width).all(|mark| mark == b'#')
            || sides.iter().any(|&side| map.as_bytes().get(side) == Some(&b'X'))
    };
    let matters = |at, mark| !(".@E\n".contains(mark) || mark == '#' && is_scenery(at));
    let marks = map.char_indices().filter(|&(at, mark)| matters(at, mark));
    marks.filter(is_spare).map(|(at, mark)| (mark, at % width, at / width)).collect()
}
