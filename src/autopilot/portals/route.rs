//! An imagined snake whose body may be in pieces, and which can step forward and be taken back.

use crate::autopilot::cell_tree::Spot;
use crate::world::{Board, Cell, Direction};

/// In [`Route::entered`], a cell that the head must keep off.
pub(super) const BLOCKED: i32 = i32::MAX;
pub(super) const NEVER_ENTERED: i32 = i32::MIN;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub spot: Spot,
    /// The direction's place in [`Direction::ALL`].
    pub way: usize,
    /// When the head entered this cell before.
    pub before: i32,
}

/// A cell that a flood has reached.
#[derive(Clone, Copy)]
struct Node {
    spot: Spot,
    way: usize,
    /// The place in the queue of the node before it.
    parent: usize,
    /// [`Route::tail`], with the head here.
    tail: i32,
}

/// What a flood found. A number is a place in its queue, for [`Route::go_to`].
pub(super) enum Found {
    /// The goal, or with none a way onto the newest piece of the body, which closes a loop.
    Goal(usize),
    /// A way onto an older piece. That ends where the head once jumped, so it only gains time.
    OlderPiece(usize),
    /// Enough room to wait for some of the body to go.
    Room,
    Trap,
}

pub(super) struct Route {
    /// Each cell's neighbours. One spot past the last stands for the edge.
    pub neighbours: Vec<[Spot; 4]>,
    /// For each cell, the place in `steps` of its last entry.
    pub entered: Vec<i32>,
    /// The body from its tail, and then the imagined steps.
    pub steps: Vec<Step>,
    /// How many of the last `steps` are solid.
    pub length: i32,
    /// The place in `steps` where the head came out of its last jump.
    pub last_jump: i32,
    /// Cells stepped on or flooded so far: the measure of effort.
    pub work: u32,
    queue: Vec<Node>,
    /// The number of floods so far, and the last that came to each cell.
    floods: u32,
    flooded: Vec<u32>,
}

impl Route {
    /// The board's one snake, which keeps off all food until it is told to eat.
    pub(super) fn new(board: &Board) -> Self {
        let (snake, edge) = (&board.snakes[0], Spot::from(board.size()).pow(2));
        let spot = |cell: Cell| board.grid.index(cell) as Spot;
        let mut route = Self {
            neighbours: vec![[edge; 4]; usize::from(edge) + 1],
            entered: vec![BLOCKED; usize::from(edge) + 1],
            steps: Vec::new(),
            length: snake.body.len() as i32
                + snake.growth as i32
                + i32::from(board.rules.solid_tail),
            last_jump: 0,
            work: 0,
            queue: Vec::new(),
            floods: 0,
            flooded: vec![0; usize::from(edge) + 1],
        };
        for (index, cell) in board.grid.cells().enumerate() {
            for (next, &way) in route.neighbours[index].iter_mut().zip(Direction::ALL) {
                *next = board.neighbour(cell, way).map_or(edge, spot);
            }
            if !board.is_wall(cell) && board.food_at(cell).is_none() {
                route.entered[index] = NEVER_ENTERED;
            }
        }
        for segment in snake.body.iter().rev() {
            let (spot, way) = (spot(segment.cell), segment.entered as usize);
            if route.steps.last().is_some_and(|last| route.neighbour(last.spot, way) != spot) {
                route.last_jump = route.steps.len() as i32;
            }
            route.push(spot, way);
        }
        route
    }

    /// The place of the tail in `steps`. The next step may enter any cell entered no later.
    #[inline(always)]
    pub(super) fn tail(&self) -> i32 {
        self.steps.len() as i32 - self.length
    }

    #[inline(always)]
    pub(super) fn head(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    #[inline(always)]
    pub(super) fn neighbour(&self, spot: Spot, way: usize) -> Spot {
        self.neighbours[usize::from(spot)][way % 4]
    }

    #[inline(always)]
    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.entered[usize::from(spot)] <= self.tail()
    }

    /// Where the head may step that way, which is never straight back.
    #[inline(always)]
    pub(super) fn ahead(&self, way: usize) -> Option<Spot> {
        let spot = self.neighbour(self.head().spot, way);
        (way % 4 != self.head().way ^ 2 && self.is_open(spot)).then_some(spot)
    }

    pub(super) fn push(&mut self, spot: Spot, way: usize) {
        let entered = &mut self.entered[usize::from(spot)];
        let before = std::mem::replace(entered, self.steps.len() as i32);
        self.steps.push(Step { spot, way, before });
        self.work += 2;
    }

    /// Takes back all but the first `count` of `steps`.
    pub(super) fn rewind(&mut self, count: usize) {
        for step in self.steps.drain(count..).rev() {
            self.entered[usize::from(step.spot)] = step.before;
        }
    }

    /// Floods from the head, into each cell that the tail will have left by then. `first_way`
    /// varies which of equal ways is found.
    pub(super) fn flood(&mut self, goal: Option<Spot>, first_way: usize) -> Found {
        let (tail, head) = (self.tail(), self.head());
        self.floods += 1;
        self.queue.clear();
        self.queue.push(Node { spot: head.spot, way: head.way, parent: 0, tail });
        let (mut done, mut first_to_open, mut older_piece) = (0, BLOCKED, None);
        while let Some(&node) = self.queue.get(done) {
            self.work += 1;
            for turn in 0..4 {
                let way = (first_way + turn) % 4;
                let spot = self.neighbour(node.spot, way);
                if way == node.way ^ 2 || self.flooded[usize::from(spot)] == self.floods {
                    continue;
                }
                let (entered, place) = (self.entered[usize::from(spot)], self.queue.len());
                let (is_body, is_open) = (entered >= tail, entered <= node.tail);
                if is_open || goal == Some(spot) {
                    self.flooded[usize::from(spot)] = self.floods;
                    self.queue.push(Node { spot, way, parent: done, tail: node.tail + 1 });
                }
                let closes_loop = is_body && is_open && entered >= self.last_jump;
                if goal.map_or(closes_loop, |goal| goal == spot) {
                    return Found::Goal(place);
                }
                if is_body {
                    first_to_open = first_to_open.min(entered);
                    older_piece = older_piece.or(is_open.then_some(place));
                }
            }
            done += 1;
        }
        match older_piece {
            Some(place) => Found::OlderPiece(place),
            None if first_to_open < tail + done as i32 => Found::Room,
            None => Found::Trap,
        }
    }

    /// Takes the steps to a place in the last flood's queue.
    pub(super) fn go_to(&mut self, place: usize) {
        if place > 0 {
            let Node { spot, way, parent, .. } = self.queue[place];
            self.go_to(parent);
            self.push(spot, way);
        }
    }

    /// Follows an older piece of the body, as far as the jump that ends it.
    pub(super) fn retrace(&mut self) {
        while (0..self.last_jump).contains(&self.head().before) {
            let Step { spot, way, .. } = self.steps[self.head().before as usize + 1];
            if self.ahead(way) != Some(spot) {
                break;
            }
            self.push(spot, way);
        }
    }
}
