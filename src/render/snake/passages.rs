//! Where a body goes through a portal or a tunnel.

use super::Figure;
use crate::render::sprites::{self, Palette};
use crate::render::{Painter, pieces};
use crate::rules::Mode;
use crate::world::{Cell, Ground};

impl Figure<'_> {
    /// Covers each place where the body is cut.
    pub(super) fn passages(&self, painter: &mut Painter) {
        let has_portals = self.board.rules.has(Mode::Portal);
        if !has_portals && self.board.rules.level.is_none() {
            return;
        }
        let inks = &Palette::flat(self.style.bonus.portals[0]);
        let last = self.track.tail.ceil() as usize;
        for place in 0..=last {
            let is_in_tunnel = self.rim(painter, self.track.segment(place).cell);
            if !has_portals || is_in_tunnel || place == last {
                continue;
            }
            let link = self.track.link(place);
            if self.board.neighbour(link.from, link.way) != Some(link.to) {
                for (cell, side) in [(link.from, link.way), (link.to, link.way.opposite())] {
                    painter.sprite_facing(painter.tile(cell), sprites::THRESHOLD, inks, side);
                }
            }
        }
    }

    /// A head comes up from under a tunnel's rim, and only then lies over it.
    pub(super) fn tunnel_mouth(&self, painter: &mut Painter) {
        if self.track.head > 0.1 {
            self.rim(painter, self.snake.head());
        }
    }

    /// Says whether the cell has a tunnel, whose rim it has then drawn.
    #[inline(always)]
    fn rim(&self, painter: &mut Painter, cell: Cell) -> bool {
        let Ground::Tunnel { number, .. } = self.board.grid.ground(cell) else { return false };
        pieces::tunnel_rim(painter, painter.tile(cell), number, self.style);
        true
    }
}
