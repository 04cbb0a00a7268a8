//! What stands on the floor.

use super::Ink::{Accent, Dark, Main};
use super::{Sprite, sprite};

pub(in crate::render) const BOULDER: Sprite = sprite!(
    "
    .....##########.....
    ...##++++++++++##...
    ..#++++++++++++oo#..
    .#++++++++++++oooo#.
    .#++++++++++oooooo#.
    #o++++oooooo-oooooo#
    #ooooooooooo-oooooo#
    #ooooooooooo-oooo--#
    #ooooooooo---oooo--#
    #ooooooooo-oooooo--#
    #ooooooooo-oooooo--#
    #ooo---oooooooooo--#
    #oooooooooooooo----#
    #oooooooooooooo----#
    #--oooooooooo------#
    #------------------#
    #------------------#
    .#----------------#.
    ..################..
    "
);

/// Thorns that grow from a wall.
pub(in crate::render) const THORNS: Sprite = sprite!(
    upright [0, 0, 1],
    "
    ####################
    #------------------#
    #**oo-#**ooo-#**oo-#
    #**oo-#**ooo-#**oo-#
    #**oo-#**ooo-#**oo-#
    #**oo-#**ooo-#**oo-#
    .#*o-##**ooo-##*o-#.
    .#*o-#.#*oo-#.#*o-#.
    .#*o-#.#*oo-#.#*o-#.
    .#*o-#.#*oo-#.#*o-#.
    ..#*#..#*oo-#..#*#..
    ..#*#..#*oo-#..#*#..
    ..#*#...#*o#...#*#..
    ...#....#*o#....#...
    ...#....#*o#....#...
    ........#*o#........
    .........##.........
    .........##.........
    "
);

/// A thorn with no wall beside it.
pub(in crate::render) const BURR: Sprite = sprite!(
    "
    .........##.........
    .........##.........
    ..##....#**#....##..
    ..#*##..#**#..##*#..
    ...#**##****##**#...
    ...#***######***#...
    ....#*#------#*#....
    ....##--------##....
    ..##*#--oo----#*##..
    ##***#--oo----#***##
    ##***#--------#***##
    ..##*#--------#*##..
    ....##--------##....
    ....#*#------#*#....
    ...#***######***#...
    ...#**##****##**#...
    ..#*##..#**#..##*#..
    ..##....#**#....##..
    .........##.........
    .........##.........
    "
);

/// A cell of a shed skin: pale, with scales.
pub(in crate::render) const SKIN: Sprite = &[
    (Dark, [0, 2, 20, 18]),
    (Dark, [2, 0, 18, 20]),
    (Main, [2, 2, 18, 18]),
    (Accent, [9, 2, 11, 8]),
    (Accent, [2, 7, 18, 9]),
    (Accent, [5, 9, 7, 14]),
    (Accent, [13, 9, 15, 14]),
    (Accent, [2, 13, 18, 15]),
    (Accent, [9, 15, 11, 18]),
];

/// Along an apple's side, and a little beyond its cell.
pub(in crate::render) const SHIELD: Sprite = &[(Dark, [17, -2, 23, 22]), (Main, [19, 0, 21, 20])];

/// The hatching of a ring that is about to close.
pub(in crate::render) const HAZARD: Sprite = &[(Main, [0, 0, 10, 10]), (Main, [10, 10, 20, 20])];

pub(in crate::render) const CHEVRON: Sprite = &[
    (Main, [4, 2, 9, 6]),
    (Main, [7, 5, 12, 9]),
    (Main, [10, 8, 15, 12]),
    (Main, [7, 11, 12, 15]),
    (Main, [4, 14, 9, 18]),
];
