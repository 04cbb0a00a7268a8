//! Every shape in the game, as rectangles in a 20×20 cell, facing right.
//!
//! A shape of a few rectangles is listed here. The rest are pixel maps, which `map.rs` traces.

mod face;
mod food;
mod ground;
mod map;
mod pieces;

pub(super) use face::*;
pub(super) use food::*;
pub(super) use ground::*;
pub(super) use pieces::*;

use super::Color;
use super::color::{BLACK, INK_BLACK, WHITE};
use super::painter::Part;
use crate::rules::MAX_SNAKES;
use Ink::{Accent, Black, Dark, Main, White};
use map::sprite;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Dark,
    Main,
    Light,
    Accent,
    White,
    Black,
}

pub(super) type Sprite = &'static [(Ink, Part)];

/// A colour for each ink.
#[derive(Clone, Copy)]
pub(super) struct Palette([Color; 6]);

impl Palette {
    /// One colour, with an outline and a highlight made from it.
    pub(super) const fn of(main: Color) -> Self {
        Self([main.mix(BLACK, 0.45), main, main.mix(WHITE, 0.4), main, WHITE, INK_BLACK])
    }

    pub(super) const fn flat(color: Color) -> Self {
        Self([color; 6])
    }

    pub(super) const fn with(mut self, ink: Ink, color: Color) -> Self {
        self.0[ink as usize] = color;
        self
    }

    #[inline(always)]
    pub(super) fn color(&self, ink: Ink) -> Color {
        self.0[ink as usize]
    }
}

// Cells of a snake, by theme.
pub(super) const BEAD: Sprite = &[
    (Dark, [1, 4, 19, 16]),
    (Dark, [4, 1, 16, 19]),
    (Dark, [2, 2, 18, 18]),
    (Main, [2, 4, 18, 16]),
    (Main, [4, 2, 16, 18]),
];
pub(super) const OUTLINED: Sprite = &[(Dark, [0, 0, 20, 20]), (Main, [2, 2, 18, 18])];
pub(super) const TILE: Sprite = &[(Main, [1, 1, 19, 19])];
pub(super) const SQUARE: Sprite = &[(Main, [0, 0, 19, 19])];
pub(super) const STONE: Sprite =
    &[(Main, [3, 6, 17, 14]), (Main, [6, 3, 14, 17]), (Main, [4, 4, 16, 16])];

// Marks along a snake's back.
pub(super) const DIAMOND: Sprite = &[
    (Main, [6, 9, 14, 11]),
    (Main, [9, 6, 11, 14]),
    (Main, [7, 8, 13, 12]),
    (Main, [8, 7, 12, 13]),
];
pub(super) const SPOT: Sprite = &[(Main, [8, 8, 12, 12])];
pub(super) const CHECKS: Sprite = &[(Main, [6, 6, 10, 10]), (Main, [10, 10, 14, 14])];

// Faces.
pub(super) const SMALL_EYES: Sprite = &[
    (White, [9, 4, 15, 9]),
    (White, [9, 11, 15, 16]),
    (Black, [12, 5, 15, 8]),
    (Black, [12, 12, 15, 15]),
];
pub(super) const SHUT_EYES: Sprite = &[(Black, [9, 4, 11, 9]), (Black, [9, 11, 11, 16])];
pub(super) const TONGUE: Sprite =
    &[(Accent, [19, 9, 24, 11]), (Accent, [24, 7, 26, 9]), (Accent, [24, 11, 26, 13])];
/// What tells the seats apart when a snake is all head.
pub(super) const BROWS: [Sprite; MAX_SNAKES] = [
    &[],
    &[(Main, [0, 8, 5, 12])],
    &[(Main, [1, 7, 4, 10]), (Main, [4, 10, 7, 13])],
    &[(Main, [0, 7, 5, 9]), (Main, [0, 11, 5, 13])],
];
pub(super) const SPEED_LINES: Sprite = &[(Main, [-14, 0, -2, 1]), (Main, [-14, 19, -2, 20])];
pub(super) const CRASH_MARK: Sprite = &[(Main, [18, -2, 20, 22])];

