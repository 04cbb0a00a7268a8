//! The themes' colours and shapes.

use super::color::{BLACK, WHITE, rgb};
use super::outfit::{Outfit, SnakePalette};
use super::painter::Rect;
use super::scenery::{self, Scenery};
use super::sprites::{self, Ink, Palette, Sprite};
use super::{Color, Painter};
use crate::named::named;
use crate::rules::{Look, MAX_SNAKES, Preset};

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

const MOONLIGHT: Color = rgb(0x141a38);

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

    /// Only the classic theme follows a level's look, and has a night.
    pub(super) fn style(self, look: Look, night: bool) -> Style {
        let mut style = *[&CLASSIC, &NEON, &POCKET, &ARCADE, &GO, &CONTRAST][self as usize];
        if self == Self::Classic {
            let scenery = Scenery::of(look);
            let ground_inks = if night { scenery.night } else { scenery.day };
            if ground_inks.color(Ink::Main).is_dark() {
                style = CLASSIC_ON_DARK;
            }
            let mut wall_inks = scenery.wall_inks;
            // Windows, flames and flowers stay bright, and so does the top of a wall.
            for ink in [Ink::Dark, Ink::Shade, Ink::Main, Ink::Light, Ink::Trim] {
                let dimming = if night { 0.22 } else { 0.0 };
                wall_inks = wall_inks.with(ink, wall_inks.color(ink).mix(MOONLIGHT, dimming));
            }
            style = Style { scenery, ground_inks, wall_inks, ..style };
        }
        style
    }
}

/// What something on the ground casts around itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cast {
    Nothing,
    Shadow,
    Glow,
}

/// How a theme draws.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(super) scenery: &'static Scenery,
    pub(super) ground_inks: Palette,
    pub(super) wall_inks: Palette,
    pub(super) cast: Cast,
    /// Whether the level has gravity, and so is seen from the side.
    pub(super) is_side_on: bool,
    /// Whether to leave out all that is only ornament.
    pub(super) is_plain: bool,
    /// The shape of each cell of a short snake and of a long one, or `None` for one tapering ribbon.
    pub(super) beads: Option<[Sprite; 2]>,
    /// Whether cells fade as the snake enters and leaves them.
    pub(super) fades: bool,
    /// Whether the cells lie so close that only a line along them shows the path.
    pub(super) spined: bool,
    /// The colour of each player, and the palettes that the theme has of its own for the first few.
    pub(super) colours: [Outfit; MAX_SNAKES],
    pub(super) palettes: &'static [SnakePalette],
    pub outfits: [Option<Outfit>; MAX_SNAKES],
    pub(super) ghost: SnakePalette,
    pub(super) path: Color,
    pub(super) apple: Sprite,
    pub(super) apple_inks: Palette,
    pub(super) bonus: Bonus,
}

impl Style {
    pub(super) fn floor(&self) -> Color {
        self.ground_inks.color(Ink::Main)
    }

    /// The colour of shadows, if things cast any.
    pub(super) fn shadow(&self) -> Option<Color> {
        (self.cast == Cast::Shadow && !self.is_side_on && !self.scenery.is_sky)
            .then(|| self.ground_inks.color(Ink::Black))
    }

    /// Shades the floor under something round.
    pub(super) fn cast_shadow(&self, painter: &mut Painter, tile: Rect) {
        if let Some(shadow) = self.shadow().filter(|_| painter.shows_detail()) {
            painter.sprite(tile, sprites::SHADOW, &Palette::flat(shadow));
        }
    }

