//! Play for one snake in `blocks`. It keeps a loop, and reroutes that until it is long and passes
//! over the food. A loop has the head at both ends, so a cell's index is the step that enters it.

use super::cell_tree::Spot;
use super::chance::Chance;
use super::reach::{NEVER, Reach, free_at};
use crate::world::{APPLES_PER_BLOCK, Board, Cell, Direction, HEAD_ROOM};

/// A shorter snake, in percent of the floor, does well enough by the shortest way.
const LEAST_PERCENT: usize = 12;
/// It gives up the loop after this many steps without food for each cell, so that the game ends.
const PATIENCE: u32 = 20;
/// The worth of each cell of a loop, and the cost of each step to the meal. All weights are tuned.
const CELL: i32 = 16;
const STEP: i32 = 6;
/// The worth of a meal at first. It doubles with hunger.
const MEAL: i32 = 200;
/// The cost of each step by which the head would come to a cell before the tail has left it.
const EARLY: i32 = 100;
/// The cost of having no step to spare after the meal. Each spare step halves it.
const TIGHT: i32 = 400;
/// The cost of a block that makes a chamber. It is taken to be as likely on any cell.
const CHAMBER: i32 = 800_000;
/// About how much worse a change may be and still be kept, at the start of a search.
const TOLERANCE: u32 = 40;

/// Whether no other rule would upset a loop, and the snake needs one and has not given up.
pub(super) fn applies(board: &Board, hunger: u32) -> bool {
    let traits = board.rules.traits();
    traits.drops_blocks
        && !(traits.breaks_loops || traits.moves_food || traits.moves_heads)
        && !board.rules.passes_itself
        && 100 * board.snakes[0].body.len() >= LEAST_PERCENT * board.grid.open()
        && hunger < PATIENCE * board.grid.open() as u32
}

/// The way to a meal, or else a quarter of the loop, with its first cell last. It is empty if no
/// loop was found. `kept` carries the loop from one plan to the next.
pub(super) fn plan(
    board: &Board,
    kept: &mut Vec<Spot>,
    hunger: u32,
    chance: Chance,
    work: u32,
) -> Vec<Cell> {
    let mut search = Search::new(board, hunger, chance);
    let found = search.resume(kept).and_then(|route| search.anneal(route, work));
    *kept = found.or_else(|| search.anneal(search.shortest_loop(board)?, work)).unwrap_or_default();
    let mut path: Vec<_> =
        kept.iter().skip(1).map(|&spot| Cell::nth(spot.into(), board.size())).collect();
    let meal = path.iter().position(|&cell| board.food_at(cell).is_some());
    path.truncate(1 + meal.unwrap_or(path.len() / 4));
    path.reverse();
    path
}

/// The cells where the next meal's block would leave a 2×2 square with one cell that leads out.
fn hazards(board: &Board) -> Vec<Cell> {
    let (mut hazards, ways) = (Vec::new(), |cell| board.open_neighbours(cell).count());
    // A block never comes near the head, and makes no dead end.
    let may_fall = |&cell: &Cell| {
        board.food.iter().any(|food| board.grid.distance(food.cell, cell) > HEAD_ROOM)
            && board.open_neighbours(cell).all(|next| ways(next) > 2)
    };
    let is_due = (board.snakes[0].apples + 1).is_multiple_of(APPLES_PER_BLOCK);
    for corner in board.grid.cells().filter(|_| is_due) {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|by| board.grid.shifted(corner, by));
        let open = square.iter().flatten().copied().filter(|&cell| !board.is_wall(cell));
        if open.clone().count() == 4 && open.clone().filter(|&cell| ways(cell) == 2).count() == 2 {
            let doors = open.filter(|&cell| ways(cell) == 3);
            let outside = doors.flat_map(|door| board.open_neighbours(door));
            hazards.extend(outside.filter(|&cell| !square.contains(&Some(cell))).filter(may_fall));
        }
    }
    hazards
}

struct Place {
    /// Beyond an edge is the place itself.
    neighbours: [Spot; 4],
    /// The first step on which it may be entered.
    opens: u16,
    growth: u32,
}

struct Search {
    places: Vec<Place>,
    /// From the head.
    body: Vec<Spot>,
    hazards: Vec<Spot>,
    meal_worth: i32,
    chance: Chance,
    work: u32,
}

impl Search {
    fn new(board: &Board, hunger: u32, chance: Chance) -> Self {
        let (spot, free_at) = (|cell| board.grid.index(cell) as Spot, free_at(board, 0));
        let cells = board.grid.open() as u32;
        let places = board.grid.cells().zip(free_at).map(|(cell, free_at)| Place {
            neighbours: [0, 1, 2, 3]
                .map(|way| spot(board.neighbour(cell, Direction::ALL[way]).unwrap_or(cell))),
            opens: if board.is_wall(cell) { NEVER } else { free_at },
            growth: board.food_at(cell).map_or(0, |food| food.kind.growth()),
        });
        Self {
            places: places.collect(),
            body: board.snakes[0].cells().map(spot).collect(),
            hazards: hazards(board).into_iter().map(spot).collect(),
            meal_worth: STEP * cells as i32 + (MEAL << (hunger / cells).min(12)),
            chance,
            work: 0,
        }
    }

