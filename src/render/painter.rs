//! From cells and sprites to rectangles of whole pixels, which is what keeps edges sharp.

use super::Color;
use super::sprites::{Palette, Sprite};
use crate::world::{Cell, Direction};

/// Sprites are laid out in twentieths of a cell.
const UNITS: i32 = 20;

/// Fractions of a pixel are counted in 65,536ths, since a full board has no time to divide.
const ONE: i32 = 1 << 16;

/// The widest picture whose fractions fit an `i32`, with room for cells beyond its edge.
const MOST_PIXELS: u32 = 12_000;

/// Left, top, right and bottom, in twentieths of a cell.
pub(super) type Part = [i8; 4];

/// Edges in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    #[inline(always)]
    fn area(self) -> i32 {
        (self.right - self.left).max(0) * (self.bottom - self.top).max(0)
    }

    #[inline(always)]
    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right + dx,
            bottom: self.bottom + dy,
        }
    }

    #[inline(always)]
    pub(super) fn inset(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right - dx,
            bottom: self.bottom - dy,
        }
    }

    #[inline(always)]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    #[inline(always)]
    pub(super) fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fill {
    pub rect: Rect,
    pub color: Color,
}

pub(crate) struct Painter<'a> {
    fills: &'a mut Vec<Fill>,
    /// Pixels and cells along one side of the board.
    pixels: i32,
    cells: i32,
    /// The sides of a cell and of a twentieth of one, in fractions of a pixel.
    side: i32,
    unit: i32,
    /// The pixel of the board's top left corner.
    origin: (i32, i32),
    /// The whole picture, and the part of it that is being painted.
    view: Rect,
    clip: Rect,
    /// How many of the fills are finished, and must not be extended.
    finished: usize,
}

impl<'a> Painter<'a> {
    /// Starts a new picture in `fills`.
    pub(crate) fn new(fills: &'a mut Vec<Fill>, pixels: u32, cells: u8) -> Self {
        fills.clear();
        let pixels = pixels.min(MOST_PIXELS) as i32;
        let clip = Rect { left: 0, top: 0, right: pixels, bottom: pixels };
        let cells = i32::from(cells);
        let side = pixels * ONE / cells + 1;
        Self {
            fills,
            pixels,
            cells,
            side,
            unit: side / UNITS + 1,
            origin: (0, 0),
            view: clip,
            clip,
            finished: 0,
        }
    }

    /// Starts a picture of any shape, with the board's top left corner at a pixel of it.
    pub(super) fn framed(self, origin: (i32, i32), width: i32, height: i32) -> Self {
        let view = Rect { left: 0, top: 0, right: width, bottom: height };
        Self { origin, view, clip: view, ..self }
    }

    pub(super) fn view(&self) -> Rect {
        self.view
    }

    /// The columns and rows that are being painted, and those whose details may reach into them.
    pub(super) fn cells_in_view(&self) -> Rect {
        let Rect { left, top, right, bottom } = self.clip.moved(-self.origin.0, -self.origin.1);
        let cell = |pixel: i32| pixel * self.cells / self.pixels;
        Rect { left: cell(left), top: cell(top), right: cell(right), bottom: cell(bottom) }
            .inset(-3, -3)
    }

    pub(super) fn tile(&self, cell: Cell) -> Rect {
        self.tile_at(cell.x.into(), cell.y.into())
    }

    /// The tile next to a cell, even if that is off the board.
    pub(super) fn tile_beside(&self, cell: Cell, side: Direction) -> Rect {
        let (dx, dy) = side.offset();
        self.tile_at(i32::from(cell.x) + i32::from(dx), i32::from(cell.y) + i32::from(dy))
    }

    /// Neighbours share an edge, so there are no seams at any pixel ratio.
    #[inline(always)]
    pub(super) fn tile_at(&self, x: i32, y: i32) -> Rect {
        let (left, top) = (x * self.side + ONE / 2, y * self.side + ONE / 2);
        let (right, bottom) = (left + self.side, top + self.side);
        Rect { left: left >> 16, top: top >> 16, right: right >> 16, bottom: bottom >> 16 }
            .moved(self.origin.0, self.origin.1)
    }

    /// So many twentieths of a cell, in pixels.
    #[inline(always)]
    pub(super) fn units(&self, units: i32) -> i32 {
        (units * self.unit + ONE / 2) >> 16
    }

    /// Whether a cell has enough pixels for outlines and fine marks to be more than noise.
    pub(super) fn shows_detail(&self) -> bool {
        self.pixels >= 12 * self.cells
    }

    /// Among small cells, a tile a pixel larger all round, for what must be found at a glance.
    pub(super) fn prominent(&self, tile: Rect) -> Rect {
        if self.shows_detail() { tile } else { tile.inset(-1, -1) }
    }

