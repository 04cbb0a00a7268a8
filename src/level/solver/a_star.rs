//! A* search, for games seen from above and for any other whose positions cannot be packed.
//!
//! It plays the game's own step, with `Estimate` as its guide. A position is kept only as its last
//! move and a fingerprint. To look at one again, the search plays the moves to it from the nearest
//! position on the path that it looked at last, which is seldom more than a few steps back.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasherDefault;

use super::estimate::Estimate;
use super::{Finding, Search, work_per_step};
use crate::world::{Board, Direction, Fingerprint, Outcome, World};

/// The longest solution looked for. The path holds a whole board for each step.
const MAX_DEPTH: usize = 1000;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    depth: u16,
    way: Direction,
}

/// What is known of a position that the search has met.
struct Seen {
    /// The root that it was met from. An earlier root has been searched to the end, with no win.
    root: u32,
    /// The fewest steps to it so far.
    depth: u16,
}

pub(super) struct AStar {
    estimate: Estimate,
    nodes: Vec<Node>,
    /// By fingerprint.
    seen: HashMap<u64, Seen, BuildHasherDefault<Fingerprint>>,
    /// The nodes still to look at, by their total: the fewest steps that a win through each could take.
    waiting: Vec<Vec<u32>>,
    /// The first list of `waiting` that may have a node in it.
    least_total: usize,
    /// The nodes from the root to the one looked at last.
    path: Vec<u32>,
    /// The position at each node of `path`. Any beyond those are memory to use again.
    worlds: Vec<World>,
    work: u64,
    work_per_step: u64,
    has_hit_max_depth: bool,
}

impl Search for AStar {
    fn add_root(&mut self, world: World) {
        let root = self.states();
        self.nodes.push(Node { parent: root, depth: 0, way: Direction::Up });
        self.waiting = vec![vec![root]];
        (self.least_total, self.path, self.worlds) = (0, vec![root], vec![world]);
    }

    fn advance(&mut self) -> Option<Finding> {
        while let Some(nodes) = self.waiting.get_mut(self.least_total) {
            if let Some(node) = nodes.pop() {
                return self.expand(node).map(Finding::Win);
            }
            *nodes = Vec::new();
            self.least_total += 1;
        }
        Some(if self.has_hit_max_depth { Finding::TooFar } else { Finding::NoWin })
    }

    fn states(&self) -> u32 {
        self.nodes.len() as u32
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl AStar {
    /// As many as the hash table holds before it would double again, to 2²² places.
    pub(super) const MAX_STATES: u32 = 1_800_000;

    /// For any position that follows from this start.
    pub(super) fn new(start: &Board) -> Self {
        Self {
            estimate: Estimate::new(start),
            nodes: Vec::new(),
            seen: HashMap::default(),
            waiting: Vec::new(),
            least_total: 0,
            path: Vec::new(),
            worlds: Vec::new(),
            work: 0,
            work_per_step: work_per_step(start),
            has_hit_max_depth: false,
        }
    }

    /// Tries each way on from a node, and gives the moves to a win if one of them is.
    fn expand(&mut self, parent: u32) -> Option<Vec<Direction>> {
        self.go_to(parent);
        self.work += 1;
        let depth = self.path.len();
        for &way in Direction::ALL {
            if !is_worth_trying(&self.worlds[depth - 1].board, way) {
                continue;
            }
            self.step_into(depth, way);
            let node = Node { parent, depth: depth as u16, way };
            match self.worlds[depth].board.outcome {
                None => self.enqueue(node),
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
    fn enqueue(&mut self, node: Node) {
        let board = &self.worlds[usize::from(node.depth)].board;
        let Some(steps_left) = self.estimate.steps(board) else { return };
        let now = Seen { root: self.path[0], depth: node.depth };
        match self.seen.entry(board.fingerprint()) {
            Entry::Vacant(place) => _ = place.insert(now),
            Entry::Occupied(mut known) => {
                if known.get().root != now.root || known.get().depth <= now.depth {
                    return;
                }
                known.insert(now);
            }
        }
        let total = (usize::from(node.depth) + usize::from(steps_left)).max(self.least_total);
        if total > MAX_DEPTH {
            self.has_hit_max_depth = true;
            return;
        }
        if self.waiting.len() <= total {
            self.waiting.resize(total + 1, Vec::new());
        }
        self.waiting[total].push(self.nodes.len() as u32);
        self.nodes.push(node);
    }

    /// Makes the path end at a node, and plays the steps from where it leaves the old path.
    fn go_to(&mut self, target: u32) {
        let (mut node, end) = (target, usize::from(self.nodes[target as usize].depth));
        self.path.resize(end + 1, u32::MAX);
        let mut shared = end;
        while self.path[shared] != node {
            self.path[shared] = node;
            node = self.nodes[node as usize].parent;
            shared -= 1;
        }
        for depth in shared + 1..=end {
            self.step_into(depth, self.nodes[self.path[depth] as usize].way);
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

/// False for a step that would crash even if the tail moved on, which then needs no copy of the board.
fn is_worth_trying(board: &Board, way: Direction) -> bool {
    let entry = || board.enter(0, board.snakes[0].head(), way);
    let is_open =
        || entry().is_some_and(|entry| board.body_in_the_way(0, entry, |_| true).is_none());
    board.may_turn(0, way) && (board.rules.traits().waits || is_open())
}
