//! Dark flagstones, stone walls and torches.

use super::{CHECKED, DOWN, Detail, SHADOW_BELOW, SHADOW_BESIDE, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Main, Shade, Trim, White};
use crate::render::sprites::{Palette, Sprite, sprite};

pub(super) const CELLAR: Scenery = Scenery {
    day: Palette::listed([
        0x30251f,
        0x40322b,
        0x46372f,
        0x524137,
        0x4a5233,
        0x3a2d27,
        0x9a8468,
        0x58_0c0608,
    ]),
    night: Palette::listed([
        0x191416,
        0x251e1f,
        0x2a2223,
        0x342a2a,
        0x2c3626,
        0x211a1b,
        0x70604e,
        0x60_050204,
    ]),
    ground: &[
        CHECKED,
        Detail::fine(&[(Light, [1, 0, 18, 1]), (Dark, [0, 19, 20, 20]), (Dark, [19, 0, 20, 19])]),
        Detail::scattered(0, 10, &[(Dark, [0, 9, 19, 10]), (Light, [1, 10, 18, 11])]),
        Detail::scattered(6, 16, &[(Dark, [9, 10, 10, 19])]),
        Detail::scattered(16, 21, CRACK),
        Detail::scattered(21, 30, &[(Light, [4, 13, 7, 15]), (Trim, [12, 5, 16, 7])]),
        Detail::scattered(30, 35, &[(Accent, [11, 17, 19, 19]), (Accent, [15, 14, 19, 17])]),
        SHADOW_BELOW,
        SHADOW_BESIDE,
    ],
    is_sky: false,
    wall_inks: Palette::listed([
        0x23242e,
        0x4d5262,
        0x727a8a,
        0x8f98a6,
        0xff8a2a,
        0x66785e,
        0xffe98a,
        0x16_ffa640,
    ]),
    wall: &[
        Detail::scattered(40, 50, &[(Light, [0, 0, 19, 9])]).off(DOWN),
        Detail::scattered(20, 28, &[(Trim, [10, 14, 20, 19]), (Trim, [14, 11, 20, 14])]),
        Detail::fine(STONES),
        Detail::scattered(52, 62, &[(Shade, [5, 4, 9, 5]), (Shade, [8, 5, 11, 6])]),
        Detail::bold(&[(Light, [0, 0, 20, 3])]).on(UP),
        Detail::bold(&[(Light, [0, 9, 20, 11]), (Shade, [0, 11, 20, 20])]).on(DOWN),
        Detail::fine(&[(Dark, [0, 15, 20, 16]), (Dark, [4, 11, 5, 15]), (Dark, [14, 16, 15, 20])])
            .on(DOWN),
    ],
    trim: &[torch(TORCHLIGHT)],
    animation: &[
        torch(&[(Accent, [7, 5, 13, 11]), (Accent, [9, 2, 11, 5]), (White, [9, 7, 11, 11])]),
        torch(&[(Accent, [7, 6, 13, 11]), (Accent, [10, 2, 13, 6]), (White, [8, 8, 12, 11])]),
        torch(&[(Accent, [7, 5, 13, 11]), (Accent, [7, 3, 10, 5]), (White, [9, 6, 11, 11])]),
    ],
    flier: &[&[(White, [9, 9, 10, 10]), (White, [30, 2, 31, 3])]],
};

const fn torch(sprite: Sprite) -> Detail {
    Detail::scattered(0, 18, sprite).on(DOWN)
}

const STONES: Sprite = &[
    (Light, [0, 0, 17, 1]),
    (Light, [0, 10, 7, 11]),
    (Light, [10, 10, 20, 11]),
    (Shade, [0, 9, 20, 10]),
    (Shade, [0, 19, 20, 20]),
    (Shade, [19, 0, 20, 9]),
    (Shade, [9, 10, 10, 19]),
];
/// Rings of faint light that add up, and then the bracket.
const TORCHLIGHT: Sprite = &[
    (Black, [-10, 2, 30, 32]),
    (Black, [-3, -4, 23, 38]),
    (Black, [-4, 4, 24, 26]),
    (Black, [2, 0, 18, 30]),
    (Black, [4, 2, 16, 16]),
    (Dark, [6, 11, 14, 13]),
    (Dark, [8, 13, 12, 18]),
    (Main, [9, 13, 10, 17]),
];
const CRACK: Sprite = sprite!(
    [3, 0, 1],
    "
    #......
    #......
    .##....
    ...#...
    ...#...
    ...####
    ..#....
    "
);
