//! The line that a snake lies along, and how things slide on it.

use super::painter::Rect;
use super::{Color, Painter};
use crate::world::{Cell, Direction, Segment, Snake, TailMotion};

/// A step from one cell to the next, which a wrapped edge, a portal or a tunnel may put far away.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: Cell,
    pub to: Cell,
    pub way: Direction,
}

impl Link {
    #[inline(always)]
    fn is_jump(self) -> bool {
        let (dx, dy) = self.way.offset();
        (self.from.x.wrapping_add_signed(dx), self.from.y.wrapping_add_signed(dy))
            != (self.to.x, self.to.y)
    }

    /// Calls `draw` with the tiles at the link's two ends. A jump is drawn twice, leaving one cell
    /// and entering the other, and clipped to each, so nothing streaks across the board.
    fn each_view(self, painter: &mut Painter, draw: &mut dyn FnMut(&mut Painter, Rect, Rect)) {
        let (from, to) = (painter.tile(self.from), painter.tile(self.to));
        if !self.is_jump() {
            return draw(painter, from, to);
        }
        let ahead = painter.tile_beside(self.from, self.way);
        let behind = painter.tile_beside(self.to, self.way.opposite());
        // The tip of a tail comes from no other cell, so there is none to leave.
        if self.from != self.to {
            painter.clipped(from, &mut |painter| draw(painter, from, ahead));
        }
        painter.clipped(to, &mut |painter| draw(painter, behind, to));
    }

    /// Calls `draw` with a tile that has come `along` the link, from 0 to 1.
    pub(super) fn glide(
        self,
        painter: &mut Painter,
        along: f32,
        draw: &mut dyn FnMut(&mut Painter, Rect),
    ) {
        self.each_view(painter, &mut |painter, from, to| draw(painter, between(from, to, along)));
    }

    /// The part of a pixel that `glide` rounds away.
    pub(super) fn remainder(self, painter: &Painter, along: f32) -> f32 {
        let (from, to) = (painter.tile(self.from), painter.tile_beside(self.from, self.way));
        let exact = along * (to.left - from.left + to.top - from.top).abs() as f32;
        exact - exact.floor()
    }
}

fn between(from: Rect, to: Rect, along: f32) -> Rect {
    let part = |pixels: i32| (pixels as f32 * along) as i32;
    if along >= 1.0 { to } else { from.moved(part(to.left - from.left), part(to.top - from.top)) }
}

/// A snake partway through its last step. A place on the track is a number of cells back from
/// the cell that the rules have given the head.
pub(super) struct Track<'a> {
    snake: &'a Snake,
    pub head: f32,
    pub tail: f32,
}

impl<'a> Track<'a> {
    pub(super) fn new(snake: &'a Snake, slide: f32) -> Self {
        let (step, last, behind) = (snake.last_step, (snake.body.len() - 1) as f32, 1.0 - slide);
        let (head, tail) = match step.tail {
            _ if !step.moved => (0.0, last),
            // The end that is sliding onto the apple is the tail now.
            _ if step.swapped => (0.0, last - behind),
            TailMotion::Stayed => (behind, last),
            TailMotion::Left(_) => (behind, last + behind),
            TailMotion::Sprouted(_) => (behind, last - behind),
        };
        Self { snake, head, tail: tail.max(head) }
    }

    /// One past the body is the cell that the tail is leaving.
    #[inline(always)]
    pub(super) fn segment(&self, place: usize) -> Segment {
        let body = &self.snake.body;
        match (body.get(place), self.snake.last_step.tail) {
            (Some(&segment), _) | (None, TailMotion::Left(segment)) => segment,
            (None, _) => body[body.len() - 1],
        }
    }

    /// The link that leads to a place.
    pub(super) fn link(&self, place: usize) -> Link {
        let segment = self.segment(place);
        Link { from: self.segment(place + 1).cell, to: segment.cell, way: segment.entered }
    }

    /// Calls `draw` with the tile at a place.
    pub(super) fn at(
        &self,
        painter: &mut Painter,
        place: f32,
        draw: &mut dyn FnMut(&mut Painter, Rect),
    ) {
        let ahead = place as usize;
        if place == ahead as f32 {
            draw(painter, painter.tile(self.segment(ahead).cell));
        } else {
            self.link(ahead).glide(painter, 1.0 - (place - ahead as f32), draw);
        }
    }

    /// Fills the track between two places, a straight run at a time.
    pub(super) fn stroke(&self, painter: &mut Painter, front: f32, back: f32, pen: Pen) {
        let (mut place, end) = (front as usize, back.ceil() as usize);
        while place < end && front < back {
            let (first, link) = (place, self.link(place));
            let continues = |next: Link| !link.is_jump() && next.way == link.way && !next.is_jump();
            place += 1;
            while place < end && continues(self.link(place)) {
                place += 1;
            }
            // Far from any corner, one rectangle does as well as three.
            let is_straight = |place| self.segment(place).entered == link.way;
            let is_clear = is_straight(first.saturating_sub(1)) && is_straight(place);
            let pen = if is_clear { Pen { corner: SQUARE, ..pen } } else { pen };
            let reach = 1.0 - (front - first as f32).max(0.0);
            let start = (place as f32 - back).max(0.0);
            let last = self.link(place - 1);
            let rear = between(painter.tile(last.from), painter.tile(last.to), start);
            link.each_view(painter, &mut |painter, from, to| {
                let rear = if link.is_jump() { between(from, to, start) } else { rear };
                pen.line(painter, rear.union(between(from, to, reach)), link.way);
            });
        }
    }
}

/// Half of a corner, as sixteenths of a line's width left bare at its sides and its ends.
/// The line that it meets there draws the other half.
type Corner = &'static [(i32, i32)];
pub(super) const SQUARE: Corner = &[(0, 0)];
pub(super) const NOTCHED: Corner = &[(0, 5)];
pub(super) const BEVELLED: Corner = &[(0, 5), (2, 3)];
pub(super) const ROUND: Corner = &[(0, 6), (1, 4), (2, 3)];

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub color: Color,
    /// Twentieths of a cell left bare on each side.
    pub inset: i32,
    /// Pixels more, for an outline to show in.
    pub margin: i32,
    /// Pixels down, for a shadow.
    pub drop: i32,
    /// Pixels left bare along the bottom, for a belly to show in.
    pub lift: i32,
    pub corner: Corner,
}

impl Pen {
    pub(super) fn new(color: Color, inset: i32) -> Self {
        Self { color, inset, margin: 0, drop: 0, lift: 0, corner: SQUARE }
    }

    /// Draws along a run of tiles, never thinner than a pixel.
    fn line(self, painter: &mut Painter, tiles: Rect, way: Direction) {
        let width = (tiles.right - tiles.left).min(tiles.bottom - tiles.top);
        let inset = (painter.units(self.inset) + self.margin).min((width - 1) / 2);
        let rect = tiles.inset(inset, inset).moved(0, self.drop);
        let rect = Rect { bottom: rect.bottom - self.lift.min((width - 2 * inset) / 3), ..rect };
        let pixels = |sixteenths: i32| (sixteenths * (width - 2 * inset) + 8) >> 4;
        for &(side, end) in self.corner {
            let (dx, dy) = if way.offset().0 == 0 { (side, end) } else { (end, side) };
            painter.fill(rect.inset(pixels(dx), pixels(dy)), self.color);
        }
    }

    /// Draws on one tile.
    pub(super) fn dab(self, painter: &mut Painter, tile: Rect) {
        self.line(painter, tile, Direction::Right);
        self.line(painter, tile, Direction::Down);
    }
}
