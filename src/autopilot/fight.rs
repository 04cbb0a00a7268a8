//! The hard rival's search: alpha-beta on a sketch of the board that has only walls and bodies.

use super::duel::{WIN, opponent, others};
use super::territory::{Cells, Packing, Spot, Territory};
use crate::world::{Board, Cell, Direction, Grid, Ground, Load};

/// What it costs the player and the opponent to be shut in, in cells of territory.
const SHUT_IN: [i32; 2] = [4000, 2000];
/// What it costs for each cell that a side has less than it needs.
const CRAMP: i32 = 8;
/// The cells that any snake needs. The player needs its length on top.
const ELBOW_ROOM: i32 = 20;
/// For so many steps of a flood, tails move. Following one further would take long, and tell little.
const HORIZON: usize = 20;
/// The work of spreading over one row, and of all else in judging a position.
const ROW_WORK: u32 = 1;
const JUDGING_WORK: u32 = 120;
/// The most steps that it looks ahead.
pub(super) const MOST_STEPS: usize = 8;

/// A snake that does not eat.
struct Worm {
    head: Cell,
    /// Tail first, and `None` where it is not solid.
    body: Vec<Option<Spot>>,
    /// The steps until its tail moves.
    delay: usize,
}

impl Worm {
    /// The cell that opens in a step, counted from 0.
    #[inline(always)]
    fn leaves(&self, step: usize) -> Option<Spot> {
        *self.body.get(step.wrapping_sub(self.delay))?
    }
}

/// A player and its nearest opponent, who move in turn. Any other heads stand still.
pub(super) struct Fight<'a> {
    grid: &'a Grid,
    packing: Packing,
    /// Whether the opponent keeps out of the cells that the player could enter, while it can.
    is_foe_timid: bool,
    open: Cells,
    /// The player, the opponent, and then the others.
    worms: Vec<Worm>,
    /// Where the player's head was before each step.
    starts: [Cell; MOST_STEPS],
    /// The move that was last best at each turn, which is tried first.
    favourites: [Direction; 2 * MOST_STEPS],
}

impl<'a> Fight<'a> {
    /// `grid` is any of the same size and edges.
    pub(super) fn new(
        board: &Board,
        player: usize,
        is_foe_timid: bool,
        grid: &'a Grid,
    ) -> Option<Self> {
        let (mut open, packing) = (Cells::NONE, Packing::of(board));
        for y in 0..board.size() {
            for x in 0..board.size() {
                let cell = Cell { x, y };
                let ground = board.grid.ground(cell);
                let is_shut = matches!(ground, Ground::Door | Ground::Gate { open: false });
                open.set(
                    packing.spot(cell),
                    !(ground.is_wall() || is_shut || board.grid.load(cell) == Load::Crate),
                );
            }
        }
        let foe = opponent(board, player)?;
        let mut worms = Vec::new();
        for owner in
            [player, foe].into_iter().chain(others(board, player).filter(|&other| other != foe))
        {
            let snake = &board.snakes[owner];
            let mut body = Vec::new();
            for segment in snake.body.iter().rev() {
                let is_solid = !(segment.hole || (owner == player && board.rules.passes_itself));
                let spot = packing.spot(segment.cell);
                body.push(is_solid.then_some(spot));
                open.set(spot, !is_solid && open.has(spot));
            }
            let delay = snake.growth as usize + usize::from(board.rules.solid_tail);
            worms.push(Worm { head: snake.head(), body, delay });
        }
        Some(Self {
            grid,
            packing,
            is_foe_timid,
            open,
            worms,
            starts: [Cell { x: 0, y: 0 }; MOST_STEPS],
            favourites: [Direction::Up; 2 * MOST_STEPS],
        })
    }

    /// How the player stands after so many more `steps`, exactly if that is between `low` and
    /// `high`. It spends from `work`, and the answer means nothing once that is 0.
    pub(super) fn worth(&mut self, steps: usize, (low, high): (i32, i32), work: &mut u32) -> i32 {
        self.search(self.open, 0, 2 * steps, (low, high), work)
    }

