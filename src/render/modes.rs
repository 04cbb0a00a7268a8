//! What the modes put on the board: skins, crated apples, shields, tags, closing rings and the dark.

use super::color::{BLACK, WHITE, rgb};
use super::painter::Rect;
use super::sprites::{self, Ink, Palette};
use super::{Color, Painter, Style, pieces};
use crate::rules::Mode;
use crate::world::{Board, Cell, Direction, GEARS, MOST_HASTE, ModeEvent, WARNING_STEPS, gear};

const SKIN: Palette =
    Palette::of(rgb(0xf1e7c6)).with(Ink::Dark, rgb(0x77683f)).with(Ink::Accent, rgb(0xc4b385));
const NIGHTFALL: Color = rgb(0x0d1220);
/// Above so many steps a second, a blink of two steps would be a flicker.
const FASTEST_BLINK: f64 = 12.0;

/// What lies under the pieces and the snakes.
pub(super) fn underfoot(painter: &mut Painter, board: &Board, calm: bool, style: &Style) {
    closing_ring(painter, board, true, calm, style);
    for cargo in &board.mode_state.cargo {
        pieces::plate(painter, painter.tile(cargo.plate), false, style);
    }
}

/// What covers them.
pub(super) fn overhead(
    painter: &mut Painter,
    board: &Board,
    slide: f32,
    calm: bool,
    style: &Style,
) {
    if board.mode_state.event == Some(ModeEvent::Freed) && slide < 1.0 {
        for food in &board.food {
            if let Some(push) = pieces::push_to(board, food.cell) {
                push.glide(painter, slide, &mut |painter, tile| cargo(painter, tile, style));
            }
        }
    }
    if board.pays_extra() && board.outcome.is_none() {
        tags(painter, board);
    }
    if board.rules.has(Mode::Dark) && board.outcome.is_none() {
        darkness(painter, board, style);
        closing_ring(painter, board, false, calm, style);
    }
}

/// The part of the ring that is lit, or the part that shows through the dark. A `calm` one does
/// not blink.
fn closing_ring(painter: &mut Painter, board: &Board, lit: bool, calm: bool, style: &Style) {
    if board.mode_state.is_closing {
        let is_dim = !calm && board.speed() <= FASTEST_BLINK && board.steps % 4 < 2;
        for cell in board.grid.cells().filter(|&cell| !board.is_wall(cell)) {
            if let Some(steps) = board.steps_until_wall(cell)
                && board.is_lit(cell) == lit
            {
                let urgency = 0.85 - 0.4 * steps as f32 / WARNING_STEPS as f32;
                let opacity = if is_dim { urgency / 2.0 } else { urgency };
                hazard(painter, painter.tile(cell), opacity, style);
            }
        }
    }
}

/// A row at a time, in runs of equal light.
fn darkness(painter: &mut Painter, board: &Board, style: &Style) {
    for y in 0..board.size() {
        let (mut start, mut light) = (0, board.light_at(Cell { x: 0, y }));
        for x in 1..=board.size() {
            let next = if x < board.size() { board.light_at(Cell { x, y }) } else { u8::MAX };
            if next != light {
                let run =
                    painter.tile(Cell { x: start, y }).union(painter.tile(Cell { x: x - 1, y }));
                shade(painter, run, light, style);
                (start, light) = (x, next);
            }
        }
    }
}

/// A floor that is dark already shows the light as a glow.
pub(super) fn shade(painter: &mut Painter, area: Rect, light: u8, style: &Style) {
    let color = match (light, style.floor.is_dark()) {
        (0, true) => BLACK,
        (0, false) => NIGHTFALL,
        (_, true) => style.bonus.gold.faded(0.07 * f32::from(light)),
        (1, false) => NIGHTFALL.faded(0.4),
        _ => return,
    };
    painter.fill(area, color);
}

pub(super) fn hazard(painter: &mut Painter, tile: Rect, opacity: f32, style: &Style) {
    painter.sprite(tile, sprites::HAZARD, &Palette::flat(style.bonus.danger.faded(opacity)));
}

pub(super) fn skin(painter: &mut Painter, tile: Rect) {
    painter.sprite(tile, sprites::SKIN, &SKIN);
}

/// A crate with an apple showing in it.
pub(super) fn cargo(painter: &mut Painter, tile: Rect, style: &Style) {
    pieces::draw_crate(painter, tile, false, style);
    let inset = painter.units(4);
    painter.sprite(tile.inset(inset, inset), style.apple, &style.apple_inks);
}

/// `sides` has a bit for each.
pub(super) fn shields(painter: &mut Painter, tile: Rect, sides: u8, style: &Style) {
    let edge = if style.floor.is_dark() { WHITE } else { rgb(0x2c3444) };
    let inks = Palette::flat(rgb(0xa9b8cf)).with(Ink::Dark, edge);
    // Every outline first, so that shields that meet are one piece.
    for layer in sprites::SHIELD.chunks(1) {
        for &side in Direction::ALL.iter().filter(|side| sides & side.bit() != 0) {
            painter.sprite_facing(tile, layer, &inks, side);
        }
    }
}

/// Rises up the left edge with the speed of `ramp`, past a notch for each gear.
pub(super) fn speed_gauge(painter: &mut Painter, board: &Board, width: i32, style: &Style) {
    if board.rules.has(Mode::Ramp) {
        let whole = Rect { right: 2 * width, ..painter.board() };
        let level = |haste: u32| whole.bottom - whole.bottom * haste as i32 / MOST_HASTE as i32;
        let color = style
            .bonus
            .fast
            .mix(style.bonus.danger, board.mode_state.haste as f32 / MOST_HASTE as f32);
        painter.fill(whole, color.faded(0.25));
        painter.fill(Rect { top: level(board.mode_state.haste), ..whole }, color);
        for top in GEARS.map(level) {
            painter.fill(Rect { top, right: 3 * width, bottom: top + width, ..whole }, color);
        }
    }
}

/// Tags the food of `ramp` and the arrows with how many apples each is worth. An arrow's is not the
/// same for everyone, so several people see none.
fn tags(painter: &mut Painter, board: &Board) {
    let apples = board.food.iter().filter(|food| food.apple().is_some());
    let arrows = board.mode_state.arrows.iter().filter(|&&cell| {
        board.rules.people() == 1 && board.arrow_at(cell).is_some() && !board.grid.is_covered(cell)
    });
    let worths = (apples.map(|food| (food.cell, gear(board))))
        .chain(arrows.map(|&cell| (cell, board.ride_worth(0))));
    // A tag reaches into the next cells, where it would show from the dark.
    for (cell, worth) in worths.filter(|&(cell, worth)| worth > 1 && board.is_lit(cell)) {
        tag(painter, cell, worth);
    }
}

/// At a cell's lower right corner, or inside it at the board's edge.
fn tag(painter: &mut Painter, cell: Cell, number: u32) {
    let (tile, whole) = (painter.tile(cell), painter.board());
    let out = |is_at_edge: bool, units| painter.units(units + if is_at_edge { 0 } else { 4 });
    let tile = tile.moved(out(tile.right == whole.right, 5), out(tile.bottom == whole.bottom, 3));
    painter.part(tile, [5, 3, 15, 17], NIGHTFALL);
    pieces::digit(painter, tile, number as u8);
}
