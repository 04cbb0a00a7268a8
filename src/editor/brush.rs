//! What a stroke does to a map.

use crate::level::Draft;
use crate::named::named;
use crate::rules::{Map, mark};
use crate::world::{Cell, Direction, PieceKind};

/// What can be painted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Brush {
    Wall,
    Apple,
    Start,
    Piece(PieceKind),
    /// An arrow has a brush for each way that it can point.
    Arrow(Direction),
    Floor,
}

impl Brush {
    /// In the order of the palette.
    pub(crate) fn all() -> Vec<Self> {
        let mut all = vec![Self::Wall, Self::Apple, Self::Start];
        for &kind in PieceKind::ALL {
            match kind {
                PieceKind::Arrow => all.extend(Direction::ALL.iter().copied().map(Self::Arrow)),
                _ => all.push(Self::Piece(kind)),
            }
        }
        all.push(Self::Floor);
        all
    }

    /// The name of its picture.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Wall => "wall".into(),
            Self::Apple => "apple".into(),
            Self::Start => "start".into(),
            Self::Piece(kind) => kind.name().into(),
            Self::Arrow(way) => ["arrow-", way.name()].concat(),
            Self::Floor => "floor".into(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|brush| brush.name() == name)
    }

    /// The marks that it paints.
    pub(crate) fn marks(self) -> &'static [u8] {
        match self {
            Self::Wall => &[mark::WALL],
            Self::Apple => &[mark::APPLE],
            Self::Start => &[mark::START],
            Self::Piece(kind) => kind.marks(),
            Self::Arrow(way) => &mark::ARROWS[way as usize..][..1],
            Self::Floor => &[mark::FLOOR],
        }
    }
}

named! {
    /// Where else a stroke lands. A variant's position has a bit for each axis that it flips.
    pub(crate) enum Mirror {
        None = "none",
        Sides = "sides",
        Ends = "ends",
        Both = "both",
    }
}

pub(crate) struct Stroke {
    pub brush: Brush,
    pub mirror: Mirror,
    /// Cells of the map, which lines join. Those beyond it count as on its edge.
    pub points: Vec<Cell>,
}

/// A position in a map's marks, and the mark for it.
type Dab = (usize, u8);

impl Stroke {
    pub(super) fn apply(&self, draft: &mut Draft) {
        let (snakes, map) = (draft.keys().snake_count(), &mut draft.map);
        let line = self.line(map);
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return };
        let holds = |map: &Map, at: usize| self.brush.marks().contains(&map.marks[at]);
        let is_on_own_kind = holds(map, self.dabs(map, &[first])[0].0);
        match self.brush {
            Brush::Start if snakes == 1 && line.len() > 1 => return draw_snake(draft, &line),
            Brush::Floor => {
                let body = map.body();
                for (at, mark) in self.dabs(map, &line) {
                    map.marks[at] = mark;
                    if let Some(nth) = body.iter().position(|&cell| cell == at) {
                        map.shape.truncate(nth.saturating_sub(1));
                    }
                }
            }
            Brush::Start if first.0 != last.0 || !is_on_own_kind => {
                let mut starts = self.dabs(map, &[last]);
                starts.truncate(snakes);
                move_starts(map, &starts, self.dabs(map, &[first])[0].0, snakes);
            }
            _ if is_on_own_kind => {
                for (at, _) in self.dabs(map, &line) {
                    if holds(map, at) {
                        map.marks[at] = mark::FLOOR;
                    }
                }
            }
            Brush::Piece(PieceKind::Tunnel) => {
                self.dabs(map, &[first, last]).into_iter().for_each(|(at, _)| dig_tunnel(map, at));
            }
            _ => self.dabs(map, &line).into_iter().for_each(|(at, mark)| map.marks[at] = mark),
        }
        map.trim_shape();
    }

    /// Every cell on the way, with no diagonal gap, and its mark. Arrows point along the line.
    fn line(&self, map: &Map) -> Vec<(Cell, u8)> {
        let mut line: Vec<(Cell, u8)> = Vec::new();
        for point in &self.points {
            let to = Cell { x: point.x.min(map.width - 1), y: point.y.min(map.height - 1) };
            let Some(&(from, mut mark)) = line.last() else {
                line.push((to, self.brush.marks()[0]));
                continue;
            };
            let mut at = from;
            while at != to {
                let way = next_way(from, at, to);
                if mark::ARROWS.contains(&mark) {
                    mark = mark::ARROWS[way as usize];
                    line.pop();
                    line.push((at, mark));
                }
                at = at.shifted(way.offset(), Map::MAX_SIDE, false).unwrap_or(to);
                line.push((at, mark));
            }
        }
        line
    }

    /// The cells, and then their reflections.
    fn dabs(&self, map: &Map, cells: &[(Cell, u8)]) -> Vec<Dab> {
        let mut dabs = Vec::new();
        for flips in (0..4).filter(|flips| flips & self.mirror as usize == *flips) {
            for &(cell, mark) in cells {
                let x = if flips & 1 == 1 { map.width - 1 - cell.x } else { cell.x };
                let y = if flips & 2 == 2 { map.height - 1 - cell.y } else { cell.y };
                if flips == 0 || !cells.iter().any(|(own, _)| *own == Cell { x, y }) {
                    dabs.push((position(map, Cell { x, y }), reflected(mark, flips)));
                }
            }
        }
        dabs
    }
}

