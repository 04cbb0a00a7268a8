//! A head seen from the side, whose face shows how the snake is doing.

use super::{Figure, Mood};
use crate::render::Painter;
use crate::render::color::rgb;
use crate::render::outfit::SnakePalette;
use crate::render::painter::Rect;
use crate::render::sprites::{self, Ink, Palette, Sprite};
use crate::world::{Cell, Direction, Load};

/// Steps within which an apple makes the face light up.
const DELIGHTED_AT: u8 = 2;
const FEATURES: Palette =
    Palette::of(rgb(0xff7d8c)).with(Ink::Shade, rgb(0xe8384a)).with(Ink::Trim, rgb(0xb8ecff));

/// The pupils, the mouth, and where the eyes look, in twentieths of a cell.
type Expression = (Sprite, Sprite, (i8, i8));

impl Figure<'_> {
    /// The way that a face is turned: `Left` or `Right`, whichever the snake last went.
    pub(super) fn profile_facing(&self) -> Direction {
        let mut ways = self.snake.body.iter().map(|segment| segment.entered);
        ways.find(|way| way.offset().1 == 0).unwrap_or(Direction::Right)
    }

    pub(super) fn profile(&self, painter: &mut Painter, tile: Rect, palette: &SnakePalette) {
        let (pupil, mouth, (dx, dy)) = self.expression();
        let (heading, facing) = (self.snake.heading, self.profile_facing());
        let face = painter.nudged(tile, heading, if heading == facing { 2 } else { 1 });
        let brow = painter.nudged(face, Direction::Up, if self.is_ribbon() { 3 } else { 0 });
        self.hat(painter, painter.nudged(brow, Direction::Up, 2), palette, Direction::Down);
        painter.sprite_facing(face, mouth, &FEATURES, facing);
        for along in [0, sprites::EYE_SPACING] {
            let eye = painter.nudged(brow, facing, along);
            painter.sprite_facing(
                eye,
                sprites::SIDE_EYE,
                &FEATURES.with(Ink::Dark, palette.edge),
                facing,
            );
            let gaze = eye.moved(painter.units(dx.into()), painter.units(dy.into()));
            painter.sprite_facing(gaze, pupil, &FEATURES, facing);
        }
    }

    fn expression(&self) -> Expression {
        let head = self.snake.head();
        let distance = |cell| self.board.grid.distance(head, cell);
        let near = self
            .board
            .food
            .iter()
            .map(|food| food.cell)
            .find(|&cell| distance(cell) <= DELIGHTED_AT);
        let toward = |to: u8, from: u8| (to as i8 - from as i8).signum();
        match (self.mood, near) {
            (Mood::Crashed, _) => (sprites::CROSSED_PUPIL, sprites::GASP, (0, 0)),
            (Mood::Falling, _) => (sprites::SMALL_PUPIL, sprites::GASP, (0, -2)),
            (Mood::Golden(_), _) => (sprites::HAPPY_PUPIL, sprites::GRIN, (0, 0)),
            _ if self.snake.last_step.meal.is_some() => {
                (sprites::HAPPY_PUPIL, sprites::GRIN, (0, 0))
            }
            _ if self.is_hanging() => (sprites::SMALL_PUPIL, sprites::FROWN, (0, 2)),
            (_, Some(Cell { x, y })) => {
                (sprites::WIDE_PUPIL, sprites::GRIN, (toward(x, head.x), toward(y, head.y)))
            }
            _ => (sprites::PUPIL, sprites::SMILE, self.gaze.offset()),
        }
    }

    /// Whether one cell holds it up, and the head is out over a drop.
    fn is_hanging(&self) -> bool {
        let below = self.board.neighbour(self.snake.head(), Direction::Down);
        self.board.hangs_by_one_cell()
            && below.is_none_or(|cell| {
                !self.board.grid.ground(cell).holds_up()
                    && !self.board.grid.is_covered(cell)
                    && self.board.grid.load(cell) == Load::Nothing
            })
    }
}
