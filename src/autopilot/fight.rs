//! How the hard rival keeps safe: alpha-beta against an opponent who makes the best answers.

use super::cells::Cells;
use super::duel::{Choice, WIN};
use super::local_board::{LocalBoard, ahead};
use crate::world::{Cell, Direction};

/// What it costs the player and the opponent to be shut in, in cells of territory.
const SHUT_IN: [i32; 2] = [4000, 2000];
/// What it costs for each cell that a side has less than it needs.
const MISSING_CELL: i32 = 8;
/// The cells that any snake needs. The player needs its length on top.
const LEAST_ROOM: i32 = 20;
/// For so many steps of a flood, tails move. Following one further would take long, and tell little.
const HORIZON: usize = 20;
/// The most steps that it looks ahead.
const MOST_STEPS: usize = 8;

/// A player and its opponent, who move in turn.
struct Fight<'a> {
    local: &'a mut LocalBoard,
    /// The move that was last best at each turn, which is tried first.
    favourites: [Direction; 2 * MOST_STEPS],
    /// The floods that it may still make. Its answers mean nothing once that is 0.
    floods: u32,
}

/// Puts the best choice first, by searching ever deeper. It gives back the `floods` left over.
pub(super) fn rank(local: &mut LocalBoard, choices: &mut [Choice], floods: u32) -> u32 {
    let mut fight = Fight { local, favourites: [Direction::Up; 2 * MOST_STEPS], floods };
    for steps in 1..=MOST_STEPS {
        let (mut best, mut highest) = (0, -4 * WIN);
        // The best so far comes first, so the rest are soon refuted, and half a round is of use.
        for (place, choice) in choices.iter().enumerate() {
            let worth = choice.worth + fight.worth(choice, steps, highest - choice.worth);
            if worth > highest && fight.floods > 0 {
                (best, highest) = (place, worth);
            }
        }
        choices[..=best].rotate_right(1);
        if fight.floods == 0 {
            break;
        }
    }
    fight.floods
}

impl Fight<'_> {
    /// How the player stands so many `steps` on, exactly if that is above `low`.
    fn worth(&mut self, choice: &Choice, steps: usize, low: i32) -> i32 {
        let Some(cell) = self.local.place(choice.cell) else { return 0 };
        let mut open = self.local.open;
        self.local.bodies[0].delay += usize::from(choice.eats);
        self.local.move_tails(&mut open, 0);
        let worth = self.enter(open, cell, 0, 2 * steps, (low, 4 * WIN));
        self.local.bodies[0].delay -= usize::from(choice.eats);
        worth
    }

    /// The worth of a cell to the side that has this `turn`.
    fn enter(
        &mut self,
        mut open: Cells,
        cell: Cell,
        turn: usize,
        end: usize,
        (low, high): (i32, i32),
    ) -> i32 {
        let side = turn % 2;
        open.set(cell, false);
        let head = std::mem::replace(&mut self.local.heads[side], cell);
        self.local.bodies[side].cells.push(Some(cell));
        let worth = -self.search(open, turn + 1, end, (-high, -low));
        self.local.bodies[side].cells.pop();
        self.local.heads[side] = head;
        worth
    }

    /// The worth of its best cell. The opponent goes second, so it sees the player's move.
    fn search(&mut self, mut open: Cells, turn: usize, end: usize, (low, high): (i32, i32)) -> i32 {
        if self.floods == 0 {
            return 0;
        }
        if turn == end {
            return self.judge(open, turn / 2);
        }
        let side = turn % 2;
        if side == 0 {
            self.local.move_tails(&mut open, turn / 2);
        }
        // A later crash is better than one now, since the other side may yet go wrong.
        let mut best = -WIN / 4 + 1000 * turn as i32;
        let favourite = self.favourites[turn];
        for quarters in 0..4 {
            let way = favourite.turned(quarters);
            let worth = match ahead(self.local.heads[side], way) {
                Some(next) if open.has(next) => {
                    self.enter(open, next, turn, end, (low.max(best), high))
                }
                // Heads meet, which is a draw.
                Some(next) if side == 1 && next == self.local.heads[0] => 0,
                _ => continue,
            };
            if worth > best {
                (best, self.favourites[turn]) = (worth, way);
            }
            if best >= high {
                break;
            }
        }
        best
    }

    /// The cells that the player would reach first, less those that the others would.
    fn judge(&mut self, open: Cells, now: usize) -> i32 {
        self.floods -= 1;
        let mut territory = self.local.race(open, self.local.heads);
        for steps in 0.. {
            if steps < HORIZON {
                self.local.move_tails(&mut territory.unclaimed, now + steps);
            }
            if !territory.spread() {
                break;
            }
        }
        let [ours, theirs] = &territory.claims;
        self.standing(ours, now, 0) - self.standing(theirs, now, 1)
    }

    /// The worth of a side's cells. It is shut in if they run out before a body beside them goes.
    fn standing(&self, claim: &Cells, now: usize, side: usize) -> i32 {
        let (room, bodies) = (claim.count(), &self.local.bodies);
        let has_way_out = bodies.iter().any(|body| {
            // Not every cell of a room can be walked.
            let end = (now + room as usize * 5 / 8).min(body.delay + body.cells.len());
            (now.max(body.delay)..end)
                .any(|step| body.leaves(step).is_some_and(|cell| claim.touches(cell)))
        });
        let needs = LEAST_ROOM + if side == 0 { (bodies[0].cells.len() - now) as i32 } else { 0 };
        let shortage = MISSING_CELL * (needs - room).max(0);
        room - shortage - if has_way_out { 0 } else { SHUT_IN[side] - 4 * room.min(50) }
    }
}
