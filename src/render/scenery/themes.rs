//! The themes other than Classic, each of which looks the same in every level and at any hour.

use super::{CHECKED, DOWN, Detail, LEFT, RIGHT, SHADOW_BELOW, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Shade};
use crate::render::sprites::Palette;

const fn theme(
    (ground_inks, ground): ([u32; 8], &'static [Detail]),
    (wall_inks, wall): ([u32; 8], &'static [Detail]),
) -> Scenery {
    let (day, wall_inks) = (Palette::listed(ground_inks), Palette::listed(wall_inks));
    Scenery {
        day,
        night: day,
        ground,
        is_sky: false,
        wall_inks,
        wall,
        trim: &[],
        animation: &[],
        flier: &[],
    }
}

const RULED: Detail = Detail::fine(&[(Dark, [0, 19, 20, 20]), (Dark, [19, 0, 20, 20])]);
const BEVEL: [Detail; 4] = [
    Detail::fine(&[(Light, [0, 0, 2, 20])]).on(LEFT),
    Detail::fine(&[(Shade, [18, 0, 20, 20])]).on(RIGHT),
    Detail::bold(&[(Light, [0, 0, 20, 4])]).on(UP),
    Detail::bold(&[(Shade, [0, 15, 20, 20])]).on(DOWN),
];

/// Glowing tubes over a violet grid.
pub(in crate::render) const NEON: Scenery = theme(
    (
        [0x26104e, 0, 0x0c0420, 0, 0x4d2496, 0, 0, 0x38_ff3fd0],
        &[
            RULED,
            Detail::fine(&[(Accent, [18, 19, 21, 20]), (Accent, [19, 18, 20, 21])]),
            Detail::bold(&[(Black, [0, 0, 20, 3])]).on(UP),
            Detail::bold(&[(Black, [0, 17, 20, 20])]).on(DOWN),
            Detail::bold(&[(Black, [0, 0, 3, 20])]).on(LEFT),
            Detail::bold(&[(Black, [17, 0, 20, 20])]).on(RIGHT),
        ],
    ),
    (
        [0xff3fd0, 0, 0x4a1058, 0xffb8f0, 0, 0, 0, 0],
        &[
            Detail::bold(&[(Light, [0, 0, 20, 3])]).on(UP),
            Detail::bold(&[(Light, [0, 17, 20, 20])]).on(DOWN),
            Detail::bold(&[(Light, [0, 0, 3, 20])]).on(LEFT),
            Detail::bold(&[(Light, [17, 0, 20, 20])]).on(RIGHT),
        ],
    ),
);

/// A black screen with scan lines, and blue blocks.
pub(in crate::render) const ARCADE: Scenery = theme(
    (
        [0x0c120c, 0, 0x000000, 0x28382a, 0, 0, 0, 0],
        &[
            Detail::fine(&[(Dark, [0, 2, 20, 7]), (Dark, [0, 12, 20, 17])]),
            Detail::fine(&[(Light, [9, 9, 11, 11])]),
        ],
    ),
    (
        [0x000000, 0x14249a, 0x2848e8, 0x7c9cff, 0, 0, 0, 0],
        &[Detail::fine(&[
            (Light, [0, 0, 20, 3]),
            (Light, [0, 0, 3, 20]),
            (Shade, [3, 16, 20, 20]),
            (Shade, [16, 3, 20, 20]),
            (Dark, [0, 19, 20, 20]),
            (Dark, [19, 0, 20, 20]),
        ])],
    ),
);

/// The white keys of a pocket toy.
pub(in crate::render) const POCKET: Scenery = theme(
    (
        [0xd3d9e0, 0xf3f5f8, 0xfbfcfd, 0xe6eaef, 0, 0, 0, 0x28_1c2838],
        &[
            CHECKED,
            Detail::fine(&[(Light, [0, 17, 20, 19])]),
            RULED,
            Detail::fine(&[(Dark, [18, 18, 21, 21])]),
            SHADOW_BELOW,
        ],
    ),
    ([0x171b22, 0x262c36, 0x3a4350, 0x5d6979, 0, 0, 0, 0], &BEVEL),
);

/// A pale wooden board with ruled lines.
pub(in crate::render) const GO: Scenery = theme(
    (
        [0x9a8560, 0xf1e2bd, 0xf7ebcc, 0xfcf4de, 0x5a4a30, 0, 0, 0x30_4a3010],
        &[
            Detail::scattered(0, 26, &[(Shade, [-14, 5, 32, 7])]),
            Detail::scattered(20, 40, &[(Light, [-8, 12, 36, 14])]),
            RULED,
            SHADOW_BELOW,
        ],
    ),
    ([0x1e1712, 0x362a22, 0x4e3e32, 0x75604e, 0, 0, 0, 0], &BEVEL),
);

pub(in crate::render) const CONTRAST: Scenery = theme(
    ([0x242424, 0, 0x000000, 0, 0, 0, 0, 0], &[RULED]),
    ([0xffffff, 0, 0xa8a8a8, 0, 0, 0, 0, 0], &[]),
);
