//! A bot with a person's faults, to measure how hard a game in real time is.
//!
//! It heads for the nearest food, key or open exit by a way with few turns. It looks ahead through
//! the game's own step, but only to its next meal, so it never aims at food that has yet to fall.
//! It gets no grace before a crash, which a person does.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use snake::{Autopilot, Board, Cell, Direction, Outcome, PieceKind, Rival, Run};

/// It would sooner take one more step than two more turns.
const STEP_COST: u32 = 2;
const TURN_COST: u32 = 1;
/// The most steps beyond a meal for which it makes sure of a way on, and the tries that it gives that.
const ESCAPE_STEPS: usize = 24;
const ESCAPE_TRIES: u32 = 150;
/// A game that has lasted so long is given up.
const PATIENCE_MS: u64 = 600_000;

/// How well the bot plays.
#[derive(Clone, Copy)]
pub(crate) struct Person {
    /// For so long after new food falls, or after a slip, it keeps to what it meant to do before.
    reaction_ms: u64,
    /// One turn in so many comes a step late.
    turns_per_slip: Option<u32>,
}

impl Person {
    pub(crate) const SLOPPY: Self = Self { reaction_ms: 300, turns_per_slip: Some(12) };
    pub(crate) const ORDINARY: Self = Self { reaction_ms: 200, turns_per_slip: Some(30) };
    pub(crate) const CAREFUL: Self = Self { turns_per_slip: None, ..Self::ORDINARY };
    pub(crate) const FLAWLESS: Self = Self { reaction_ms: 0, ..Self::CAREFUL };

    /// Plays a game of one snake to its end, and gives the steps that it took. `seed` picks the slips.
    pub(crate) fn play(self, run: &mut Run, seed: u64) -> Vec<Direction> {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut plan, mut taken) = (VecDeque::new(), Vec::new());
        let (mut thinks_at, mut step_ms) = (None, 0);
        while run.board().outcome().is_none() && run.board().time_ms() < PATIENCE_MS {
            let now = run.board().time_ms();
            let is_in_time = thinks_at.take_if(|at| *at < now + step_ms).is_some();
            if is_in_time || (plan.is_empty() && thinks_at.is_none()) {
                plan = make_plan(run);
            }
            let (ahead, food) = (heading(run), run.board().food().to_vec());
            let is_turn = plan.front().is_some_and(|next: &Step| next.way != ahead);
            let slips = is_turn && self.slips(&mut chance);
            let next = if slips { None } else { plan.pop_front() };
            let way = next.map_or(ahead, |next| next.way);
            run.step(&[way]);
            taken.push(way);
            step_ms = run.board().time_ms() - now;
            let has_eaten = food.iter().any(|food| food.cell == head(run.board()));
            if has_eaten || next.is_none_or(|next| next.arrives) {
                let is_news = slips || run.board().food().iter().any(|now| !food.contains(now));
                thinks_at.get_or_insert(now + step_ms + u64::from(is_news) * self.reaction_ms);
            }
        }
        taken
    }

    /// Plays a game against a rival to its end. A plan would not outlast the other snake's next turn,
    /// so it chooses each step as the medium rival does, with the same faults as when alone.
    pub(crate) fn duel(self, run: &mut Run, strength: Rival, seed: u64) {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut own, mut rival) = (Autopilot::rival(Rival::Medium), Autopilot::rival(strength));
        let mut thinks_at = 0;
        while run.board().outcome().is_none() {
            let (board, ahead) = (run.board(), heading(run));
            let (way, food) = (own.choose(board, 0), board.food().to_vec());
            let is_reacting = board.time_ms() < thinks_at && board.is_safe(0, ahead);
            let is_late = is_reacting || (way != ahead && self.slips(&mut chance));
            run.step(&[if is_late { ahead } else { way }, rival.choose(board, 1)]);
            if run.board().food().iter().any(|now| !food.contains(now)) {
                thinks_at = run.board().time_ms() + self.reaction_ms;
            }
        }
    }

    fn slips(self, chance: &mut impl Rng) -> bool {
        self.turns_per_slip.is_some_and(|turns| chance.next_u32().is_multiple_of(turns))
    }
}

#[derive(Clone, Copy)]
struct Step {
    way: Direction,
    /// Whether it gets to what the plan was for.
    arrives: bool,
}

fn head(board: &Board) -> Cell {
    board.snakes()[0].head()
}

fn heading(run: &Run) -> Direction {
    run.board().snakes()[0].heading()
}

/// Whether it has scored, other than by the cells that a trail covers.
fn has_scored(before: &Run, after: &Run) -> bool {
    let points = |run: &Run| run.board().snakes().iter().map(|snake| snake.score()).sum::<u32>();
    let length = |run: &Run| run.board().snakes()[0].cells().len() as u32;
    let is_trail = points(after) + length(before) == points(before) + length(after)
        && before.board().food() == after.board().food();
    points(after) > points(before) && !is_trail
}

