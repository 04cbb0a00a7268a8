//! Sky, and earth with grass on top.

use super::{DOWN, Detail, LEFT, RIGHT, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Main, Shade, Trim, White};
use crate::render::sprites::{Palette, Sprite, sprite};

pub(super) const CLIFFS: Scenery = Scenery {
    // `sky.rs` says what each ink is for.
    day: Palette::listed([
        0x9fd0e8, 0xb4def2, 0x74c3f5, 0xd6f1fb, 0xfff0a8, 0xc4e6fb, 0xf2faff, 0x000000,
    ]),
    night: Palette::listed([
        0x2b3868, 0x364274, 0x131a42, 0x4a4c86, 0xdfe2ee, 0x2c376a, 0x414e84, 0x000000,
    ]),
    ground: &[],
    is_sky: true,
    wall_inks: Palette::listed([
        0x4a2c1c, 0x80522f, 0x9c6a3e, 0xb98654, 0x4fb23f, 0x8fdf5c, 0xfff6d8, 0x25692f,
    ]),
    wall: &[
        Detail::scattered(0, 30, &[(Shade, [2, 12, 9, 14]), (Shade, [7, 14, 12, 15])]),
        Detail::scattered(20, 50, &[(Shade, [11, 4, 18, 6]), (Light, [3, 17, 6, 18])]),
        Detail::scattered(44, 64, &[(Light, [3, 7, 7, 8]), (Shade, [13, 16, 17, 18])]),
        Detail::scattered(0, 12, PEBBLE).off(UP),
        Detail::scattered(56, 59, FOSSIL).off(UP | DOWN),
        Detail::fine(&[(Light, [0, 0, 2, 20]), (Light, [2, 9, 3, 15])]).on(LEFT),
        Detail::bold(&[(Shade, [17, 0, 20, 20]), (Shade, [15, 11, 17, 16])]).on(RIGHT),
        Detail::bold(&[(Shade, [0, 16, 20, 20]), (Shade, [4, 14, 10, 16])]).on(DOWN),
        Detail::fine(&[(Shade, [0, 0, 20, 9])]).on(UP),
    ],
    trim: &[
        Detail::bold(&[(Black, [0, 0, 20, 6]), (Accent, [0, 1, 20, 5]), (Trim, [0, 1, 20, 3])])
            .on(UP),
        Detail::fine(GRASS_FRINGE).on(UP),
        Detail::fine(&[(Black, [-1, 1, 0, 7])]).on(UP | LEFT),
        Detail::fine(&[(Black, [20, 1, 21, 7])]).on(UP | RIGHT),
        Detail::scattered(20, 44, &[(Accent, [4, -3, 5, 1]), (Accent, [6, -2, 7, 1])]).on(UP),
        Detail::scattered(0, 22, &[(Dark, [6, 20, 7, 23]), (Dark, [13, 20, 14, 22])]).on(DOWN),
        flower(&[(Accent, [13, -3, 14, 1])]),
    ],
    animation: &[flower(&[(White, [12, -5, 15, -2])]), flower(&[(White, [13, -5, 16, -2])])],
    // Gulls.
    flier: &[
        &[(White, [5, 8, 9, 9]), (White, [9, 9, 11, 10]), (White, [11, 8, 15, 9])],
        &[(White, [5, 10, 7, 11]), (White, [7, 9, 13, 10]), (White, [13, 10, 15, 11])],
    ],
};

const fn flower(sprite: Sprite) -> Detail {
    Detail::scattered(36, 50, sprite).on(UP)
}

const GRASS_FRINGE: Sprite = &[
    (Black, [2, 6, 7, 8]),
    (Black, [12, 6, 16, 7]),
    (Accent, [3, 5, 6, 7]),
    (Accent, [12, 5, 16, 6]),
    (Trim, [8, 3, 11, 4]),
];
const PEBBLE: Sprite = &[
    (Shade, [11, 5, 17, 10]),
    (Light, [11, 5, 16, 8]),
    (Light, [12, 4, 15, 9]),
    (Main, [15, 7, 16, 9]),
];
const FOSSIL: Sprite = sprite!(
    [5, 8, 1],
    "
    ...+.+...++.
    ++.+.+.+++++
    .+++++++++.+
    ++.+.+.+++++
    ...+.+...++.
    "
);
