//! The search for one puzzle: a hill climb over landscapes, toward what its day asks.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use snake::{Direction, Level};

use crate::greed::greed_wins;
use crate::landscape::{Chance, Landscape};
use crate::measures::{self, Graph};
use crate::week::Day;

/// What it costs to be off by a step, by a quarter of a doubling of the positions or the odds, by a
/// misleading meal, by a trap and by a column. Then what a bit of clutter and an idle piece cost.
const PAR: usize = 6;
const POSITIONS: usize = 6;
const MISLEADING: usize = 16;
const TRAP: usize = 3;
const ODDS: usize = 4;
const COLUMN: usize = 8;
const CLUTTER: usize = 2;
const IDLE_PIECE: usize = 40;
/// A change may cost so much and still be kept, to get off a hilltop.
const SLACK: usize = 4;
/// A climb is given up after so many changes in a row without a new best.
const PATIENCE: usize = 250;
/// The share of players who may win by pressing keys at random.
const MAX_WANDERING: f64 = 0.01;

struct Candidate {
    land: Landscape,
    level: Level,
    graph: Graph,
    solution: Vec<Direction>,
    /// How far it is from what the day asks.
    shortfall: usize,
}

impl Candidate {
    /// `None` unless it can be won, and in no fewer steps than `least_par`.
    fn new(land: Landscape, day: &Day, least_par: usize) -> Option<Self> {
        let level = land.level()?;
        let graph = Graph::of(&level, *day.positions.end() as u32 * 5 / 4, least_par)?;
        let solution = Some(graph.solution()).filter(|solution| !solution.is_empty())?;
        let meals = graph.meals();
        let unused_columns = land.size() - columns_crossed(&level, &solution);
        let shortfall = PAR * outside(solution.len(), &day.par)
            + POSITIONS * times_outside(graph.positions(), &day.positions)
            + MISLEADING * day.misleading.saturating_sub(meals.misleading)
            + TRAP * day.traps.saturating_sub(graph.traps())
            + ODDS * times_outside(meals.odds, &day.odds)
            + COLUMN * unused_columns.saturating_sub(2);
        Some(Self { land, level, graph, solution, shortfall })
    }

    fn cost(&self) -> usize {
        self.shortfall + CLUTTER * self.land.clutter()
    }

    /// Whether a changed landscape is worth a search, which takes nearly all the time. If the same
    /// solution wins there, it is no longer, and what was added is spare.
    fn may_gain_by(&self, land: &Landscape, day: &Day) -> bool {
        let may_keep_solution = match land.clutter().cmp(&self.land.clutter()) {
            Ordering::Less => true,
            Ordering::Equal => self.solution.len() >= *day.par.start(),
            Ordering::Greater => false,
        };
        may_keep_solution || with_solution(&land.text(), &self.solution).is_none()
    }

    /// Takes away each thorn and wall that changes nothing, but for ground that would look no
    /// smoother without it.
    fn tidied(mut self, day: &Day) -> Self {
        loop {
            let before = self.land.clone();
            for cell in before.surface() {
                let Some(land) = self.land.without(cell) else { continue };
                if self.land.is_ground(cell) && land.clutter() >= self.land.clutter() {
                    continue;
                }
                let is_same = |next: &Self| next.solution.len() == self.solution.len();
                self = Self::new(land, day, self.solution.len()).filter(is_same).unwrap_or(self);
            }
            if self.land == before {
                return self;
            }
        }
    }

    fn is_good(&self) -> bool {
        self.shortfall == 0
            && measures::has_idea(&self.level, &self.solution)
            && self.graph.wandering() <= MAX_WANDERING
            && !greed_wins(&self.level)
            && measures::spare(&self.level).is_empty()
    }
}

