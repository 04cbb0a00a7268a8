//! The pattern on a snake's back.

use super::Figure;
use crate::render::Painter;
use crate::render::outfit::{Outfit, SnakePalette};
use crate::render::sprites::{self, Ink, Palette, Sprite};
use crate::render::track::{Pen, Track};

/// On a crowded board the marks along a back are spread out, to about so many in all.
const MOST_MARKS: usize = 150;

impl Figure<'_> {
    /// Without a costume, each player has its own: diamonds, a stripe, checks or rails.
    pub(super) fn pattern(&self, painter: &mut Painter, palette: &SnakePalette) {
        let Track { head, tail, .. } = self.track;
        // A ribbon's tail is too thin to carry it.
        let end = if self.is_ribbon() { tail - self.taper() * 0.6 } else { tail };
        if let Some(costume) = self.outfit().and_then(Outfit::costume) {
            return self.marks(painter, costume.marks, end, palette);
        }
        let mut line = |color, inset| self.track.stroke(painter, head, end, Pen::new(color, inset));
        match self.player {
            1 => line(palette.mark, 8),
            3 => {
                line(palette.mark, 7);
                line(self.shade(palette, (head + tail) / 2.0), 9);
            }
            _ if self.style.spined && !self.is_rich() => line(palette.mark, 9),
            _ => {}
        }
        let marks = match self.player {
            0 if self.style.beads.is_some() || self.style.is_plain => return,
            0 if self.is_fine(painter) && self.is_rich() => [sprites::DIAMOND, sprites::FLECKS],
            0 => [sprites::SPOT, &[]],
            2 => [sprites::CHECKS, &[]],
            _ => return,
        };
        self.marks(painter, marks, end, palette);
    }

    /// The inks of marks and hats.
    pub(super) fn costume_inks(palette: &SnakePalette) -> Palette {
        Palette::of(palette.head)
            .with(Ink::Dark, palette.edge)
            .with(Ink::Accent, palette.mark)
            .with(Ink::Trim, palette.trim)
    }

    /// One mark on each cell, and on a short ribbon the other between the cells.
    fn marks(&self, painter: &mut Painter, marks: [Sprite; 2], end: f32, palette: &SnakePalette) {
        // A ribbon's marks travel with it, and beads stay put.
        let first = if self.is_ribbon() { self.track.head } else { 0.0 };
        let halves_apart = match self.is_rich() && self.is_ribbon() {
            true => 1,
            false => 2 * self.crowd().div_ceil(MOST_MARKS),
        };
        let inks = Self::costume_inks(palette);
        // The margin keeps rounding from making the last mark flicker.
        for half in (2..=(2.0 * (end - first) + 0.01) as usize).step_by(halves_apart) {
            let place = first + half as f32 / 2.0;
            if !self.track.segment(half / 2).hole {
                let way = self.track.segment(place as usize).entered;
                self.track.at(painter, place, &mut |painter, tile| {
                    painter.sprite_facing(tile, marks[half % 2], &inks, way)
                });
            }
        }
    }
}
