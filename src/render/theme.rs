//! The themes' colours and shapes.

use super::color::{BLACK, WHITE, rgb};
use super::painter::Rect;
use super::snake_palette::{Hue, SnakePalette};
use super::sprites::{self, Ink, Palette, Sprite};
use super::{Color, Painter};
use crate::named::named;
use crate::rules::{MAX_SNAKES, Preset};

named! {
    pub(crate) enum Theme {
        Classic = "classic",
        Neon = "neon",
        Pocket = "pocket",
        Arcade = "arcade",
        Go = "go",
        Contrast = "contrast",
    }
}

/// What a player likes in every game, whatever its theme.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct LookPrefs {
    /// Only the classic theme has a night.
    pub night: bool,
    /// The first snake's colour, in place of the theme's own.
    pub hue: Option<Hue>,
}

impl Theme {
    pub(crate) fn of(preset: Preset) -> Self {
        match preset {
            Preset::Classic => Self::Classic,
            Preset::Neon => Self::Neon,
            Preset::Pocket => Self::Pocket,
            Preset::Arcade => Self::Arcade,
            Preset::Go => Self::Go,
        }
    }

    pub(crate) fn style(self, prefs: LookPrefs) -> Style {
        let classic = if prefs.night { &NIGHT } else { &DAY };
        let style = [classic, &NEON, &POCKET, &ARCADE, &GO, &CONTRAST][self as usize];
        Style { chosen: prefs.hue.filter(|_| !style.is_plain), ..*style }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Plain,
    Lawn { check: Color, tuft: Color, flower: Color },
    Ruled(Color),
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(super) floor: Color,
    pub(super) pattern: Pattern,
    pub(super) wall: Color,
    /// What lies outside a level's map.
    pub(super) surround: Color,
    /// In a theme with light and shade, the colour of what things cast on the floor.
    pub(super) shadow: Option<Color>,
    /// Whether to leave out all that is only ornament.
    pub(super) is_plain: bool,
    /// The shape of each cell of a snake, or `None` for one tapering ribbon.
    pub(super) bead: Option<Sprite>,
    /// Whether cells fade as the snake enters and leaves them.
    pub(super) fades: bool,
    /// Whether the cells lie so close that only a line along them shows the path.
    pub(super) spined: bool,
    /// The colour of each seat, and the palettes that the theme has of its own for the first few.
    hues: [Hue; MAX_SNAKES],
    palettes: &'static [SnakePalette],
    chosen: Option<Hue>,
    pub(super) ghost: SnakePalette,
    pub(super) path: Color,
    pub(super) apple: Sprite,
    pub(super) apple_inks: Palette,
    pub(super) bonus: Bonus,
}

impl Style {
    /// Shades the floor under something round.
    pub(super) fn cast_shadow(&self, painter: &mut Painter, tile: Rect) {
        if self.shadow.is_some() && painter.shows_detail() {
            painter.sprite(tile, sprites::SHADOW, &Palette::flat(rgb(0x0c2000).faded(0.18)));
        }
    }

