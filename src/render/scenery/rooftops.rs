//! Blue slates, brickwork, lit windows and chimney smoke.

use super::{CHECKED, DOWN, Detail, LEFT, RIGHT, SHADOW_BELOW, SHADOW_BESIDE, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Shade, Trim, White};
use crate::render::sprites::{Palette, Sprite};

pub(super) const ROOFTOPS: Scenery = Scenery {
    day: Palette::listed([
        0x313874,
        0x3a4384,
        0x3e488b,
        0x48549a,
        0x6674b8,
        0x363e7c,
        0x171a3c,
        0x58_0d0e30,
    ]),
    night: Palette::listed([
        0x171a40,
        0x1e224e,
        0x212655,
        0x293062,
        0x414b88,
        0x1a1e47,
        0x090a1e,
        0x60_04041a,
    ]),
    ground: &[
        CHECKED,
        Detail::scattered(0, 9, &[(Light, [1, 0, 10, 9])]),
        Detail::scattered(9, 16, &[(Light, [6, 10, 15, 19])]),
        Detail::scattered(16, 24, &[(Trim, [11, 0, 20, 9])]),
        Detail::fine(SLATES),
        Detail::scattered(6, 12, &[(Accent, [8, 16, 13, 17])]),
        SHADOW_BELOW,
        SHADOW_BESIDE,
    ],
    is_sky: false,
    wall_inks: Palette::listed([
        0x3c1c26,
        0x8a3c33,
        0xb4553f,
        0xcb7050,
        0xffc94d,
        0xe6d2b0,
        0xfff0b0,
        0x48_dfe3ff,
    ]),
    wall: &[
        Detail::scattered(0, 28, &[(Light, [5, 5, 14, 9])]),
        Detail::scattered(18, 44, &[(Light, [10, 10, 19, 14])]),
        Detail::scattered(50, 60, &[(Shade, [0, 10, 9, 14])]),
        Detail::fine(BRICKS),
        Detail::bold(&[(Shade, [17, 0, 20, 20])]).on(RIGHT),
        Detail::fine(&[(Light, [0, 0, 2, 20])]).on(LEFT),
        Detail::bold(&[(Shade, [0, 17, 20, 20])]).on(DOWN),
        Detail::scattered(0, 20, WINDOW).off(UP),
        Detail::scattered(0, 14, PANES).off(UP),
        Detail::scattered(24, 42, ATTIC_WINDOW).on(UP),
    ],
    trim: &[
        Detail::bold(&[(Dark, [0, 0, 20, 6]), (Trim, [0, 1, 20, 5])]).on(UP),
        Detail::fine(&[(Dark, [-1, 0, 0, 6])]).on(UP | LEFT),
        Detail::fine(&[(Dark, [20, 0, 21, 6])]).on(UP | RIGHT),
        chimney(&[(Dark, [6, -2, 14, 4]), (Light, [7, -1, 13, 3])]),
    ],
    animation: &[
        chimney(&[(Black, [8, -6, 11, -3]), (Black, [11, -13, 16, -9])]),
        chimney(&[(Black, [9, -8, 12, -5]), (Black, [13, -15, 17, -12])]),
        chimney(&[(Black, [9, -4, 11, -2]), (Black, [10, -11, 14, -7])]),
    ],
    // Bats.
    flier: &[
        &[(White, [8, 9, 12, 12]), (White, [4, 7, 9, 10]), (White, [11, 7, 16, 10])],
        &[(White, [5, 9, 15, 11]), (White, [4, 10, 7, 13]), (White, [13, 10, 16, 13])],
    ],
};

const fn chimney(sprite: Sprite) -> Detail {
    Detail::scattered(0, 10, sprite).on(UP)
}

const SLATES: Sprite = &[
    (Dark, [0, 9, 20, 10]),
    (Dark, [0, 19, 20, 20]),
    (Dark, [0, 0, 1, 9]),
    (Dark, [10, 0, 11, 9]),
    (Dark, [5, 10, 6, 19]),
    (Dark, [15, 10, 16, 19]),
    (Dark, [-1, 8, 2, 9]),
    (Dark, [9, 8, 12, 9]),
    (Dark, [4, 18, 7, 19]),
    (Dark, [14, 18, 17, 19]),
];
const BRICKS: Sprite = &[
    (Shade, [0, 4, 20, 5]),
    (Shade, [0, 9, 20, 10]),
    (Shade, [0, 14, 20, 15]),
    (Shade, [0, 19, 20, 20]),
    (Shade, [9, 0, 10, 4]),
    (Shade, [19, 0, 20, 4]),
    (Shade, [4, 5, 5, 9]),
    (Shade, [14, 5, 15, 9]),
    (Shade, [9, 10, 10, 14]),
    (Shade, [19, 10, 20, 14]),
    (Shade, [4, 15, 5, 19]),
    (Shade, [14, 15, 15, 19]),
];
const WINDOW: Sprite = &[(Dark, [5, 4, 15, 15]), (Dark, [7, 3, 13, 4]), (Trim, [4, 15, 16, 16])];
const PANES: Sprite = &[
    (Accent, [6, 5, 14, 14]),
    (White, [6, 5, 9, 9]),
    (Dark, [9, 5, 11, 14]),
    (Dark, [6, 9, 14, 10]),
];
const ATTIC_WINDOW: Sprite =
    &[(Dark, [6, 8, 14, 16]), (Accent, [7, 9, 13, 15]), (White, [7, 9, 10, 12])];
