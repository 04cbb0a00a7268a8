//! A level's share of the rules: its map, and what is written about it.

use std::sync::Arc;

use super::{Goal, Ground, Layout, Rules, Start};
use crate::geometry::{Cell, Direction};

/// The characters of a map. Letters are in upper case, but for the arrow.
pub(crate) mod mark {
    pub(crate) const FLOOR: u8 = b'.';
    pub(crate) const WALL: u8 = b'#';
    pub(crate) const START: u8 = b'@';
    pub(crate) const APPLE: u8 = b'*';
    pub(crate) const EXIT: u8 = b'E';
    pub(crate) const CRATE: u8 = b'C';
    pub(crate) const PLATE: u8 = b'_';
    pub(crate) const GATE: u8 = b'=';
    pub(crate) const KEY: u8 = b'K';
    pub(crate) const DOOR: u8 = b'D';
    /// In the order of `Direction::ALL`.
    pub(crate) const ARROWS: &[u8] = b"^>v<";
    pub(crate) const TUNNELS: &[u8] = b"123456789";
    pub(crate) const ALL: &[u8] = b".#@*EC_=KD^>v<123456789";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    pub width: u8,
    pub height: u8,
    /// Row by row.
    pub marks: Vec<u8>,
    /// The way that every snake starts, unless each takes its longest clear run.
    pub facing: Option<Direction>,
    pub seed: Option<u32>,
}

/// What makes no difference to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub name: String,
    pub hint: String,
    /// Empty if there is none.
    pub solution: Vec<Direction>,
}

impl Label {
    /// In characters.
    pub(crate) const MAX_NAME: usize = 40;
    pub(crate) const MAX_HINT: usize = 120;
    pub(crate) const MAX_SOLUTION: usize = 10_000;

    /// Whether a name or a hint is one line of at most so many characters.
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
pub(crate) enum Flaw {
    /// There is not one start for each snake.
    Starts,
    /// The mark at this position is a digit that does not stand twice.
    Tunnel(usize),
    Goal,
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

    /// The column and the row of the board at which it begins, to lie in the middle.
    pub(crate) fn corner(&self) -> (u8, u8) {
        let size = self.board_size();
        ((size - self.width) / 2, (size - self.height) / 2)
    }

    /// The mark of a cell of the board.
    fn at(&self, cell: Cell) -> u8 {
        let (left, top) = self.corner();
        let (x, y) = (cell.x.wrapping_sub(left), cell.y.wrapping_sub(top));
        if x >= self.width || y >= self.height {
            return mark::WALL;
        }
        self.marks[usize::from(y) * usize::from(self.width) + usize::from(x)]
    }

    fn cells_with(&self, wanted: u8) -> impl Iterator<Item = Cell> {
        Cell::all(self.board_size()).filter(move |&cell| self.at(cell) == wanted)
    }

    fn ground(&self, cell: Cell) -> Option<Ground> {
        Some(match self.at(cell) {
            mark::WALL => Ground::Wall,
            mark::EXIT => Ground::Exit,
            mark::PLATE => Ground::Plate,
            mark::GATE => Ground::Gate { open: false },
            mark::KEY => Ground::Key,
            mark::DOOR => Ground::Door,
            digit if mark::TUNNELS.contains(&digit) => Ground::Tunnel {
                number: digit - b'0',
                other_end: self.cells_with(digit).find(|&end| end != cell).unwrap_or(cell),
            },
            other => {
                let way = mark::ARROWS.iter().position(|&arrow| arrow == other)?;
                Ground::Arrow(Direction::ALL[way])
            }
        })
    }

    /// The way with the longest clear run: right first among equals, then clockwise.
    fn longest_run(&self, from: Cell, wraps: bool) -> Direction {
        let size = self.board_size();
        let run = |way: Direction| {
            let against = mark::ARROWS[way.opposite() as usize];
            let stops = [mark::WALL, mark::START, mark::CRATE, mark::GATE, mark::DOOR, against];
            let line =
                std::iter::successors(Some(from), |cell| cell.shifted(way.offset(), size, wraps));
            line.skip(1).take_while(|&cell| !stops.contains(&self.at(cell))).count()
        };
        let ways = [1, 2, 3].map(|quarters| Direction::Right.turned(quarters));
        ways.into_iter()
            .fold(Direction::Right, |best, way| if run(way) > run(best) { way } else { best })
    }

    pub(super) fn layout(&self, wraps: bool) -> Layout {
        let start = |head| {
            let facing = self.facing.unwrap_or_else(|| self.longest_run(head, wraps));
            Start { head, facing, laid: 1 }
        };
        let cells = Cell::all(self.board_size());
        Layout {
            ground: cells.filter_map(|cell| Some((cell, self.ground(cell)?))).collect(),
            starts: self.cells_with(mark::START).map(start).collect(),
            crates: self.cells_with(mark::CRATE).collect(),
            apples: self.cells_with(mark::APPLE).collect(),
        }
    }
}

impl Rules {
    /// These keys on a map, as a level with no label.
    pub(crate) fn on(self, mut map: Map) -> Result<Self, Flaw> {
        let is_lone = |mark: &u8| mark::TUNNELS.contains(mark) && map.count(*mark) != 2;
        if map.count(mark::START) != self.seats().len() {
            return Err(Flaw::Starts);
        }
        if let Some(position) = map.marks.iter().rposition(is_lone) {
            return Err(Flaw::Tunnel(position));
        }
        let placed = map.count(mark::APPLE);
        let most =
            if self.apples > 0 { map.marks.len() - map.count(mark::WALL) - 1 } else { placed };
        match self.goal {
            Goal::All if placed + map.count(mark::EXIT) == 0 => return Err(Flaw::Goal),
            Goal::Apples(apples) if usize::from(apples) > most => return Err(Flaw::Goal),
            _ => {}
        }
        // Saying what would be so anyway does not make another level.
        let goes_unsaid =
            |way| map.cells_with(mark::START).all(|head| map.longest_run(head, self.wraps) == way);
        map.facing = map.facing.filter(|&way| !goes_unsaid(way));
        map.seed = map.seed.or(self.implied_seed(&map));
        Ok(self.sketched(map))
    }

    /// The same with nothing checked, which is fit only to be drawn.
    pub(crate) fn sketched(self, map: Map) -> Self {
        let size = map.board_size();
        Self { size, level: Some(Arc::new(LevelData { map, label: Label::default() })), ..self }
    }

    /// A level that can be finished is the same game for everyone.
    pub(crate) fn implied_seed(&self, map: &Map) -> Option<u32> {
        (self.goal != Goal::None || map.count(mark::EXIT) > 0).then_some(0)
    }

    /// The same level, with another label.
    pub(crate) fn labelled(self, label: Label) -> Self {
        let level =
            self.level.as_ref().map(|level| Arc::new(LevelData { map: level.map.clone(), label }));
        Self { level, ..self }
    }

    /// The seed of a level that has its own.
    pub(crate) fn fixed_seed(&self) -> Option<u32> {
        self.level.as_ref()?.map.seed
    }
}
