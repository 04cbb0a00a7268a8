//! Where each head is going and what it would hit, gathered before anything moves.

use super::modes::{portal, squeeze, zen};
use super::{Board, Cell, Direction, Entry, Outcome, Snake};
use crate::named::named;
use crate::rules::MAX_SNAKES;

named! {
    /// What a snake crashed into.
    #[non_exhaustive]
    pub enum Cause {
        /// An edge, a wall, or a piece that does not give way.
        Wall = "wall",
        /// Its own body.
        Itself = "self",
        /// Another snake's body.
        Snake = "snake",
        /// Another snake's head.
        Head = "head",
        /// Its own mirror image.
        Mirror = "mirror",
        /// A skin that a snake has shed.
        Skin = "skin",
        /// An apple's shield.
        Shield = "shield",
        /// An arrow, head on.
        Arrow = "arrow",
        /// A thorn that it fell onto.
        Thorn = "thorn",
        /// The bottom edge, which it fell over.
        Fell = "fell",
    }
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub heading: Direction,
    /// Into a wall, the head's own cell.
    pub entry: Entry,
    pub tail_leaves: bool,
    pub crash: Option<Cause>,
}

const NO_MOVE: Move = Move {
    heading: Direction::Up,
    entry: Entry::plain(Cell { x: 0, y: 0 }),
    tail_leaves: false,
    crash: None,
};

impl Move {
    /// Whether the snake makes the move.
    #[inline(always)]
    pub(super) fn goes(&self) -> bool {
        self.crash.is_none()
    }
}

/// A move for each snake. Any places after those mean nothing.
pub(super) fn foresee(board: &Board, wanted: &[Direction]) -> [Move; MAX_SNAKES] {
    let snakes = board.snakes.len();
    let mut moves = [NO_MOVE; MAX_SNAKES];
    for snake in &board.snakes {
        moves[snake.player] = aim(board, snake, wanted);
    }
    if snakes > 1 {
        meet(board, &mut moves);
    }
    hit_bodies(board, &mut moves[..snakes]);
    if board.rules.traits().waits {
        zen::hold_tails(board, &mut moves[..snakes]);
    }
    moves
}

#[inline(always)]
pub(super) fn hit_bodies(board: &Board, moves: &mut [Move]) {
    for player in 0..moves.len() {
        if moves[player].crash.is_none() {
            let tail_leaves = |owner: usize| moves[owner].tail_leaves;
            moves[player].crash = board.body_in_the_way(player, moves[player].entry, tail_leaves);
        }
    }
}

/// One snake's move, with only the ground in its way.
#[inline(always)]
fn aim(board: &Board, snake: &Snake, wanted: &[Direction]) -> Move {
    if snake.has_left() {
        return Move { heading: snake.heading, crash: snake.crash, ..NO_MOVE };
    }
    let (player, head) = (snake.player, snake.head());
    let heading = board.course(player, wanted);
    let allowed = board.enter(player, head, heading);
    let mut entry = allowed.unwrap_or(Entry::plain(head));
    // With one cell left, growing into any other would be a crash that no steering could avoid.
    let mut grows =
        snake.growth > 0 && (board.grid.vacant() > 1 || !board.grid.is_covered(entry.target));
    if let Some(food) = board.food_at(entry.target) {
        grows |= food.kind.growth() > 0;
        entry.landing = portal::other_end(board, food).unwrap_or(entry.landing);
    }
    Move {
        heading,
        entry,
        tail_leaves: (!grows || board.rules.preset.sprouts()) && !board.rules.traits().leaves_trail,
        crash: match allowed {
            Some(_) => squeeze::catches(board, entry.landing),
            None => Some(board.barrier(snake.head(), heading)),
        },
    }
}

/// Crashes heads that meet or change places, and those whose crate is not alone in wanting a cell.
fn meet(board: &Board, moves: &mut [Move; MAX_SNAKES]) {
    let aimed = *moves;
    let movers = || board.snakes.iter().zip(&aimed).filter(|(_, next)| next.crash.is_none());
    for (snake, Move { entry: mine, .. }) in movers() {
        let crash = &mut moves[snake.player].crash;
        for (other, Move { entry: theirs, .. }) in movers() {
            if other.player == snake.player {
                continue;
            }
            let swaps = mine.landing == other.head() && theirs.landing == snake.head();
            if mine.landing == theirs.landing || swaps {
                *crash = Some(board.or_mirror(Cause::Head));
            } else if mine.push.is_some_and(|to| to == theirs.landing || Some(to) == theirs.push) {
                crash.get_or_insert(Cause::Wall);
            }
        }
    }
}

/// Says whether a crash has ended the game. Every snake then stays where it was.
#[inline(always)]
pub(super) fn crash(board: &mut Board, moves: &[Move]) -> bool {
    !moves.iter().all(Move::goes) && take_toll(board, moves)
}

/// Those who crash leave the board instead, while two others live and one of them is a person.
fn take_toll(board: &mut Board, moves: &[Move]) -> bool {
    let Some(cause) = board.on_board().find_map(|(player, _)| moves[player].crash) else {
        return false;
    };
    let survivors = moves.iter().filter(|next| next.goes()).count();
    let goes_on = survivors > 1 && moves[..board.rules.people()].iter().any(Move::goes);
    for (snake, next) in board.snakes.iter_mut().zip(moves) {
        (snake.heading, snake.crash) = (next.heading, next.crash);
        if goes_on && !next.goes() && !snake.has_left() {
            snake.leave(&mut board.grid);
        }
    }
    if !goes_on {
        let is_draw = board.rules.players > 1 && survivors == 0;
        board.outcome = Some(if is_draw { Outcome::Draw } else { Outcome::Crashed(cause) });
    }
    !goes_on
}