// Apples of the plainer themes. Each has a stem, which no cell of a snake has.
pub(super) const OUTLINED_APPLE: Sprite =
    &[(Dark, [1, 3, 19, 20]), (Main, [3, 5, 17, 18]), (Accent, [9, 0, 12, 7])];
pub(super) const TILE_APPLE: Sprite =
    &[(Main, [3, 5, 17, 18]), (Dark, [9, 2, 11, 7]), (Accent, [11, 2, 15, 4])];
pub(super) const SQUARE_APPLE: Sprite =
    &[(Main, [0, 0, 19, 19]), (Dark, [5, 0, 14, 4]), (Accent, [8, 0, 11, 7])];
pub(super) const STONE_APPLE: Sprite = &[
    (Main, [3, 6, 17, 14]),
    (Main, [6, 3, 14, 17]),
    (Main, [4, 4, 16, 16]),
    (Dark, [9, 1, 11, 6]),
    (Accent, [11, 1, 15, 3]),
];

/// A portal's ends show as many of these as their pair's number.
pub(super) const PIPS: Sprite = &[
    (Black, [8, 8, 12, 12]),
    (Black, [5, 5, 7, 7]),
    (Black, [13, 13, 15, 15]),
    (Black, [13, 5, 15, 7]),
    (Black, [5, 13, 7, 15]),
    (Black, [4, 9, 6, 11]),
    (Black, [14, 9, 16, 11]),
    (Black, [9, 4, 11, 6]),
    (Black, [9, 14, 11, 16]),
    (Black, [7, 7, 13, 13]),
];
/// Where a body goes into a portal.
pub(super) const THRESHOLD: Sprite = &[(Main, [18, 0, 20, 20])];
/// Two ends and a bar, across a `twin` apple.
pub(super) const TWIN_MARK: Sprite =
    &[(White, [6, 11, 14, 13]), (White, [5, 9, 8, 15]), (White, [12, 9, 15, 15])];
/// Streaks behind a drifting apple.
pub(super) const WAKE: Sprite =
    &[(Main, [-4, 6, 0, 8]), (Main, [-7, 10, -1, 12]), (Main, [-4, 14, 0, 16])];
/// Its parts do not overlap, since it is seen through.
pub(super) const SHADOW: Sprite =
    &[(Main, [2, 16, 18, 19]), (Main, [3, 19, 17, 20]), (Main, [6, 20, 14, 21])];

pub(super) const POLE: Sprite =
    &[(Dark, [2, 0, 6, 18]), (Dark, [0, 15, 8, 19]), (Main, [3, 1, 5, 17]), (Main, [1, 16, 7, 18])];
/// The light on the floor under an open exit.
pub(super) const HALO: Sprite = &[(Main, [1, 15, 19, 19]), (Main, [3, 14, 17, 20])];
pub(super) const SMALL_CRATE: Sprite =
    &[(Dark, [1, 1, 19, 19]), (Main, [3, 3, 17, 17]), (Dark, [7, 7, 13, 13])];

pub(super) const TUFTS: [Sprite; 3] = [
    &[
        (Main, [5, 10, 6, 12]),
        (Main, [6, 12, 7, 15]),
        (Main, [9, 8, 10, 15]),
        (Main, [12, 12, 13, 15]),
        (Main, [13, 10, 14, 12]),
    ],
    &[(Main, [4, 6, 5, 10]), (Main, [7, 4, 8, 10]), (Main, [10, 7, 11, 10])],
    &[(Main, [11, 13, 12, 17]), (Main, [14, 11, 15, 17])],
];
pub(super) const FLOWER: Sprite =
    &[(Main, [9, 7, 15, 9]), (Main, [11, 5, 13, 11]), (Dark, [11, 7, 13, 9])];

pub(super) const PATH_DOT: Part = [8, 8, 12, 12];
/// A frame round the cell that a hint points to.
pub(super) const TIP: [Part; 4] = [[1, 1, 19, 3], [1, 17, 19, 19], [1, 1, 3, 19], [17, 1, 19, 19]];
