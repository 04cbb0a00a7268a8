//! The snakes' colours.

use super::Color;
use super::color::{BLACK, rgb};
use crate::named::named;

named! {
    /// A colour that a player can choose.
    pub(crate) enum Hue {
        Green = "green",
        Blue = "blue",
        Orange = "orange",
        Violet = "violet",
        Pink = "pink",
    }
}

impl Hue {
    pub(super) fn palette(self, on_dark: bool) -> SnakePalette {
        let [front, back, mark] = match (self, on_dark) {
            (Self::Green, false) => [0x22a074, 0x14776a, 0xd2f7b4],
            (Self::Green, true) => [0x8be468, 0x3fba78, 0x23794b],
            (Self::Blue, false) => [0x3d82ec, 0x3d55c4, 0xcfe9ff],
            (Self::Blue, true) => [0x7cc8ff, 0x6a92f7, 0x2a53ab],
            (Self::Orange, false) => [0xe87716, 0xbf5016, 0xffeab0],
            (Self::Orange, true) => [0xffc05c, 0xf58a42, 0x9c4a14],
            (Self::Violet, false) => [0x935be0, 0x683fba, 0xeedcff],
            (Self::Violet, true) => [0xcda9ff, 0x9d7cf2, 0x5b35ad],
            (Self::Pink, false) => [0xe2529a, 0xb2357f, 0xffe0ee],
            (Self::Pink, true) => [0xffa6d0, 0xf272ae, 0xa32e6c],
        };
        let (front, back) = (rgb(front), rgb(back));
        let edge = back.mix(BLACK, 0.45);
        SnakePalette { head: front, front, back, tail: back, edge, mark: rgb(mark) }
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
    /// The pattern on its back.
    pub mark: Color,
}

impl SnakePalette {
    /// Part of the way to one colour. The edge stays, so that it is still plainly solid.
    pub(super) fn mixed(mut self, toward: Color, amount: f32) -> Self {
        for color in [&mut self.head, &mut self.front, &mut self.back, &mut self.tail] {
            *color = color.mix(toward, amount);
        }
        self
    }

    /// A body of one colour, with one trim for its edge and its pattern.
    pub(super) const fn of([head, body, tail, trim]: [u32; 4]) -> Self {
        let (body, trim) = (rgb(body), rgb(trim));
        Self { head: rgb(head), front: body, back: body, tail: rgb(tail), edge: trim, mark: trim }
    }
}
