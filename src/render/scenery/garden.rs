//! A mown lawn, flowering hedges and butterflies.

use super::{CHECKED, DOWN, Detail, LEFT, RIGHT, SHADOW_BELOW, SHADOW_BESIDE, Scenery, UP};
use crate::render::sprites::Ink::{Accent, Dark, Light, Main, Shade, Trim, White};
use crate::render::sprites::{Palette, Sprite, sprite};

pub(super) const GARDEN: Scenery = Scenery {
    day: Palette::listed([
        0xa3cb6c,
        0xc2e088,
        0xcbe694,
        0xdcf0ac,
        0xf3d664,
        0xf5c3cf,
        0xfbfdea,
        0x38_1d5a2a,
    ]),
    night: Palette::listed([
        0x376a70,
        0x213f55,
        0x25465c,
        0x30566c,
        0xd8e87a,
        0x7a74a8,
        0x7fa0bc,
        0x50_050f1e,
    ]),
    ground: &[
        CHECKED,
        Detail::scattered(0, 3, TUFT),
        Detail::scattered(3, 7, &[(Dark, [12, 13, 13, 17]), (Dark, [15, 11, 16, 17])]),
        Detail::scattered(7, 12, &[(Light, [4, 4, 5, 8]), (Light, [7, 3, 8, 8])]),
        Detail::scattered(12, 14, DAISY),
        Detail::scattered(14, 15, CLOVER),
        SHADOW_BELOW,
        SHADOW_BESIDE,
    ],
    is_sky: false,
    wall_inks: Palette::listed([
        0x16452a, 0x246c35, 0x31853c, 0x4ea546, 0xff9fc0, 0x7cc957, 0xfff6d8, 0xffd24a,
    ]),
    wall: &[
        Detail::scattered(0, 32, LEAVES),
        Detail::scattered(32, 64, OTHER_LEAVES),
        Detail::bold(&[(Light, [0, 0, 20, 4])]).on(UP),
        Detail::fine(SUNLIT_LEAVES).on(UP),
        Detail::bold(&[(Shade, [0, 13, 20, 20]), (Dark, [0, 18, 20, 20])]).on(DOWN),
        Detail::fine(SHADED_LEAVES).on(DOWN),
        Detail::scattered(0, 9, ROSE),
        Detail::scattered(30, 37, BLOSSOM),
        Detail::scattered(5, 16, &[(Accent, [14, 9, 16, 11])]),
    ],
    // Sprigs that break the straight outline.
    trim: &[
        Detail::fine(&[(Dark, [3, -1, 9, 1]), (Trim, [3, 0, 9, 2])]).on(UP),
        Detail::fine(&[(Dark, [12, -1, 17, 1]), (Light, [12, 0, 17, 2])]).on(UP),
        Detail::fine(&[(Dark, [-1, 5, 1, 11]), (Light, [0, 5, 2, 11])]).on(LEFT),
        Detail::fine(&[(Dark, [19, 6, 21, 12]), (Main, [18, 6, 20, 12])]).on(RIGHT),
    ],
    animation: &[],
    flier: &[
        &[(White, [6, 7, 9, 11]), (White, [10, 7, 13, 11]), (Accent, [7, 10, 12, 13])],
        &[(White, [8, 6, 11, 11]), (Accent, [9, 10, 11, 13])],
    ],
};

const TUFT: Sprite = sprite!(
    [4, 8, 1],
    "
    ....#....
    #...#...#
    #...#...#
    .#..#..#.
    .#..#..#.
    .#..#..#.
    "
);
const DAISY: Sprite = &[(White, [9, 7, 15, 9]), (White, [11, 5, 13, 11]), (Accent, [11, 7, 13, 9])];
const CLOVER: Sprite = &[
    (Dark, [6, 13, 7, 17]),
    (Trim, [5, 11, 8, 14]),
    (Dark, [11, 15, 12, 18]),
    (Trim, [10, 13, 13, 16]),
];

const LEAVES: Sprite = sprite!(
    [0, 0, 2],
    "
    ......--..
    .++.......
    +++-..++..
    .--..+++-.
    ......--..
    ...++.....
    -.+++-..++
    ...--...+-
    ++....+...
    --...--...
    "
);
const OTHER_LEAVES: Sprite = sprite!(
    [0, 0, 2],
    "
    ...++...--
    ..+++-....
    ...--..++.
    +.....+++-
    -..+...--.
    ..--......
    .....++...
    .++.+++-..
    +++-.--..+
    .--......-
    "
);
const SUNLIT_LEAVES: Sprite =
    &[(Light, [2, 4, 6, 6]), (Light, [12, 4, 16, 6]), (Trim, [11, 2, 15, 4])];
const SHADED_LEAVES: Sprite = &[
    (Main, [2, 12, 8, 15]),
    (Main, [12, 12, 16, 15]),
    (Dark, [0, 16, 3, 18]),
    (Dark, [8, 16, 13, 18]),
];
const ROSE: Sprite = sprite!(
    [4, 5, 2],
    "
    .%.
    %*%
    .%.
    "
);
const BLOSSOM: Sprite = sprite!(
    [10, 4, 2],
    "
    .*.
    *@*
    .*.
    "
);
