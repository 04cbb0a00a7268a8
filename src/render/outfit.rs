//! What a snake wears: its colours, the pattern on its back, and its hat.

use super::Color;
use super::color::{BLACK, rgb};
use super::sprites::{self, Sprite};
use crate::named::named;

named! {
    /// The first five are only colours, and leave a player its usual pattern.
    pub(crate) enum Outfit {
        Green = "green",
        Blue = "blue",
        Orange = "orange",
        Violet = "violet",
        Pink = "pink",
        Bee = "bee",
        Candy = "candy",
        Tiger = "tiger",
        Cow = "cow",
        Robot = "robot",
        Rainbow = "rainbow",
        Dragon = "dragon",
        Royal = "royal",
        Bandit = "bandit",
        Pirate = "pirate",
        Pharaoh = "pharaoh",
    }
}

/// The front, the back and the marks of each plain colour, on light ground and on dark.
const COLOURS: [[[u32; 3]; 2]; 5] = [
    [[0x22a878, 0x14806e, 0xd2f7b4], [0x8be468, 0x3fba78, 0x23794b]],
    [[0x3d82ec, 0x3d55c4, 0xcfe9ff], [0x7cc8ff, 0x6a92f7, 0x2a53ab]],
    [[0xe87716, 0xbf5016, 0xffeab0], [0xffc05c, 0xf58a42, 0x9c4a14]],
    [[0x935be0, 0x683fba, 0xeedcff], [0xcda9ff, 0x9d7cf2, 0x5b35ad]],
    [[0xe2529a, 0xb2357f, 0xffe0ee], [0xffa6d0, 0xf272ae, 0xa32e6c]],
];

pub(super) const RAINBOW: [Color; 6] =
    [rgb(0xff6b81), rgb(0xffa23e), rgb(0xffe04d), rgb(0x5fd668), rgb(0x48b4ff), rgb(0xa678f5)];

/// An outfit that is more than a colour.
pub(super) struct Costume {
    /// The front, the back, and the `Accent` and `Trim` inks of the marks and the hat.
    colors: [u32; 4],
    /// The plain colour that it could be taken for.
    resembles: Outfit,
    /// Drawn in turn along the back, half a cell apart.
    pub marks: [Sprite; 2],
    pub hat: Sprite,
}

const fn costume(colors: [u32; 4], resembles: Outfit, marks: [Sprite; 2], hat: Sprite) -> Costume {
    Costume { colors, resembles, marks, hat }
}

#[rustfmt::skip]
const COSTUMES: [Costume; 11] = {
    use Outfit::{Blue, Orange, Pink, Violet};
    use sprites::*;
    [
        costume([0xffd43b, 0xf7b718, 0x3a2a20, 0xdff4ff], Orange, [BAND, WINGS], ANTENNAE),
        costume([0xff8fbc, 0xf56aa4, 0xffffff, 0x45d6c4], Pink, [SWIRL, SWIRL], BOW),
        costume([0xff9a2e, 0xf07a1c, 0x3a2018, 0xffe6d0], Orange, [CLAWS, STRIPE], EARS),
        costume([0xfaf6ee, 0xe6e0d8, 0x39333c, 0xffd98a], Pink, [PATCH, SMALL_PATCH], HORNS),
        costume([0xb4c4d6, 0x8799b2, 0x47546c, 0x4df0ff], Blue, [LAMP, SEAM], AERIAL),
        costume([0xff6b81, 0xa678f5, 0xffffff, 0xffe98a], Pink, [SPARKLE, &[]], UNICORN_HORN),
        costume([0xe8553e, 0xb8323c, 0xffc93c, 0xfff0d0], Orange, [SPIKE, SCALES], HORNS),
        costume([0x9660ea, 0x7044cc, 0xffd23c, 0xff5a7a], Violet, [JEWEL, STUDS], CROWN),
        costume([0xa9a39c, 0x8a847f, 0x35303a, 0xf0e8dc], Violet, [BAND, &[]], MASK),
        costume([0xf2f0e6, 0xd5d8dc, 0x2b4a94, 0xe23c3c], Blue, [THIN_BAND, THIN_BAND], BANDANNA),
        costume([0xffcf3c, 0xe8a820, 0x1a8fa0, 0x2748b0], Orange, [COLLAR, STUDS], HEADDRESS),
    ]
};

impl Outfit {
    /// How many, from the first, are only colours.
    pub(crate) const COLOURS: usize = COLOURS.len();

    /// What the computer wears in a level, by its strength. They are the last of all outfits.
    pub(crate) const RIVALS: [Self; 3] = [Self::Bandit, Self::Pirate, Self::Pharaoh];

    pub(super) fn costume(self) -> Option<&'static Costume> {
        COSTUMES.get((self as usize).wrapping_sub(Self::COLOURS))
    }

    /// The plain colour that it is, or could be taken for.
    pub(super) fn colour(self) -> Self {
        self.costume().map_or(self, |costume| costume.resembles)
    }

    pub(super) fn palette(self, on_dark: bool) -> SnakePalette {
        let [front, back, mark, trim] = match self.costume() {
            Some(costume) => costume.colors,
            None => {
                let [front, back, mark] = COLOURS[self as usize][usize::from(on_dark)];
                [front, back, mark, mark]
            }
        };
        let (front, back, mark, trim) = (rgb(front), rgb(back), rgb(mark), rgb(trim));
        let edge = back.mix(BLACK, 0.6);
        SnakePalette { head: front, front, back, tail: back, edge, mark, trim }
    }
}

/// A snake's colours. The body shades from `front` to `back`.
#[derive(Clone, Copy)]
pub(super) struct SnakePalette {
    pub head: Color,
    pub front: Color,
    pub back: Color,
    pub tail: Color,
    pub edge: Color,
    /// The two colours of the pattern on its back.
    pub mark: Color,
    pub trim: Color,
}

impl SnakePalette {
    /// Part of the way to one colour. The edge stays, so that it is still plainly solid.
    pub(super) fn mixed(mut self, toward: Color, amount: f32) -> Self {
        for color in [&mut self.head, &mut self.front, &mut self.back, &mut self.tail] {
            *color = color.mix(toward, amount);
        }
        self
    }

    /// A body of one colour, with one more for its edge and its pattern.
    pub(super) const fn of([head, body, tail, edge]: [u32; 4]) -> Self {
        let (head, body, tail, edge) = (rgb(head), rgb(body), rgb(tail), rgb(edge));
        Self { head, front: body, back: body, tail, edge, mark: edge, trim: edge }
    }
}
