//! Sandstone slabs, and carved walls with a painted frieze.

use super::{CHECKED, DOWN, Detail, SHADOW_BELOW, SHADOW_BESIDE, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Black, Dark, Light, Shade, Trim, White};
use crate::render::sprites::{Palette, Sprite, sprite};

pub(super) const TEMPLE: Scenery = Scenery {
    day: Palette::listed([
        0xd9bd84,
        0xe9d29c,
        0xefdaa8,
        0xf7e7bf,
        0xcfdcb4,
        0xe0c68e,
        0xfffbe8,
        0x40_7a4312,
    ]),
    night: Palette::listed([
        0x2c222a,
        0x392d33,
        0x3e3237,
        0x493b3e,
        0x34464a,
        0x33282f,
        0xb09a78,
        0x58_100610,
    ]),
    ground: &[
        CHECKED,
        Detail::fine(&[(Light, [0, 0, 19, 1]), (Dark, [0, 19, 20, 20]), (Dark, [19, 0, 20, 19])]),
        Detail::scattered(0, 4, INLAY),
        Detail::scattered(4, 16, &[(Dark, [4, 14, 6, 15]), (Dark, [8, 16, 9, 17])]),
        Detail::scattered(12, 22, &[(Trim, [10, 4, 16, 5]), (Trim, [13, 7, 17, 8])]),
        Detail::scattered(22, 27, &[(Dark, [15, 17, 19, 19]), (Dark, [17, 15, 19, 17])]),
        SHADOW_BELOW,
        SHADOW_BESIDE,
    ],
    is_sky: false,
    wall_inks: Palette::listed([
        0x5a3114, 0x9a5a24, 0xc4813a, 0xdda255, 0x25b0a4, 0x17706e, 0xfffbe0, 0xf6c945,
    ]),
    wall: &[
        Detail::fine(&[
            (Light, [0, 0, 19, 1]),
            (Light, [0, 0, 1, 19]),
            (Shade, [0, 19, 20, 20]),
            (Shade, [19, 0, 20, 19]),
        ]),
        Detail::scattered(0, 16, SPIRAL),
        Detail::scattered(16, 26, EYE),
        Detail::scattered(26, 36, SERPENT),
        jewel(&[(Shade, [6, 5, 14, 11]), (Shade, [7, 4, 13, 12]), (Accent, [8, 6, 12, 10])]),
        Detail::bold(&[(Light, [0, 0, 20, 3])]).on(UP),
        Detail::bold(&[(Shade, [0, 13, 20, 20]), (Trim, [0, 14, 20, 18])]).on(DOWN),
        Detail::fine(&[(Black, [3, 15, 7, 17]), (Accent, [13, 15, 17, 17])]).on(DOWN),
    ],
    trim: &[],
    animation: &[
        jewel(&[(White, [8, 6, 10, 8])]),
        jewel(&[(White, [8, 6, 10, 8])]),
        jewel(&[(White, [6, 6, 11, 7]), (White, [8, 4, 9, 9])]),
    ],
    // Grains of sand on the wind.
    flier: &[&[(White, [4, 9, 9, 10]), (White, [12, 12, 15, 13]), (White, [24, 5, 28, 6])]],
};

const fn jewel(sprite: Sprite) -> Detail {
    Detail::scattered(36, 42, sprite)
}

const INLAY: Sprite = &[
    (Trim, [5, 8, 14, 11]),
    (Trim, [8, 5, 11, 14]),
    (Trim, [6, 6, 13, 13]),
    (Accent, [8, 8, 11, 11]),
];
const SPIRAL: Sprite = sprite!(
    [5, 4, 1],
    "
    ----------
    -+++++++++
    -.........
    -..-------
    -..-+++++-
    -..---...-
    -........-
    ----------
    "
);
const EYE: Sprite = sprite!(
    [4, 5, 1],
    "
    ...------...
    .--++--++--.
    -+++----+++-
    .--++--++--.
    ...------...
    ....-...-...
    ....-....--.
    "
);
const SERPENT: Sprite = sprite!(
    [4, 4, 1],
    "
    ........----
    ........----
    ..----..-+++
    ..-++-..-...
    ..-..-..-...
    ..-..-..-...
    ---..----...
    +++..++++...
    "
);
