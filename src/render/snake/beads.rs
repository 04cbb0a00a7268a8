//! A body of cells that stay put on a thread, with a tail that slides. Holes are bare thread.

use super::{Figure, Mood};
use crate::render::Painter;
use crate::render::outfit::SnakePalette;
use crate::render::sprites::{Ink, Palette, Sprite};
use crate::render::track::{Pen, Track};
use crate::world::TailMotion;

/// Twentieths of a cell left bare on each side of the thread.
const THREAD_INSET: i32 = 7;

impl Figure<'_> {
    pub(super) fn beads(&self, painter: &mut Painter, palette: &SnakePalette, bead: Sprite) {
        let Track { head, tail, .. } = self.track;
        self.fading_cells(painter, palette, bead);
        // Outlines, then the thread that joins the cells through them, then the cells. One layer
        // at a time also saves changing colour, which is what costs on a canvas.
        let outlines = bead.iter().take_while(|(ink, _)| *ink == Ink::Dark).count();
        let (outline, inside) = bead.split_at(outlines);
        self.each_bead(painter, palette, outline);
        self.track.stroke(painter, head, tail, Pen::new(self.shade(palette, head), THREAD_INSET));
        for layer in inside.chunk_by(|(one, _), (other, _)| one == other) {
            self.each_bead(painter, palette, layer);
        }
        let is_golden = matches!(self.mood, Mood::Golden(_));
        let inks =
            self.inks(palette, if is_golden { self.shade(palette, tail) } else { palette.tail });
        self.track.at(painter, tail, &mut |painter, tile| painter.sprite(tile, bead, &inks));
    }

    fn each_bead(&self, painter: &mut Painter, palette: &SnakePalette, sprite: Sprite) {
        if sprite.is_empty() {
            return;
        }
        let is_shaded = palette.front != palette.back || self.mood != Mood::Plain;
        let mut inks = self.inks(palette, palette.front);
        for place in (1..=self.track.tail as usize).rev() {
            let segment = self.track.segment(place);
            if !segment.hole {
                if is_shaded {
                    inks = self.inks(palette, self.shade(palette, place as f32));
                }
                painter.sprite(painter.tile(segment.cell), sprite, &inks);
            }
        }
    }

    /// The cell that a sprouting tail has left, and in a fading theme those at both ends.
    pub(super) fn fading_cells(&self, painter: &mut Painter, palette: &SnakePalette, bead: Sprite) {
        let mut fade = |cell, opacity| {
            painter.sprite(painter.tile(cell), bead, &Palette::flat(palette.back.faded(opacity)));
        };
        let step = self.snake.last_step;
        if self.slide >= 1.0 || step.swapped {
            return;
        }
        match step.tail {
            TailMotion::Sprouted(left) => fade(left.cell, 1.0 - self.slide),
            TailMotion::Left(left) if self.style.fades => fade(left.cell, (1.0 - self.slide) / 2.0),
            _ => {}
        }
        if self.style.fades && step.moved && step.meal.is_none() {
            fade(self.snake.head(), self.slide / 2.0);
        }
    }
}
