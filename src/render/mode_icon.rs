//! Each mode's picture for the menus, over a whole square canvas.

use super::pictures::{pose, pose_in};
use super::snake::Mood;
use super::sprites::{self, Ink, Palette};
use super::{Fill, Painter, Style, floor, food, modes, pieces};
use crate::rules::Mode;
use crate::world::{Apple, Cell, Direction, Drift, Food, FoodKind, Ground, Item};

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
    painter.fill(painter.view(), style.floor());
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
                    style.beads.map_or(sprites::BEAD, |[rich, _]| rich),
                    inks,
                );
            }
        }
    }
}