    /// The seat whose colour the player has chosen takes the first seat's in exchange.
    pub(super) fn palette(&self, seat: usize) -> SnakePalette {
        let on_dark = self.floor.is_dark();
        match self.chosen {
            Some(hue) if seat == 0 => hue.palette(on_dark),
            Some(hue) if hue == self.hues[seat] => self.hues[0].palette(on_dark),
            _ => {
                self.palettes.get(seat).copied().unwrap_or_else(|| self.hues[seat].palette(on_dark))
            }
        }
    }
}

/// Colours of what modes, levels and endings add.
#[derive(Clone, Copy)]
pub(super) struct Bonus {
    pub gold: Color,
    pub fast: Color,
    pub slow: Color,
    pub danger: Color,
    pub portals: [Color; 3],
}

const ON_DARK: Bonus = Bonus {
    gold: rgb(0xffcf4a),
    fast: rgb(0xff9f43),
    slow: rgb(0x6cc8ff),
    danger: rgb(0xff5a5f),
    portals: [rgb(0xb388ff), rgb(0x4fd8d4), rgb(0xff8fc7)],
};

const ON_LIGHT: Bonus = Bonus {
    gold: rgb(0xf7b916),
    fast: rgb(0xfb7d1b),
    slow: rgb(0x2b90ee),
    danger: rgb(0xe0303a),
    portals: [rgb(0x955cff), rgb(0x0fa8a4), rgb(0xea4c93)],
};

const fn apple([skin, dark, leaf]: [u32; 3]) -> Palette {
    Palette::of(rgb(skin)).with(Ink::Dark, rgb(dark)).with(Ink::Accent, rgb(leaf))
}

const DAY: Style = Style {
    floor: rgb(0xd3e6a0),
    pattern: Pattern::Lawn { check: rgb(0xcbe094), tuft: rgb(0xadca74), flower: rgb(0xf1f8d8) },
    wall: rgb(0x968c78),
    surround: rgb(0x8fb069),
    shadow: Some(rgb(0xa9c274)),
    is_plain: false,
    bead: None,
    fades: false,
    spined: false,
    hues: [Hue::Green, Hue::Blue, Hue::Orange, Hue::Violet],
    palettes: &[],
    chosen: None,
    ghost: SnakePalette::of([0xf3f9e2, 0xedf5d6, 0xedf5d6, 0x7f9c62]),
    path: rgb(0x5d7f3e),
    apple: sprites::APPLE,
    apple_inks: apple([0xea4a3d, 0xa32a28, 0x3f9b35]),
    bonus: ON_LIGHT,
};

const NIGHT: Style = Style {
    floor: rgb(0x1e3235),
    pattern: Pattern::Lawn { check: rgb(0x1b2d30), tuft: rgb(0x2b4749), flower: rgb(0x35525a) },
    wall: rgb(0x5a7673),
    surround: rgb(0x142225),
    shadow: Some(rgb(0x122023)),
    ghost: SnakePalette::of([0x3d5f60, 0x365557, 0x365557, 0x729a96]),
    path: rgb(0x86ad90),
    apple_inks: apple([0xf5564a, 0xb22f2c, 0x7fdc62]),
    bonus: ON_DARK,
    ..DAY
};

const NEON: Style = Style {
    floor: BLACK,
    pattern: Pattern::Plain,
    wall: rgb(0x707070),
    surround: rgb(0x1c1c1c),
    shadow: None,
    bead: Some(sprites::OUTLINED),
    palettes: &[
        SnakePalette::of([0x9dff9d, 0x00ff00, 0x00c800, 0x006400]),
        SnakePalette::of([0xb0ffff, 0x00e5ff, 0x00b4c8, 0x005a6e]),
    ],
    ghost: SnakePalette::of([0x3f5540, 0x2b3b2b, 0x2b3b2b, 0x567056]),
    apple: sprites::OUTLINED_APPLE,
    apple_inks: apple([0xff0000, 0x8b0000, 0x00ff00]),
    ..NIGHT
};

const POCKET: Style = Style {
    floor: WHITE,
    pattern: Pattern::Ruled(rgb(0xdddddd)),
    wall: rgb(0x2f3640),
    surround: rgb(0xc9ced6),
    shadow: None,
    bead: Some(sprites::TILE),
    fades: true,
    hues: [Hue::Green, Hue::Orange, Hue::Blue, Hue::Violet],
    palettes: &[
        SnakePalette::of([0x5c5c5c, 0x808080, 0x949494, 0x555555]),
        SnakePalette::of([0x9c5221, 0xc9783e, 0xd08a57, 0x6b3410]),
    ],
    ghost: SnakePalette::of([0xb9c6d6, 0xd0d8e2, 0xd0d8e2, 0x7d90a8]),
    path: rgb(0x6f8fb0),
    apple: sprites::TILE_APPLE,
    apple_inks: apple([0x1f9d3a, 0x5a3d1e, 0x14702a]),
    ..DAY
};

const ARCADE: Style = Style {
    bead: Some(sprites::SQUARE),
    spined: true,
    hues: POCKET.hues,
    palettes: &[
        SnakePalette::of([0x2fc42f, 0x008f00, 0x007500, 0x00b400]),
        SnakePalette::of([0xffe14d, 0xc9a400, 0xa88900, 0x5c4b00]),
    ],
    apple: sprites::SQUARE_APPLE,
    apple_inks: apple([0xff0000, 0x000000, 0x2fc42f]),
    ..NEON
};

const GO: Style = Style {
    pattern: Pattern::Ruled(BLACK),
    wall: rgb(0x4a4a4a),
    bead: Some(sprites::STONE),
    fades: false,
    hues: [Hue::Blue, Hue::Green, Hue::Orange, Hue::Pink],
    palettes: &[
        SnakePalette::of([0x0037ff, 0x9bbef8, 0x7400d2, 0x4f7fd6]),
        SnakePalette::of([0x00693c, 0x8fd6a8, 0x7a5c00, 0x1f7a48]),
    ],
    apple: sprites::STONE_APPLE,
    apple_inks: apple([0xd54830, 0x5a3d1e, 0x14702a]),
    ..POCKET
};

const CONTRAST: Style = Style {
    floor: BLACK,
    pattern: Pattern::Ruled(rgb(0x242424)),
    wall: rgb(0xa8a8a8),
    surround: rgb(0x303030),
    shadow: None,
    is_plain: true,
    palettes: &[
        SnakePalette::of([0xffff00, 0xffffff, 0xffffff, 0x000000]),
        SnakePalette::of([0x00ffff, 0x00d0ff, 0x00d0ff, 0x000000]),
        SnakePalette::of([0xffc266, 0xffa31a, 0xffa31a, 0x000000]),
        SnakePalette::of([0xffc2ff, 0xff8cff, 0xff8cff, 0x000000]),
    ],
    ghost: SnakePalette::of([0x4a4a4a, 0x3a3a3a, 0x3a3a3a, 0xa0a0a0]),
    path: rgb(0x00ff66),
    apple_inks: apple([0xff5555, 0xffffff, 0x00ff66]),
    ..NIGHT
};
