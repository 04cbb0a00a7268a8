//! What `shape` and `gravity` ask of a level before it can be played.

use super::{Ground, Key, Map, MapFault, PieceKind, Rules, mark};
use crate::geometry::Direction;

pub(crate) const GRAVITY: &str = "gravity";
pub(crate) const SHAPE: &str = "shape";
pub(crate) const FACING: &str = "facing";

impl Ground {
    /// Whether a snake or a crate can rest on it.
    #[inline(always)]
    pub(crate) fn holds_up(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Gate { open: false } | Self::Tunnel { .. })
    }
}

impl Map {
    /// The most steps in a shape, which make a snake of the greatest `length`.
    pub(crate) const MAX_SHAPE: usize = 49;

    /// The position in `marks` next to another, or `None` past the map's edge.
    fn beside(&self, at: usize, way: Direction) -> Option<usize> {
        let (width, (dx, dy)) = (usize::from(self.width), way.offset());
        let x = (at % width).checked_add_signed(dx.into()).filter(|&x| x < width)?;
        let y = (at / width).checked_add_signed(dy.into())?;
        Some(y * width + x).filter(|&next| next < self.marks.len())
    }

    /// Whether a body may start on a mark.
    pub(crate) fn takes_body(mark: u8) -> bool {
        match PieceKind::with_mark(mark) {
            Some(kind) => !kind.blocks() && kind != PieceKind::Tunnel,
            None => mark == mark::FLOOR,
        }
    }

    /// The positions in `marks` of the first snake, head first, as far as its shape fits.
    pub(crate) fn body(&self) -> Vec<usize> {
        self.body_of(0)
    }

    /// The second snake has the shape turned half round.
    pub(super) fn shape_of(&self, player: usize) -> Vec<Direction> {
        self.shape.iter().map(|way| way.turned(2 * player)).collect()
    }

    fn body_of(&self, player: usize) -> Vec<usize> {
        let mut starts = (0..self.marks.len()).filter(|&at| self.marks[at] == mark::START);
        let Some(head) = starts.nth(player) else { return Vec::new() };
        let mut body = vec![head];
        for way in self.shape_of(player) {
            match self.beside(body[body.len() - 1], way) {
                Some(next) if Self::takes_body(self.marks[next]) && !body.contains(&next) => {
                    body.push(next)
                }
                _ => break,
            }
        }
        body
    }

    /// Cuts off as much of the shape as does not fit.
    pub(crate) fn trim_shape(&mut self) {
        self.shape.truncate(self.body().len().saturating_sub(1));
    }

    /// The position of the head or of a crate, if that would fall before the first step.
    fn first_to_fall(&self, body: &[usize]) -> Option<usize> {
        let holds = |at: usize, kind: PieceKind| self.marks[at] == kind.mark();
        let are_gates_open =
            (0..self.marks.len()).all(|at| !holds(at, PieceKind::Plate) || body.contains(&at));
        let is_solid = |at: usize| match PieceKind::with_mark(self.marks[at]) {
            Some(PieceKind::Gate) => !are_gates_open,
            Some(kind) => kind.ground().is_some_and(Ground::holds_up),
            None => matches!(self.marks[at], mark::WALL | mark::APPLE),
        };
        let under_crates = |at: usize| {
            let column = std::iter::successors(Some(at), |&at| self.beside(at, Direction::Down));
            column.skip(1).find(|&at| !holds(at, PieceKind::Crate))
        };
        if !body.iter().any(|&at| under_crates(at).is_some_and(is_solid)) {
            return body.first().copied();
        }
        let rests =
            |at| under_crates(at).is_some_and(|base| is_solid(base) || body.contains(&base));
        (0..self.marks.len()).find(|&at| holds(at, PieceKind::Crate) && !rests(at))
    }
}

impl Rules {
    pub(crate) fn check_shape(&self, map: &Map) -> Result<(), MapFault> {
        let Some(neck) = map.shape.first() else { return Ok(()) };
        let body = map.body();
        let fits = |player| {
            let own = map.body_of(player);
            own.len() > map.shape.len() && (player == 0 || !own.iter().any(|at| body.contains(at)))
        };
        if self.snake_count() > 2 {
            Err(MapFault::Clash { key: SHAPE, other: Key::Players.name() })
        } else if usize::from(self.length) != map.shape.len() + 1 {
            Err(MapFault::Clash { key: SHAPE, other: Key::Length.name() })
        } else if map.facing.is_some_and(|way| way != neck.opposite()) {
            Err(MapFault::Clash { key: SHAPE, other: FACING })
        } else if !(0..self.snake_count()).all(fits) {
            Err(MapFault::Shape)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_gravity(&self, map: &Map) -> Result<(), MapFault> {
        if !map.gravity {
            return Ok(());
        }
        let senseless = [
            (self.players > 1, Key::Players.name()),
            (self.speed.is_some(), Key::Speed.name()),
            (self.wraps, Key::Edges.name()),
            (self.passes_itself, Key::Body.name()),
            (!self.solid_tail, Key::Tail.name()),
            (self.apples > 0, Key::Apples.name()),
            (map.marks.iter().any(|mark| mark::ARROWS.contains(mark)), PieceKind::Arrow.name()),
        ];
        let other = senseless.into_iter().find_map(|(is_there, name)| is_there.then_some(name));
        if let Some(other) = self.modes.iter().next().map(|mode| mode.name()).or(other) {
            return Err(MapFault::Clash { key: GRAVITY, other });
        }
        map.first_to_fall(&map.body()).map_or(Ok(()), |at| Err(MapFault::Falls(at)))
    }
}
