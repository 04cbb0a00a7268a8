//! A search for the shortest win, through the game's own step.
//!
//! It is A*, with `Estimate` as its guide. A position is kept only as its last move and a
//! fingerprint. To look at one again, the search plays the moves to it from the nearest position
//! on the line that it looked at last, which is seldom more than a few steps back.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasherDefault;

use super::estimate::Estimate;
use crate::replay::Run;
use crate::world::{Board, Direction, Fingerprint, Outcome, World};

/// The most that fit a table of 2²¹ places.
const MAX_STATES: u32 = 1_800_000;
/// The longest solution looked for. The line holds a whole board for each step.
const MAX_DEPTH: usize = 1000;
/// The work allowed for each position that may be kept.
const WORK_PER_STATE: u64 = 25;
/// Copying so many cells costs about as much as a step.
const CELLS_PER_WORK: u32 = 256;
/// A piece of food costs about as much as so many cells.
const CELLS_PER_FOOD: u32 = 8;

/// What a [`Solver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// There is a win, and none in fewer steps.
    Solved {
        /// Steps to take back first. It is 0 unless the solver is [`Solver::undoing`].
        undo: u32,
        /// The steps to take then.
        moves: Vec<Direction>,
    },
    /// Every position that can be reached was tried.
    Impossible,
    /// It came to a limit, or the game has several players.
    GaveUp,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    depth: u16,
    way: Direction,
}

/// How a position was first, or best, come to.
struct Visit {
    /// The steps taken back for the search that met it.
    undo: u32,
    depth: u16,
}

/// Finds the shortest way to win a game from where it stands.
pub struct Solver {
    run: Run,
    may_undo: bool,
    undo: u32,
    max_states: u32,
    estimate: Estimate,
    nodes: Vec<Node>,
    visits: HashMap<u64, Visit, BuildHasherDefault<Fingerprint>>,
    /// The nodes still to look at, by the least steps that a win through each could take.
    waiting: Vec<Vec<u32>>,
    least: usize,
    /// The nodes from the root to the one looked at last, and a board for each and some to spare.
    line: Vec<u32>,
    worlds: Vec<World>,
    work: u64,
    work_per_step: u64,
    /// Whether a position was left out for being too far.
    is_partial: bool,
    verdict: Option<Verdict>,
}

impl Solver {
    /// A search from a game's present position, which keeps up to 1,800,000 positions.
    pub fn new(run: &Run) -> Self {
        let start = run.at(0);
        let board = start.board();
        let cells = u32::from(board.size()).pow(2) + CELLS_PER_FOOD * board.food.len() as u32;
        let mut solver = Self {
            run: run.clone(),
            may_undo: false,
            undo: 0,
            max_states: MAX_STATES,
            estimate: Estimate::new(board),
            nodes: Vec::new(),
            visits: HashMap::default(),
            waiting: Vec::new(),
            least: 0,
            line: Vec::new(),
            worlds: Vec::new(),
            work: 0,
            work_per_step: (1 + cells / CELLS_PER_WORK).into(),
            is_partial: false,
            verdict: (board.rules.players > 1).then_some(Verdict::GaveUp),
        };
        solver.plant(run.world.clone());
        solver
    }

    /// Lets it take steps back, as few as it must, when there is no win from here.
    pub fn undoing(self) -> Self {
        Self { may_undo: true, ..self }
    }

    /// Sets how many positions it may keep, at about 60 bytes each. Its work is limited in proportion.
    pub fn with_limit(self, states: u32) -> Self {
        Self { max_states: states, ..self }
    }

    /// The positions that it has come to so far.
    pub fn states(&self) -> u32 {
        self.nodes.len() as u32
    }

