//! A head and its looks.

use super::Ink::{Accent, Black, Shade, Trim, White};
use super::{Sprite, sprite};

pub(in crate::render) const HEAD: Sprite = sprite!(
    [0, -1, 1],
    "
    ....#########.........
    ..##ooooooooo##.......
    .#ooooooooooooo###....
    .#oooooooooooooooo##..
    #ooooooooooooooooooo#.
    #ooooooooooooooooooo#.
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooo##oo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #oooooooooooooooo##oo#
    #oooooooooooooooooooo#
    #oooooooooooooooooooo#
    #ooooooooooooooooooo#.
    #ooooooooooooooooooo#.
    .#oooooooooooooooo##..
    .#ooooooooooooo###....
    ..##ooooooooo##.......
    ....#########.........
    "
);

/// It reaches a little ahead of the head.
pub(in crate::render) const MOUTH: Sprite = sprite!(
    [12, 0, 1],
    "
    .########....
    .oooooooo##..
    .oooooooooo#.
    .ooo@@@@@oo#.
    .oo@@@@@**oo#
    .oo@@@@@@@@o#
    .o@@@@@@@@@o#
    .o@@%%%%@@@o#
    .o@%%%%%%@@o#
    .o@%%%%%%@@o#
    .o@%%%%%%@@o#
    .o@%%%%%%@@o#
    .o@@%%%%@@@o#
    .o@@@@@@@@@o#
    .oo@@@@@@@@o#
    .oo@@@@@**oo#
    .ooo@@@@@oo#.
    .oooooooooo#.
    .oooooooo##..
    .########....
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

/// They stand out from a head that is wider than its body.
pub(in crate::render) const BULGING_EYES: Sprite = sprite!(
    [3, -2, 1],
    "
    ..######..
    .#******#.
    #********#
    #****@@@*#
    #***@@*@@#
    #***@@@@@#
    #****@@@*#
    .#******#.
    ..######..
    ..........
    ..........
    ..........
    ..........
    ..........
    ..........
    ..######..
    .#******#.
    #****@@@*#
    #***@@@@@#
    #***@@*@@#
    #****@@@*#
    #********#
    .#******#.
    ..######..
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
    .....###########........
    ...##ooooooooooo##......
    ..#ooooooooooooooo#.....
    .#ooooooooooooooooo#....
    .#oooooooooooooooooo#...
    #oooooooooooooooooooo##.
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #ooooooooooooooooooo#oo#
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #oooooooooooooooooooooo#
    #ooooooo==============#.
    .#ooooo===============#.
    ..#==================#..
    ...##==============##...
    .....##############.....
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
/// With the tongue out.
pub(in crate::render) const SMILE: Sprite = &[
    (Black, [7, 13, 20, 14]),
    (Black, [6, 11, 7, 13]),
    (Shade, [17, 13, 24, 15]),
    (Shade, [24, 11, 26, 13]),
    (Shade, [24, 15, 26, 17]),
];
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
