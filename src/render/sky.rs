//! What lies behind a level in the Cliffs: pale and soft, so that none of it looks solid.

use super::painter::Rect;
use super::sprites::{Ink, Palette, Sprite, sprite};
use super::terrain::scatter;
use super::{Color, Painter};

/// The picture is laid out on a grid with so many squares to a side.
const GRID: i32 = 64;
/// The sky's gradient has so many shades.
const BANDS: i32 = 12;
const STARS: i32 = 40;
/// The rows of the grid that have stars.
const STARRY_ROWS: i32 = 40;
/// Each is a column, a row and a size on the grid.
const SUN_PLACE: [i32; 3] = [50, 5, 6];
const CLOUD_PLACES: [[i32; 3]; 4] = [[3, 9, 15], [29, 3, 10], [44, 19, 17], [17, 27, 9]];

const CLOUD: Sprite = sprite!(
    "
    .......****.........
    ......******........
    ...**.*******.***...
    ..****************..
    .******************.
    ***=*******=********
    .==================.
    "
);
const SUN: Sprite =
    &[(Ink::Main, [0, 5, 20, 15]), (Ink::Main, [5, 0, 15, 20]), (Ink::Main, [2, 2, 18, 18])];

/// The sky shades from `Main` down to `Light`. `Shade` and `Dark` are the far and the near hills,
/// `Accent` is the sun or the moon, and `White` and `Trim` are the clouds.
pub(super) fn draw(painter: &mut Painter, inks: &Palette) {
    let (view, sky, light) = (painter.view(), inks.color(Ink::Main), inks.color(Ink::Accent));
    for band in 0..BANDS {
        let (top, bottom) = (view.bottom * band / BANDS, view.bottom * (band + 1) / BANDS);
        let color = sky.mix(inks.color(Ink::Light), band as f32 / BANDS as f32);
        painter.fill(Rect { top, bottom, ..view }, color);
    }
    if sky.is_dark() {
        stars(painter, light);
    }
    let (sun, halo) = (on_grid(view, SUN_PLACE), grid_pixels(view));
    painter.sprite(sun.inset(-halo, -halo), SUN, &Palette::flat(sky.mix(light, 0.25)));
    painter.sprite(sun, SUN, &Palette::flat(light));
    for place in CLOUD_PLACES {
        painter.sprite(on_grid(view, place), CLOUD, inks);
    }
    hills(painter, 15, 19, inks.color(Ink::Shade));
    hills(painter, 8, 13, inks.color(Ink::Dark));
}

/// The side of one square of the grid.
fn grid_pixels(view: Rect) -> i32 {
    (view.bottom / GRID).max(1)
}

fn on_grid(view: Rect, [column, row, size]: [i32; 3]) -> Rect {
    let (left, top) = (view.right * column / GRID, view.bottom * row / GRID);
    let side = size * grid_pixels(view);
    Rect { left, top, right: left + side, bottom: top + side }
}

fn stars(painter: &mut Painter, color: Color) {
    let (view, margin) = (painter.view(), grid_pixels(painter.view()) / 3);
    for star in 0..STARS {
        let place = [scatter(star, 0) as i32 % GRID, scatter(star, 1) as i32 % STARRY_ROWS, 1];
        let brightness = 0.25 * (1 + star % 3) as f32;
        painter.fill(on_grid(view, place).inset(margin, margin), color.faded(brightness));
    }
}

/// A range whose valleys are at least `height` squares high, with slopes `slope` squares wide.
fn hills(painter: &mut Painter, height: i32, slope: i32, color: Color) {
    let (view, square) = (painter.view(), grid_pixels(painter.view()));
    for column in 0..=view.right / square {
        // Two zigzags of different widths add up to an uneven skyline.
        let zigzag = |width: i32| (column % (2 * width) - width).abs();
        let top = view.bottom - square * (height + (zigzag(slope) + zigzag(slope / 2 - 1)) / 2);
        let left = column * square;
        painter.fill(Rect { left, top, right: left + square, ..view }, color);
    }
}
