//! Eating, and keeping the board stocked with apples.

use super::collision::Move;
use super::modes::{crates, drift, pace, portal, ramp, shields, trail};
use super::{Apple, Board, Cell, Dice, Food, FoodKind, Item, Load, Purpose};
use crate::rules::Scoring;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Meal {
    pub food: Food,
    /// Where the head came out, if the food was a portal.
    pub exit: Option<Cell>,
}

impl Board {
    #[inline(always)]
    pub(crate) fn food_at(&self, cell: Cell) -> Option<&Food> {
        if self.grid.load(cell) != Load::Food {
            return None;
        }
        self.food.iter().find(|food| food.cell == cell)
    }

    pub(crate) fn put_food(&mut self, food: Food) {
        self.grid.set_load(food.cell, Load::Food);
        self.food.push(food);
    }

    pub(super) fn remove_food(&mut self, goes: impl Fn(&Food) -> bool) {
        for food in self.food.extract_if(.., |food| goes(food)) {
            self.grid.set_load(food.cell, Load::Nothing);
        }
    }

    /// Removes food that nobody ate, and with a portal both of its ends.
    pub(super) fn take_away(&mut self, gone: Food) {
        self.remove_food(|food| {
            food.cell == gone.cell || (food.pair().is_some() && food.pair() == gone.pair())
        });
    }

    /// Whether a mode can add to the score, which it cannot where that counts cells.
    pub(crate) fn pays_extra(&self) -> bool {
        matches!(self.rules.preset.scoring(), Scoring::PerApple(_))
            && !self.rules.traits().leaves_trail
    }

    /// Whether a cell is free, and not about to be wall.
    pub(crate) fn takes_food(&self, cell: Cell) -> bool {
        self.is_free(cell) && self.steps_until_wall(cell).is_none()
    }

    /// A cell with nothing on it, each equally likely.
    pub(super) fn draw_free_cell(&self, dice: Dice, purpose: Purpose, number: u32) -> Option<Cell> {
        if self.grid.vacant() == self.food.len() {
            return None;
        }
        let is_open = self.rules.traits().leaves_trail.then(|| trail::open_ground(self));
        self.grid.draw(dice, purpose, number, &|cell| {
            self.takes_food(cell) && is_open.as_ref().is_none_or(|open| open[self.grid.index(cell)])
        })
    }

    /// Apples out that are replaced when eaten. A portal's two ends count as one.
    fn apples_out(&self) -> usize {
        let apples = self.food.iter().filter_map(Food::apple).filter(|apple| !apple.is_placed);
        apples.fold(0, |halves, apple| halves + 2 - usize::from(apple.pair.is_some())) / 2
            + self.mode_state.cargo.len()
    }
}

pub(super) fn eat(board: &mut Board, moves: &[Move]) {
    let mut anyone_ate = false;
    for (player, next @ Move { entry, .. }) in moves.iter().enumerate() {
        let Some(&food) = board.food_at(entry.target).filter(|_| next.goes()) else {
            continue;
        };
        anyone_ate = true;
        let multiplier = pace::multiplier(board, player) * ramp::gear(board);
        let points = food.kind.points(board.rules.preset.scoring(), multiplier);
        let snake = &mut board.snakes[player];
        snake.growth += food.kind.growth();
        snake.apples += u32::from(food.kind == FoodKind::Apple);
        snake.score += if board.rules.traits().leaves_trail { 0 } else { points };
        let exit = (entry.landing != entry.target).then_some(entry.landing);
        snake.last_step.meal = Some(Meal { food, exit });
    }
    if anyone_ate {
        board.remove_food(|food| {
            let takes = |next: &Move| [next.entry.target, next.entry.landing].contains(&food.cell);
            moves.iter().any(|next| next.goes() && takes(next))
        });
    }
}

/// Tops the apples up, as far as there are free cells.
pub(super) fn restock(board: &mut Board, dice: Dice) {
    for _ in board.apples_out()..board.rules.apples.into() {
        if board.rules.traits().leaves_trail && !trail::wants_apples(board) {
            return;
        }
        if crates::deliver(board, dice) {
            continue;
        }
        if !drop_apple(board, dice) {
            return;
        }
        portal::add_other_end(board, dice);
    }
}

/// Adds the next of the seed's apples, and says whether there was room.
pub(super) fn drop_apple(board: &mut Board, dice: Dice) -> bool {
    let number = board.apples_placed;
    let fixed = board.rules.first_apple().filter(|&cell| number == 0 && board.is_free(cell));
    let cell = fixed.or_else(|| board.draw_free_cell(dice, Purpose::Apple, number));
    cell.map(|cell| put_apple(board, dice, cell, Apple::default())).is_some()
}

pub(super) fn put_apple(board: &mut Board, dice: Dice, cell: Cell, apple: Apple) {
    let apple = Apple { drift: drift::launch(board, dice), ..apple };
    board.put_food(Food::new(Item::Apple(apple), cell));
    shields::guard(board, dice);
    board.apples_placed += 1;
}
