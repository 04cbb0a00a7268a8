//! Eating, and keeping the board stocked with apples.

use super::collision::Move;
use super::modes::{drift, pace, portal};
use super::{Apple, Board, Cell, Dice, Food, FoodKind, Item, Load, Purpose};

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

    /// A cell with nothing on it, each equally likely.
    pub(super) fn draw_free_cell(&self, dice: Dice, purpose: Purpose, number: u32) -> Option<Cell> {
        if self.grid.vacant() == self.food.len() {
            return None;
        }
        self.grid.draw(dice, purpose, number, |cell| self.is_free(cell))
    }

    /// Apples out that are replaced when eaten. A portal's two ends count as one.
    fn apples_out(&self) -> usize {
        let apples = self.food.iter().filter_map(Food::apple).filter(|apple| !apple.is_placed);
        apples.fold(0, |halves, apple| halves + 2 - usize::from(apple.pair.is_some())) / 2
    }
}

pub(super) fn eat(board: &mut Board, moves: &[Move]) {
    let mut anyone_ate = false;
    for (player, Move { entry, .. }) in moves.iter().enumerate() {
        let Some(&food) = board.food_at(entry.target) else {
            continue;
        };
        anyone_ate = true;
        let points =
            food.kind.points(board.rules.preset.scoring(), pace::multiplier(board, player));
        let snake = &mut board.snakes[player];
        snake.growth += food.kind.growth();
        snake.apples += u32::from(food.kind == FoodKind::Apple);
        snake.score += points;
        let exit = (entry.landing != entry.target).then_some(entry.landing);
        snake.last_step.meal = Some(Meal { food, exit });
    }
    if anyone_ate {
        board.remove_food(|food| {
            moves.iter().any(|next| [next.entry.target, next.entry.landing].contains(&food.cell))
        });
    }
}

/// Tops the apples up, as far as there are free cells.
pub(super) fn restock(board: &mut Board, dice: Dice) {
    for _ in board.apples_out()..board.rules.apples.into() {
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
    board.apples_placed += 1;
}
