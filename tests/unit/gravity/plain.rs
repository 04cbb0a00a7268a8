//! A second implementation of gravity, from docs/levels.md alone. It shares nothing with the game.

use std::collections::{BTreeSet, HashSet};

pub(super) type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// Without the start and the crates. Apples, keys and doors go from it as they are used.
    rows: Vec<Vec<u8>>,
    pub body: Vec<Point>,
    pub crates: BTreeSet<Point>,
    pub keys: u16,
    /// The letter that would turn the head back on its neck.
    back: char,
    pub outcome: Option<&'static str>,
}

fn toward((x, y): Point, way: char) -> Point {
    match way {
        'U' => (x, y - 1),
        'D' => (x, y + 1),
        'L' => (x - 1, y),
        _ => (x + 1, y),
    }
}

impl Position {
    /// The start, unless the level has a fault. The map must be square.
    pub(super) fn new(shape: &str, rows: &[Vec<u8>]) -> Option<Self> {
        let (rows, back, crates) = (rows.to_vec(), shape.chars().next()?, BTreeSet::new());
        let mut start = Self { rows, body: vec![], crates, keys: 0, back, outcome: None };
        start.body = start.all(b'@');
        for way in shape.chars() {
            let next = toward(*start.body.last()?, way);
            let is_free = b".E_K".contains(&start.at(next)?) && !start.body.contains(&next);
            start.body.push(is_free.then_some(next)?);
        }
        start.crates = start.all(b'C').into_iter().collect();
        [start.all(b'@'), start.all(b'C')].concat().into_iter().for_each(|at| start.clear(at));
        let has_aim = start.all(b'E').len() + start.all(b'*').len() > 0;
        let rests = start.loose() == (false, vec![]);
        (rests && has_aim && start.all(b'1').len() != 1).then_some(start)
    }

    fn at(&self, (x, y): Point) -> Option<u8> {
        self.rows.get(y as usize)?.get(x as usize).copied()
    }

    pub(super) fn all(&self, mark: u8) -> Vec<Point> {
        let rows = (0..).zip(&self.rows);
        let cells = rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &it)| ((x, y), it)));
        cells.filter(|&(_, it)| it == mark).map(|(at, _)| at).collect()
    }

    fn clear(&mut self, (x, y): Point) {
        self.rows[y as usize][x as usize] = b'.';
    }

    fn is_taken(&self, at: Point) -> bool {
        self.body.contains(&at) || self.crates.contains(&at)
    }

    fn is_solid(&self, at: Point) -> bool {
        match self.at(at) {
            Some(b'=') => !self.is_taken(at) && !self.all(b'_').iter().all(|&it| self.is_taken(it)),
            mark => mark.is_some_and(|mark| b"#*D1".contains(&mark)),
        }
    }

    /// Whether the snake would fall, and the crates that would. Support spreads from the ground.
    fn loose(&self) -> (bool, Vec<Point>) {
        let mut held: Vec<Point> = Vec::new();
        loop {
            let rests =
                |&at: &Point| self.is_solid(toward(at, 'D')) || held.contains(&toward(at, 'D'));
            let in_tunnel = self.body.iter().any(|&at| self.at(at) == Some(b'1'));
            let snake_rests = self.outcome.is_some() || in_tunnel || self.body.iter().any(rests);
            let (mut now, loose): (Vec<_>, Vec<_>) = self.crates.iter().copied().partition(rests);
            now.extend(self.body.iter().filter(|_| snake_rests));
            if now.len() == held.len() {
                return (!snake_rests, loose);
            }
            held = now;
        }
    }

    /// The position after a key, or `None` if that is refused.
    pub(super) fn after(&self, way: char) -> Option<Self> {
        let (mut next, mut head) = (self.clone(), toward(self.body[0], way));
        let mark = self.at(head).filter(|_| way != self.back && !self.body.contains(&head))?;
        match mark {
            _ if next.crates.remove(&head) => {
                let to = toward(head, way);
                let is_air = self.at(to)? != b'X' && !self.is_solid(to) && !self.is_taken(to);
                next.crates.insert(is_air.then_some(to)?);
            }
            b'*' => next.clear(head),
            b'D' => {
                next.keys = self.keys.checked_sub(1)?;
                next.clear(head);
            }
            b'1' => head = self.all(b'1').into_iter().find(|&end| end != head)?,
            _ if mark == b'X' || self.is_solid(head) => return None,
            _ => {}
        }
        if self.body.contains(&head) {
            return None;
        }
        next.body.insert(0, head);
        next.body.truncate(self.body.len() + usize::from(mark == b'*'));
        next.back = "DULR".chars().nth("UDRL".find(way)?)?;
        while next.drop_one_cell() {}
        Some(next)
    }

    /// Says whether anything is left to do.
    fn drop_one_cell(&mut self) -> bool {
        let head = self.body[0];
        if self.at(head) == Some(b'K') {
            self.keys += 1;
            self.clear(head);
        }
        if self.all(b'*').is_empty() && (self.at(head) == Some(b'E') || self.all(b'E').is_empty()) {
            self.outcome = Some("won");
        }
        let (snake_falls, crates) = self.loose();
        let under: Vec<_> = self.body.iter().map(|&at| self.at(toward(at, 'D'))).collect();
        if snake_falls && (under.contains(&Some(b'X')) || under.contains(&None)) {
            self.outcome = Some(if under.contains(&Some(b'X')) { "thorn" } else { "fell" });
            return true;
        }
        self.crates.retain(|at| !crates.contains(at));
        for to in crates.iter().map(|&at| toward(at, 'D')) {
            if self.at(to).is_some_and(|mark| mark != b'X') {
                self.crates.insert(to);
            }
        }
        self.body.iter_mut().for_each(|at| at.1 += i32::from(snake_falls));
        snake_falls || !crates.is_empty()
    }

    /// The fewest steps that win, `Some(None)` if none do, and `None` past so many positions.
    pub(super) fn par(&self, limit: usize) -> Option<Option<usize>> {
        let (mut layer, mut seen) = (vec![self.clone()], HashSet::new());
        for steps in 1.. {
            let from = |position: &Self| ['U', 'R', 'D', 'L'].map(|way| position.after(way));
            layer = layer.iter().flat_map(from).flatten().collect();
            if layer.iter().any(|position| position.outcome == Some("won")) {
                return Some(Some(steps));
            }
            layer.retain(|position| position.outcome.is_none() && seen.insert(position.clone()));
            if layer.is_empty() || seen.len() > limit {
                break;
            }
        }
        layer.is_empty().then_some(None)
    }
}
