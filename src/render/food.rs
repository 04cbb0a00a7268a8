//! Apples, portals and bonuses.

use super::painter::Rect;
use super::sprites::{self, Ink, Palette};
use super::theme::Cast;
use super::track::Link;
use super::{Color, Painter, Style, modes};
use crate::rules::Mode;
use crate::world::{Apple, Board, Drift, Food, FoodKind, Item, bonus_steps};

pub(super) fn draw_all(painter: &mut Painter, board: &Board, slide: f32, style: &Style) {
    let is_twin = board.rules.has(Mode::Twin);
    // Food that the rules have already given to a snake stays until the head covers it.
    for meal in board.snakes.iter().filter_map(|snake| snake.last_step.meal).filter(|_| slide < 1.0)
    {
        for cell in [Some(meal.food.cell), meal.exit].into_iter().flatten() {
            let still = meal.food.apple().map(|apple| Item::Apple(Apple { drift: None, ..apple }));
            let food = Food::new(still.unwrap_or(meal.food.item), cell);
            draw(painter, painter.tile(cell), &food, is_twin, style);
        }
    }
    for food in &board.food {
        let drift = food.drift().filter(|drift| drift.moved && board.outcome.is_none());
        let way = drift.map(|drift| drift.heading);
        let from = way.and_then(|way| Some((board.neighbour(food.cell, way.opposite())?, way)));
        match from {
            Some((from, way)) => {
                Link { from, to: food.cell, way }.glide(painter, slide, &mut |painter, tile| {
                    draw(painter, tile, food, is_twin, style)
                })
            }
            None => draw(painter, painter.tile(food.cell), food, is_twin, style),
        }
        // A big food has the bar along the top of the board instead.
        if let Some(steps) = food.steps_left().filter(|_| food.kind != FoodKind::Big) {
            let width = (20 * steps / bonus_steps(&board.rules)) as i8;
            painter.part(painter.tile(food.cell), [0, 18, width, 20], color(food, style));
        }
    }
}

pub(super) fn draw(painter: &mut Painter, tile: Rect, food: &Food, is_twin: bool, style: &Style) {
    let (tile, main) = (painter.prominent(tile), color(food, style));
    let inks = &Palette::of(main).with(Ink::Accent, style.apple_inks.color(Ink::Accent));
    style.cast_shadow(painter, tile);
    if style.cast == Cast::Glow {
        painter.sprite(tile, sprites::GLOW, &Palette::flat(main.faded(0.19)));
    }
    if let Some(Drift { heading, .. }) = food.drift() {
        painter.sprite_facing(
            tile,
            sprites::WAKE,
            &Palette::flat(main.mix(style.floor(), 0.45)),
            heading,
        );
    }
    match (food.kind, food.pair()) {
        (FoodKind::Apple, Some(pair)) => {
            painter.sprite(tile, sprites::PORTAL, inks);
            painter.sprite(tile, &sprites::PIPS[..=usize::from(pair)], inks);
        }
        (FoodKind::Apple, None) => {
            painter.sprite(tile, style.apple, &style.apple_inks);
            if is_twin {
                painter.sprite(tile, sprites::TWIN_MARK, &style.apple_inks);
            }
        }
        (FoodKind::Big, _) => painter.sprite(tile, sprites::BIG, inks),
        (FoodKind::Fast, _) => painter.sprite(tile, sprites::FAST, inks),
        (FoodKind::Slow, _) => painter.sprite(tile, sprites::SLOW, inks),
    }
    modes::shields(painter, tile, food.apple().map_or(0, |apple| apple.shields), style);
}

pub(super) fn color(food: &Food, style: &Style) -> Color {
    let portals = style.bonus.portals;
    match (food.kind, food.pair()) {
        (FoodKind::Apple, Some(pair)) => portals[usize::from(pair) % portals.len()],
        (FoodKind::Apple, None) => style.apple_inks.color(Ink::Main),
        (FoodKind::Big, _) => style.bonus.gold,
        (FoodKind::Fast, _) => style.bonus.fast,
        (FoodKind::Slow, _) => style.bonus.slow,
    }
}
