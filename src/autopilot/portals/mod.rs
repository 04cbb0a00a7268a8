//! Play for one snake in `portal`. Each meal breaks its body in two, so following the tail is no
//! longer safe. It eats only when it has found a way on to a loop, wherever the next apple may fall.

mod escape;
mod route;

use super::chance::Chance;
use crate::world::{Board, Cell, Food, other_end};
use escape::{Detour, escape};
use route::{BLOCKED, Found, NEVER_ENTERED, Route};

/// The work of one search for an escape, and of one plan, for each cell of the board.
const ESCAPE_WORK: u32 = 20;
const PLAN_WORK: u32 = 600;
/// The most that a plan may take on any board, so that it fits in a frame.
const MOST_PLAN_WORK: u32 = 240_000;
/// About how many places for the next apple's two ends are tried before a meal.
const SAMPLES: usize = 2000;
/// It eats at any risk after this many steps without food for each cell, so that the game ends.
const PATIENCE: u32 = 60;
/// The most that a walk likes a cell for each step that it lies from the food.
const MOST_SHYNESS: u32 = 40;

/// Whether portals are all that keeps this board's snake off a cycle.
pub(super) fn applies(board: &Board) -> bool {
    let mut rules = board.rules.clone();
    rules.turn_off(|traits| traits.has_portals || traits.waits);
    let others = rules.traits();
    board.rules.traits().has_portals
        && !(others.breaks_cycles || others.moves_heads || others.moves_food)
}

/// The way to a meal, or else a safe walk, with its first cell last. It is empty if the snake is
/// trapped. It adds its work to `spent`.
pub(super) fn plan(board: &Board, hunger: u32, chance: Chance, spent: &mut u32) -> Vec<Cell> {
    let cells = board.grid.open() as u32;
    let mut planner = Planner {
        board,
        route: Route::new(board),
        chance,
        most_risk: ((hunger / cells).min(PATIENCE).pow(2) * 100 / PATIENCE.pow(2)) as usize,
        escape_work: ESCAPE_WORK * cells,
        most_work: (PLAN_WORK * cells).min(MOST_PLAN_WORK),
    };
    if !planner.eat() && !planner.wander() {
        planner.eat_to_get_out();
    }
    *spent += planner.route.work;
    let steps = planner.route.steps[board.snakes[0].body.len()..].iter().rev();
    steps.map(|step| Cell::nth(step.spot.into(), board.size())).collect()
}

struct Planner<'a> {
    board: &'a Board,
    route: Route,
    chance: Chance,
    /// In percent of the places where the next apple may fall. It grows with hunger, and at 100
    /// the snake eats even with no escape.
    most_risk: usize,
    escape_work: u32,
    most_work: u32,
}

