//! The `arrows` mode: each apple lays an arrow, and riding several between two apples pays well.

use super::blocks;
use crate::world::collision::Move;
use crate::world::{Board, Cell, Dice, Direction, FoodKind, Ground, Purpose};

const MOST_ARROWS: usize = 8;
/// An arrow falls this near the newest food if it can, since one that is out of the way changes nothing.
const NEAR_FOOD: u8 = 2;
/// The cells ahead of an arrow that hold no wall, so that there is time to steer again.
const RUN_OUT: usize = 3;

impl Board {
    /// The apples that a player's next arrow is worth: one more for each since the last apple.
    pub(crate) fn ride_worth(&self, player: usize) -> u32 {
        1 + u32::from(self.mode_state.rides[player % usize::from(self.rules.players)])
    }

    /// Whether arrows lie on every cell that could take the next apple, until one is ridden.
    pub(crate) fn is_filled_by_arrows(&self) -> bool {
        let arrows = self.mode_state.arrows.len();
        arrows > 0 && self.grid.vacant() <= arrows && self.food.is_empty() && self.outcome.is_none()
    }
}

/// Pays the heads that are entering arrows, and takes away those that heads are leaving.
pub(in crate::world) fn ride(board: &mut Board, moves: &[Move]) {
    for player in (0..moves.len()).filter(|&player| moves[player].goes()) {
        if let Some(place) = laid_at(board, board.snakes[player].head()) {
            take_up(board, place);
        }
    }
    for (player, next) in moves.iter().enumerate().filter(|(_, next)| next.goes()) {
        let rider = player % usize::from(board.rules.players);
        if board.snakes[player].ate_apple() {
            board.mode_state.rides[rider] = 0;
        } else if laid_at(board, next.entry.landing).is_some() && board.pays_extra() {
            let scoring = board.rules.preset.scoring();
            board.snakes[player].score += FoodKind::Apple.points(scoring, board.ride_worth(player));
            board.mode_state.rides[rider] = board.ride_worth(player).min(MOST_ARROWS as u32) as u8;
        }
    }
}

fn laid_at(board: &Board, cell: Cell) -> Option<usize> {
    board.mode_state.arrows.iter().position(|&arrow| arrow == cell)
}

fn take_up(board: &mut Board, place: usize) {
    let cell = board.mode_state.arrows.remove(place);
    if board.arrow_at(cell).is_some() {
        board.grid.set_ground(cell, Ground::Open);
    }
}

pub(crate) fn lay(board: &mut Board, dice: Dice) {
    let Some(number) = board.milestone(1) else { return };
    let way_at = |cell| {
        dice.draw(Purpose::ArrowWay, number, Direction::ALL.len(), |way| {
            Some(Direction::ALL[way]).filter(|&way| runs_clear(board, cell, way))
        })
    };
    let within = |steps: u8| {
        board.grid.draw(dice, Purpose::Arrow, number, &|cell| {
            board.food.last().is_none_or(|food| board.grid.distance(food.cell, cell) <= steps)
                && blocks::may_stand_for_good(board, cell)
                && way_at(cell).is_some()
        })
    };
    if let Some(cell) = within(NEAR_FOOD).or_else(|| within(u8::MAX))
        && let Some(way) = way_at(cell)
    {
        board.grid.set_ground(cell, Ground::Arrow(way));
        board.mode_state.arrows.push(cell);
    }
    if board.mode_state.arrows.len() > MOST_ARROWS {
        take_up(board, 0);
    }
}

fn runs_clear(board: &Board, mut cell: Cell, way: Direction) -> bool {
    (0..RUN_OUT).all(|_| board.enter(0, cell, way).map(|entry| cell = entry.landing).is_some())
}
