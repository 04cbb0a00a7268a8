//! A fall as it is seen: the drop, the squash of a landing, and what that throws up.

use super::color::{WHITE, rgb};
use super::painter::{Rect, place};
use super::snake::{Figure, Mood};
use super::{Painter, ambience};
use crate::play::{Effects, Impact};
use crate::world::{Board, Cause, Snake};

/// The cells that a lost snake comes to rest below its place, on thorns and afloat.
const IMPALED: f32 = 0.4;
const AFLOAT: f32 = 0.2;
/// The part of a landing that the squash takes.
const SQUASH: f32 = 0.4;
/// How far each drop of a splash flies sideways and up, in twentieths of a cell.
const DROPS: [(i8, i8); 7] = [(-20, 22), (-13, 38), (-6, 27), (1, 48), (7, 31), (14, 41), (21, 19)];

/// How far the last step has been shown.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// The move, from 0 to 1.
    pub slide: f32,
    /// The fall that follows it, from 0 to 1, or `None` when nothing is left to fall.
    pub fall: Option<f32>,
}

impl Progress {
    pub(super) const DONE: Self = Self { slide: 1.0, fall: None };

    /// The cells that something has dropped by now, if nothing has stopped it.
    pub(super) fn dropped(self, board: &Board) -> f32 {
        self.fall.map_or(f32::MAX, |fall| fall * fall * f32::from(board.longest_fall()))
    }
}

/// The snake as it lay after its move and before its fall.
fn before_fall(board: &Board) -> Snake {
    let mut snake = board.snakes[0].clone();
    snake.body.iter_mut().for_each(|segment| segment.cell.y -= board.fall.depth);
    snake.keys = snake.keys.saturating_sub(board.fall.keys.len() as u16);
    snake
}

/// Draws the snake of a level with gravity. `landing` goes from 0 to 1 after it has come down.
pub(super) fn snake(
    painter: &mut Painter,
    figure: Figure,
    progress: Progress,
    landing: Option<f32>,
) {
    let (board, cell) = (figure.board, painter.units(20) as f32);
    let (dropped, depth) = (progress.dropped(board), f32::from(board.fall.depth));
    let crash = board.snakes[0].crash;
    if progress.fall.is_some() && dropped <= depth {
        let (snake, down) = (before_fall(board), (dropped * cell) as i32);
        let mut figure = figure.with_snake(&snake);
        if figure.mood != Mood::Ghostly {
            let is_in_air = dropped > 0.0 || crash.is_some();
            figure.mood = if is_in_air { Mood::Falling } else { Mood::Plain };
        }
        return painter.warped(&|rect| rect.moved(0, down), &mut |painter| figure.draw(painter));
    }
    // Goes from 0 up to 1 and back, over the first part of the landing.
    let swing = |part: f32| landing.map_or(0.0, |age| arc((age / part).min(1.0)));
    let (sunk, squash) = match crash {
        Some(Cause::Fell) => (AFLOAT.min(dropped - depth) + swing(1.0), 0.0),
        Some(Cause::Thorn) => (IMPALED.min(dropped - depth), 0.0),
        _ if board.outcome.is_some() => (0.0, 0.0),
        _ => (0.0, swing(SQUASH)),
    };
    let tiles = board.snakes[0].cells().map(|cell| painter.tile(cell));
    let Some(whole) = tiles.reduce(Rect::union) else { return };
    // A tall snake gives no more than a flat one, since any of its cells may be what it rests on.
    let give = 0.3 * cell * squash;
    let y = |y: i32| {
        let height = (whole.bottom - y) as f32 / (whole.bottom - whole.top) as f32;
        y + (sunk * cell + give * height) as i32
    };
    let x = |x: i32| {
        let across = (x - whole.left) as f32 / (whole.right - whole.left) as f32;
        x + (give * (across - 0.5)) as i32
    };
    painter.warped(
        &|it| Rect { left: x(it.left), top: y(it.top), right: x(it.right), bottom: y(it.bottom) },
        &mut |painter| figure.draw(painter),
    );
}

/// The height of something thrown, which is 0 at both ends and 1 halfway.
fn arc(along: f32) -> f32 {
    4.0 * along * (1.0 - along)
}

pub(super) fn impacts(painter: &mut Painter, effects: &Effects) {
    for (impact, cell, age) in effects.impacts() {
        let tile = painter.tile(cell);
        let (level, color) = match impact {
            Impact::Dust => {
                dust(painter, tile, age);
                continue;
            }
            Impact::Splash => (ambience::water_line(painter), rgb(0x1f7fdc)),
            Impact::Splinters => (tile.bottom, rgb(0xa46c35)),
        };
        for (nth, (x, y)) in DROPS.into_iter().enumerate() {
            let speck = place(tile, [8, 0, 12 + nth as i8 % 2, 5]);
            let across = painter.units((f32::from(x) * age) as i32);
            let up = painter.units((f32::from(y) * arc(age)) as i32);
            let color = color.mix(WHITE, 0.5 * (nth % 3) as f32);
            painter.fill(speck.moved(across, level - tile.top - up), color);
        }
    }
}

/// Puffs that roll out to both sides along the ground, and shrink as they rise.
fn dust(painter: &mut Painter, tile: Rect, age: f32) {
    let (flown, size) = (age * (2.0 - age), 1.0 - age);
    for (across, up, radius) in
        [(-17.0, 5.0, 4.0), (-7.0, 9.0, 3.0), (8.0, 8.0, 3.0), (16.0, 4.0, 4.0)]
    {
        let pixels = |units: f32| (units * painter.units(20) as f32 / 20.0) as i32;
        let (x, radius) =
            ((tile.left + tile.right) / 2 + pixels(across * flown), pixels(radius * size));
        let y = tile.bottom - pixels(1.0 + up * flown);
        let puff = Rect { left: x, top: y, right: x, bottom: y }.inset(-radius, -radius);
        painter.fill(puff.inset(radius / 3, 0), rgb(0xfff6e0));
        painter.fill(puff.inset(0, radius / 3), rgb(0xfff6e0));
    }
}
