//! A snake: its body, the pattern on its back, and its head.

mod beads;
mod head;
mod passages;
mod pattern;
mod profile;
mod ribbon;

use super::color::WHITE;
use super::outfit::{Outfit, RAINBOW, SnakePalette};
use super::sprites::{self, Ink, Palette, Sprite};
use super::track::Track;
use super::{Color, Painter, Style, modes, pieces};
use crate::rules::Mode;
use crate::world::{Board, Direction, Snake};

const MOST_KEYS_SHOWN: usize = 9;
/// A frame's cost is its number of rectangles. So past so many cells of snake on the board go the
/// belly and the richer marks, then shadows and a step of each corner, then round corners and outlines,
/// and at last beads.
const MOST_RICH_CELLS: usize = 100;
const MOST_ORNATE_CELLS: usize = 250;
const MOST_FINE_CELLS: usize = 450;
const MOST_BEADS: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Plain,
    Boosted,
    /// Waiting, in `zen`.
    Resting,
    /// In the air, with gravity.
    Falling,
    Crashed,
    /// A winner, gilded this far from head to tail.
    Golden(f32),
    Ghostly,
}

pub(super) struct Figure<'a> {
    pub board: &'a Board,
    snake: &'a Snake,
    track: Track<'a>,
    slide: f32,
    style: &'a Style,
    /// Whose colours and pattern it wears.
    pub player: usize,
    /// Whether it is a mirror image, which is paler than its snake.
    is_reflection: bool,
    /// How many of its last cells will stay behind as a skin.
    moulting: usize,
    pub gaze: Direction,
    pub mood: Mood,
    /// Places on the track where a meal makes a bulge.
    pub swallows: &'a [u32],
    /// A refused move, and how far the head is through trying it.
    pub bump: Option<(Direction, f32)>,
    /// Whether to show motion of less than a pixel, which a slow snake needs in most frames.
    pub between_pixels: bool,
}

impl<'a> Figure<'a> {
    pub(super) fn new(board: &'a Board, player: usize, slide: f32, style: &'a Style) -> Self {
        let snake = &board.snakes[player];
        Self {
            board,
            snake,
            track: Track::new(snake, slide),
            slide,
            style,
            player: if board.rules.has(Mode::Mirror) { 0 } else { player },
            is_reflection: board.rules.has(Mode::Mirror) && player > 0,
            moulting: board.mode_state.moulting[player].into(),
            gaze: snake.heading,
            mood: Mood::Plain,
            swallows: &[],
            bump: None,
            between_pixels: false,
        }
    }

    /// The same figure, for a copy of its snake that lies somewhere else.
    pub(super) fn with_snake(self, snake: &'a Snake) -> Self {
        Self { snake, track: Track::new(snake, self.slide), ..self }
    }

    pub(super) fn draw(&self, painter: &mut Painter) {
        let palette = &match self.mood {
            Mood::Ghostly => self.style.ghost,
            _ if self.is_reflection => {
                self.style.palette(self.player).mixed(self.style.floor(), 0.45)
            }
            Mood::Golden(_) => SnakePalette { mark: WHITE, ..self.style.palette(self.player) },
            _ => self.style.palette(self.player),
        };
        if self.is_ribbon() {
            self.ribbon(painter, palette);
        } else {
            self.beads(painter, palette, self.bead().unwrap_or(sprites::BEAD));
        }
        if self.mood != Mood::Ghostly {
            self.pattern(painter, palette);
            self.loose_skin(painter);
            self.passages(painter);
        }
        if self.has_two_heads() {
            self.sleeping_head(painter, palette);
        }
        self.head(painter, palette);
        if self.mood != Mood::Ghostly {
            self.tunnel_mouth(painter);
            self.keys(painter);
        }
    }

    fn is_ribbon(&self) -> bool {
        (self.style.beads.is_none() || self.crowd() > MOST_BEADS)
            && !self.board.rules.has(Mode::Cheese)
    }

    fn bead(&self) -> Option<Sprite> {
        Some(self.style.beads?[usize::from(!self.is_rich())])
    }

    fn outfit(&self) -> Option<Outfit> {
        self.style.outfits[self.player].filter(|_| self.mood != Mood::Ghostly)
    }

    fn has_two_heads(&self) -> bool {
        self.board.rules.has(Mode::Twin) && self.track.tail > self.track.head
    }

    /// Whether there are the pixels and the time for round corners and outlines.
    fn is_fine(&self, painter: &Painter) -> bool {
        painter.shows_detail() && self.crowd() <= MOST_FINE_CELLS
    }

    fn is_rich(&self) -> bool {
        self.crowd() <= MOST_RICH_CELLS
    }

    fn is_ornate(&self) -> bool {
        self.crowd() <= MOST_ORNATE_CELLS
    }

    fn crowd(&self) -> usize {
        self.board.snakes.iter().map(|snake| snake.body.len()).sum()
    }

    /// The colour at a place on the track.
    fn shade(&self, palette: &SnakePalette, place: f32) -> Color {
        let Track { head, tail, .. } = self.track;
        let mut along = (place - head) / (tail - head).max(1.0);
        if self.snake.last_step.swapped {
            // The shading turns round over the step, where a sudden flip would flicker.
            along += (1.0 - 2.0 * along) * (1.0 - self.slide);
        }
        let color = match self.outfit() {
            Some(Outfit::Rainbow) => RAINBOW[((along * 6.5) as usize).min(RAINBOW.len() - 1)],
            _ => palette.front.mix(palette.back, along),
        };
        match self.mood {
            Mood::Boosted => color.mix(WHITE, 0.35),
            Mood::Golden(reach) if along <= reach * 1.5 => {
                self.style.bonus.gold.mix(self.style.bonus.fast, along)
            }
            _ => color,
        }
    }

    fn inks(&self, palette: &SnakePalette, main: Color) -> Palette {
        Palette::of(main).with(Ink::Dark, palette.edge).with(Ink::Accent, self.style.bonus.danger)
    }

    /// The cells that will turn solid wear the skin already, so that it surprises nobody.
    fn loose_skin(&self, painter: &mut Painter) {
        for segment in self.snake.body.iter().skip(1).rev().take(self.moulting) {
            if !segment.hole {
                let tile = painter.tile(segment.cell).inset(painter.units(4), painter.units(4));
                modes::skin(painter, tile);
            }
        }
    }

    /// Keys ride on its back, one to a cell, and pile up over the last.
    fn keys(&self, painter: &mut Painter) {
        let Track { head, tail, .. } = self.track;
        for key in 1..=pieces::keys_in_view(self.snake, self.slide).min(MOST_KEYS_SHOWN) {
            let wanted = head + key as f32;
            let lift = ((wanted - tail).clamp(0.0, 3.0) * 6.0) as i32;
            self.track.at(painter, wanted.min(tail), &mut |painter, tile| {
                pieces::key(painter, painter.nudged(tile, Direction::Up, lift), self.style)
            });
        }
    }
}