    /// Searches on for about so much work, where one unit is a step on a small board. Gives the
    /// verdict once there is one.
    pub fn search(&mut self, work: u32) -> Option<&Verdict> {
        let until = self.work + u64::from(work);
        while self.verdict.is_none() && self.work < until {
            self.verdict = self.advance();
        }
        self.verdict.as_ref()
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.search(u32::MAX) {
                return verdict.clone();
            }
        }
    }

    /// Starts from a root. What earlier roots led to has no win in it, and stays known.
    fn plant(&mut self, world: World) {
        let root = self.states();
        self.nodes.push(Node { parent: root, depth: 0, way: Direction::Up });
        match world.board.outcome {
            None => self.waiting = vec![vec![root]],
            Some(Outcome::Won) => _ = self.verdict.get_or_insert(self.solved(root)),
            Some(_) => {}
        }
        (self.least, self.line, self.worlds) = (0, vec![root], vec![world]);
    }

    fn advance(&mut self) -> Option<Verdict> {
        let max_work = WORK_PER_STATE * u64::from(self.max_states);
        if self.states() >= self.max_states || self.work >= max_work {
            return Some(Verdict::GaveUp);
        }
        while let Some(nodes) = self.waiting.get_mut(self.least) {
            if let Some(node) = nodes.pop() {
                return self.expand(node);
            }
            *nodes = Vec::new();
            self.least += 1;
        }
        let steps = self.run.board().steps - self.undo;
        if self.is_partial {
            return Some(Verdict::GaveUp);
        }
        if !self.may_undo || steps == 0 {
            return Some(Verdict::Impossible);
        }
        self.undo += 1;
        self.work += u64::from(steps) * self.work_per_step;
        self.plant(self.run.at(steps - 1).world);
        None
    }

    /// Tries each way on from a node.
    fn expand(&mut self, parent: u32) -> Option<Verdict> {
        self.go_to(parent);
        self.work += 1;
        let depth = self.line.len();
        for &way in Direction::ALL {
            if !is_worth_trying(&self.worlds[depth - 1].board, way) {
                continue;
            }
            self.step_into(depth, way);
            let node = Node { parent, depth: depth as u16, way };
            match self.worlds[depth].board.outcome {
                None => self.keep(node),
                // Every estimate is 1 or more, so no node that waits can lead to a sooner win.
                Some(Outcome::Won) => {
                    self.nodes.push(node);
                    return Some(self.solved(self.states() - 1));
                }
                Some(_) => {}
            }
        }
        None
    }

    /// Puts the node whose board was just made in the queue, unless it leads to nothing new.
    fn keep(&mut self, node: Node) {
        let board = &self.worlds[usize::from(node.depth)].board;
        let Some(steps_left) = self.estimate.steps(board) else { return };
        let visit = Visit { undo: self.undo, depth: node.depth };
        match self.visits.entry(board.fingerprint()) {
            Entry::Vacant(place) => _ = place.insert(visit),
            Entry::Occupied(mut known) => {
                if known.get().undo != visit.undo || known.get().depth <= visit.depth {
                    return;
                }
                known.insert(visit);
            }
        }
        let total = (usize::from(node.depth) + usize::from(steps_left)).max(self.least);
        if total > MAX_DEPTH {
            self.is_partial = true;
            return;
        }
        if self.waiting.len() <= total {
            self.waiting.resize(total + 1, Vec::new());
        }
        self.waiting[total].push(self.nodes.len() as u32);
        self.nodes.push(node);
    }

    /// Makes the line end at a node.
    fn go_to(&mut self, target: u32) {
        let (mut node, end) = (target, usize::from(self.nodes[target as usize].depth));
        self.line.resize(end + 1, u32::MAX);
        let mut shared = end;
        while self.line[shared] != node {
            self.line[shared] = node;
            node = self.nodes[node as usize].parent;
            shared -= 1;
        }
        for depth in shared + 1..=end {
            self.step_into(depth, self.nodes[self.line[depth] as usize].way);
        }
    }

    /// Makes the board at a depth from the one before it.
    fn step_into(&mut self, depth: usize, way: Direction) {
        match &mut self.worlds[depth - 1..] {
            [before, after, ..] => after.copy_from(before),
            _ => self.worlds.extend_from_within(depth - 1..),
        }
        self.worlds[depth].step(&[way]);
        self.work += self.work_per_step;
    }

    fn solved(&self, last: u32) -> Verdict {
        let parent = |node: &Node| Some(self.nodes[node.parent as usize]);
        let nodes = std::iter::successors(Some(self.nodes[last as usize]), parent);
        let mut moves: Vec<_> =
            nodes.take_while(|node| node.depth > 0).map(|node| node.way).collect();
        moves.reverse();
        Verdict::Solved { undo: self.undo, moves }
    }
}

/// Saves the copy of a board for a step that is sure to crash, even if the tail moves on.
fn is_worth_trying(board: &Board, way: Direction) -> bool {
    let entry = || board.enter(0, board.snakes[0].head(), way);
    let is_open =
        || entry().is_some_and(|entry| board.body_in_the_way(0, entry, |_| true).is_none());
    board.may_turn(0, way) && (board.rules.traits().waits || is_open())
}
