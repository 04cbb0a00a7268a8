//! What the modes put on the board: skins, crated apples, shields, tags, closing rings and the dark.

use super::color::{WHITE, rgb};
use super::painter::Rect;
use super::sprites::{self, Ink, Palette};
use super::{Color, Painter, Style, pieces};
use crate::rules::Mode;
use crate::world::{Board, Cell, Direction, GEARS, MOST_HASTE, ModeEvent, WARNING_STEPS, gear};

const SKIN: Palette =
    Palette::of(rgb(0xf1e7c6)).with(Ink::Dark, rgb(0x77683f)).with(Ink::Accent, rgb(0xc4b385));
const NIGHTFALL: Color = rgb(0x0d1220);
const DUSK: Color = rgb(0x12284a);
/// On a larger board, a check in the dark would cost too many rectangles.
const LARGEST_CHECKED: u8 = 26;
/// Above so many steps a second, a blink of two steps would be a flicker.
const FASTEST_BLINK: f64 = 12.0;

/// What lies under the pieces and the snakes.
pub(super) fn underfoot(painter: &mut Painter, board: &Board, calm: bool, style: &Style) {
    closing_ring(painter, board, true, calm, style);
    if board.rules.has(Mode::Ramp) && board.outcome.is_none() {
        next_gear(painter, board, style);
    }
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

/// Covers what is unlit with bare, dim ground. It goes a row at a time, in runs of equal light.
fn darkness(painter: &mut Painter, board: &Board, style: &Style) {
    let mut checks = Vec::new();
    for y in 0..board.size() {
        let (mut start, mut light) = (0, board.light_at(Cell { x: 0, y }));
        for x in 1..=board.size() {
            if light == 0 && (x + y) % 2 == 0 && board.size() <= LARGEST_CHECKED {
                checks.push(Cell { x: x - 1, y });
            }
            let next = if x < board.size() { board.light_at(Cell { x, y }) } else { u8::MAX };
            if next != light {
                let run =
                    painter.tile(Cell { x: start, y }).union(painter.tile(Cell { x: x - 1, y }));
                shade(painter, run, light, style);
                (start, light) = (x, next);
            }
        }
    }
    let check = unlit_floor(style).mix(NIGHTFALL, 0.13);
    for cell in checks {
        painter.fill(painter.tile(cell), check);
    }
}

fn unlit_floor(style: &Style) -> Color {
    match style.floor().is_dark() {
        true => style.floor().mix(NIGHTFALL, 0.4),
        false => style.floor().mix(DUSK, 0.72),
    }
}

/// A floor that is dark already shows the light as a glow.
pub(super) fn shade(painter: &mut Painter, area: Rect, light: u8, style: &Style) {
    let color = match (light, style.floor().is_dark()) {
        (0, _) => unlit_floor(style),
        (_, true) => style.bonus.gold.faded(0.07 * f32::from(light)),
        (1, false) => DUSK.faded(0.35),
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
    let edge = if style.floor().is_dark() { WHITE } else { rgb(0x2c3444) };
    let inks = Palette::flat(rgb(0xa9b8cf)).with(Ink::Dark, edge);
    // Every outline first, so that shields that meet are one piece.
    for layer in sprites::SHIELD.chunks(1) {
        for &side in Direction::ALL.iter().filter(|side| sides & side.bit() != 0) {
            painter.sprite_facing(tile, layer, &inks, side);
        }
    }
}

/// The height to which the gauge of `ramp` rises at a haste.
fn gauge_level(painter: &Painter, haste: u32) -> i32 {
    let bottom = painter.view().bottom;
    bottom - bottom * haste as i32 / MOST_HASTE as i32
}

/// Rises up the left edge with the speed of `ramp`, with arrows that point the way it goes.
pub(super) fn speed_gauge(painter: &mut Painter, board: &Board, style: &Style) {
    if board.rules.has(Mode::Ramp) {
        let (width, haste) = (painter.line(7), board.mode_state.haste);
        let whole = Rect { right: width, ..painter.view() };
        let color = style.bonus.fast.mix(style.bonus.danger, haste as f32 / MOST_HASTE as f32);
        painter.fill(whole, NIGHTFALL.faded(0.3));
        let top = gauge_level(painter, haste).min(whole.bottom - width);
        painter.fill(Rect { top, ..whole }, color);
        for top in [top, top + width] {
            let arrow = Rect { top, bottom: top + width, ..whole };
            painter.sprite_facing(arrow, sprites::CHEVRON, &Palette::flat(WHITE), Direction::Up);
        }
    }
}

/// Beside the gauge, at the height of the next gear, what an apple will be worth from there on.
fn next_gear(painter: &mut Painter, board: &Board, style: &Style) {
    let Some(&haste) = GEARS.get(gear(board) as usize - 1) else { return };
    let (size, top) = (painter.line(16), gauge_level(painter, haste));
    let tile = Rect { left: 0, top, right: size, bottom: top + size };
    painter.part(tile, [0, 0, 52, 2], WHITE);
    painter.part(tile, [9, 2, 52, 18], NIGHTFALL.faded(0.6));
    let apple = tile.inset(size / 5, size / 5).moved(size * 2 / 5, 0);
    painter.sprite(apple, style.apple, &style.apple_inks);
    painter.sprite(
        tile.moved(size * 5 / 4, size / 5),
        sprites::CROSSED_PUPIL,
        &Palette::flat(WHITE),
    );
    pieces::digit(painter, tile.moved(size * 8 / 5, 0), gear(board) as u8 + 1);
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
    let (tile, whole) = (painter.tile(cell), painter.view());
    let out = |is_at_edge: bool, units| painter.units(units + if is_at_edge { 0 } else { 4 });
    let tile = tile.moved(out(tile.right == whole.right, 5), out(tile.bottom == whole.bottom, 3));
    painter.part(tile, [5, 3, 15, 17], NIGHTFALL);
    pieces::digit(painter, tile, number as u8);
}
