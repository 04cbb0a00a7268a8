//! A body in one piece, with round corners and a pointed tail.

use super::{Figure, Mood};
use crate::render::color::{BLACK, rgb};
use crate::render::outfit::SnakePalette;
use crate::render::theme::Cast;
use crate::render::track::{BEVELLED, NOTCHED, Pen, ROUND, SQUARE, Track};
use crate::render::{Color, Painter, sprites};

/// The most shades along the body. Each costs at least one rectangle.
const BANDS: f32 = 16.0;
/// Twentieths of a cell left bare on each side. The body's is what parts one coil from the next.
const BODY_INSET: i32 = 2;
const TIP_INSET: i32 = 8;
/// In cells: where the body starts under the head, how far the tip reaches past the middle of the
/// last cell, and the greatest length over which the tail narrows.
const NECK: f32 = 0.25;
const TIP: f32 = 0.35;
const TAPER: f32 = 1.5;
/// Twentieths of a cell that the belly takes.
const BELLY: i32 = 2;
const CREAM: Color = rgb(0xfff6d0);

impl Figure<'_> {
    pub(super) fn ribbon(&self, painter: &mut Painter, palette: &SnakePalette) {
        self.fading_cells(painter, palette, sprites::BEAD);
        let skin = self.skin(painter, palette);
        if skin.margin > 0 {
            self.layer(painter, Pen { color: palette.edge, margin: 0, lift: 0, ..skin }, None);
        }
        if skin.lift > 0 {
            self.layer(painter, Pen { color: self.belly(palette), lift: 0, ..skin }, None);
        }
        self.layer(painter, skin, Some(&|place| self.shade(palette, place)));
    }

    /// The underside: in shade from above, and pale from the side.
    pub(super) fn belly(&self, palette: &SnakePalette) -> Color {
        let back = self.shade(palette, self.track.tail);
        if self.style.is_side_on { palette.front.mix(CREAM, 0.7) } else { back.mix(BLACK, 0.22) }
    }

    /// A shadow or a glow. It is opaque, so it goes down before anything that lies on the floor.
    pub(in crate::render) fn cast_shadow(&self, painter: &mut Painter) {
        let (floor, Track { head, tail, .. }) = (self.style.floor(), &self.track);
        if self.style.cast == Cast::Glow && self.is_rich() {
            for (inset, strength) in [(-5, 0.1), (-2, 0.25)] {
                let color = floor.mix(self.style.palette(self.player).front, strength);
                let pen = Pen { corner: ROUND, ..Pen::new(color, inset) };
                self.track.stroke(painter, *head, *tail, pen);
                for end in [head, tail] {
                    self.track.at(painter, *end, &mut |painter, tile| pen.dab(painter, tile));
                }
            }
        }
        if let Some(shadow) = self.style.shadow().filter(|_| self.is_ribbon() && self.is_ornate()) {
            // So little of a shadow shows that its corners can be rough.
            let corner = if self.is_fine(painter) { NOTCHED } else { SQUARE };
            let pen = Pen::new(shadow.over(floor), 0);
            self.layer(painter, Pen { corner, drop: painter.units(2), ..pen }, None);
        }
    }

    /// Paints out the head's outline where the body joins it.
    pub(super) fn neck(&self, painter: &mut Painter, palette: &SnakePalette) {
        let (head, skin) = (self.track.head, self.skin(painter, palette));
        if self.track.tail >= head + 1.0 {
            let belly = Pen { color: self.belly(palette), lift: 0, ..skin };
            if self.style.is_side_on && self.snake.heading.offset().1 == 0 {
                self.track.stroke(painter, head + NECK, head + 0.45, belly);
            }
            self.track.stroke(painter, head + NECK, head + 0.45, skin);
        }
    }

    fn skin(&self, painter: &Painter, palette: &SnakePalette) -> Pen {
        let is_round = self.is_fine(painter);
        let is_outlined = is_round && !self.style.is_plain || self.mood == Mood::Ghostly;
        let margin = if is_outlined { painter.units(1).max(1) } else { 0 };
        let rounded = if self.is_ornate() { ROUND } else { BEVELLED };
        let corner = if is_round { rounded } else { SQUARE };
        let has_belly = is_outlined && self.is_rich() && self.mood != Mood::Ghostly;
        let lift = painter.units(BELLY) * i32::from(has_belly);
        Pen {
            corner,
            margin,
            lift,
            // From the side it lies low in its cells, so that it is seen to rest on the ground.
            drop: painter.units(self.style.is_side_on.into()),
            ..Pen::new(self.shade(palette, self.track.head), BODY_INSET)
        }
    }

    /// The cells over which the tail narrows. A short snake that was mostly tail would be a fish.
    pub(super) fn taper(&self) -> f32 {
        TAPER.min((self.track.tail - self.track.head) * 0.5)
    }

    /// The whole shape from tip to neck, in the pen's colour or else shaded along its length.
    fn layer(&self, painter: &mut Painter, pen: Pen, shade: Option<&dyn Fn(f32) -> Color>) {
        let Track { head, tail, .. } = self.track;
        let mut stroke = |front: f32, back, inset| {
            // The whole taper has one shade, which saves changing colour.
            let place = if inset > BODY_INSET { tail - 1.0 } else { front };
            let color = shade.map_or(pen.color, |shade| shade(place.max(head)));
            // Rounding the thinnest pieces would leave no room for the outline at the tip.
            let corner = if inset < TIP_INSET - 2 { pen.corner } else { SQUARE };
            // From the side the tail lies flat, since it may be all that the snake rests on.
            let sag = painter.units((inset - BODY_INSET) * i32::from(self.style.is_side_on));
            let pen = Pen { color, inset, corner, drop: pen.drop + sag, ..pen };
            self.track.stroke(painter, front, back, pen);
        };
        let (neck, mut back) = (head + NECK, tail);
        if !self.has_two_heads() {
            back += TIP.min(tail - head);
            let piece = self.taper() / (TIP_INSET - BODY_INSET) as f32;
            for inset in (BODY_INSET + 1..=TIP_INSET).rev() {
                stroke(back - piece, back, inset);
                back -= piece;
            }
        }
        // Counted from the cells and not the slide, so that the bands do not change mid-step.
        let bands = shade.map_or(1.0, |_| (self.snake.body.len() as f32 + 2.0).min(BANDS));
        let length = (back - neck) / bands;
        for band in (0..bands as usize).rev() {
            let front = neck + band as f32 * length;
            stroke(front, front + length, BODY_INSET);
        }
        for &place in self.swallows {
            // A meal shrinks with the tail that it comes to.
            let (place, room) = (place as f32, tail - place as f32);
            if place > head && room > 1.0 {
                let inset = if room > 2.0 { -1 } else { (5.0 - 3.0 * room) as i32 };
                let color = shade.map_or(pen.color, |shade| shade(place));
                self.track.at(painter, place, &mut |painter, tile| {
                    Pen { color, inset, ..pen }.dab(painter, tile)
                });
            }
        }
    }
}
