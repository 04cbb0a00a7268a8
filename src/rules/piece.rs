//! The table of a level's pieces. Marks, names, links and the editor's brushes all follow from it.

use crate::geometry::{Cell, Direction};
use crate::named::named;

/// Declares `PieceKind` and `Ground` from one row for each piece.
macro_rules! pieces {
    ($(
        $(#[$doc:meta])*
        $kind:ident = $name:literal, marks $marks:literal, blocks $blocks:literal
        $(, ground $ground:ident
            $(($type:ty = $value:expr))?
            $({ $($field:ident: $field_type:ty = $field_value:expr),+ })?
        )?;
    )+) => {
        named! {
            /// What a piece of a level is. docs/levels.md has the rule for each.
            #[non_exhaustive]
            pub enum PieceKind { $($(#[$doc])* $kind = $name,)+ }
        }

        /// What a cell is made of.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) enum Ground {
            #[default]
            Open,
            /// Of a maze or a level.
            Wall,
            /// A wall that the `blocks` mode built.
            Block,
            /// A wall that the `shed` mode left, until it crumbles.
            Skin,
            $($($ground $(($type))? $({ $($field: $field_type),+ })?,)?)+
        }

        impl PieceKind {
            /// The characters that stand for it in a map.
            pub(crate) const fn marks(self) -> &'static [u8] {
                match self { $(Self::$kind => $marks,)+ }
            }

            /// Whether it can stop a head, from whichever side that comes.
            pub(crate) fn blocks(self) -> bool {
                match self { $(Self::$kind => $blocks,)+ }
            }

            /// Its cell's ground at the start. A crate has none, since it stands on the floor.
            pub(crate) fn ground(self) -> Option<Ground> {
                match self {
                    $($(Self::$kind => {
                        Some(Ground::$ground $(($value))? $({ $($field: $field_value),+ })?)
                    })?)+
                    _ => None,
                }
            }
        }

        impl Ground {
            /// The piece that it is, unless it is floor or a wall.
            #[inline(always)]
            pub(crate) fn piece(self) -> Option<PieceKind> {
                match self {
                    $($(Self::$ground { .. } => Some(PieceKind::$kind),)?)+
                    _ => None,
                }
            }
        }
    };
}

pieces! {
    /// Wins, once the goal is met.
    Exit = "exit", marks b"E", blocks false, ground Exit;
    /// Can be pushed.
    Crate = "crate", marks b"C", blocks true;
    /// Opens the gates, while every one is pressed.
    Plate = "plate", marks b"_", blocks false, ground Plate;
    /// A wall, unless it is open.
    Gate = "gate", marks b"=", blocks true, ground Gate { open: bool = false };
    /// Opens one door.
    Key = "key", marks b"K", blocks false, ground Key;
    /// A wall, without a key.
    Door = "door", marks b"D", blocks true, ground Door;
    /// Turns the head its way.
    Arrow = "arrow", marks b"^>v<", blocks false, ground Arrow(Direction = Direction::Right);
    /// Leads to its other end, which has the same digit.
    Tunnel = "tunnel", marks b"123456789", blocks false,
        ground Tunnel { number: u8 = 1, other_end: Cell = Cell { x: 0, y: 0 } };
    /// A wall that holds nothing up.
    Thorn = "thorn", marks b"X", blocks true, ground Thorn;
}

impl PieceKind {
    /// The character that stands for it in a map. Arrows and tunnels have others too.
    pub const fn mark(self) -> u8 {
        self.marks()[0]
    }

    pub(crate) fn with_mark(mark: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.marks().contains(&mark))
    }
}

impl Ground {
    /// Whether nothing can pass, from any side.
    #[inline(always)]
    pub(crate) fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::Block | Self::Skin | Self::Thorn)
    }
}

/// The characters of a map. Letters are in upper case, but for the arrow.
pub(crate) mod mark {
    use super::PieceKind;

    pub(crate) const FLOOR: u8 = b'.';
    pub(crate) const WALL: u8 = b'#';
    pub(crate) const START: u8 = b'@';
    pub(crate) const APPLE: u8 = b'*';
    pub(crate) const EXIT: u8 = PieceKind::Exit.mark();
    /// In the order of `Direction::ALL`.
    pub(crate) const ARROWS: &[u8] = PieceKind::Arrow.marks();
    pub(crate) const TUNNELS: &[u8] = PieceKind::Tunnel.marks();

    pub(crate) fn is_known(mark: u8) -> bool {
        matches!(mark, FLOOR | WALL | START | APPLE) || PieceKind::with_mark(mark).is_some()
    }
}
