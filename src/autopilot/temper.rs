//! What a rival has learned in a game, and how impatient it has become.

use super::duel::opponent;
use crate::world::Board;

/// An opponent is taken to be timid once it has given way so many times.
const TIMID: u8 = 6;
/// How many of those are forgotten when it does not.
const DARE: u8 = 4;

/// What a step toward food is worth to a short snake and to a grown one, in cells of territory.
const APPETITES: [i32; 2] = [100, 30];
const GROWN: usize = 35;
/// What it is worth while the snake walks away.
const DISTASTE: i32 = -30;
/// The steps without food that make one fast. Appetite grows with the square of the fasts.
const FAST: u32 = 40;
/// After so many steps a game drags, and each further `DRAG` of them counts the hunger once more.
const LONG_GAME: u32 = 3800;
const DRAG: u32 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Temper {
    /// Steps since the score changed.
    pub hunger: u32,
    /// How often of late the opponent has kept out of a cell that both heads could enter.
    yields: u8,
}

impl Temper {
    /// Learns from the step that led to this board.
    pub(super) fn watch(&mut self, board: &Board, player: usize) {
        let Some(foe) = opponent(board, player).map(|foe| &board.snakes[foe]) else { return };
        if let (Some(ours), Some(theirs)) = (board.snakes[player].body.get(1), foe.body.get(1))
            && board.grid.distance(ours.cell, theirs.cell) == 2
        {
            let has_dared = board.grid.distance(ours.cell, foe.head()) == 1;
            self.yields = if has_dared {
                self.yields.saturating_sub(DARE)
            } else {
                (self.yields + 1).min(2 * TIMID)
            };
        }
    }

    /// Whether the opponent can be counted on to keep its head out of harm's way.
    pub(super) fn is_foe_timid(self) -> bool {
        self.yields >= TIMID
    }

    /// What a step toward food is worth. It grows with hunger, and faster once the game drags on,
    /// until it outweighs any risk: so games end.
    pub(super) fn appetite(self, board: &Board, player: usize) -> i32 {
        // Food that cannot be had safely would hold it in a loop, so now and then it walks away.
        let size = u32::from(board.size());
        if self.hunger / size % 4 == 3 {
            return DISTASTE;
        }
        let drag = 1 + board.steps.saturating_sub(LONG_GAME) / DRAG;
        let fasts = (self.hunger.saturating_mul(drag) / FAST).min(200);
        let is_grown = board.snakes[player].body.len() > GROWN;
        APPETITES[usize::from(is_grown)] + (fasts * fasts) as i32
    }
}
