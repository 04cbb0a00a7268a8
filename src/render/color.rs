/// Red, green, blue and alpha, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Color(pub u32);

/// Blends come in this many shades, so that the canvas can keep each one as a string.
const SHADES: u32 = 32;

pub(super) const WHITE: Color = rgb(0xffffff);
pub(super) const BLACK: Color = rgb(0x000000);
/// The black of pupils and holes.
pub(super) const INK_BLACK: Color = rgb(0x1b1722);

pub(super) const fn rgb(hex: u32) -> Color {
    Color(hex << 8 | 0xff)
}

impl Color {
    /// This colour at 0, and `other` at 1.
    pub(super) const fn mix(self, other: Self, amount: f32) -> Self {
        let shade = (amount.min(1.0) * SHADES as f32 + 0.5) as u32;
        // Two channels at a time, each with a byte of room above it.
        const PAIR: u32 = 0x00ff_00ff;
        const fn blend(from: u32, to: u32, shade: u32) -> u32 {
            (((from & PAIR) * (SHADES - shade) + (to & PAIR) * shade) / SHADES) & PAIR
        }
        Self(blend(self.0 >> 8, other.0 >> 8, shade) << 8 | blend(self.0, other.0, shade))
    }

    /// Goes by green, which is most of what the eye takes for brightness.
    pub(super) fn is_dark(self) -> bool {
        self.0 >> 16 & 0xff < 0x80
    }

    pub(super) fn is_opaque(self) -> bool {
        self.0 & 0xff == 0xff
    }

    /// The opaque colour that this one makes when it is laid over another.
    pub(super) fn over(self, under: Self) -> Self {
        under.mix(Self(self.0 | 0xff), (self.0 & 0xff) as f32 / 255.0)
    }

    pub(super) fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff).mix(self, opacity)
    }
}