    /// An earlier loop from where the head is now, unless it was made for some other board.
    fn resume(&self, old: &[Spot]) -> Option<Vec<Spot>> {
        let head = old.iter().position(|&spot| spot == self.body[0])?;
        let route = [&old[head..], &old[1..=head]].concat();
        let is_joined = |pair: &[Spot]| {
            self.places.get(usize::from(pair[0])).is_some_and(|at| at.neighbours.contains(&pair[1]))
        };
        route.windows(2).all(is_joined).then_some(route)
    }

    /// The shortest way to a cell that the tail has left, and on along the body.
    fn shortest_loop(&self, board: &Board) -> Option<Vec<Spot>> {
        let way = Reach::new(board, 0).way_to_goal(0, &|cell| board.grid.is_covered(cell))?;
        let way: Vec<_> = way.iter().map(|&cell| board.grid.index(cell) as Spot).collect();
        let joins = self.body.iter().position(|&spot| spot == way[0])?;
        Some([&self.body[..joins], &way, &self.body[..1]].concat().into_iter().rev().collect())
    }

    /// The best loop that the snake can follow, of those met within so much `work`.
    fn anneal(&mut self, mut route: Vec<Spot>, work: u32) -> Option<Vec<Spot>> {
        let (mut cost, mut lowest, mut best) = (i32::MAX / 2, i32::MAX, None);
        let (mut steps, mut changed) = (vec![NEVER; self.places.len()], route.clone());
        self.work = 0;
        while self.work < work {
            let tolerance = TOLERANCE - TOLERANCE * 3 / 4 * self.work / work;
            // Each further tolerance is allowed half as often.
            let times = (self.chance.roll(1 << 16) as u16).leading_zeros();
            let (new_cost, is_open) = self.cost(&changed);
            self.work += changed.len() as u32;
            if new_cost <= cost + (tolerance * times + self.chance.roll(tolerance)) as i32 {
                (cost, route, changed) = (new_cost, changed, route);
                steps.fill(NEVER);
                (0..).zip(&route).for_each(|(step, &spot)| steps[spot as usize] = step);
                if is_open && cost <= lowest {
                    (lowest, best) = (cost, Some(route.clone()));
                }
            }
            while self.work < work && !self.reroute(&route, &steps, &mut changed) {}
        }
        best
    }

    /// Walks at random from a cell of the loop until it meets the loop again, and puts that detour
    /// in place of the cells between. It says whether the result is worth costing.
    fn reroute(&mut self, route: &[Spot], steps: &[u16], changed: &mut Vec<Spot>) -> bool {
        let from = self.chance.roll(route.len() as u32) as usize;
        let mut spot = route[from];
        changed.clear();
        changed.push(spot);
        while changed.len() == 1 || steps[spot as usize] == NEVER {
            self.work += 8;
            let (first, turn) = (self.chance.roll(4), 1 + 2 * self.chance.roll(2));
            let ways = self.places[spot as usize].neighbours;
            let mut ways = (0..4).map(|nth| ways[(first + nth * turn) as usize % 4]);
            let is_new = |next: &Spot| !changed.contains(next);
            match ways.find(|next| self.places[*next as usize].opens != NEVER && is_new(next)) {
                Some(next) => spot = next,
                None => return false,
            }
            changed.push(spot);
        }
        let to = usize::from(steps[spot as usize]);
        if changed.len() == 2 && to.abs_diff(from) == 1 {
            return false;
        } else if to < from {
            changed.reverse();
        }
        *changed = [&route[..from.min(to)], changed, &route[from.max(to) + 1..]].concat();
        // A loop far shorter than the body is seldom mended.
        changed.len() > 3 + self.body.len() * 3 / 4
    }

    /// A loop's cost, and whether each of its cells is open by the time that the head gets there.
    fn cost(&self, route: &[Spot]) -> (i32, bool) {
        let (mut meal, mut grown, mut early, mut spare) = (None, 0, 0, 16);
        for (step, &spot) in route.iter().enumerate().skip(1) {
            let place = &self.places[spot as usize];
            if place.opens > 0 {
                let margin = step as i32 - place.opens as i32 - grown;
                early = early.max(-margin);
                spare = if grown > 0 { spare.min(margin) } else { spare };
            } else if place.growth > 0 {
                (meal, grown) = (meal.or(Some(step)), grown + place.growth as i32);
            }
        }
        let mut cost = EARLY * early - CELL * route.len() as i32;
        if let Some(meal) = meal {
            cost += STEP * meal as i32 + (TIGHT >> spare.max(0)) - self.meal_worth;
            let new_body = &route[meal.saturating_sub(self.body.len())..meal];
            for hazard in &self.hazards {
                let is_left = usize::from(self.places[*hazard as usize].opens) < meal;
                let is_bare = is_left && !new_body.contains(hazard);
                cost += i32::from(is_bare) * CHAMBER / self.places.len() as i32;
            }
        }
        (cost, early == 0)
    }
}