    /// On a board of many cells, a tile grown toward a fourteenth of the board, for a piece that a
    /// level has few of. Pixels are no guide, since a phone has many in a small cell.
    pub(super) fn enlarged(&self, tile: Rect) -> Rect {
        let growth = self.units((self.cells * 10 / 14 - 10).clamp(0, 4));
        tile.inset(-growth, -growth)
    }

    /// Whether a cell has enough pixels for the ground and the walls to have a texture.
    pub(super) fn shows_texture(&self) -> bool {
        self.pixels >= 10 * self.cells
    }

    /// A length that is in 400ths of the board, and at least a pixel.
    pub(super) fn line(&self, width: i32) -> i32 {
        ((width * self.pixels + 200) / 400).max(1)
    }

    pub(super) fn fill(&mut self, rect: Rect, color: Color) {
        let rect = rect.within(self.clip);
        if rect.area() == 0 {
            return;
        }
        // A rectangle costs the canvas far more than it costs to see that it extends the last.
        if let Some(last) =
            self.fills[self.finished..].last_mut().filter(|last| last.color == color)
        {
            let (both, shared) = (last.rect.union(rect), last.rect.within(rect).area());
            if color.is_opaque() && both.area() == last.rect.area() + rect.area() - shared {
                last.rect = both;
                return;
            }
        }
        self.fills.push(Fill { rect, color });
    }

    /// Lets `draw` paint only inside a rectangle.
    pub(super) fn clipped(&mut self, rect: Rect, draw: &mut dyn FnMut(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.within(rect);
        draw(self);
        self.clip = outer;
    }

    /// Moves or reshapes each rectangle that `draw` paints.
    pub(super) fn warped(&mut self, warp: &dyn Fn(Rect) -> Rect, draw: &mut dyn FnMut(&mut Self)) {
        let (first, clip) = (self.fills.len(), self.clip);
        (self.finished, self.clip) = (first, clip.inset(-self.pixels, -self.pixels));
        draw(self);
        self.clip = clip;
        for Fill { rect, color } in self.fills.split_off(first) {
            self.fill(warp(rect), color);
        }
    }

    /// A rectangle moved so many twentieths of a cell one way.
    pub(super) fn nudged(&self, rect: Rect, way: Direction, units: i32) -> Rect {
        let ((dx, dy), pixels) = (way.offset(), self.units(units));
        rect.moved(i32::from(dx) * pixels, i32::from(dy) * pixels)
    }

    pub(super) fn part(&mut self, tile: Rect, part: Part, color: Color) {
        self.fill(place(tile, part), color);
    }

    #[inline(always)]
    pub(super) fn sprite(&mut self, tile: Rect, sprite: Sprite, palette: &Palette) {
        self.sprite_facing(tile, sprite, palette, Direction::Right);
    }

    /// Sprites are written facing right.
    pub(super) fn sprite_facing(
        &mut self,
        tile: Rect,
        sprite: Sprite,
        palette: &Palette,
        facing: Direction,
    ) {
        const FAR: i8 = UNITS as i8;
        for &(ink, [left, top, right, bottom]) in sprite {
            let part = match facing {
                Direction::Right => [left, top, right, bottom],
                Direction::Left => [FAR - right, top, FAR - left, bottom],
                Direction::Down => [top, left, bottom, right],
                Direction::Up => [top, FAR - right, bottom, FAR - left],
            };
            self.part(tile, part, palette.color(ink));
        }
    }
}

/// Where a part lies in a tile.
#[inline(always)]
pub(super) fn place(tile: Rect, [left, top, right, bottom]: Part) -> Rect {
    let (left, right) = span(left.into(), right.into(), tile.left, tile.right);
    let (top, bottom) = span(top.into(), bottom.into(), tile.top, tile.bottom);
    Rect { left, top, right, bottom }
}

/// Only a part as thin as an outline can vanish, however small the cells are.
#[inline(always)]
fn span(from: i32, to: i32, start: i32, end: i32) -> (i32, i32) {
    let (low, high) = (edge(from, start, end), edge(to, start, end));
    if high > low || to - from < 2 {
        (low, high)
    } else if from + to <= UNITS {
        (low, low + 1)
    } else {
        (high - 1, high)
    }
}

/// Measured from the tile's nearer side, which keeps a sprite symmetrical.
#[inline(always)]
fn edge(at: i32, start: i32, end: i32) -> i32 {
    let unit = (end - start) * (ONE / UNITS + 1);
    if at <= UNITS / 2 {
        start + ((at * unit + ONE / 2) >> 16)
    } else {
        end - (((UNITS - at) * unit + ONE / 2) >> 16)
    }
}