fn position(map: &Map, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(map.width) + usize::from(cell.x)
}

/// Lays the one snake along a line, with its head at the end. Where the line comes back to itself
/// the loop is dropped, so that going back takes back a slip.
fn draw_snake(draft: &mut Draft, line: &[(Cell, u8)]) {
    let mut body: Vec<Cell> = Vec::new();
    for &(cell, _) in line {
        body.truncate(body.iter().position(|&earlier| earlier == cell).unwrap_or(body.len()));
        body.push(cell);
    }
    body.reverse();
    body.truncate(Map::MAX_SHAPE + 1);
    let map = &mut draft.map;
    for at in body.iter().map(|&cell| position(map, cell)).collect::<Vec<_>>() {
        if !Map::takes_body(map.marks[at]) {
            map.marks[at] = mark::FLOOR;
        }
    }
    let head = position(map, body[0]);
    move_starts(map, &[(head, mark::START)], head, 1);
    draft.set_shape(body.windows(2).map(|pair| next_way(pair[0], pair[0], pair[1])).collect());
}

/// The step from `at` that keeps closest to the straight line between two cells.
fn next_way(from: Cell, at: Cell, to: Cell) -> Direction {
    let span = |end: Cell| [end.x.abs_diff(from.x), end.y.abs_diff(from.y)].map(u32::from);
    let ([gone_x, gone_y], [all_x, all_y]) = (span(at), span(to));
    let goes_across = (2 * gone_x + 1) * all_y < (2 * gone_y + 1) * all_x;
    match goes_across {
        true if to.x > at.x => Direction::Right,
        true => Direction::Left,
        false if to.y > at.y => Direction::Down,
        false => Direction::Up,
    }
}

fn reflected(mark: u8, flips: usize) -> u8 {
    let Some(way) = mark::ARROWS.iter().position(|&arrow| arrow == mark) else { return mark };
    let axis = if Direction::ALL[way].offset().0 == 0 { 2 } else { 1 };
    if flips & axis == 0 { mark } else { mark::ARROWS[Direction::ALL[way].opposite() as usize] }
}

/// A snake has one start, so painting more moves them: first the one that was dragged.
fn move_starts(map: &mut Map, starts: &[Dab], dragged: usize, snakes: usize) {
    if map.marks[dragged] == mark::START {
        map.marks[dragged] = mark::FLOOR;
    }
    starts.iter().for_each(|&(at, mark)| map.marks[at] = mark);
    for at in 0..map.marks.len() {
        let is_old = map.marks[at] == mark::START && !starts.contains(&(at, mark::START));
        if is_old && map.count(mark::START) > snakes {
            map.marks[at] = mark::FLOOR;
        }
    }
}

/// Gives a lone end its partner, or else begins a tunnel, while there is a digit for one.
fn dig_tunnel(map: &mut Map, at: usize) {
    let standing = |times| mark::TUNNELS.iter().find(|&&digit| map.count(digit) == times);
    if let Some(&digit) = standing(1).or(standing(0))
        && !mark::TUNNELS.contains(&map.marks[at])
    {
        map.marks[at] = digit;
    }
}
