//! How the hard rival attacks. An opponent who makes the best answers is seldom caught, so this
//! search expects the obvious one: the step to where there seems to be the most room.

use super::cells::Cells;
use super::duel::Choice;
use super::local_board::{LocalBoard, ahead};
use crate::world::{Cell, Direction};

/// What it is worth to leave such an opponent no step at all, in cells of territory.
const CATCH: i32 = 1000;
/// What it is worth to leave it fewer cells than `CORNER`. That is more than an apple.
const CORNERING: i32 = 150;
const CORNER: i32 = 30;
/// A snake that is shorter than this seldom catches an opponent that it has cornered, and had better eat.
const LEAST_LENGTH_TO_CORNER: usize = 25;
/// The room of an opponent who has no step.
const CAUGHT: i32 = -1;

/// A position that some steps lead to.
#[derive(Clone, Copy)]
struct Node {
    open: Cells,
    heads: [Cell; 2],
    steps: usize,
    /// The place of the node before it, and the player's first cell on the way here.
    parent: usize,
    first: Cell,
    /// The opponent's next cell, and the cells that it would reach first from there.
    answer: Cell,
    room: i32,
    is_explored: bool,
}

/// Adds to the choice that leads to the least room for the opponent, if that is little. It always
/// goes on from the tightest position so far, and gives back the `floods` left over.
pub(super) fn rank(local: &mut LocalBoard, choices: &mut [Choice], mut floods: u32) -> u32 {
    let (open, heads) = (local.open, local.heads);
    let [first, answer] = heads;
    let mut root =
        Node { open, heads, steps: 0, parent: 0, first, answer, room: CAUGHT, is_explored: false };
    guess_answer(local, &mut root, &mut floods);
    let room = if local.bodies[0].cells.len() < LEAST_LENGTH_TO_CORNER { 0 } else { CORNER };
    let (mut nodes, mut tightest) = (vec![root], Node { room, ..root });
    while floods > 0 && tightest.room > CAUGHT && root.room > CAUGHT {
        let unexplored = (0..nodes.len()).filter(|&place| !nodes[place].is_explored);
        let Some(place) = unexplored.min_by_key(|&place| nodes[place].room) else { break };
        nodes[place].is_explored = true;
        let known = nodes.len();
        explore(local, &mut nodes, place, &mut floods);
        for node in &nodes[known..] {
            if node.room < tightest.room {
                tightest = *node;
            }
        }
    }
    for choice in choices {
        if local.place(choice.cell) == Some(tightest.first) {
            choice.worth += if tightest.room == CAUGHT { CATCH } else { CORNERING };
        }
    }
    floods
}

/// Adds a node for each step that the player can take from this one, and go on from.
fn explore(local: &mut LocalBoard, nodes: &mut Vec<Node>, parent: usize, floods: &mut u32) {
    let Node { mut open, heads, steps, first, answer, .. } = nodes[parent];
    // A short snake's tail soon follows it along the way here.
    for side in 0..2 {
        let body = &mut local.bodies[side].cells;
        let (length, mut node) = (body.len(), &nodes[parent]);
        body.resize(length + steps, None);
        for cell in body[length..].iter_mut().rev() {
            (*cell, node) = (Some(node.heads[side]), &nodes[node.parent]);
        }
    }
    local.move_tails(&mut open, steps);
    open.set(answer, false);
    for &way in Direction::ALL {
        let Some(cell) = ahead(heads[0], way).filter(|&cell| open.has(cell)) else { continue };
        let mut node = Node {
            open,
            heads: [cell, answer],
            steps: steps + 1,
            parent,
            first: if steps == 0 { cell } else { first },
            answer,
            room: CAUGHT,
            is_explored: false,
        };
        node.open.set(cell, false);
        if open_next(local, &node).touches(cell) {
            guess_answer(local, &mut node, floods);
            nodes.push(node);
        }
    }
    for body in &mut local.bodies[..2] {
        body.cells.truncate(body.cells.len() - steps);
    }
}

/// The cells that a head could enter in the next step.
fn open_next(local: &LocalBoard, node: &Node) -> Cells {
    let mut open = node.open;
    local.move_tails(&mut open, node.steps);
    open
}

/// The opponent is taken to see the board as it stands, and not where the tails will be.
fn guess_answer(local: &LocalBoard, node: &mut Node, floods: &mut u32) {
    let open = open_next(local, node);
    for &way in Direction::ALL {
        let Some(cell) = ahead(node.heads[1], way).filter(|&cell| open.has(cell)) else { continue };
        *floods = floods.saturating_sub(1);
        let mut territory = local.race(node.open, [node.heads[0], cell]);
        territory.unclaimed.set(cell, false);
        while territory.spread() {}
        let room = territory.claims[1].count();
        if room > node.room {
            (node.answer, node.room) = (cell, room);
        }
    }
}
