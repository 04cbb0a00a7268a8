//! The whole board, for bots. `State` in game.d.ts says what each field means.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::plain::Object;
use crate::play::Session;
use crate::rules::{Key, Mode, Rules};
use crate::world::{
    Board, Cell, Direction, Food, FoodKind, Ground, Outcome, Piece, PieceKind, other_end,
};

pub(super) fn of(session: &Session) -> Object {
    let board = session.board();
    Object::default()
        .set("phase", session.phase.name())
        .set("outcome", board.outcome.map(Outcome::name))
        .set("winner", board.winner().map(|player| player as u32))
        .set("time", board.time_ms())
        .set("steps", board.steps)
        .set("size", u32::from(board.size()))
        .set("rules", rules(&board.rules))
        .set("gravity", board.has_gravity())
        .set("snakes", objects(board.snakes.len(), &|player| snake(board, player)))
        .set("food", objects(board.food.len(), &|index| food(board, &board.food[index])))
        .set("walls", cells_where(board, &|cell| board.is_wall(cell)))
        .set("pieces", board.pieces().map(|it| piece(board, it)).collect::<Vec<_>>())
        .set("skin", cells_where(board, &|cell| board.grid.ground(cell) == Ground::Skin))
        .set("closing", closing(board))
        .set("pace", pace(board))
}

fn objects(count: usize, object: &dyn Fn(usize) -> Object) -> Vec<Object> {
    (0..count).map(object).collect()
}

/// The cell that `[x, y]` names, if the board has it.
pub(super) fn cell(point: &JsValue, board: &Board) -> Option<Cell> {
    let at = |axis: &str| {
        let number = Reflect::get(point, &axis.into()).ok()?.as_f64()?;
        Some(number as u8).filter(|&at| f64::from(at) == number && at < board.size())
    };
    Some(Cell { x: at("0")?, y: at("1")? })
}

pub(super) fn point(cell: Cell) -> [u32; 2] {
    [cell.x.into(), cell.y.into()]
}

fn points(cells: &mut dyn Iterator<Item = Cell>) -> Vec<[u32; 2]> {
    cells.map(point).collect()
}

fn cells_where(board: &Board, holds: &dyn Fn(Cell) -> bool) -> Vec<[u32; 2]> {
    points(&mut board.grid.cells().filter(|&cell| holds(cell)))
}

fn rules(rules: &Rules) -> Object {
    let mut values = Object::default();
    for &key in Key::ALL {
        let word = rules.word(key);
        values = match word.parse::<u32>() {
            Ok(number) => values.set(key.name(), number),
            Err(_) if key == Key::Modes => values.set(key.name(), modes(rules)),
            Err(_) => values.set(key.name(), word),
        };
    }
    values
}

fn modes(rules: &Rules) -> Vec<&'static str> {
    rules.modes.iter().map(Mode::name).collect()
}

fn snake(board: &Board, player: usize) -> Object {
    let snake = &board.snakes[player];
    Object::default()
        .set("cells", points(&mut snake.cells()))
        .set("score", snake.score)
        .set("alive", snake.crash.is_none())
        .set("heading", snake.heading.name())
        .set("holes", points(&mut snake.holes()))
        .set("growth", snake.growth)
        .set("apples", snake.apples)
        .set("keys", u32::from(snake.keys))
        .set("carried", snake.is_carried)
        .set("shedding", u32::from(board.mode_state.moulting[player]))
}

fn thing(kind: &'static str, cell: Cell) -> Object {
    Object::default().set("kind", kind).set("cell", point(cell))
}

fn food(board: &Board, food: &Food) -> Object {
    let is_guarded = |side: &&Direction| board.is_shielded(food.cell, side.opposite());
    let shields: Vec<_> =
        Direction::ALL.iter().filter(is_guarded).map(|side| side.name()).collect();
    thing(food.kind.name(), food.cell)
        .set_some("otherEnd", other_end(board, food).map(point))
        .set_some("shields", Some(shields).filter(|sides| !sides.is_empty()))
        .set_some("heading", food.drift().map(|drift| drift.heading.name()))
        .set_some("stepsLeft", food.steps_left())
        .set_some("placed", food.is_placed().then_some(true))
}

fn piece(board: &Board, Piece { kind, cell }: Piece) -> Object {
    let object = thing(kind.name(), cell);
    match board.grid.ground(cell) {
        _ if kind == PieceKind::Crate => {
            let cargo = board.mode_state.cargo.iter().find(|cargo| cargo.cell == cell);
            object.set_some("plate", cargo.map(|cargo| point(cargo.plate)))
        }
        Ground::Exit => object.set("open", board.is_exit_open()),
        Ground::Gate { open } => object.set("open", open),
        Ground::Arrow(points) => object.set("direction", points.name()),
        Ground::Tunnel { other_end, .. } => object.set("otherEnd", point(other_end)),
        _ => object,
    }
}

fn closing(board: &Board) -> Option<Object> {
    let steps_left = board.grid.cells().find_map(|cell| board.steps_until_wall(cell))?;
    let ring = cells_where(board, &|cell| board.steps_until_wall(cell).is_some());
    Some(Object::default().set("cells", ring).set("stepsLeft", steps_left))
}

fn pace(board: &Board) -> Option<Object> {
    let pace = board.pace?;
    let kind = if pace.fast { FoodKind::Fast } else { FoodKind::Slow };
    Some(Object::default().set("kind", kind.name()).set("stepsLeft", pace.steps_left))
}
