//! The marks along a snake's back, and its hats.

use super::Ink::{Accent, Dark, Light, Trim, White};
use super::{Sprite, sprite};

// A mark stays near the middle of its cell's length, or it would stick out of a bend.
pub(in crate::render) const DIAMOND: Sprite = &[
    (Accent, [6, 9, 14, 11]),
    (Accent, [9, 6, 11, 14]),
    (Accent, [7, 8, 13, 12]),
    (Accent, [8, 7, 12, 13]),
];
pub(in crate::render) const SPOT: Sprite = &[(Accent, [8, 8, 12, 12])];
pub(in crate::render) const FLECKS: Sprite = &[(Accent, [9, 5, 11, 7]), (Accent, [9, 13, 11, 15])];
pub(in crate::render) const CHECKS: Sprite =
    &[(Accent, [6, 6, 10, 10]), (Accent, [10, 10, 14, 14])];
pub(in crate::render) const BAND: Sprite = &[(Accent, [7, 3, 13, 17])];
pub(in crate::render) const THIN_BAND: Sprite = &[(Accent, [8, 3, 12, 17])];
pub(in crate::render) const WINGS: Sprite = &[(Trim, [8, 4, 12, 7]), (Trim, [8, 13, 12, 16])];
pub(in crate::render) const SWIRL: Sprite =
    &[(Accent, [10, 3, 14, 8]), (Accent, [8, 7, 12, 13]), (Accent, [6, 12, 10, 17])];
pub(in crate::render) const CLAWS: Sprite = &[
    (Accent, [8, 3, 12, 6]),
    (Accent, [9, 6, 11, 8]),
    (Accent, [9, 12, 11, 14]),
    (Accent, [8, 14, 12, 17]),
];
pub(in crate::render) const STRIPE: Sprite = &[(Accent, [9, 6, 11, 14]), (Accent, [8, 8, 11, 12])];
pub(in crate::render) const PATCH: Sprite =
    &[(Accent, [6, 3, 14, 8]), (Accent, [7, 8, 12, 11]), (Accent, [5, 4, 8, 9])];
pub(in crate::render) const SMALL_PATCH: Sprite =
    &[(Accent, [7, 13, 13, 17]), (Accent, [8, 11, 12, 13])];
pub(in crate::render) const LAMP: Sprite =
    &[(Accent, [7, 7, 13, 13]), (Trim, [8, 8, 12, 12]), (White, [8, 8, 10, 10])];
pub(in crate::render) const SEAM: Sprite = &[(Accent, [9, 3, 11, 17]), (Light, [11, 3, 12, 17])];
pub(in crate::render) const SPARKLE: Sprite = &[(Accent, [7, 9, 13, 11]), (Accent, [9, 7, 11, 13])];
pub(in crate::render) const SPIKE: Sprite = &[
    (Dark, [10, 6, 15, 14]),
    (Accent, [11, 6, 14, 14]),
    (Accent, [8, 8, 11, 12]),
    (Trim, [5, 9, 12, 11]),
];
pub(in crate::render) const SCALES: Sprite = &[(Dark, [9, 4, 11, 7]), (Dark, [9, 13, 11, 16])];
pub(in crate::render) const JEWEL: Sprite =
    &[(Accent, [6, 8, 14, 12]), (Accent, [8, 6, 12, 14]), (Trim, [8, 8, 12, 12])];
pub(in crate::render) const STUDS: Sprite = &[(White, [9, 5, 11, 7]), (White, [9, 13, 11, 15])];
pub(in crate::render) const COLLAR: Sprite = &[(Accent, [7, 3, 13, 17]), (Trim, [9, 3, 11, 17])];

// Hats are written upright, as they are worn by a head that faces down.
pub(in crate::render) const ANTENNAE: Sprite = sprite!(
    upright [1, -6, 1],
    "
    .###..........###.
    #ooo#........#ooo#
    #ooo#........#ooo#
    #ooo#........#ooo#
    .###%%......%%###.
    ....%%......%%....
    .....%%....%%.....
    .....%%....%%.....
    .....%%....%%.....
    "
);
pub(in crate::render) const BOW: Sprite = sprite!(
    upright [2, -4, 1],
    "
    .####......####.
    #====##..##====#
    #=*====##======#
    #=====#**#=====#
    #=====#**#=====#
    #======##======#
    #====##..##====#
    .####......####.
    "
);
pub(in crate::render) const EARS: Sprite = sprite!(
    upright [-1, -3, 1],
    "
    .#####..........#####.
    #ooooo#........#ooooo#
    #o===oo#......#oo===o#
    #o===oo........oo===o#
    #o===oo.%%%%%%.oo===o#
    .#ooooo........ooooo#.
    ..#oo....%%%%....oo#..
    "
);
pub(in crate::render) const HORNS: Sprite = sprite!(
    upright [-1, -5, 1],
    "
    .##................##.
    #==#..............#==#
    #==#..............#==#
    #===#............#===#
    #====##........##====#
    .#=====#......#=====#.
    .#=====#......#=====#.
    ..##===#......#===##..
    ....###........###....
    "
);
pub(in crate::render) const AERIAL: Sprite = sprite!(
    upright [5, -7, 1],
    "
    ...####...
    ..#*===#..
    ..#====#..
    ..#====#..
    ...####...
    ....##....
    ....##....
    .########.
    #%%%%%%%%#
    #%%%%%%%%#
    "
);
pub(in crate::render) const UNICORN_HORN: Sprite = sprite!(
    upright [6, -7, 1],
    "
    ...##...
    ..#**#..
    ..#==#..
    ..#==#..
    .#****#.
    .#====#.
    .#====#.
    #******#
    #======#
    #======#
    .######.
    "
);
pub(in crate::render) const CROWN: Sprite = sprite!(
    upright [2, -5, 1],
    "
    .##....##....##.
    #%%#..#%%#..#%%#
    #%%#..#%%#..#%%#
    #%%%##%%%%##%%%#
    #%%%%%%%%%%%%%%#
    #%%**%%==%%**%%#
    #%%**%%==%%**%%#
    #%%%%%%%%%%%%%%#
    .##############.
    "
);
pub(in crate::render) const MASK: Sprite = sprite!(
    upright [-2, -2, 2],
    "
    .%%......%%.
    .%=%....%=%.
    ............
    .%%%%%%%%%%.
    %%%%%%%%%%%%
    %%%%%%%%%%%%
    .%%%%..%%%%.
    "
);
pub(in crate::render) const BANDANNA: Sprite = sprite!(
    upright [-3, -2, 1],
    "
    ###.....##########.....
    #==#..##==========##...
    #===##====**======**#..
    .#===#====**======**=#.
    #===#==**=====**======#
    #==##==**=====**======#
    .##.###################
    "
);
pub(in crate::render) const HEADDRESS: Sprite = sprite!(
    upright [-3, -4, 1],
    "
    ......##############......
    ....##%%==%%**%%==%%##....
    ...#%%%%==%%**%%==%%%%#...
    ..#=====%%%%**%%%%=====#..
    ..#=====%%%%%%%%%%=====#..
    .#%%%%%############%%%%%#.
    .#%%%%#............#%%%%#.
    #====#..............#====#
    #====#..............#====#
    #%%%#................#%%%#
    #%%%#................#%%%#
    #===#................#===#
    #===#................#===#
    .###..................###.
    "
);