    /// The same for whichever side has this `turn`. The opponent goes second, so it sees the move.
    fn search(
        &mut self,
        mut open: Cells,
        turn: usize,
        end: usize,
        (low, high): (i32, i32),
        work: &mut u32,
    ) -> i32 {
        if turn == end || *work == 0 {
            return self.judge(open, turn / 2, work);
        }
        let side = turn % 2;
        if side == 0 {
            self.move_tails(&mut open, turn / 2);
        }
        let (head, favourite) = (self.worms[side].head, self.favourites[turn]);
        // A later crash is better than one now, since the other side may yet go wrong.
        let mut best = -WIN / 4 + 1000 * turn as i32;
        if side == 0 {
            self.starts[turn / 2] = head;
        }
        let mut has_moved = false;
        // A timid opponent goes round twice: first for the calm cells, then if need be for the rest.
        for quarters in 0..8 {
            let way = favourite.turned(quarters);
            if quarters == 4 && (has_moved || side == 0) {
                break;
            }
            let Some(next) = self.grid.shifted(head, way.offset()) else { continue };
            if side == 1
                && self.is_foe_timid
                && quarters < 4
                && self.grid.distance(next, self.starts[turn / 2]) == 1
            {
                continue;
            }
            let spot = self.packing.spot(next);
            let worth = if open.has(spot) {
                let mut open = open;
                open.set(spot, false);
                self.worms[side].head = next;
                self.worms[side].body.push(Some(spot));
                let worth = -self.search(open, turn + 1, end, (-high, -low.max(best)), work);
                self.worms[side].body.pop();
                worth
            } else if side == 1 && next == self.worms[0].head {
                // Heads meet, which is a draw.
                0
            } else {
                continue;
            };
            has_moved = true;
            if worth > best {
                (best, self.favourites[turn]) = (worth, way);
            }
            if best >= high {
                break;
            }
        }
        self.worms[side].head = head;
        best
    }

    fn move_tails(&self, open: &mut Cells, step: usize) {
        for worm in &self.worms {
            if let Some(cell) = worm.leaves(step) {
                open.set(cell, true);
            }
        }
    }

    /// The cells that the player would reach first, less those that the others would.
    fn judge(&self, open: Cells, now: usize, work: &mut u32) -> i32 {
        let mut territory =
            Territory { unclaimed: open, fronts: [Cells::NONE; 2], claims: [Cells::NONE; 2] };
        for (place, worm) in self.worms.iter().enumerate() {
            territory.fronts[place.min(1)].set(self.packing.spot(worm.head), true);
        }
        let mut steps = 0;
        loop {
            if steps < HORIZON {
                self.move_tails(&mut territory.unclaimed, now + steps);
            }
            steps += 1;
            if !territory.spread(self.packing) {
                break;
            }
        }
        *work = work
            .saturating_sub(JUDGING_WORK + ROW_WORK * steps as u32 * u32::from(self.packing.words));
        let [ours, theirs] = &territory.claims;
        self.standing(ours, now, 0) - self.standing(theirs, now, 1)
    }

    /// The worth of a side's cells. It is shut in if they run out before a body beside them goes.
    fn standing(&self, claim: &Cells, now: usize, side: usize) -> i32 {
        let room = claim.count(self.packing);
        let is_beside = |spot| claim.touches(spot, self.packing);
        let has_way_out = self.worms.iter().any(|worm| {
            // Not every cell of a room can be walked.
            let end = (now + room as usize * 5 / 8).min(worm.delay + worm.body.len());
            (now.max(worm.delay)..end).any(|step| worm.leaves(step).is_some_and(is_beside))
        });
        let needs = ELBOW_ROOM + if side == 0 { self.worms[0].body.len() as i32 } else { 0 };
        let cramp = CRAMP * (needs - room).max(0);
        room - cramp - if has_way_out { 0 } else { SHUT_IN[side] - 4 * room.min(50) }
    }
}
