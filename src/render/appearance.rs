//! What the player and the page have chosen about the picture.

use super::{Outfit, Style, Theme};
use crate::rules::{Look, MAX_SNAKES, Rules, Steerer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Appearance {
    /// In place of the preset's.
    pub theme: Option<Theme>,
    /// In place of the level's.
    pub look: Option<Look>,
    /// Only the classic theme has a night.
    pub night: bool,
    /// What each player wears in place of the theme's own colours.
    pub outfits: [Option<Outfit>; MAX_SNAKES],
    /// Whether to leave out all movement that only decorates.
    pub calm: bool,
    /// Whether to show where the autopilot is going.
    pub overlay: bool,
}

impl Appearance {
    /// Reads words such as `classic night cellar 0:bee 1:pirate`: a theme, the light, a look, and
    /// players' outfits, each optional. An unknown word is skipped, since a stored setting may
    /// come from a later release.
    pub(crate) fn parse(words: &str) -> Self {
        let mut chosen = Self::default();
        for word in words.split_ascii_whitespace() {
            chosen.theme = Theme::from_name(word).or(chosen.theme);
            chosen.look = Look::from_name(word).or(chosen.look);
            chosen.night |= word == "night";
            if let [digit, b':', ..] = word.as_bytes()
                && let Some(outfit) = chosen.outfits.get_mut(usize::from(digit.wrapping_sub(b'0')))
            {
                *outfit = Outfit::from_name(&word[2..]);
            }
        }
        chosen
    }

    /// How a game with these rules is drawn.
    pub(crate) fn style(&self, rules: &Rules) -> Style {
        let theme = self.theme.unwrap_or(Theme::of(rules.preset));
        let mut style = theme.style(self.look.unwrap_or(rules.look()), self.night);
        style.is_side_on = rules.gravity;
        if !style.is_plain {
            style.outfits = self.outfits;
            // Only the first of several, so that no two snakes look alike.
            let rival = rules.steerers().enumerate().find_map(|(player, steerer)| match steerer {
                Steerer::Computer(strength) => {
                    Some((player, Outfit::RIVALS[strength as usize - 1]))
                }
                _ => None,
            });
            if let Some((player, outfit)) = rival.filter(|_| rules.level.is_some()) {
                style.outfits[player].get_or_insert(outfit);
            }
        }
        style
    }

    /// How something is drawn outside any game, as in a menu.
    pub(crate) fn menu_style(&self) -> Style {
        self.style(&Rules::default())
    }
}
