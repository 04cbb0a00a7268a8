//! A small picture of each mode, for the menu.

use super::{Fill, Painter, Theme, floor, food, sprites};
use crate::rules::Mode;
use crate::world::{Apple, Cell, Direction, Drift, Food, FoodKind, Item};

pub(crate) fn emblem(fills: &mut Vec<Fill>, pixels: u32, mode: Mode, theme: Theme) {
    let style = theme.style();
    let painter = &mut Painter::new(fills, pixels, 2);
    painter.fill(painter.board(), style.floor);
    let (origin, corner) = (Cell { x: 0, y: 0 }, painter.tile(Cell { x: 0, y: 0 }));
    let at = |x: i32, y: i32| corner.moved(corner.right * x / 2, corner.bottom * y / 2);
    let mut show = |tile, food: Food| food::draw(painter, tile, &food, mode == Mode::Twin, style);
    let apple =
        |pair, drift| Food::new(Item::Apple(Apple { pair, drift, ..Apple::default() }), origin);
    match mode {
        Mode::Big => show(at(1, 1), Food::plain(FoodKind::Big, origin)),
        Mode::Pace => {
            show(at(0, 1), Food::plain(FoodKind::Fast, origin));
            show(at(2, 1), Food::plain(FoodKind::Slow, origin));
        }
        Mode::Blocks => floor::block(painter, at(1, 1), style),
        Mode::Portal => {
            [at(0, 0), at(2, 2)].into_iter().for_each(|end| show(end, apple(Some(0), None)))
        }
        Mode::Twin => show(at(1, 1), apple(None, None)),
        Mode::Drift => {
            show(at(1, 1), apple(None, Some(Drift { heading: Direction::Right, moved: false })))
        }
        Mode::Cheese => {
            let inks = [style.coats[0].front; 4];
            painter.part(at(1, 1), [0, 7, 20, 13], inks[0]);
            for x in [-1, 3] {
                painter.sprite(at(x, 1), sprites::TILE, inks);
            }
        }
    }
}
