//! Every shape in the game, as rectangles in a 20×20 cell, facing right.
//!
//! A shape of a few rectangles is listed here. The rest are pixel maps, which `map.rs` traces.

mod face;
mod food;
mod ground;
pub(super) mod map;
mod outfits;
mod pieces;

pub(super) use face::*;
pub(super) use food::*;
pub(super) use ground::*;
pub(super) use map::sprite;
pub(super) use outfits::*;
pub(super) use pieces::*;

use super::Color;
use super::color::{BLACK, INK_BLACK, WHITE};
use super::painter::Part;
use crate::rules::MAX_SNAKES;
use Ink::{Accent, Black, Dark, Light, Main, Shade, White};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Dark,
    Shade,
    Main,
    Light,
    Accent,
    Trim,
    White,
    Black,
}

pub(super) type Sprite = &'static [(Ink, Part)];

/// A colour for each ink.
#[derive(Clone, Copy)]
pub(super) struct Palette([Color; 8]);

impl Palette {
    /// One colour, with an outline and a highlight made from it.
    pub(super) const fn of(main: Color) -> Self {
        let (dark, shade) = (main.mix(BLACK, 0.55), main.mix(BLACK, 0.2));
        Self([dark, shade, main, main.mix(WHITE, 0.4), main, main, WHITE, INK_BLACK])
    }

    /// Colours in the order of `Ink`. A fourth byte in front makes one translucent, and is its alpha.
    pub(super) const fn listed(colors: [u32; 8]) -> Self {
        let (mut palette, mut ink) = (Self::flat(BLACK), 0);
        while ink < colors.len() {
            let color = colors[ink].rotate_left(8);
            palette.0[ink] = Color(if color & 0xff == 0 { color | 0xff } else { color });
            ink += 1;
        }
        palette
    }

    pub(super) const fn flat(color: Color) -> Self {
        Self([color; 8])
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
pub(super) const TUBE: Sprite = &[
    (Main, [1, 3, 19, 17]),
    (Main, [3, 1, 17, 19]),
    (Light, [3, 3, 17, 17]),
    (Black, [5, 5, 15, 15]),
];
pub(super) const PLAIN_TUBE: Sprite = &[(Main, [1, 1, 19, 19]), (Black, [5, 5, 15, 15])];
pub(super) const TILE: Sprite = &[
    (Dark, [1, 2, 19, 18]),
    (Dark, [2, 1, 18, 19]),
    (Shade, [2, 2, 18, 18]),
    (Main, [2, 2, 18, 15]),
    (Light, [3, 3, 17, 4]),
];
pub(super) const PLAIN_TILE: Sprite = &[(Main, [1, 1, 19, 19])];
pub(super) const BLOCK: Sprite =
    &[(Shade, [0, 0, 19, 19]), (Light, [0, 0, 16, 16]), (Main, [3, 3, 16, 16])];
pub(super) const PLAIN_BLOCK: Sprite = &[(Main, [0, 0, 19, 19])];
pub(super) const STONE: Sprite = &[
    (Dark, [1, 6, 19, 14]),
    (Dark, [6, 1, 14, 19]),
    (Dark, [2, 4, 18, 16]),
    (Dark, [4, 2, 16, 18]),
    (Shade, [4, 4, 16, 17]),
    (Main, [2, 6, 18, 13]),
    (Main, [6, 2, 14, 15]),
    (Main, [3, 4, 17, 14]),
    (White, [6, 5, 9, 7]),
];
pub(super) const PLAIN_STONE: Sprite = &[(Main, [2, 5, 18, 15]), (Main, [5, 2, 15, 18])];

// Faces.
pub(super) const SHUT_EYES: Sprite = &[(Black, [9, 4, 11, 9]), (Black, [9, 11, 11, 16])];
pub(super) const TONGUE: Sprite =
    &[(Accent, [19, 9, 26, 11]), (Accent, [26, 7, 28, 9]), (Accent, [26, 11, 28, 13])];
/// What tells the players apart when a snake is all head.
pub(super) const BROWS: [Sprite; MAX_SNAKES] = [
    &[],
    &[(Main, [0, 8, 5, 12])],
    &[(Main, [1, 7, 4, 10]), (Main, [4, 10, 7, 13])],
    &[(Main, [0, 7, 5, 9]), (Main, [0, 11, 5, 13])],
];
pub(super) const SPEED_LINES: Sprite = &[(Main, [-14, 0, -2, 1]), (Main, [-14, 19, -2, 20])];
pub(super) const CRASH_MARK: Sprite = &[(Main, [18, -2, 20, 22])];

/// An apple in the coarse pixels of an arcade machine.
pub(super) const BLOCKY_APPLE: Sprite = &[
    (Main, [0, 6, 20, 17]),
    (Main, [3, 3, 17, 20]),
    (White, [4, 7, 7, 11]),
    (Accent, [9, 0, 12, 6]),
    (Accent, [12, 0, 16, 3]),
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

/// A glow round something in Neon. Its parts overlap, to be brighter in the middle.
pub(super) const GLOW: Sprite = &[(Main, [-4, 2, 24, 20]), (Main, [1, -3, 19, 25])];

pub(super) const POLE: Sprite = &[
    (Dark, [1, 0, 5, 19]),
    (Dark, [0, 17, 8, 20]),
    (Light, [2, 1, 4, 18]),
    (Main, [1, 18, 7, 19]),
];
/// The light round an open exit. Its parts overlap, to be brighter in the middle.
pub(super) const HALO: Sprite =
    &[(Main, [-3, 3, 23, 17]), (Main, [3, -3, 17, 23]), (Main, [-1, -1, 21, 21])];
pub(super) const SMALL_CRATE: Sprite =
    &[(Dark, [1, 1, 19, 19]), (Main, [3, 3, 17, 17]), (Dark, [7, 7, 13, 13])];

pub(super) const PATH_DOT: Part = [8, 8, 12, 12];
/// A frame round the cell that a hint points to.
pub(super) const HINT: [Part; 4] = [[1, 1, 19, 3], [1, 17, 19, 19], [1, 1, 3, 19], [17, 1, 19, 19]];
