//! What lies behind a level in the Cliffs: pale and soft, so that none of it looks solid.

use super::Painter;
use super::painter::Rect;
use super::sprites::{Ink, Palette, Sprite, sprite};
use super::terrain::scatter;

const BANDS: i32 = 12;
/// Hills are drawn in steps, so many to the height of the picture.
const STEPS: i32 = 64;
const STARS: i32 = 40;
/// The corner and the size of each cloud, in 64ths of the picture.
const CLOUDS: [[i32; 3]; 4] = [[3, 9, 15], [29, 3, 10], [44, 19, 17], [17, 27, 9]];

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
    let view = painter.view();
    let (high, step) = (inks.color(Ink::Main), (view.bottom / STEPS).max(1));
    for band in 0..BANDS {
        let (top, bottom) = (view.bottom * band / BANDS, view.bottom * (band + 1) / BANDS);
        let color = high.mix(inks.color(Ink::Light), band as f32 / BANDS as f32);
        painter.fill(Rect { top, bottom, ..view }, color);
    }
    let square = |[x, y, size]: [i32; 3]| {
        let (left, top, size) = (view.right * x / 64, view.bottom * y / 64, size * step);
        Rect { left, top, right: left + size, bottom: top + size }
    };
    let light = inks.color(Ink::Accent);
    for star in (0..STARS).filter(|_| high.is_dark()) {
        let speck = square([scatter(star, 0) as i32 % 64, scatter(star, 1) as i32 % 40, 1]);
        painter.fill(speck.inset(step / 3, step / 3), light.faded(0.25 * (1 + star % 3) as f32));
    }
    let sun = square([50, 5, 6]);
    painter.sprite(sun.inset(-step, -step), SUN, &Palette::flat(high.mix(light, 0.25)));
    painter.sprite(sun, SUN, &Palette::flat(high.mix(light, 0.85)));
    for cloud in CLOUDS {
        painter.sprite(square(cloud), CLOUD, inks);
    }
    for (ink, height, width) in [(Ink::Shade, 15, 19), (Ink::Dark, 8, 13)] {
        for column in 0..=view.right / step {
            // Two zigzags of different widths add up to an uneven skyline.
            let zigzag = |width: i32| (column % (2 * width) - width).abs();
            let top = view.bottom - step * (height + (zigzag(width) + zigzag(width / 2 - 1)) / 2);
            let left = column * step;
            painter.fill(Rect { left, top, right: left + step, ..view }, inks.color(ink));
        }
    }
}
