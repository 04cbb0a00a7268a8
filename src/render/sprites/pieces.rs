//! The pieces of a level.

use super::{Sprite, sprite};

/// The flag of an exit.
pub(in crate::render) const FLAG: Sprite = sprite!(
    [4, 0, 1],
    "
    ########........
    #***@@@#########
    #***@@@***@@@**#
    #***@@@***@@@**#
    #@@@******@@@**#
    #@@@***@@@***@@#
    #@@@***@@@***@@#
    #***@@@@@@***@@#
    #***@@@***@@@**#
    #***@@@***@@@**#
    #######***@@@**#
    ......##########
    "
);

/// It hangs on the flag of a shut exit.
pub(in crate::render) const PADLOCK: Sprite = sprite!(
    [6, 5, 1],
    "
    ....######....
    ...########...
    ..###....###..
    ..##......##..
    ..##......##..
    ..##......##..
    .############.
    #%%%%%%%%%%%%#
    #%%%%%**%%%%%#
    #%%%%****%%%%#
    #%%%%****%%%%#
    #%%%%%**%%%%%#
    #%%%%%**%%%%%#
    #%%%%%%%%%%%%#
    .############.
    "
);

pub(in crate::render) const CRATE: Sprite = sprite!(
    "
    ....................
    .##################.
    .#++++++++++++++++#.
    .#oooooooooooooooo#.
    .#oooooooooooooooo#.
    .#oo#########ooooo#.
    .#oo#%%%#%%%ooo#oo#.
    .#oo#%%%#%%ooo%#oo#.
    .#oo#%%%#%ooo%%#oo#.
    .#oo#%%%#ooo#%%#oo#.
    .#oo#%%%ooo%#%%#oo#.
    .#oo#%%ooo%%#%%#oo#.
    .#oo#%ooo%%%#%%#oo#.
    .#oo#ooo#%%%#%%#oo#.
    .#ooooo%#%%%#%%#oo#.
    .#oooooooooooooooo#.
    .#oooooooooooooooo#.
    .##################.
    .##################.
    ....................
    "
);

pub(in crate::render) const PLATE: Sprite = sprite!(
    "
    ######........######
    #oooo#........#oooo#
    #o####.######.####o#
    #o#..##******##..#o#
    #o#.#**********#.#o#
    ####***oooooo***####
    ...#**oooooooo**#...
    ..#**oooo**oooo**#..
    ..#**ooo****ooo**#..
    ..#**ooo****ooo**#..
    ..#**oooo**oooo**#..
    ..#-**oooooooo**-#..
    ..#-***oooooo***-#..
    ...#-**********-#...
    ####---******---####
    #o#.#----------#.#o#
    #o#..##------##..#o#
    #o####.######.####o#
    #oooo#........#oooo#
    ######........######
    "
);

/// Its rim shows round whatever holds it down.
pub(in crate::render) const PRESSED_PLATE: Sprite = sprite!(
    "
    oooooooooooooooooooo
    oooooooooooooooooooo
    oo................oo
    oo................oo
    oo................oo
    oo......####......oo
    oo....########....oo
    oo...##########...oo
    oo..###++++++###..oo
    oo..##++++++++##..oo
    oo..##++++++++##..oo
    oo..##++++++++##..oo
    oo..##++++++++##..oo
    oo...##++++++##...oo
    oo....########....oo
    oo......####......oo
    oo................oo
    oo................oo
    oooooooooooooooooooo
    oooooooooooooooooooo
    "
);

pub(in crate::render) const GATE: Sprite = sprite!(
    "
    ..##.....##.....##..
    ..##.....##.....##..
    .#++#...#++#...#++#.
    .#++#...#++#...#++#.
    .#++#...#++#...#++#.
    .#oo#...#oo#...#oo#.
    ##oo#####oo#####oo##
    o#oo#ooo#oo#ooo#oo#o
    ##oo#####oo#####oo##
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    ##oo#####oo#####oo##
    o#oo#ooo#oo#ooo#oo#o
    ##oo#####oo#####oo##
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    .####...####...####.
    "
);

/// All that shows of an open gate.
pub(in crate::render) const GATE_SOCKETS: Sprite = sprite!(
    "
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    ....................
    .####...####...####.
    .#oo#...#oo#...#oo#.
    .#oo#...#oo#...#oo#.
    .####...####...####.
    ####################
    "
);

pub(in crate::render) const KEY: Sprite = sprite!(
    "
    ....................
    ....................
    ....................
    ....................
    ...#####............
    ..#ooooo#...........
    .#oo++++o#..........
    #ooooooooo#########.
    #ooo###ooo++++++++o#
    #ooo###oooooooooooo#
    #ooo###oooooooooooo#
    #ooooooooo###oo##oo#
    .#ooooooo#..#oo##oo#
    ..#ooooo#...#oo##oo#
    ...#####.....##.#oo#
    .................##.
    ....................
    ....................
    ....................
    ....................
    "
);

pub(in crate::render) const DOOR: Sprite = sprite!(
    "
    ####################
    #++++++++++++++++++#
    #++++++++++++++++++#
    #oooooooooooooooooo#
    #o##oooooooooooo##o#
    #o##oooo@@@@oooo##o#
    #oooooo@@@@@@oooooo#
    #oooooo@@@@@@oooooo#
    #oooooo@@@@@@oooooo#
    #oooooo@@@@@@oooooo#
    #ooooooo@@@@ooooooo#
    #oooooooo@@oooooooo#
    #oooooooo@@oooooooo#
    #ooooooo@@@@ooooooo#
    #ooooooo@@@@ooooooo#
    #o##oooo@@@@oooo##o#
    #o##oooooooooooo##o#
    #oooooooooooooooooo#
    ####################
    ####################
    "
);

pub(in crate::render) const ARROW: Sprite = sprite!(
    "
    ....................
    ....................
    ..####....####......
    .#oooo#..#oooo#.....
    ..#oooo#..#oooo#....
    ...#oooo#..#oooo#...
    ...#oooo#..#oooo#...
    ....#oooo#..#oooo#..
    .....#oooo#..#oooo#.
    ......#oooo#..#oooo#
    ......#oooo#..#oooo#
    .....#oooo#..#oooo#.
    ....#oooo#..#oooo#..
    ...#oooo#..#oooo#...
    ...#oooo#..#oooo#...
    ..#oooo#..#oooo#....
    .#oooo#..#oooo#.....
    ..####....####......
    ....................
    ....................
    "
);

pub(in crate::render) const TUNNEL_RIM: Sprite = sprite!(
    "
    ..################..
    .##++++++++++++++##.
    ##++++++++++++++++##
    #oooo..........oooo#
    #ooo............ooo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #oo..............oo#
    #ooo............ooo#
    #oooo..........oooo#
    ##oooooooooooooooo##
    .##oooooooooooooo##.
    ..################..
    "
);
