//! The themes other than Classic, each of which looks the same in every level and at any hour.

use super::{CHECKED, DOWN, Detail, LEFT, RIGHT, SHADOW_BELOW, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Main, Shade};
use crate::render::sprites::{Ink, Palette};

/// A palette with just these inks, each written as for `Palette::listed`.
const fn inks(mut given: &[(Ink, u32)]) -> Palette {
    let mut colors = [0; 8];
    while let [(ink, color), rest @ ..] = given {
        (colors[*ink as usize], given) = (*color, rest);
    }
    Palette::listed(colors)
}

/// Takes the inks and the details of the ground, and then those of the walls.
const fn theme(
    (day, ground): (Palette, &'static [Detail]),
    (wall_inks, wall): (Palette, &'static [Detail]),
) -> Scenery {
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

/// The lines of a grid.
const GRID: Detail = Detail::fine(&[(Dark, [0, 19, 20, 20]), (Dark, [19, 0, 20, 20])]);
/// Edges that make a wall look raised.
const BEVEL: [Detail; 4] = [
    Detail::fine(&[(Light, [0, 0, 2, 20])]).on(LEFT),
    Detail::fine(&[(Shade, [18, 0, 20, 20])]).on(RIGHT),
    Detail::bold(&[(Light, [0, 0, 20, 4])]).on(UP),
    Detail::bold(&[(Shade, [0, 15, 20, 20])]).on(DOWN),
];

/// Glowing tubes over a violet grid.
pub(in crate::render) const NEON: Scenery = theme(
    (
        inks(&[(Dark, 0x26104e), (Main, 0x0c0420), (Accent, 0x4d2496), (Black, 0x38_ff3fd0)]),
        &[
            GRID,
            Detail::fine(&[(Accent, [18, 19, 21, 20]), (Accent, [19, 18, 20, 21])]),
            Detail::bold(&[(Black, [0, 0, 20, 3])]).on(UP),
            Detail::bold(&[(Black, [0, 17, 20, 20])]).on(DOWN),
            Detail::bold(&[(Black, [0, 0, 3, 20])]).on(LEFT),
            Detail::bold(&[(Black, [17, 0, 20, 20])]).on(RIGHT),
        ],
    ),
    (
        inks(&[(Dark, 0xff3fd0), (Main, 0x4a1058), (Light, 0xffb8f0)]),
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
        inks(&[(Dark, 0x0c120c), (Main, 0x000000), (Light, 0x28382a)]),
        &[
            Detail::fine(&[(Dark, [0, 2, 20, 7]), (Dark, [0, 12, 20, 17])]),
            Detail::fine(&[(Light, [9, 9, 11, 11])]),
        ],
    ),
    (
        inks(&[(Dark, 0x000000), (Shade, 0x14249a), (Main, 0x2848e8), (Light, 0x7c9cff)]),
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

/// White keys like those of a handheld game, and dark walls.
pub(in crate::render) const POCKET: Scenery = theme(
    (
        inks(&[
            (Dark, 0xd3d9e0),
            (Shade, 0xf3f5f8),
            (Main, 0xfbfcfd),
            (Light, 0xe6eaef),
            (Black, 0x28_1c2838),
        ]),
        &[
            CHECKED,
            Detail::fine(&[(Light, [0, 17, 20, 19])]),
            GRID,
            Detail::fine(&[(Dark, [18, 18, 21, 21])]),
            SHADOW_BELOW,
        ],
    ),
    (inks(&[(Dark, 0x171b22), (Shade, 0x262c36), (Main, 0x3a4350), (Light, 0x5d6979)]), &BEVEL),
);

/// A pale wooden board with ruled lines.
pub(in crate::render) const GO: Scenery = theme(
    (
        inks(&[
            (Dark, 0x9a8560),
            (Shade, 0xf1e2bd),
            (Main, 0xf7ebcc),
            (Light, 0xfcf4de),
            (Accent, 0x5a4a30),
            (Black, 0x30_4a3010),
        ]),
        &[
            Detail::scattered(0, 26, &[(Shade, [-14, 5, 32, 7])]),
            Detail::scattered(20, 40, &[(Light, [-8, 12, 36, 14])]),
            GRID,
            SHADOW_BELOW,
        ],
    ),
    (inks(&[(Dark, 0x1e1712), (Shade, 0x362a22), (Main, 0x4e3e32), (Light, 0x75604e)]), &BEVEL),
);

/// Grey walls with a white outline, on black.
pub(in crate::render) const CONTRAST: Scenery = theme(
    (inks(&[(Dark, 0x242424), (Main, 0x000000)]), &[GRID]),
    (inks(&[(Dark, 0xffffff), (Main, 0xa8a8a8)]), &[]),
);
