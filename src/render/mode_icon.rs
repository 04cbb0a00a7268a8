//! Small pictures for the menus, each over a whole square canvas.

use super::snake::{Figure, Mood};
use super::sprites::{self, Ink, Palette};
use super::{Fill, Painter, Style, floor, food, modes, pieces};
use crate::rules::{MAX_SNAKES, Map, Mode, Rules};
use crate::world::{
    Apple, Board, Cell, Direction, Drift, Food, FoodKind, Grid, Ground, Item, PieceKind, Segment,
    Snake,
};

const ORIGIN: Cell = Cell { x: 0, y: 0 };

/// What a mode adds.
pub(crate) fn mode_icon(fills: &mut Vec<Fill>, pixels: u32, mode: Mode, style: &Style) {
    use Direction::{Down, Left, Right, Up};
    let is_wide = matches!(
        mode,
        Mode::Zen | Mode::Mirror | Mode::Shed | Mode::Trail | Mode::Squeeze | Mode::Dark
    );
    let painter = &mut Painter::new(fills, pixels, 2 + u8::from(is_wide));
    let cell = |x, y| Cell { x, y };
    painter.fill(painter.board(), style.floor);
    let corner = painter.tile(ORIGIN);
    let at = |x: i32, y: i32| corner.moved(corner.right * x / 2, corner.bottom * y / 2);
    let mut show = |tile, food: Food| food::draw(painter, tile, &food, mode == Mode::Twin, style);
    let apple =
        |pair, drift| Food::new(Item::Apple(Apple { pair, drift, ..Apple::default() }), ORIGIN);
    match mode {
        Mode::Big => show(at(1, 1), Food::plain(FoodKind::Big, ORIGIN)),
        Mode::Pace => {
            show(at(0, 1), Food::plain(FoodKind::Fast, ORIGIN));
            show(at(2, 1), Food::plain(FoodKind::Slow, ORIGIN));
        }
        Mode::Blocks => floor::block(painter, at(1, 1), style),
        Mode::Portal => {
            [at(0, 0), at(2, 2)].into_iter().for_each(|end| show(end, apple(Some(0), None)))
        }
        Mode::Twin => show(at(1, 1), apple(None, None)),
        Mode::Drift => show(at(1, 1), apple(None, Some(Drift { heading: Right, moved: false }))),
        Mode::Ramp => {
            for (x, color) in
                [(0, style.bonus.gold), (1, style.bonus.fast), (2, style.bonus.danger)]
            {
                painter.sprite(at(x, 1), sprites::CHEVRON, &Palette::flat(color));
            }
        }
        Mode::Zen => {
            floor::block(painter, painter.tile(cell(2, 1)), style);
            pose_in(painter, cell(1, 1), &[Right, Up, Up], (0, Mood::Resting), style);
        }
        Mode::Mirror => {
            pose(painter, cell(2, 0), &[Right, Right, Right], 0, style);
            pose(painter, cell(0, 2), &[Left, Left, Left], 0, style);
        }
        Mode::Shed => {
            pose(painter, cell(2, 0), &[Right, Right, Right], 0, style);
            (0..3).for_each(|x| modes::skin(painter, painter.tile(cell(x, 2))));
        }
        Mode::Crates => {
            modes::cargo(painter, at(0, 1), style);
            pieces::plate(painter, at(2, 1), false, style);
        }
        Mode::Shields => {
            let guarded = Apple { shields: !Left.bit(), ..Apple::default() };
            show(at(1, 1), Food::new(Item::Apple(guarded), ORIGIN));
        }
        Mode::Arrows => {
            pieces::fixture(painter, at(0, 2), Ground::Arrow(Right), style);
            pieces::fixture(painter, at(2, 0), Ground::Arrow(Up), style);
        }
        Mode::Dark | Mode::Squeeze => {
            show(at(2, 2), apple(None, None));
            for around in Cell::all(3).filter(|&around| around != cell(1, 1)) {
                let tile = painter.tile(around);
                match mode {
                    Mode::Dark => modes::shade(painter, tile, (around.x + around.y) % 2, style),
                    _ => modes::hazard(painter, tile, 1.0, style),
                }
            }
        }
        Mode::Trail => {
            let spiral = [Right, Up, Left, Left, Down, Down, Right, Right, Right];
            pose(painter, cell(1, 1), &spiral, 0, style);
        }
        Mode::Cheese => {
            let palette = style.palette(0);
            let inks = &Palette::of(palette.front).with(Ink::Dark, palette.edge);
            painter.part(at(1, 1), [0, 8, 20, 12], palette.front);
            for (x, side) in [(0, Left), (2, Right)] {
                let bead = at(x, 1).inset(painter.units(3), painter.units(3));
                painter.sprite(
                    painter.nudged(bead, side, 1),
                    style.bead.unwrap_or(sprites::BEAD),
                    inks,
                );
            }
        }
    }
}

/// A seat's snake, curled into an S, if there is such a seat.
pub(crate) fn portrait(
    fills: &mut Vec<Fill>,
    pixels: u32,
    seat: usize,
    style: &Style,
) -> Option<()> {
    use Direction::{Left, Right, Up};
    let curl = [Right, Right, Up, Left, Left, Up, Right, Right, Right];
    (seat < MAX_SNAKES)
        .then(|| pose(&mut Painter::new(fills, pixels, 3), Cell { x: 2, y: 0 }, &curl, seat, style))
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
    for (seat, start) in layout.starts.iter().enumerate() {
        pose(painter, start.head, &[start.facing], seat % MAX_SNAKES, style);
    }
}

fn piece(painter: &mut Painter, cell: Cell, name: &str, style: &Style) -> Option<()> {
    let tile = painter.tile(cell);
    match name {
        "floor" => {
            painter.fill(tile, style.floor);
            painter.sprite(tile, sprites::TUFTS[0], &Palette::flat(style.path));
        }
        "wall" => floor::wall(painter, cell, &|_| true, style),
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
fn pose(painter: &mut Painter, head: Cell, ways: &[Direction], seat: usize, style: &Style) {
    pose_in(painter, head, ways, (seat, Mood::Plain), style);
}

fn pose_in(
    painter: &mut Painter,
    head: Cell,
    ways: &[Direction],
    look: (usize, Mood),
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
    (figure.seat, figure.mood) = look;
    figure.draw(painter);
}
