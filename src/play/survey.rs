//! What a player who cannot see the board needs to hear.

use miniserde::Serialize;

use crate::world::{Board, Cause, Direction};

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Survey {
    /// The nearest food.
    pub food: Option<Bearing>,
    /// Straight on first, then the two turns.
    pub ways: Vec<Way>,
}

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Bearing {
    pub kind: &'static str,
    /// Cells to the right and down, by the shortest way.
    pub right: i32,
    pub down: i32,
}

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Way {
    pub direction: &'static str,
    /// Free cells before the obstacle.
    pub free: u32,
    /// `None` for a wrapped line with nothing on it.
    pub obstacle: Option<&'static str>,
}

impl Survey {
    pub(crate) fn of(board: &Board, player: usize) -> Self {
        let snake = &board.snakes[player];
        let head = snake.head();
        let nearest = board.food.iter().min_by_key(|food| board.grid.distance(head, food.cell));
        let ways = [0, 3, 1].map(|quarters| look(board, player, snake.heading.turned(quarters)));
        Self {
            food: nearest.map(|food| Bearing {
                kind: food.kind.name(),
                right: shortest(board, head.x, food.cell.x),
                down: shortest(board, head.y, food.cell.y),
            }),
            ways: ways.into(),
        }
    }
}

fn shortest(board: &Board, from: u8, to: u8) -> i32 {
    let (direct, size) = (i32::from(to) - i32::from(from), i32::from(board.size()));
    if board.rules.wraps && 2 * direct.abs() > size {
        direct - size * direct.signum()
    } else {
        direct
    }
}

fn look(board: &Board, player: usize, direction: Direction) -> Way {
    let mut cell = board.snakes[player].head();
    let mut way = Way { direction: direction.name(), free: 0, obstacle: None };
    let cells_in_line = u32::from(board.size()) - u32::from(board.rules.wraps);
    while way.obstacle.is_none() && way.free < cells_in_line {
        let entry = board.enter(player, cell, direction);
        // The rules have the last word on the next cell, which a tail may be about to leave.
        let is_open = way.free == 0 && board.is_safe(player, direction);
        let obstacle = match entry {
            Some(entry) => board.body_in_the_way(player, entry, |_| false).filter(|_| !is_open),
            None => Some(Cause::Wall),
        };
        way.obstacle = obstacle.map(Cause::name);
        way.free += u32::from(obstacle.is_none());
        cell = entry.map_or(cell, |entry| entry.landing);
    }
    way
}
