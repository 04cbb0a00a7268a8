//! What is drawn over the snakes: countdowns, crash marks and particles.

use super::painter::{Rect, place};
use super::sprites::{self, Palette};
use super::{Color, Painter, Style, food, modes};
use crate::play::{Effects, Phase, Session};
use crate::world::{Board, Cause, FoodKind, Pace, bonus_steps};

/// Where each particle of a burst ends up, in twentieths of a cell.
const BURST: [(i8, i8); 8] =
    [(20, -6), (13, 15), (-4, 21), (-17, 12), (-21, -3), (-12, -16), (2, -20), (15, -17)];
const CONFETTI: i32 = 70;

/// Marks the heads that have crashed, for a moment those that have left, and those that are ready.
pub(super) fn head_marks(painter: &mut Painter, session: &Session, calm: bool, style: &Style) {
    for (player, snake) in session.board().snakes.iter().enumerate() {
        let (head, flare) = (painter.tile(snake.head()), session.effects.flare_of(player));
        // A fall ends under the body, and not in front of the head.
        let has_hit = snake.crash.is_some() && !style.is_side_on;
        if has_hit && (flare.is_some() || !snake.has_left()) {
            let inks = &Palette::flat(style.bonus.danger);
            painter.sprite_facing(head, sprites::CRASH_MARK, inks, snake.heading);
        }
        if session.is_ready(player) {
            for part in sprites::HINT {
                painter.part(place(head, [-8, -8, 28, 28]), part, style.palette(player).front);
            }
        }
        if let Some(age) = flare.filter(|_| !calm && session.phase != Phase::Paused) {
            burst(painter, head, age, 2.5, style.palette(player).front);
            burst(painter, head, age, -1.6, style.palette(player).front);
        }
    }
}

/// A bar along the top for a big food, one along the bottom for a change of pace, and one up the
/// side for the speed gained.
pub(super) fn countdowns(painter: &mut Painter, board: &Board, style: &Style) {
    if board.outcome.is_some() {
        return;
    }
    let (whole, height) = (painter.view(), painter.line(3));
    let mut bar = |top: i32, left: u32, of: u32, color| {
        let right = whole.right * left as i32 / of as i32;
        painter.fill(Rect { left: 0, top, right, bottom: top + height }, color);
    };
    let big = board.food.iter().find(|food| food.kind == FoodKind::Big);
    if let Some(steps) = big.and_then(|big| big.steps_left()) {
        bar(0, steps, bonus_steps(&board.rules), style.bonus.gold);
    }
    if let Some(pace) = board.pace {
        let color = if pace.fast { style.bonus.fast } else { style.bonus.slow };
        bar(whole.bottom - height, pace.steps_left, Pace::STEPS, color);
    }
    modes::speed_gauge(painter, board, style);
}

pub(super) fn particles(painter: &mut Painter, board: &Board, effects: &Effects, style: &Style) {
    for (eaten, age) in effects.crumbs() {
        burst(painter, painter.tile(eaten.cell), age, 1.0, food::color(&eaten, style));
    }
    let Some(age) = effects.ending() else { return };
    if board.is_finished_by_a_person() {
        confetti(painter, age, style);
    }
    for (_, snake) in
        board.on_board().filter(|(_, snake)| snake.crash.is_some_and(|cause| cause != Cause::Fell))
    {
        let head = painter.tile(snake.head());
        burst(painter, head, age, 1.9, style.bonus.gold);
        burst(painter, head, age, -1.2, style.bonus.danger);
    }
}

fn burst(painter: &mut Painter, tile: Rect, age: f32, reach: f32, color: Color) {
    let flown = reach * age * (2.0 - age);
    let speck = place(tile, [8, 8, 12, 12]);
    for (x, y) in BURST {
        let along = |units: i8| painter.units((f32::from(units) * flown) as i32);
        painter.fill(speck.moved(along(x), along(y)), color.faded(1.0 - age * age));
    }
}

fn confetti(painter: &mut Painter, age: f32, style: &Style) {
    let (side, size) = (painter.view().right, painter.line(6));
    let [one, two, three] = style.bonus.portals;
    for (piece, color) in
        (0..CONFETTI).zip([one, two, three, style.bonus.danger].into_iter().cycle())
    {
        // Multiples of numbers prime to the count scatter the pieces with no need for chance.
        let scatter = |stride: i32| (piece * stride % CONFETTI) as f32 / CONFETTI as f32;
        let left = (side as f32 * (scatter(29) + age * (scatter(11) - 0.5) / 4.0)) as i32;
        let top = (side as f32 * (age * (2.0 + scatter(17)) - scatter(43))) as i32;
        let height = size / (1 + (piece + (age * 16.0) as i32) % 2);
        painter.fill(Rect { left, top, right: left + size, bottom: top + height }, color);
    }
}
