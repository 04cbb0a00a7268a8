//! A level's share of the rules: its map, and what is written about it.

use std::sync::Arc;

use super::{Goal, Ground, Layout, Look, PieceKind, Rules, Start, mark};
use crate::geometry::{Cell, Direction};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Map {
    pub width: u8,
    pub height: u8,
    /// Row by row.
    pub marks: Vec<u8>,
    /// The way that every snake starts, unless each takes its longest clear run.
    pub facing: Option<Direction>,
    pub seed: Option<u32>,
    /// Whether it is seen from the side, and things fall.
    pub gravity: bool,
    /// The steps from the head to the tail at the start. Without any, the snake unrolls.
    pub shape: Vec<Direction>,
}

/// What makes no difference to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub name: String,
    pub hint: String,
    /// Help that is shown only when it is asked for.
    pub nudge: String,
    /// Empty if there is none.
    pub solution: Vec<Direction>,
    /// `None` for the one that the map implies.
    pub look: Option<Look>,
}

impl Label {
    /// In characters.
    pub(crate) const MAX_NAME: usize = 40;
    pub(crate) const MAX_HINT: usize = 120;
    pub(crate) const MAX_SOLUTION: usize = 10_000;

    /// Whether a name, a hint or a nudge is one line of at most so many characters.
    pub(crate) fn fits(text: &str, limit: usize) -> bool {
        let is_one_line = !text.contains(|letter: char| letter.is_control() && letter != '\t');
        is_one_line && text.trim() == text && text.chars().count() <= limit
    }
}

/// Two levels are the same if their maps are, whatever their labels say.
#[derive(Debug, Eq)]
pub(crate) struct LevelData {
    pub map: Map,
    pub label: Label,
}

impl PartialEq for LevelData {
    fn eq(&self, other: &Self) -> bool {
        self.map == other.map
    }
}

/// Why a map and its keys make no game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MapFault {
    /// There is not one start for each snake.
    Starts,
    /// The mark at this position is a digit that does not stand twice.
    Tunnel(usize),
    /// There are too few apples for the goal.
    Goal,
    /// `gravity` or `shape` makes no sense with another key, a mode or a piece.
    Clash { key: &'static str, other: &'static str },
    /// The shape does not fit. `Map::body` has as much of it as does.
    Shape,
    /// The head or the crate at this position would fall at the start.
    Falls(usize),
}

impl Map {
    pub(crate) const MAX_SIDE: u8 = 50;
    const MIN_BOARD: u8 = 6;

    pub(crate) fn count(&self, wanted: u8) -> usize {
        self.marks.iter().filter(|&&mark| mark == wanted).count()
    }

    fn board_size(&self) -> u8 {
        self.width.max(self.height).max(Self::MIN_BOARD)
    }

    /// The column and the row of the board at which it begins. It lies in the middle, or with
    /// gravity on the bottom edge.
    pub(crate) fn corner(&self) -> (u8, u8) {
        let size = self.board_size();
        let spare_rows = size - self.height;
        ((size - self.width) / 2, if self.gravity { spare_rows } else { spare_rows / 2 })
    }

    /// The look of a level that names none.
    pub(crate) fn implied_look(&self) -> Look {
        if self.gravity { Look::Cliffs } else { Look::Garden }
    }

    /// The mark of a cell of the board.
    fn at(&self, cell: Cell) -> u8 {
        let (left, top) = self.corner();
        let (x, y) = (cell.x.wrapping_sub(left), cell.y.wrapping_sub(top));
        if x >= self.width || y >= self.height {
            return if self.gravity { mark::FLOOR } else { mark::WALL };
        }
        self.marks[usize::from(y) * usize::from(self.width) + usize::from(x)]
    }

    fn cells_with(&self, wanted: u8) -> impl Iterator<Item = Cell> {
        Cell::all(self.board_size()).filter(move |&cell| self.at(cell) == wanted)
    }

    fn ground(&self, cell: Cell) -> Option<Ground> {
        let mark = self.at(cell);
        if mark == mark::WALL {
            return Some(Ground::Wall);
        }
        let kind = PieceKind::with_mark(mark)?;
        let nth = kind.marks().iter().position(|&each| each == mark)?;
        Some(match kind.ground()? {
            Ground::Arrow(_) => Ground::Arrow(Direction::ALL[nth]),
            Ground::Tunnel { .. } => Ground::Tunnel {
                number: nth as u8 + 1,
                other_end: self.cells_with(mark).find(|&end| end != cell).unwrap_or(cell),
            },
            ground => ground,
        })
    }

