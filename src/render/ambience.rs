//! The scenery's small movements. They go by the game's clock, so they stop when the game rests.

use super::color::{WHITE, rgb};
use super::painter::Rect;
use super::terrain::{self, Map};
use super::{Painter, Style};

const FRAMES_PER_SECOND: f32 = 7.0;
const FLIERS: i32 = 3;
/// In twentieths of a cell.
const WATER_DEPTH: i32 = 8;

/// Flames, smoke and the like, each at a frame of its own.
pub(super) fn on_walls(painter: &mut Painter, map: Map, seconds: f32, style: &Style) {
    let frames = style.scenery.animation;
    if frames.is_empty() || !painter.shows_texture() {
        return;
    }
    for site in terrain::sites(painter, map, true) {
        let frame =
            ((seconds * FRAMES_PER_SECOND) as usize + usize::from(site.roll)) % frames.len();
        terrain::details(painter, &[site], &frames[frame..=frame], &style.wall_inks);
    }
}

/// Butterflies, bats and the like, which cross the board and come round again.
pub(super) fn fliers(painter: &mut Painter, seconds: f32, style: &Style) {
    let (frames, size) = (style.scenery.flier, painter.line(22));
    for flier in (0..FLIERS).filter(|_| !frames.is_empty()) {
        let time = seconds + 13.0 * flier as f32;
        let x = (time * (11 + 3 * flier) as f32 + 70.0) as i32 % 460;
        let y = 30 + 95 * flier + zigzag(time * 9.0, 50) + zigzag(time * 23.0, 7);
        let (left, top) = (painter.line(x) - size, painter.line(y));
        let frame = frames[(time * FRAMES_PER_SECOND) as usize % frames.len()];
        let tile = Rect { left, top, right: left + size, bottom: top + size };
        painter.sprite(tile, frame, &style.ground_inks);
    }
}

/// Goes from `height` down to 0 and back.
fn zigzag(along: f32, height: i32) -> i32 {
    (along as i32 % (2 * height) - height).abs()
}

pub(super) fn water_line(painter: &Painter) -> i32 {
    painter.view().bottom - painter.units(WATER_DEPTH)
}

/// The water along the bottom edge of a level with gravity. What sinks shows through it.
pub(super) fn water(painter: &mut Painter, seconds: f32, style: &Style) {
    let (view, top, ripple) = (painter.view(), water_line(painter), painter.units(1).max(1));
    let deep = rgb(if style.floor().is_dark() { 0x2a62b8 } else { 0x1f86dc });
    let foam = deep.mix(WHITE, 0.75);
    painter.fill(Rect { top, ..view }, deep.faded(0.8));
    painter.fill(Rect { top: top + painter.units(5), ..view }, deep);
    let (wave, drift) = (painter.units(10).max(2), painter.units((seconds * 12.0) as i32 % 20));
    for index in -2..=view.right / wave {
        let (left, top) = (index * wave + drift, top - (index & 1) * ripple);
        let crest = Rect { left, top, right: left + wave, bottom: top + ripple };
        painter.fill(crest, foam);
        let glint = crest.inset(wave / 4, 0).moved(-2 * drift + wave, painter.units(4));
        painter.fill(
            if index & 1 == 1 { crest.moved(0, ripple) } else { glint },
            deep.mix(WHITE, 0.3),
        );
    }
}
