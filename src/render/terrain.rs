//! Draws a scenery's details in the cells that they suit.

use super::painter::{Rect, place};
use super::scenery::{CHECK, Detail, FINE, PIECE, ROLLS};
use super::sprites::{Ink, Palette};
use super::{Painter, Style, sky};
use crate::world::{Direction, Ground};

/// What lies in a column and a row, or `None` where nothing is shown.
pub(super) type Map<'a> = &'a dyn Fn(i32, i32) -> Option<Ground>;

/// A cell of ground or of wall, with all that its details depend on.
pub(super) struct Site {
    tile: Rect,
    /// The part of the tile that details may cover.
    bounds: Rect,
    facts: u8,
    pub roll: u8,
}

/// A number that looks random, and is the same for a place on every board.
pub(super) fn scatter(x: i32, y: i32) -> u32 {
    let mixed = ((x * 73 + y * 1999 + 7) as u32).wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x9e37_79b9) >> 16
}

/// The cells in view that are wall, or those that are not.
pub(super) fn sites(painter: &Painter, map: Map, of_walls: bool) -> Vec<Site> {
    let (cells, mut sites) = (painter.cells_in_view(), Vec::new());
    let is_kind = |ground| (ground == Ground::Wall) == of_walls;
    for y in cells.top..cells.bottom {
        for x in cells.left..cells.right {
            let Some(ground) = map(x, y).filter(|&ground| is_kind(ground)) else { continue };
            let mut facts = (CHECK * ((x + y) & 1) as u8)
                | (PIECE * u8::from(ground.piece().is_some()))
                | (FINE * u8::from(painter.shows_texture()));
            for &side in Direction::ALL {
                let (dx, dy) = side.offset();
                if !map(x + i32::from(dx), y + i32::from(dy)).is_none_or(is_kind) {
                    facts |= side.bit();
                }
            }
            let roll = (scatter(x, y) % u32::from(ROLLS)) as u8;
            sites.push(Site { tile: painter.tile_at(x, y), bounds: painter.view(), facts, roll });
        }
    }
    sites
}

pub(super) fn ground(painter: &mut Painter, map: Map, style: &Style) {
    painter.fill(painter.view(), style.floor());
    if style.scenery.is_sky {
        sky::draw(painter, &style.ground_inks);
    }
    details(painter, &sites(painter, map, false), style.scenery.ground, &style.ground_inks);
}

/// Neighbouring cells join up, and an outline with cut corners runs round the whole.
pub(super) fn walls(painter: &mut Painter, map: Map, style: &Style) {
    let (mut sites, inks) = (sites(painter, map, true), &style.wall_inks);
    let outline = painter.units(1).max(1);
    for Site { tile, bounds, facts, .. } in &mut sites {
        let gap = |side: Direction| if *facts & side.bit() == 0 { 0 } else { outline };
        *bounds = Rect {
            left: tile.left + gap(Direction::Left),
            top: tile.top + gap(Direction::Up),
            right: tile.right - gap(Direction::Right),
            bottom: tile.bottom - gap(Direction::Down),
        };
        painter.fill(Rect { left: tile.left, right: tile.right, ..*bounds }, inks.color(Ink::Dark));
        painter.fill(Rect { top: tile.top, bottom: tile.bottom, ..*bounds }, inks.color(Ink::Dark));
    }
    for site in &sites {
        painter.fill(site.bounds, inks.color(Ink::Main));
    }
    details(painter, &sites, style.scenery.wall, inks);
    for site in &mut sites {
        site.bounds = painter.view();
    }
    details(painter, &sites, style.scenery.trim, inks);
}

/// Draws one rectangle in all its cells before the next, which saves changing colour and lets a
/// line that runs through a row of cells become one rectangle.
pub(super) fn details(painter: &mut Painter, sites: &[Site], details: &[Detail], inks: &Palette) {
    for detail in details {
        for &(ink, part) in detail.sprite {
            for site in sites {
                if detail.suits(site.facts, site.roll) {
                    painter.fill(place(site.tile, part).within(site.bounds), inks.color(ink));
                }
            }
        }
    }
}