    /// The way with the longest clear run: right first among equals, then clockwise.
    fn longest_run(&self, from: Cell, wraps: bool) -> Direction {
        let size = self.board_size();
        let run = |way: Direction| {
            let against = mark::ARROWS[way.opposite() as usize];
            let stops = |mark| {
                [mark::WALL, mark::START, against].contains(&mark)
                    || PieceKind::with_mark(mark).is_some_and(PieceKind::blocks)
            };
            let line =
                std::iter::successors(Some(from), |cell| cell.shifted(way.offset(), size, wraps));
            line.skip(1).take_while(|&cell| !stops(self.at(cell))).count()
        };
        let ways = [1, 2, 3].map(|quarters| Direction::Right.turned(quarters));
        ways.into_iter()
            .fold(Direction::Right, |best, way| if run(way) > run(best) { way } else { best })
    }

    pub(super) fn layout(&self, wraps: bool) -> Layout {
        let start = |(player, head)| {
            let given = self.shape_of(player).first().map(|neck| neck.opposite()).or(self.facing);
            let facing = given.unwrap_or_else(|| self.longest_run(head, wraps));
            Start { head, facing, laid: 1 + self.shape.len() as u8 }
        };
        let cells = Cell::all(self.board_size());
        Layout {
            ground: cells.filter_map(|cell| Some((cell, self.ground(cell)?))).collect(),
            starts: self.cells_with(mark::START).enumerate().map(start).collect(),
            shapes: [self.shape_of(0), self.shape_of(1)],
            crates: self.cells_with(PieceKind::Crate.mark()).collect(),
            apples: self.cells_with(mark::APPLE).collect(),
        }
    }
}

impl Rules {
    /// These keys on a map, as a level with no label.
    pub(crate) fn on(self, mut map: Map) -> Result<Self, MapFault> {
        let is_lone = |mark: &u8| mark::TUNNELS.contains(mark) && map.count(*mark) != 2;
        if map.count(mark::START) != self.snake_count() {
            return Err(MapFault::Starts);
        }
        if let Some(position) = map.marks.iter().rposition(is_lone) {
            return Err(MapFault::Tunnel(position));
        }
        let placed = map.count(mark::APPLE);
        let most =
            if self.apples > 0 { map.marks.len() - map.count(mark::WALL) - 1 } else { placed };
        match self.goal {
            Goal::All if placed + map.count(mark::EXIT) == 0 => return Err(MapFault::Goal),
            Goal::Apples(apples) if usize::from(apples) > most => return Err(MapFault::Goal),
            _ => {}
        }
        self.check_shape(&map)?;
        self.check_gravity(&map)?;
        // Saying what would be so anyway does not make another level.
        let goes_unsaid =
            |way| map.cells_with(mark::START).all(|head| map.longest_run(head, self.wraps) == way);
        map.facing = map.facing.filter(|&way| map.shape.is_empty() && !goes_unsaid(way));
        map.seed = map.seed.or(self.implied_seed(&map));
        Ok(self.with_unchecked_map(map))
    }

    /// The same with nothing checked, which is fit only to be drawn.
    pub(crate) fn with_unchecked_map(self, map: Map) -> Self {
        let (size, gravity) = (map.board_size(), map.gravity);
        let level = Some(Arc::new(LevelData { map, label: Label::default() }));
        Self { size, gravity, level, ..self }
    }

    /// A level that can be finished is the same game for everyone.
    pub(crate) fn implied_seed(&self, map: &Map) -> Option<u32> {
        (self.goal != Goal::None || map.count(mark::EXIT) > 0).then_some(0)
    }

    /// The same level, with another label.
    pub(crate) fn labelled(self, label: Label) -> Self {
        let level = self.level.as_ref().map(|level| {
            let look = label.look.filter(|&look| look != level.map.implied_look());
            Arc::new(LevelData { map: level.map.clone(), label: Label { look, ..label } })
        });
        Self { level, ..self }
    }

    /// The world that a game is drawn in.
    pub(crate) fn look(&self) -> Look {
        let Some(level) = &self.level else { return Look::Garden };
        level.label.look.unwrap_or(level.map.implied_look())
    }

    /// The seed of a level that has its own.
    pub(crate) fn fixed_seed(&self) -> Option<u32> {
        self.level.as_ref()?.map.seed
    }
}
