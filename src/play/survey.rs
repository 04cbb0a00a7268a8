//! What a player who cannot see the board needs to hear.

use miniserde::Serialize;

use crate::world::{Board, Cause, Cell, Direction, PieceKind};

/// What ends a line without being a cause of a crash.
const DARKNESS: &str = "dark";
const CLOSING_RING: &str = "closing";

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Survey {
    /// The nearest food.
    pub food: Option<Bearing>,
    /// The sides on which that food is guarded.
    pub shields: Vec<&'static str>,
    /// The nearest apple's crate, and its plate.
    pub cargo: Vec<Bearing>,
    /// The nearest exit, once it is open.
    pub exit: Option<Bearing>,
    /// Straight on first, then the two turns. With gravity, a snake of one cell has the way back too.
    pub ways: Vec<Way>,
    /// With gravity, the cells that the snake fell in the last step.
    pub fallen: u32,
}

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Bearing {
    pub kind: &'static str,
    /// Cells to the right and down, by the shortest way.
    pub right: i32,
    pub down: i32,
}

#[derive(Serialize, Debug, Default, PartialEq)]
pub(crate) struct Way {
    pub direction: &'static str,
    /// Free cells before the obstacle.
    pub free: u32,
    /// `None` for a line that wraps round, or that ends at an arrow or at a crate that gives way.
    pub obstacle: Option<&'static str>,
    /// A level's pieces along the line, nearest first. The last may be the obstacle.
    pub pieces: Vec<Sighting>,
    /// With gravity, the cells that the snake would fall after one step this way.
    pub fall: u32,
    /// What would end the game in that fall: `thorn` or `fell`.
    pub danger: Option<&'static str>,
}

#[derive(Serialize, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub kind: &'static str,
    /// 1 for the next cell.
    pub steps: u32,
}

impl Survey {
    pub(crate) fn of(board: &Board, player: usize) -> Self {
        let snake = &board.snakes[player];
        let head = snake.head();
        let distance = |cell| board.grid.distance(head, cell);
        let bearing = |kind, cell: Cell| Bearing {
            kind,
            right: shortest(board, head.x, cell.x),
            down: shortest(board, head.y, cell.y),
        };
        let food = board.food.iter().min_by_key(|food| distance(food.cell));
        let exits = board.pieces.exits.iter().filter(|_| board.may_exit(snake));
        let exit = exits.min_by_key(|&&exit| distance(exit));
        let mut shields = Vec::new();
        for side in Direction::ALL {
            if food.is_some_and(|food| board.is_shielded(food.cell, side.opposite())) {
                shields.push(side.name());
            }
        }
        let cargo = board.mode_state.cargo.iter().min_by_key(|cargo| distance(cargo.cell));
        let cargo = cargo.map_or(Vec::new(), |cargo| {
            vec![
                bearing(PieceKind::Crate.name(), cargo.cell),
                bearing(PieceKind::Plate.name(), cargo.plate),
            ]
        });
        // A snake that waits may face aside.
        let ahead =
            if snake.last_step.moved { snake.heading } else { snake.head_segment().entered };
        let may_reverse = board.rules.gravity && snake.body.len() == 1;
        let turns = &[0, 3, 1, 2][..3 + usize::from(may_reverse)];
        let ways = turns.iter().map(|&quarters| look(board, player, ahead.turned(quarters)));
        Self {
            food: food.map(|food| bearing(food.kind.name(), food.cell)),
            shields,
            cargo,
            exit: exit.map(|&cell| bearing(PieceKind::Exit.name(), cell)),
            ways: ways.collect(),
            fallen: board.fall.depth.into(),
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
    let mut way = Way { direction: direction.name(), ..Way::default() };
    if board.rules.gravity && board.outcome.is_none() && board.is_clear(player, direction) {
        let after = board.after_step(direction);
        (way.fall, way.danger) = (after.fall.depth.into(), after.snakes[0].crash.map(Cause::name));
    }
    let cells_in_line = u32::from(board.size()) - u32::from(board.rules.wraps);
    // A crate that is pushed along the line is met again in the next cell, so the line ends at it.
    let mut has_pushed = false;
    while way.obstacle.is_none() && way.free < cells_in_line && !has_pushed {
        let is_turned_aside = match way.free {
            0 => !board.may_turn(player, direction),
            _ => board.arrow_at(cell).is_some_and(|points| points != direction),
        };
        if is_turned_aside {
            break;
        }
        let (steps, ahead) = (way.free + 1, board.neighbour(cell, direction));
        if !board.is_lit(ahead.unwrap_or(cell)) {
            way.obstacle = Some(DARKNESS);
            break;
        }
        let pieces = ahead.into_iter().flat_map(|ahead| board.pieces_at(ahead));
        way.pieces.extend(pieces.map(|kind| Sighting { kind: kind.name(), steps }));
        let Some(entry) = board.enter(player, cell, direction) else {
            way.obstacle = Some(barrier(board, cell, direction).name());
            break;
        };
        // The rules have the last word on the next cell, which a tail may be about to leave.
        let is_open = way.free == 0 && board.is_clear(player, direction);
        let body = board.body_in_the_way(player, entry, |_| false).filter(|_| !is_open);
        let closing = board.steps_until_wall(entry.landing).map(|_| CLOSING_RING);
        way.obstacle = body.map(|cause| cause.name()).or(closing);
        way.free += u32::from(way.obstacle.is_none());
        (cell, has_pushed) = (entry.landing, entry.push.is_some());
    }
    way
}

/// With gravity, what holds nothing up must not be taken for a wall.
fn barrier(board: &Board, from: Cell, direction: Direction) -> Cause {
    let is_a_drop = board.rules.gravity && direction == Direction::Down;
    board.danger_under(from).filter(|_| is_a_drop).unwrap_or_else(|| board.barrier(from, direction))
}