pub(crate) fn cells_of(board: &Board, kind: PieceKind) -> Vec<Cell> {
    board.pieces().filter(|piece| piece.kind == kind).map(|piece| piece.cell).collect()
}

/// Each step that does not lose, straight on first, and the game after it.
pub(crate) fn ways_on(run: &Run) -> impl Iterator<Item = (Direction, Run)> {
    let mut ways = Direction::ALL.to_vec();
    ways.sort_by_key(|&way| way != heading(run));
    ways.into_iter().filter(|&way| run.board().is_safe(0, way)).map(|way| {
        let mut next = run.clone();
        next.step(&[way]);
        (way, next)
    })
}

/// The way to the nearest target and safely on from it, or failing that a few steps that live.
fn make_plan(run: &Run) -> VecDeque<Step> {
    let (route, onward) = route(run).unwrap_or_else(|| {
        let lasting = (1..=ESCAPE_STEPS).rev().step_by(4).find_map(|steps| escape(run, steps));
        let mut route = lasting.unwrap_or_default();
        let onward = route.split_off(route.len().min(1));
        (route, onward)
    });
    let ways = route.iter().chain(&onward).zip(1..);
    ways.map(|(&way, number)| Step { way, arrives: number == route.len() }).collect()
}

/// The food, or once the exits are open, those and any food that is on the way there.
fn targets(board: &Board) -> Vec<Cell> {
    let food = board.food().iter().map(|food| food.cell);
    if !board.is_exit_open() {
        return food.collect();
    }
    let exits = cells_of(board, PieceKind::Exit);
    let to_exit = distances(board, &exits);
    food.filter(|&cell| to_exit(cell) < to_exit(head(board))).chain(exits).collect()
}

/// A* to a target from which there is a way on. Gives both ways.
fn route(start: &Run) -> Option<(Vec<Direction>, Vec<Direction>)> {
    let board = start.board();
    let (keys, plates) = (cells_of(board, PieceKind::Key), cells_of(board, PieceKind::Plate));
    let distance = distances(board, &[&targets(board)[..], &keys].concat());
    let mut nodes = vec![Some((start.clone(), Vec::new(), 0))];
    let mut waiting = BinaryHeap::from([(Reverse(0), 0)]);
    let mut seen = HashSet::new();
    while let Some((_, node)) = waiting.pop() {
        let (run, ways, cost) = nodes[node].take()?;
        let (here, outcome) = (head(run.board()), run.board().outcome());
        if outcome == Some(Outcome::Won) || has_scored(start, &run) || keys.contains(&here) {
            let length = run.board().snakes()[0].cells().len();
            match escape(&run, (length + 2).min(ESCAPE_STEPS)) {
                Some(onward) => return Some((ways, onward)),
                None => continue,
            }
        }
        let is_pressing = run.board().snakes()[0].cells().any(|cell| plates.contains(&cell));
        if outcome.is_some() || !seen.insert((here, heading(&run), is_pressing)) {
            continue;
        }
        for (way, next) in ways_on(&run) {
            let cost = cost + STEP_COST + TURN_COST * u32::from(way != heading(&run));
            let left = if has_scored(&run, &next) { 0 } else { distance(head(next.board())) };
            waiting.push((Reverse(cost + STEP_COST * left), nodes.len()));
            nodes.push(Some((next, [&ways[..], &[way]].concat(), cost)));
        }
    }
    None
}

/// So many steps that live, or fewer that end the game without a crash.
fn escape(run: &Run, steps: usize) -> Option<Vec<Direction>> {
    fn search(run: &Run, steps: usize, tries: &mut u32) -> Option<Vec<Direction>> {
        if steps == 0 || run.board().outcome().is_some() {
            return Some(Vec::new());
        }
        *tries = tries.checked_sub(1)?;
        ways_on(run)
            .find_map(|(way, next)| Some([vec![way], search(&next, steps - 1, tries)?].concat()))
    }
    search(run, steps, &mut { ESCAPE_TRIES })
}

/// The steps from any cell to the nearest target, if only walls were in the way and every tunnel
/// led to every other.
pub(crate) fn distances(board: &Board, targets: &[Cell]) -> impl Fn(Cell) -> u32 + use<> {
    let size = usize::from(board.size());
    let index = move |cell: Cell| usize::from(cell.y) * size + usize::from(cell.x);
    let far = (size * size) as u32;
    let mut steps = vec![None; size * size];
    board.walls().for_each(|wall| steps[index(wall)] = Some(far));
    let tunnels = cells_of(board, PieceKind::Tunnel);
    let mut queue: VecDeque<_> = targets.iter().map(|&target| (target, 0)).collect();
    while let Some((cell, distance)) = queue.pop_front() {
        if steps[index(cell)].is_some() {
            continue;
        }
        steps[index(cell)] = Some(distance);
        if tunnels.contains(&cell) {
            tunnels.iter().for_each(|&end| queue.push_front((end, distance)));
        }
        let sides = Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way));
        queue.extend(sides.map(|side| (side, distance + 1)));
    }
    move |cell| steps[index(cell)].unwrap_or(far)
}
