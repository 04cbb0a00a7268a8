//! Pictures for the menus and the editor: a game, a map, a snake or a piece.

use super::fall::Progress;
use super::snake::{Figure, Mood};
use super::{Fill, Painter, Style, ambience, floor, food, pieces, terrain};
use crate::rules::{MAX_SNAKES, Map, Rules};
use crate::world::{
    Board, Cell, Direction, Food, FoodKind, Grid, Ground, PieceKind, Segment, Snake,
};

const ORIGIN: Cell = Cell { x: 0, y: 0 };
/// From so many pixels, a portrait has room to be seen from the side, with its hat on.
const LARGE_PORTRAIT: u32 = 72;

/// A board at rest, as large as fits a picture of any shape, with open ground all round it.
pub(crate) fn scene(
    fills: &mut Vec<Fill>,
    [width, height]: [i32; 2],
    board: &Board,
    style: &Style,
) {
    let (size, map) = (board.size(), board.rules.level.as_ref().map(|level| &level.map));
    let (left, top) = map.map_or((0, 0), |map| map.corner());
    let (columns, rows) = map.map_or((size, size), |map| (map.width, map.height));
    let [left, top, columns, rows, cells] = [left, top, columns, rows, size].map(i32::from);
    let pixels = (width * cells / columns).min(height * cells / rows).max(cells);
    let spare = |room: i32, count: i32| room - pixels * count / cells;
    // From the side, the map stands in the water at the bottom.
    let above = spare(height, rows) / if style.is_side_on { 1 } else { 2 };
    let origin = (spare(width, columns) / 2 - pixels * left / cells, above - pixels * top / cells);
    let painter = &mut Painter::new(fills, pixels as u32, size).framed(origin, width, height);
    let ground = |x, y| match (left..left + columns).contains(&x) && (top..top + rows).contains(&y)
    {
        true => floor::ground_at(board, x, y),
        false => (!style.is_side_on || y < top + rows).then_some(Ground::Open),
    };
    floor::draw(painter, board, &ground, style);
    ambience::on_walls(painter, &ground, 0.0, style);
    let figures = || board.on_board().map(|(player, _)| Figure::new(board, player, 1.0, style));
    figures().for_each(|figure| figure.cast_shadow(painter));
    pieces::draw_all(painter, board, Progress::DONE, style);
    food::draw_all(painter, board, 1.0, style);
    figures().for_each(|figure| figure.draw(painter));
    if style.is_side_on {
        ambience::water(painter, 0.0, style);
    }
}

/// A player's snake, curled into an S, if there is such a player.
pub(crate) fn portrait(
    fills: &mut Vec<Fill>,
    pixels: u32,
    player: usize,
    style: &Style,
) -> Option<()> {
    use Direction::{Left, Right, Up};
    let curl = [Right, Right, Up, Left, Left, Up, Right, Right, Right];
    let (is_large, side) = (pixels >= LARGE_PORTRAIT, pixels as i32);
    let margin = if is_large { side / 12 } else { 0 };
    let painter = Painter::new(fills, (side - 2 * margin) as u32, 3);
    let painter = &mut painter.framed((margin / 2, 2 * margin), side, side);
    let style = &Style { is_side_on: is_large, ..*style };
    (player < MAX_SNAKES).then(|| pose(painter, Cell { x: 2, y: 0 }, &curl, player, style))
}

/// One thing by its name, if there is such a thing.
pub(crate) fn specimen(
    fills: &mut Vec<Fill>,
    pixels: u32,
    name: &str,
    style: &Style,
) -> Option<()> {
    let painter = &mut Painter::new(fills, pixels, 1);
    piece(painter, ORIGIN, name, style)
}

/// A map as it is drawn, which need not make a game.
pub(crate) fn plan(fills: &mut Vec<Fill>, pixels: u32, rules: &Rules, style: &Style) {
    let (painter, layout) = (&mut Painter::new(fills, pixels, rules.size), rules.layout());
    floor(painter, &Board::bare(rules.clone(), &layout), style);
    let mut show = |cell, name| _ = piece(painter, cell, name, style);
    for &(cell, ground) in &layout.ground {
        match ground {
            Ground::Exit => show(cell, "exit"),
            Ground::Plate => show(cell, "plate"),
            Ground::Gate { .. } => show(cell, "gate"),
            _ => {}
        }
    }
    layout.crates.iter().for_each(|&cell| show(cell, "crate"));
    layout.apples.iter().for_each(|&cell| show(cell, "apple"));
    for (player, start) in layout.starts.iter().enumerate() {
        // The tail was entered the same way as the cell before it.
        let backward = layout.shape(player).iter().chain(layout.shape(player).last());
        let mut ways: Vec<_> = backward.map(|way| way.opposite()).collect();
        if ways.is_empty() {
            ways.push(start.facing);
        }
        pose(painter, start.head, &ways, player % MAX_SNAKES, style);
    }
    if style.is_side_on {
        ambience::water(painter, 0.0, style);
    }
}

fn piece(painter: &mut Painter, cell: Cell, name: &str, style: &Style) -> Option<()> {
    let tile = painter.tile(cell);
    match name {
        "floor" => terrain::ground(painter, &|_, _| Some(Ground::Open), style),
        "wall" => {
            let alone = |x, y| Some(if (x, y) == (0, 0) { Ground::Wall } else { Ground::Open });
            terrain::walls(painter, &alone, style);
        }
        "start" => pose(painter, cell, &[Direction::Right], 0, style),
        "exit" => pieces::exit(painter, tile, 1.0, style),
        "crate" => pieces::draw_crate(painter, tile, false, style),
        "plate" => pieces::plate(painter, tile, false, style),
        "gate" => pieces::gate(painter, tile, 0.0, style),
        _ => match FoodKind::from_name(name) {
            Some(kind) => food::draw(painter, tile, &Food::plain(kind, ORIGIN), false, style),
            None => pieces::fixture(painter, tile, fixture_named(name)?, style),
        },
    }
    Some(())
}

/// An arrow or a tunnel may say which it is, as in `arrow-up` and `tunnel-3`.
fn fixture_named(name: &str) -> Option<Ground> {
    let tunnel = |number| Ground::Tunnel { number, other_end: ORIGIN };
    Some(match name.split_once('-') {
        Some(("arrow", way)) => Ground::Arrow(Direction::from_name(way)?),
        Some(("tunnel", digit)) => {
            tunnel(digit.parse().ok().filter(|number| (1..=9).contains(number))?)
        }
        _ => PieceKind::from_name(name)?.ground()?,
    })
}

/// Draws a snake whose cells, from the head back, were entered these ways.
pub(super) fn pose(
    painter: &mut Painter,
    head: Cell,
    ways: &[Direction],
    player: usize,
    style: &Style,
) {
    pose_in(painter, head, ways, (player, Mood::Plain), style);
}

pub(super) fn pose_in(
    painter: &mut Painter,
    head: Cell,
    ways: &[Direction],
    (player, mood): (usize, Mood),
    style: &Style,
) {
    let rules = Rules { size: Map::MAX_SIDE, ..Rules::default() };
    let (mut grid, mut cell, mut body) = (Grid::new(&rules), head, Vec::new());
    for &entered in ways {
        body.push(Segment { cell, entered, hole: false });
        cell = grid.shifted(cell, entered.opposite().offset()).unwrap_or(cell);
    }
    let snake = Snake::new(0, &body, &mut grid);
    let board = Board::new(rules, grid, vec![snake]);
    let mut figure = Figure::new(&board, 0, 1.0, style);
    (figure.player, figure.mood) = (player, mood);
    figure.draw(painter);
}