    /// A player whose usual colour another is wearing takes the first colour that is free.
    pub(super) fn palette(&self, player: usize) -> SnakePalette {
        let on_dark = self.floor().is_dark();
        let is_worn = |colour| self.outfits.iter().flatten().any(|worn| worn.colour() == colour);
        let is_free = |&colour: &Outfit| {
            let mut others = self.colours.iter().zip(self.outfits);
            !is_worn(colour) && !others.any(|(&usual, worn)| worn.is_none() && usual == colour)
        };
        let usual = self.colours[player];
        match self.outfits[player] {
            Some(outfit) => outfit.palette(on_dark),
            None if is_worn(usual) => {
                let free = Outfit::ALL[..Outfit::COLOURS].iter().copied().filter(is_free);
                let before = (0..player)
                    .filter(|&other| self.outfits[other].is_none() && is_worn(self.colours[other]));
                { free }.nth(before.count()).unwrap_or(usual).palette(on_dark)
            }
            None => self.palettes.get(player).copied().unwrap_or_else(|| usual.palette(on_dark)),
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

const fn on(scenery: &'static Scenery, style: Style) -> Style {
    Style { scenery, ground_inks: scenery.day, wall_inks: scenery.wall_inks, ..style }
}

/// `Theme::style` gives it the scenery of a look.
const CLASSIC: Style = Style {
    scenery: &scenery::CONTRAST,
    ground_inks: Palette::flat(WHITE),
    wall_inks: Palette::flat(BLACK),
    cast: Cast::Shadow,
    is_side_on: false,
    is_plain: false,
    beads: None,
    fades: false,
    spined: false,
    colours: [Outfit::Green, Outfit::Blue, Outfit::Orange, Outfit::Violet],
    palettes: &[],
    outfits: [None; MAX_SNAKES],
    ghost: SnakePalette::of([0xfafcf2, 0xf3f7e8, 0xf3f7e8, 0x8a9c82]),
    path: rgb(0x4d6a48),
    apple: sprites::APPLE,
    apple_inks: apple([0xee4438, 0x7e1c20, 0x3f9b35]),
    bonus: ON_LIGHT,
};

const CLASSIC_ON_DARK: Style = Style {
    ghost: SnakePalette::of([0x56687a, 0x4e5f70, 0x4e5f70, 0x8ea4b4]),
    path: rgb(0xa6c4b0),
    apple_inks: apple([0xfa5648, 0x7e1c20, 0x7fdc62]),
    bonus: ON_DARK,
    ..CLASSIC
};

const NEON: Style = Style {
    cast: Cast::Glow,
    beads: Some([sprites::TUBE, sprites::PLAIN_TUBE]),
    palettes: &[
        SnakePalette::of([0x9dff9d, 0x1aff4a, 0x00d83c, 0x00a830]),
        SnakePalette::of([0xb0ffff, 0x00e5ff, 0x00b4c8, 0x0090b0]),
    ],
    apple_inks: apple([0xff1744, 0xffc2cc, 0x1aff4a]),
    ..on(&scenery::NEON, CLASSIC_ON_DARK)
};

const POCKET: Style = Style {
    beads: Some([sprites::TILE, sprites::PLAIN_TILE]),
    fades: true,
    colours: [Outfit::Green, Outfit::Orange, Outfit::Blue, Outfit::Violet],
    palettes: &[
        SnakePalette::of([0x6c727c, 0x8a909a, 0xa0a6ae, 0x3c414a]),
        SnakePalette::of([0xb0602a, 0xc9783e, 0xd08a57, 0x6b3410]),
    ],
    ghost: SnakePalette::of([0xc9d4e2, 0xdbe2ea, 0xdbe2ea, 0x8d9eb4]),
    path: rgb(0x6f8fb0),
    apple_inks: apple([0x4cc23c, 0x1a5c24, 0x1f8a34]),
    ..on(&scenery::POCKET, CLASSIC)
};

const ARCADE: Style = Style {
    cast: Cast::Nothing,
    beads: Some([sprites::BLOCK, sprites::PLAIN_BLOCK]),
    spined: true,
    colours: POCKET.colours,
    palettes: &[
        SnakePalette::of([0x4ae04a, 0x12a812, 0x0c8c0c, 0x065a06]),
        SnakePalette::of([0xffe14d, 0xc9a400, 0xa88900, 0x5c4b00]),
    ],
    ghost: SnakePalette::of([0x3f5540, 0x2b3b2b, 0x2b3b2b, 0x567056]),
    apple: sprites::BLOCKY_APPLE,
    apple_inks: apple([0xff1a1a, 0x000000, 0x2fc42f]),
    ..on(&scenery::ARCADE, CLASSIC_ON_DARK)
};

const GO: Style = Style {
    beads: Some([sprites::STONE, sprites::PLAIN_STONE]),
    colours: [Outfit::Blue, Outfit::Green, Outfit::Orange, Outfit::Pink],
    palettes: &[
        SnakePalette::of([0x2a5cff, 0x8ab2f8, 0x8a2ae0, 0x23408e]),
        SnakePalette::of([0x0a8a50, 0x8fd6a8, 0x9a7a10, 0x16562f]),
    ],
    apple_inks: apple([0xdd4a30, 0x7a2416, 0x2a8a34]),
    ..on(&scenery::GO, CLASSIC)
};

const CONTRAST: Style = Style {
    cast: Cast::Nothing,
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
    ..on(&scenery::CONTRAST, CLASSIC_ON_DARK)
};
