//! The worlds that a level can be drawn in.

use crate::named::named;

named! {
    /// A level's ground, walls and scenery. It makes no difference to a game.
    pub(crate) enum Look {
        Garden = "garden",
        Cellar = "cellar",
        Rooftops = "rooftops",
        Temple = "temple",
        Cliffs = "cliffs",
    }
}
