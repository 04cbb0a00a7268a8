//! The `crates` mode: each apple comes in a crate, which opens on a plate.

use super::portal;
use crate::rules::Mode;
use crate::world::{
    Apple, Board, Cell, Dice, Direction, Ground, Load, ModeEvent, Purpose, Touch, food,
};

/// A new crate is so many pushes from its plate.
const PUSHES: std::ops::RangeInclusive<u8> = 2..=4;
const NEVER: u8 = u8::MAX;

/// An apple in its crate.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Cargo {
    pub cell: Cell,
    pub plate: Cell,
    /// The fewest pushes to the plate.
    pushes: u8,
    /// The ways that a push brings it nearer, a bit for each.
    ways: u8,
}

impl Board {
    /// Whether a push takes an apple's crate away from its plate.
    pub(crate) fn is_bad_push(&self, cell: Cell, way: Direction) -> bool {
        self.mode_state.cargo.iter().any(|cargo| cargo.cell == cell && cargo.ways & way.bit() == 0)
    }

    /// The pushes that would free every apple.
    pub(crate) fn pushes_left(&self) -> u32 {
        self.mode_state.cargo.iter().map(|cargo| u32::from(cargo.pushes)).sum()
    }
}

/// Brings the next apple in a crate, and says whether there was room for that.
pub(crate) fn deliver(board: &mut Board, dice: Dice) -> bool {
    if !board.rules.has(Mode::Crates) {
        return false;
    }
    let is_roomy = |cell| board.takes_food(cell) && board.open_neighbours(cell).count() == 4;
    let plate = board.grid.draw(dice, Purpose::Apple, board.apples_placed, &is_roomy);
    plate.is_some_and(|plate| place(board, dice, plate))
}

fn place(board: &mut Board, dice: Dice, plate: Cell) -> bool {
    let pushes = pushes_to(board, plate);
    let fits = |cell| {
        PUSHES.contains(&pushes[board.grid.index(cell)])
            && board.takes_food(cell)
            && !board.is_near_a_head(cell)
    };
    let Some(cell) = board.grid.draw(dice, Purpose::Crate, board.apples_placed, &fits) else {
        return false;
    };
    board.grid.set_ground(plate, Ground::Plate);
    put(board, cell, plate, &pushes);
    board.apples_placed += 1;
    true
}

fn put(board: &mut Board, cell: Cell, plate: Cell, pushes: &[u8]) {
    let from = |cell| pushes[board.grid.index(cell)];
    let mut ways = 0;
    for &way in Direction::ALL {
        if board.neighbour(cell, way).is_some_and(|next| from(next) < from(cell))
            && can_be_pushed(board, cell, way)
        {
            ways |= way.bit();
        }
    }
    board.mode_state.cargo.push(Cargo { cell, plate, pushes: from(cell), ways });
    board.put_crate(cell);
}

/// Frees the apples that have arrived, and places anew the crates that no longer can.
pub(crate) fn tend(board: &mut Board, dice: Dice) {
    let mut has_changed = board.grid.revision() != board.mode_state.tended_ground;
    for snake in &board.snakes {
        if let Some(Touch::Pushed { from, to }) = snake.last_step.touch {
            has_changed = true;
            for cargo in board.mode_state.cargo.iter_mut().filter(|cargo| cargo.cell == from) {
                cargo.cell = to;
            }
        }
    }
    if has_changed {
        for _ in 0..board.mode_state.cargo.len() {
            tend_oldest(board, dice);
        }
        board.mode_state.tended_ground = board.grid.revision();
    }
}

fn tend_oldest(board: &mut Board, dice: Dice) {
    let Cargo { cell, mut plate, .. } = board.mode_state.cargo.remove(0);
    board.remove_crate(cell);
    // Any apple's plate will do, and its crate then has this one.
    if let Some(other) = board.mode_state.cargo.iter_mut().find(|other| other.plate == cell) {
        std::mem::swap(&mut other.plate, &mut plate);
    }
    // The walls of `squeeze` may have taken the plate.
    if board.grid.ground(plate) != Ground::Plate {
        return;
    }
    let pushes = pushes_to(board, plate);
    if cell != plate && pushes[board.grid.index(cell)] != NEVER {
        return put(board, cell, plate, &pushes);
    }
    board.grid.set_ground(plate, Ground::Open);
    if cell == plate {
        food::put_apple(board, dice, cell, Apple::default());
        portal::add_other_end(board, dice);
        board.mode_state.event = Some(ModeEvent::Freed);
    } else {
        place(board, dice, plate);
        board.mode_state.event = Some(ModeEvent::Laid);
    }
}

/// The fewest pushes to a plate from each cell. Snakes and food move on, so they do not count.
fn pushes_to(board: &Board, plate: Cell) -> Vec<u8> {
    let mut pushes = board.grid.table(NEVER);
    pushes[board.grid.index(plate)] = 0;
    let (mut queue, mut done) = (vec![plate], 0);
    while let Some(&cell) = queue.get(done) {
        let further = pushes[board.grid.index(cell)].saturating_add(1);
        for &way in Direction::ALL {
            if let Some(from) = board.neighbour(cell, way.opposite())
                && further < pushes[board.grid.index(from)]
                && is_floor(board, from)
                && can_be_pushed(board, from, way)
            {
                pushes[board.grid.index(from)] = further;
                queue.push(from);
            }
        }
        done += 1;
    }
    pushes
}

fn can_be_pushed(board: &Board, cell: Cell, way: Direction) -> bool {
    board.neighbour(cell, way.opposite()).is_some_and(|behind| is_floor(board, behind))
}

fn is_floor(board: &Board, cell: Cell) -> bool {
    matches!(board.grid.ground(cell), Ground::Open | Ground::Plate)
        && matches!(board.grid.load(cell), Load::Nothing | Load::Food)
}
