//! A head and its looks.

use super::Ink::{Accent, Black, Trim, White};
use super::{Sprite, sprite};

pub(in crate::render) const HEAD: Sprite = sprite!(
    "
    .....#######........
    ...##ooooooo##......
    ..#ooooooooooo##....
    .#oooooooooooooo##..
    #ooooooooooooooooo#.
    #ooooooooooooooooo#.
    #oooooooooooooooooo#
    #ooooooooooooooo#oo#
    #oooooooooooooooooo#
    #oooooooooooooooooo#
    #oooooooooooooooooo#
    #oooooooooooooooooo#
    #ooooooooooooooo#oo#
    #oooooooooooooooooo#
    #ooooooooooooooooo#.
    #ooooooooooooooooo#.
    .#oooooooooooooo##..
    ..#ooooooooooo##....
    ...##ooooooo##......
    .....#######........
    "
);

/// Drawn a little ahead of the head.
pub(in crate::render) const MOUTH: Sprite = sprite!(
    "
    ....................
    ........########....
    ........oooooooo##..
    ........ooooooooo#..
    ........oo@@@@@@oo#.
    ........o@@@@@@**o#.
    ........o@@@@@@**oo#
    ........@@@@@@@@@@o#
    ........@%%%%%%@@@o#
    ........%%%%%%%%@@o#
    ........%%%%%%%%@@o#
    ........@%%%%%%@@@o#
    ........@@@@@@@@@@o#
    ........o@@@@@@**oo#
    ........o@@@@@@**o#.
    ........oo@@@@@@oo#.
    ........ooooooooo#..
    ........oooooooo##..
    ........########....
    ....................
    "
);

pub(in crate::render) const EYES: Sprite = sprite!(
    "
    ......######........
    .....#******#.......
    ....#********#......
    ....#****@@@@#......
    ....#****@@*@#......
    ....#****@@@@#......
    ....#****@@@@#......
    .....#******#.......
    ......######........
    ....................
    ....................
    ......######........
    .....#******#.......
    ....#****@@@@#......
    ....#****@@*@#......
    ....#****@@@@#......
    ....#****@@@@#......
    ....#********#......
    .....#******#.......
    ......######........
    "
);

pub(in crate::render) const DAZED_EYES: Sprite = sprite!(
    "
    ....................
    ......*****.........
    .....*@***@*........
    .....**@*@**........
    .....***@***........
    .....**@*@**........
    .....*@***@*........
    ......*****.........
    ....................
    ....................
    ....................
    ....................
    ......*****.........
    .....*@***@*........
    .....**@*@**........
    .....***@***........
    .....**@*@**........
    .....*@***@*........
    ......*****.........
    ....................
    "
);

// Seen from the side, a head stays upright and its features move toward the way that it goes.
pub(in crate::render) const SIDE_HEAD: Sprite = sprite!(
    [-1, 0, 1],
    "
    ......##########......
    ....##oooooooooo##....
    ...#oooooooooooooo#...
    ..#oooooooooooooooo#..
    .#oooooooooooooooooo#.
    .#oooooooooooooooooo#.
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    .#==================#.
    .#==================#.
    ..#================#..
    ...##============##...
    .....############.....
    "
);
/// The left one. The right one is `EYE_SPACING` further on.
pub(in crate::render) const SIDE_EYE: Sprite = sprite!(
    [2, 1, 1],
    "
    ..#####..
    .#*****#.
    #*******#
    #*******#
    #*******#
    #*******#
    #*******#
    #*******#
    .#*****#.
    ..#####..
    "
);
pub(in crate::render) const EYE_SPACING: i32 = 8;
pub(in crate::render) const PUPIL: Sprite = &[(Black, [5, 4, 8, 8]), (White, [5, 4, 6, 5])];
pub(in crate::render) const WIDE_PUPIL: Sprite =
    &[(Black, [4, 4, 9, 8]), (Black, [5, 3, 8, 9]), (White, [5, 4, 7, 6])];
pub(in crate::render) const SMALL_PUPIL: Sprite = &[(Black, [5, 5, 8, 8])];
pub(in crate::render) const HAPPY_PUPIL: Sprite =
    &[(Black, [5, 4, 8, 6]), (Black, [4, 5, 5, 8]), (Black, [8, 5, 9, 8])];
pub(in crate::render) const CROSSED_PUPIL: Sprite = sprite!(
    [4, 4, 1],
    "
    @...@
    .@.@.
    ..@..
    .@.@.
    @...@
    "
);
pub(in crate::render) const SMILE: Sprite =
    &[(Black, [8, 14, 14, 15]), (Black, [7, 13, 8, 14]), (Black, [14, 13, 15, 14])];
pub(in crate::render) const GRIN: Sprite = &[
    (Accent, [3, 11, 6, 13]),
    (Black, [7, 12, 16, 16]),
    (Black, [8, 16, 15, 18]),
    (Accent, [9, 15, 14, 17]),
    (White, [8, 12, 10, 14]),
    (White, [13, 12, 15, 14]),
];
/// With a bead of sweat.
pub(in crate::render) const FROWN: Sprite = &[
    (Black, [8, 13, 14, 14]),
    (Black, [7, 14, 8, 16]),
    (Black, [14, 14, 15, 16]),
    (Black, [-3, 0, 2, 5]),
    (Black, [-2, -2, 1, 0]),
    (Trim, [-2, 1, 1, 4]),
    (Trim, [-1, -1, 0, 1]),
];
pub(in crate::render) const GASP: Sprite =
    &[(Black, [8, 13, 14, 17]), (Black, [9, 12, 13, 18]), (Accent, [9, 15, 13, 17])];