impl Planner<'_> {
    /// Adds the shortest way to some food that is safe enough, and says whether there is any.
    fn eat(&mut self) -> bool {
        let food = &self.board.food;
        let first = self.chance.roll(food.len() as u32) as usize;
        (0..food.len()).any(|nth| self.try_meal(&food[(first + nth) % food.len()]))
    }

    fn try_meal(&mut self, food: &Food) -> bool {
        let (board, route) = (self.board, &mut self.route);
        let landing = other_end(board, food).unwrap_or(food.cell);
        let [target, landing] = [food.cell, landing].map(|cell| board.grid.index(cell));
        let Found::Goal(place) = route.flood(Some(target as _), self.chance.roll(4) as usize)
        else {
            return false;
        };
        let (start, before) = (route.steps.len(), (route.length, route.last_jump));
        route.go_to(place);
        let (last, way) = (route.steps.len() - 1, route.head().way);
        route.rewind(last);
        route.entered[target] = NEVER_ENTERED;
        route.push(landing as _, way);
        route.length += food.kind.growth() as i32;
        if landing != target {
            route.last_jump = last as i32;
        }
        let fills_board = route.length as usize >= board.grid.open();
        if fills_board || self.most_risk >= 100 || self.is_safe_enough() {
            // The head steers for the near end.
            self.route.steps[last].spot = target as _;
            return true;
        }
        self.route.rewind(start);
        (self.route.length, self.route.last_jump) = before;
        self.route.entered[target] = BLOCKED;
        false
    }

    /// Whether the snake can escape, and still can with the next apple in most pairs of free cells.
    fn is_safe_enough(&mut self) -> bool {
        let mut escapes = Escapes { by_cell: vec![0; self.route.entered.len()], all: 0 };
        if !self.find_escape(&mut escapes) {
            return false;
        }
        let (entered, tail) = (&self.route.entered, self.route.tail());
        let free: Vec<_> = (0..entered.len()).filter(|&cell| entered[cell] < tail).collect();
        let count = free.len();
        let passes = (SAMPLES / count.max(1)).max(1).min(count.saturating_sub(1));
        let mut failures = 0;
        // Each pass tries every cell as one end, so the first finds any cell that cannot be spared.
        for pass in 0..passes {
            let gap = 1 + pass * (count - 1) / passes;
            for nth in 0..count {
                let ends = [free[nth], free[(nth + gap) % count]];
                if escapes.by_cell[ends[0]] | escapes.by_cell[ends[1]] == escapes.all {
                    let before = ends.map(|end| self.route.entered[end]);
                    ends.iter().for_each(|&end| self.route.entered[end] = BLOCKED);
                    failures += usize::from(!self.find_escape(&mut escapes));
                    [self.route.entered[ends[0]], self.route.entered[ends[1]]] = before;
                }
                if failures * 100 > self.most_risk * passes * count {
                    return false;
                }
                if self.route.work > 2 * self.most_work {
                    return failures == 0 && pass > 0;
                }
            }
        }
        true
    }

    /// Notes one more escape if there is one, and leaves the route as it was.
    fn find_escape(&mut self, escapes: &mut Escapes) -> bool {
        let start = self.route.steps.len();
        let is_found = self.escape(Detour::default(), 1);
        if is_found {
            let bit = escapes.all.wrapping_add(1);
            escapes.all |= bit;
            for step in &self.route.steps[start..] {
                escapes.by_cell[usize::from(step.spot)] |= bit;
            }
            self.route.rewind(start);
        }
        is_found
    }

    fn escape(&mut self, detour: Detour, effort: u32) -> bool {
        escape(&mut self.route, detour, effort * self.escape_work, &mut self.chance)
    }

    /// Adds a safe walk, as far as the first step from which it can eat. The walk keeps away from
    /// the food, so that free cells gather there and a head that comes out has room.
    fn wander(&mut self) -> bool {
        let (board, start) = (self.board, self.route.steps.len());
        let shyness = self.chance.roll(MOST_SHYNESS + 1) as i32;
        let worth = |cell| {
            let distances = board.food.iter().map(|food| board.grid.distance(cell, food.cell));
            let distances = distances.map(i32::from);
            shyness * (distances.clone().sum::<i32>() + distances.min().unwrap_or(0))
        };
        let worths: Vec<_> = board.grid.cells().map(worth).collect();
        let detour = Detour { least_steps: 2 * usize::from(board.size()), worths: &worths };
        if !self.escape(detour, 2) && !self.escape(Detour::default(), 8) {
            return false;
        }
        let walk = self.route.steps[start..].to_vec();
        self.route.rewind(start);
        for step in walk {
            self.route.push(step.spot, step.way);
            if self.route.work < self.most_work && self.eat() {
                break;
            }
        }
        true
    }

    /// With no escape that keeps off the food, a jump is the last hope. It tries one after each
    /// step of random walks, at first only a safe one.
    fn eat_to_get_out(&mut self) {
        let start = self.route.steps.len();
        self.route.work = 0;
        while self.route.work < self.most_work {
            self.most_risk = (99 * self.route.work / self.most_work) as usize;
            if self.eat() {
                return;
            }
            let first = self.chance.roll(4) as usize;
            let mut ways = (first..first + 4).map(|way| way % 4);
            match ways.find_map(|way| Some((self.route.ahead(way)?, way))) {
                Some((spot, way)) => self.route.push(spot, way),
                None => self.route.rewind(start),
            }
            self.route.work += 4;
        }
        self.route.rewind(start);
    }
}

/// The escapes found so far, one bit each. An apple that leaves one of them clear needs no search.
struct Escapes {
    /// Those that pass through each cell.
    by_cell: Vec<u64>,
    all: u64,
}
