//! The search for games seen from above, and for any other whose positions cannot be packed.
//!
//! It plays the game's own step, with `Estimate` as its guide. A position is kept only as its last
//! move and a fingerprint. To look at one again, the search plays the moves to it from the nearest
//! position on the line that it looked at last, which is seldom more than a few steps back.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasherDefault;

use super::estimate::Estimate;
use super::{Finding, Search, work_per_step};
use crate::world::{Board, Direction, Fingerprint, Outcome, World};

/// The longest solution looked for. The line holds a whole board for each step.
const MAX_DEPTH: usize = 1000;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    depth: u16,
    way: Direction,
}

/// How a position was first, or best, come to.
struct Arrival {
    /// The root from which the search met it.
    root: u32,
    depth: u16,
}

pub(super) struct AStar {
    estimate: Estimate,
    nodes: Vec<Node>,
    arrivals: HashMap<u64, Arrival, BuildHasherDefault<Fingerprint>>,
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
}

impl Search for AStar {
    fn add_root(&mut self, world: World) {
        let root = self.states();
        self.nodes.push(Node { parent: root, depth: 0, way: Direction::Up });
        self.waiting = vec![vec![root]];
        (self.least, self.line, self.worlds) = (0, vec![root], vec![world]);
    }

    fn advance(&mut self) -> Option<Finding> {
        while let Some(nodes) = self.waiting.get_mut(self.least) {
            if let Some(node) = nodes.pop() {
                return self.expand(node).map(Finding::Win);
            }
            *nodes = Vec::new();
            self.least += 1;
        }
        Some(if self.is_partial { Finding::TooFar } else { Finding::NoWin })
    }

    fn states(&self) -> u32 {
        self.nodes.len() as u32
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl AStar {
    /// The most that fit a table of 2²¹ places.
    pub(super) const MAX_STATES: u32 = 1_800_000;

    /// For any position that follows from this start.
    pub(super) fn new(start: &Board) -> Self {
        Self {
            estimate: Estimate::new(start),
            nodes: Vec::new(),
            arrivals: HashMap::default(),
            waiting: Vec::new(),
            least: 0,
            line: Vec::new(),
            worlds: Vec::new(),
            work: 0,
            work_per_step: work_per_step(start),
            is_partial: false,
        }
    }

    /// Tries each way on from a node, and gives the moves to a win if one of them is.
    fn expand(&mut self, parent: u32) -> Option<Vec<Direction>> {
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
                    return Some(self.moves_to(node));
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
        let arrival = Arrival { root: self.line[0], depth: node.depth };
        match self.arrivals.entry(board.fingerprint()) {
            Entry::Vacant(place) => _ = place.insert(arrival),
            Entry::Occupied(mut known) => {
                if known.get().root != arrival.root || known.get().depth <= arrival.depth {
                    return;
                }
                known.insert(arrival);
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

    fn moves_to(&self, last: Node) -> Vec<Direction> {
        let parent = |node: &Node| Some(self.nodes[node.parent as usize]);
        let nodes = std::iter::successors(Some(last), parent);
        let mut moves: Vec<_> =
            nodes.take_while(|node| node.depth > 0).map(|node| node.way).collect();
        moves.reverse();
        moves
    }
}

/// Saves the copy of a board for a step that is sure to crash, even if the tail moves on.
fn is_worth_trying(board: &Board, way: Direction) -> bool {
    let entry = || board.enter(0, board.snakes[0].head(), way);
    let is_open =
        || entry().is_some_and(|entry| board.body_in_the_way(0, entry, |_| true).is_none());
    board.may_turn(0, way) && (board.rules.traits().waits || is_open())
}
