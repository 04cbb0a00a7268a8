//! What happens on entering a cell. The step, the survey, the autopilot and the solver all ask here.

use super::{Board, Cause, Cell, Direction, Ground, Load};

/// A move that the ground allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The cell ahead.
    pub target: Cell,
    /// Where the head ends up: the target, or the far end of a tunnel there.
    pub landing: Cell,
    /// Where the crate on the target goes.
    pub push: Option<Cell>,
}

impl Entry {
    pub(crate) const fn plain(cell: Cell) -> Self {
        Self { target: cell, landing: cell, push: None }
    }
}

impl Board {
    /// What a player's head at `from` would do going this way, or `None` if it meets a wall.
    /// Bodies move, so they are a question of their own: [`Board::body_in_the_way`].
    #[inline(always)]
    pub(crate) fn enter(&self, player: usize, from: Cell, way: Direction) -> Option<Entry> {
        let cell = self.grid.shifted(from, way.offset())?;
        let entry = Entry::plain(cell);
        match self.grid.load(cell) {
            Load::Crate => {
                let push = self.neighbour(cell, way).filter(|&beyond| self.takes_crate(beyond))?;
                return Some(Entry { push: Some(push), ..entry });
            }
            Load::Food if self.is_shielded(cell, way) => return None,
            // A snake that has waited on an arrow may leave it by any side.
            Load::Sealed if self.rules.traits().waits => return None,
            _ => {}
        }
        match self.grid.ground(cell) {
            Ground::Open | Ground::Exit | Ground::Plate | Ground::Key => Some(entry),
            Ground::Wall | Ground::Block | Ground::Skin | Ground::Thorn => None,
            Ground::Gate { open } => open.then_some(entry),
            Ground::Door => (self.snakes[player].keys > 0).then_some(entry),
            Ground::Arrow(points) => (points != way.opposite()).then_some(entry),
            Ground::Tunnel { other_end, .. } => Some(Entry { landing: other_end, ..entry }),
        }
    }

    /// What stops a head that [`Board::enter`] does not let in.
    pub(crate) fn barrier(&self, from: Cell, way: Direction) -> Cause {
        match self.neighbour(from, way) {
            Some(cell) if self.grid.ground(cell) == Ground::Skin => Cause::Skin,
            Some(cell) if self.is_shielded(cell, way) => Cause::Shield,
            Some(cell) if self.arrow_at(cell) == Some(way.opposite()) => Cause::Arrow,
            _ => Cause::Wall,
        }
    }

    /// Whether a head can get to each cell, on the ground as it is and by cells that are open.
    pub(crate) fn within_reach(&self, is_open: &dyn Fn(Cell) -> bool) -> Vec<bool> {
        self.flood(self.heads().collect(), &|from, frontier| {
            for &way in Direction::ALL {
                if self.arrow_at(from).is_none_or(|points| points == way)
                    && let Some(entry) = self.enter(0, from, way)
                    && is_open(entry.landing)
                {
                    frontier.push(entry.landing);
                }
            }
        })
    }

    /// Marks some cells, and all that `spread` leads to from there.
    pub(super) fn flood(
        &self,
        mut frontier: Vec<Cell>,
        spread: &dyn Fn(Cell, &mut Vec<Cell>),
    ) -> Vec<bool> {
        let mut is_reached = self.grid.table(false);
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut is_reached[self.grid.index(cell)], true) {
                spread(cell, &mut frontier);
            }
        }
        is_reached
    }

    /// Where a head could ever land from a cell, if every gate, door and crate gave way.
    pub(crate) fn might_reach(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let arrow = self.arrow_at(from);
        Direction::ALL.iter().filter_map(move |&way| {
            let cell =
                self.neighbour(from, way).filter(|_| arrow.is_none_or(|points| points == way))?;
            match self.grid.ground(cell) {
                Ground::Wall | Ground::Block | Ground::Thorn => None,
                Ground::Arrow(points) if points == way.opposite() => None,
                Ground::Tunnel { other_end, .. } => Some(other_end),
                _ => Some(cell),
            }
        })
    }

    fn takes_crate(&self, cell: Cell) -> bool {
        let is_open = match self.grid.ground(cell) {
            Ground::Open | Ground::Plate => true,
            // A crate falls through these, so it can be pushed into them too.
            Ground::Exit | Ground::Key | Ground::Gate { open: true } => self.rules.gravity,
            _ => false,
        };
        is_open && self.is_empty(cell)
    }

    /// The only way on from a cell, if there is an arrow on it.
    #[inline(always)]
    pub(crate) fn arrow_at(&self, cell: Cell) -> Option<Direction> {
        match self.grid.ground(cell) {
            Ground::Arrow(points) => Some(points),
            _ => None,
        }
    }

    /// A crash into another snake, which in `mirror` is no stranger.
    pub(super) fn or_mirror(&self, cause: Cause) -> Cause {
        if self.rules.traits().mirrors { Cause::Mirror } else { cause }
    }

    /// Whose body a player would hit. `tail_leaves` says of a snake whether its tail moves on.
    #[inline(always)]
    pub(crate) fn body_in_the_way(
        &self,
        player: usize,
        entry: Entry,
        tail_leaves: impl Fn(usize) -> bool,
    ) -> Option<Cause> {
        if !self.grid.is_covered(entry.target) && !self.grid.is_covered(entry.landing) {
            return None;
        }
        let is_solid = |owner: usize, cell: Cell| {
            let tail = self.snakes[owner].tail_segment();
            let gives_way = tail_leaves(owner) && !self.rules.solid_tail;
            let leaving = u16::from(gives_way && tail.cell == cell && !tail.hole);
            self.grid.solid_segments(cell, owner) > leaving
        };
        let blocks = |owner| is_solid(owner, entry.target) || is_solid(owner, entry.landing);
        if (0..self.snakes.len()).any(|owner| owner != player && blocks(owner)) {
            return Some(self.or_mirror(Cause::Snake));
        }
        (!self.rules.passes_itself && blocks(player)).then_some(Cause::Itself)
    }
}
