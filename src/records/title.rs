//! The ladder of titles, by apples eaten in one game.

use miniserde::Serialize;

use crate::world::{Board, Outcome};

const APPLES: [u32; 6] = [0, 10, 25, 50, 100, 200];
/// The title for a full board.
pub(crate) const TOP_TITLE: u32 = APPLES.len() as u32;

/// A game's title, and how far it is from the next.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct TitleProgress {
    pub title: u32,
    /// The next title that this board has room for.
    pub next: Option<u32>,
    /// Apples eaten since this title, and still to eat for the next.
    pub eaten: u32,
    pub needed: u32,
}

impl TitleProgress {
    /// The title that the apples alone have earned.
    pub(crate) fn title_of(board: &Board) -> usize {
        APPLES.partition_point(|&needed| needed <= board.leader().apples) - 1
    }

    pub(crate) fn of(board: &Board) -> Self {
        let apples = board.leader().apples;
        let title = Self::title_of(board);
        let eaten = apples - APPLES[title];
        // A trail fills the board without eating, which earns no title.
        if board.rules.traits().leaves_trail {
            return Self { title: title as u32, next: None, eaten, needed: 0 };
        }
        if board.outcome == Some(Outcome::Won) && board.is_full() && board.rules.level.is_none() {
            return Self { title: TOP_TITLE, next: None, eaten, needed: 0 };
        }
        let length: u32 =
            board.snakes.iter().map(|snake| snake.body.len() as u32 + snake.growth).sum();
        let room = (board.grid.open() as u32).saturating_sub(length).max(1);
        let (next, needed) = match APPLES.get(title + 1) {
            Some(goal) if goal - apples < room => (title as u32 + 1, goal - apples),
            _ => (TOP_TITLE, room),
        };
        Self { title: title as u32, next: Some(next), eaten, needed }
    }
}