/// A puzzle for a day, with its solution. The same seed gives the same one.
pub(crate) fn find(day: &Day, seed: u64) -> Level {
    let chance = &mut Chance::new(seed);
    let pieces = chance.pick(day.pieces);
    loop {
        if let Some(found) = climb(day, pieces, chance) {
            return with_solution(&found.land.text(), &found.solution).expect("the solution wins");
        }
    }
}

/// `None` unless the solution wins.
fn with_solution(text: &str, solution: &[Direction]) -> Option<Level> {
    Level::parse(&format!("solution: {}\n{text}", Level::spell(solution))).ok()
}

fn climb(day: &Day, pieces: &str, chance: &mut Chance) -> Option<Candidate> {
    let marks = "*".repeat(chance.within(&day.apples)) + pieces;
    let size = chance.within(&day.size);
    let lands = std::iter::repeat_with(|| Landscape::random(size, marks.as_bytes(), chance));
    let mut lands = lands.filter(Landscape::is_natural);
    let mut now = lands.find_map(|land| Candidate::new(land, day, day.par.start() / 2))?;
    let mut cost = now.cost() + idle_cost(&now, pieces);
    let (mut best, mut tries_left, mut tried) = (cost, PATIENCE, HashSet::new());
    while tries_left > 0 {
        let Some(land) = now.land.changed(chance) else { continue };
        tries_left -= 1;
        if !now.may_gain_by(&land, day) || !tried.insert(land.clone()) {
            continue;
        }
        let allowed = cost + chance.below(SLACK + 1);
        let least_par = now.solution.len().min(*day.par.start()).saturating_sub(1);
        let next = Candidate::new(land, day, least_par);
        let Some(mut next) = next.filter(|next| next.cost() <= allowed) else { continue };
        let idle = idle_cost(&next, pieces);
        if next.cost() + idle > allowed {
            continue;
        }
        if next.shortfall + idle == 0 {
            next = next.tidied(day);
            if next.is_good() && idle_cost(&next, pieces) == 0 {
                return Some(next);
            }
        }
        (cost, now) = (next.cost() + idle, next);
        if cost < best {
            (best, tries_left) = (cost, PATIENCE);
        }
    }
    None
}

/// What it costs if the last of its pieces is no better than air or than a wall.
fn idle_cost(candidate: &Candidate, pieces: &str) -> usize {
    let Some(last) = pieces.chars().last() else { return 0 };
    let text = candidate.land.text();
    let (keys, map) = text.split_once("\n\n").expect("a map follows the keys");
    let [as_air, as_wall] = [".", "#"].map(|mark| format!("{keys}\n{}", map.replace(last, mark)));
    // A key is of no use without its door, and the solver is faster without it.
    let par = |text: &str| measures::shortest(&Level::parse(&text.replace('K', ".")).ok()?);
    let is_idle = with_solution(&as_wall, &candidate.solution).is_some()
        || par(&as_air) == Some(candidate.solution.len());
    IDLE_PIECE * usize::from(is_idle)
}

fn outside(value: usize, range: &RangeInclusive<usize>) -> usize {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}

/// By how many quarters of a doubling a value misses a range.
fn times_outside(value: usize, range: &RangeInclusive<usize>) -> usize {
    let nearest = value.clamp(*range.start(), *range.end());
    let ratio = value.max(nearest) as f64 / value.min(nearest) as f64;
    // Integers and plain arithmetic give the same pack everywhere, which `log2` might not.
    let fourth_power = (ratio * ratio * ratio * ratio) as u64;
    usize::from(value != nearest) + fourth_power.ilog2() as usize
}

/// How many columns the snake lies in at some time.
fn columns_crossed(level: &Level, solution: &[Direction]) -> usize {
    let mut run = level.start(0);
    let mut columns = run.board().snakes()[0].cells().fold(0_u64, |all, cell| all | 1 << cell.x);
    for &way in solution {
        run.step(&[way]);
        columns |= 1 << run.board().snakes()[0].head().x;
    }
    columns.count_ones() as usize
}
