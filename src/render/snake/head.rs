//! A snake's head and face.

use super::{Figure, Mood};
use crate::render::color::{INK_BLACK, WHITE, rgb};
use crate::render::outfit::{Outfit, SnakePalette};
use crate::render::painter::Rect;
use crate::render::sprites::{self, Ink, Palette, Sprite};
use crate::render::theme::Cast;
use crate::render::{Color, Painter};
use crate::world::Direction;

/// Cells ahead at which food brings out the tongue, and then opens the mouth.
const SMELLS_AT: usize = 4;
const GAPES_AT: usize = 2;
/// Twentieths of a cell that a head strains toward a move that is refused.
const BUMP_UNITS: f32 = 4.5;
const THROAT: Color = rgb(0x5c1020);
const TONGUE: Color = rgb(0xff7d8c);

impl Figure<'_> {
    pub(super) fn head(&self, painter: &mut Painter, palette: &SnakePalette) {
        let skin = match self.mood {
            Mood::Crashed if self.style.cast != Cast::Shadow => self.style.bonus.gold,
            Mood::Golden(_) => self.style.bonus.gold.mix(WHITE, 0.2),
            Mood::Boosted => palette.head.mix(WHITE, 0.35),
            _ => palette.head,
        };
        let food = self.cells_to_food();
        let gapes = self.style.beads.is_none() && food.is_some_and(|cells| cells <= GAPES_AT);
        let (shape, inks) =
            (self.head_shape(), self.inks(palette, skin).with(Ink::Trim, self.belly(palette)));
        // A neon head is lit right through, where the cells behind it are hollow.
        let inks =
            inks.with(Ink::Black, if self.style.cast == Cast::Glow { skin } else { INK_BLACK });
        self.at_head(painter, &mut |painter, tile| {
            self.fringe(painter, tile, shape, &inks);
            self.skull(painter, tile, shape, &inks, self.gaze);
        });
        if self.is_ribbon() {
            self.neck(painter, palette);
        }
        self.at_head(painter, &mut |painter, tile| {
            if self.style.is_side_on && self.mood != Mood::Ghostly {
                return self.profile(painter, tile, palette);
            }
            if gapes {
                let inks = inks.with(Ink::Black, THROAT).with(Ink::Accent, TONGUE);
                painter.sprite_facing(tile, sprites::MOUTH, &inks, self.gaze);
            } else if food.is_some() || self.is_idle() {
                painter.sprite_facing(tile, sprites::TONGUE, &inks, self.gaze);
            }
            self.face(painter, tile, palette);
        });
    }

    /// In `twin` the tail is the next head, so it has a face that shows which way it will go.
    pub(super) fn sleeping_head(&self, painter: &mut Painter, palette: &SnakePalette) {
        let facing = self.track.link(self.track.tail.ceil() as usize - 1).way.opposite();
        let inks = self.inks(palette, self.shade(palette, self.track.tail));
        self.track.at(painter, self.track.tail, &mut |painter, tile| {
            self.skull(painter, tile, self.head_shape(), &inks, facing);
            painter.sprite_facing(tile, sprites::SHUT_EYES, &inks, facing);
        });
    }

    fn at_head(&self, painter: &mut Painter, draw: &mut dyn FnMut(&mut Painter, Rect)) {
        self.track.at(painter, self.track.head, &mut |painter, tile| {
            let tile = self.bump.map_or(tile, |(way, age)| {
                painter.nudged(tile, way, (4.0 * age * (1.0 - age) * BUMP_UNITS) as i32)
            });
            draw(painter, if self.style.beads.is_some() { tile } else { painter.prominent(tile) })
        });
    }

    fn head_shape(&self) -> Sprite {
        let own = if self.style.is_side_on { sprites::SIDE_HEAD } else { sprites::HEAD };
        self.style.beads.map_or(own, |[rich, _]| rich)
    }

    /// A bead, or a head seen from the side, stays upright whichever way it looks.
    fn skull(
        &self,
        painter: &mut Painter,
        tile: Rect,
        shape: Sprite,
        inks: &Palette,
        facing: Direction,
    ) {
        let facing = match self.style.beads {
            Some(_) => Direction::Right,
            None if self.style.is_side_on => self.profile_facing(),
            None => facing,
        };
        painter.sprite_facing(tile, shape, inks, facing);
    }

    /// Whether it is waiting for a key, which it does with its tongue out.
    fn is_idle(&self) -> bool {
        self.style.beads.is_none()
            && !self.style.is_plain
            && self.mood == Mood::Plain
            && (self.board.steps == 0 || self.slide >= 1.0)
    }

    pub(super) fn hat(
        &self,
        painter: &mut Painter,
        tile: Rect,
        palette: &SnakePalette,
        facing: Direction,
    ) {
        match self.outfit().and_then(Outfit::costume) {
            Some(costume) => {
                painter.sprite_facing(tile, costume.hat, &Self::costume_inks(palette), facing)
            }
            None => painter.sprite_facing(
                tile,
                sprites::BROWS[self.player],
                &Palette::flat(palette.mark),
                facing,
            ),
        }
    }

    /// The head's lowest layer a pixel further on, as faint as the part of it that has been gone.
    fn fringe(&self, painter: &mut Painter, tile: Rect, shape: Sprite, inks: &Palette) {
        if self.between_pixels && self.track.head > 0.0 {
            let (link, lowest) = (self.track.link(0), shape[0].0);
            let layer = &shape[..shape.iter().take_while(|(ink, _)| *ink == lowest).count()];
            let color = inks.color(lowest).faded(link.remainder(painter, self.slide));
            let (dx, dy) = link.way.offset();
            self.skull(
                painter,
                tile.moved(dx.into(), dy.into()),
                layer,
                &Palette::flat(color),
                self.gaze,
            );
        }
    }

    fn face(&self, painter: &mut Painter, tile: Rect, palette: &SnakePalette) {
        let (eyes, inks) = match self.mood {
            Mood::Ghostly => (sprites::SHUT_EYES, Palette::flat(palette.edge)),
            Mood::Resting => (sprites::SHUT_EYES, self.inks(palette, palette.head)),
            Mood::Crashed => (sprites::DAZED_EYES, self.inks(palette, palette.head)),
            _ if self.style.beads.is_none() => {
                (sprites::BULGING_EYES, self.inks(palette, palette.head))
            }
            _ => (sprites::EYES, self.inks(palette, palette.head)),
        };
        if self.mood != Mood::Ghostly {
            self.hat(painter, tile, palette, self.gaze);
        }
        painter.sprite_facing(tile, eyes, &inks, self.gaze);
        if self.mood == Mood::Boosted {
            let inks = Palette::flat(palette.head);
            painter.sprite_facing(tile, sprites::SPEED_LINES, &inks, self.snake.heading);
        }
    }

    /// How far off the food is that it is heading for, if that is near. A plain face never changes.
    fn cells_to_food(&self) -> Option<usize> {
        if self.style.is_plain || self.mood == Mood::Ghostly || self.board.outcome.is_some() {
            return None;
        }
        if self.snake.last_step.meal.is_some() && self.slide < 0.8 {
            return Some(0);
        }
        let ahead = std::iter::successors(Some(self.snake.head()), |&cell| {
            self.board.neighbour(cell, self.gaze).filter(|&next| !self.board.is_wall(next))
        });
        ahead.take(SMELLS_AT + 1).position(|cell| self.board.food_at(cell).is_some())
    }
}
