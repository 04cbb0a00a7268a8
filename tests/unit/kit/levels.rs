//! Levels for tests: drawn ones, and random ones.
//!
//! A picture has a level's map on the left, and the board after some moves on the right. There `A`
//! and `B` are heads, `o` is body, `%` is a shed skin, and `/` is an open gate.

use super::{Chance, assert_sound, directions};
use crate::level::Level;
use crate::replay::Run;
use crate::rules::{Key, mark};
use crate::world::{Board, Cell, Ground, Load, PieceKind};

/// A level from lines that `;` parts.
#[track_caller]
pub(crate) fn level(text: &str) -> Level {
    Level::parse(&text.replace(';', "\n")).unwrap_or_else(|error| panic!("{error}"))
}

/// Makes moves such as `"RRU"`, or `"RR LL"` for two players.
pub(crate) fn after(level: &Level, moves: &str) -> Run {
    let moves: Vec<Vec<_>> = moves.split(' ').map(|own| directions(own).collect()).collect();
    let mut run = level.start(0);
    for step in 0..moves[0].len() {
        run.step(&moves.iter().map(|own| own[step]).collect::<Vec<_>>());
        assert_sound(run.board());
    }
    run
}

/// Checks a picture, and returns the board after the moves. There are no random apples.
#[track_caller]
pub(crate) fn play(keys: &str, moves: &str, picture: &str) -> Board {
    let side = |which| -> Vec<String> {
        let rows = picture.trim().lines().filter_map(|line| line.split('|').nth(which));
        rows.map(|row| row.replace(' ', "")).collect()
    };
    let (map, expected) = (side(0), side(1));
    let board = after(&level(&format!("apples: 0;{keys};{}", map.join(";"))), moves).world.board;
    let (left, top) = board.rules.level.as_ref().unwrap().map.corner();
    let [left, top] = [left, top].map(usize::from);
    let row = |y| -> String {
        let cells = (left..left + map[0].len()).map(|x| Cell { x: x as u8, y: y as u8 });
        cells.map(|cell| char::from(mark_at(&board, cell))).collect()
    };
    let found: Vec<_> = (top..top + map.len()).map(row).collect();
    assert!(found == expected, "expected:\n{}\nfound:\n{}", expected.join("\n"), found.join("\n"));
    board
}

pub(crate) fn cliff_text(shape: &str, rows: &[Vec<u8>]) -> String {
    format!("gravity: on\nshape: {shape}\n{}", String::from_utf8_lossy(&rows.join(&b'\n')))
}

fn mark_at(board: &Board, cell: Cell) -> u8 {
    if let Some(player) = board.snakes.iter().position(|snake| snake.head() == cell) {
        return b'A' + player as u8;
    }
    match (board.grid.load(cell), board.grid.ground(cell)) {
        _ if board.grid.is_covered(cell) => b'o',
        (Load::Food, _) => mark::APPLE,
        (Load::Crate, _) => PieceKind::Crate.mark(),
        (_, Ground::Open) => mark::FLOOR,
        (_, Ground::Wall | Ground::Block) => mark::WALL,
        (_, Ground::Skin) => b'%',
        (_, Ground::Gate { open: true }) => b'/',
        (_, Ground::Arrow(way)) => mark::ARROWS[way as usize],
        (_, Ground::Tunnel { number, .. }) => b'0' + number,
        (_, ground) => ground.piece().unwrap().mark(),
    }
}

impl Chance {
    /// The shape and the rows of a level with gravity, which may have a fault. Besides the six
    /// plain marks it has some of `pieces`, and a tunnel if those have a `1`.
    pub(crate) fn cliff(&mut self, pieces: &str) -> (String, Vec<Vec<u8>>) {
        let side = 6 + self.below(3);
        let palette = format!("{}#########XX{}", ".".repeat(32), pieces.replace('1', ""));
        let mut cell = |_| self.pick(palette.as_bytes());
        let mut rows: Vec<Vec<_>> = (0..side).map(|_| (0..side).map(&mut cell).collect()).collect();
        let tunnel = if pieces.contains('1') && self.one_in(2) { "11" } else { "" };
        for mark in format!("{}E{tunnel}@", "*".repeat(self.below(4))).bytes() {
            rows[self.below(side)][self.below(side)] = mark;
        }
        ((0..=self.below(4)).map(|_| self.pick(&['U', 'R', 'D', 'L'])).collect(), rows)
    }

    /// The same, without a fault.
    pub(crate) fn cliff_level(&mut self, pieces: &str) -> Level {
        loop {
            let (shape, rows) = self.cliff(pieces);
            if let Ok(level) = Level::parse(&cliff_text(&shape, &rows)) {
                return level;
            }
        }
    }

    /// A level of any pieces and modes, with sides of 3 to `max_side`.
    pub(crate) fn level(&mut self, max_side: usize, snakes: usize) -> Level {
        loop {
            let [width, height] = [(); 2].map(|()| 3 + self.below(max_side - 2));
            let palette = b"..........................###***ECC_=KD^>v<X";
            let mut marks: Vec<_> = (0..width * height).map(|_| self.pick(palette)).collect();
            let tunnels = &b"1199"[..2 * self.below(3)];
            // A start too many is for a mirror image.
            let starts = snakes + usize::from(self.one_in(3));
            for &mark in tunnels.iter().chain(&vec![mark::START; starts]) {
                let at = self.below(marks.len());
                marks[at] = mark;
            }
            let mut text = format!("name: Ход {}\n", self.number());
            for &key in Key::ALL
                .iter()
                .filter(|&&key| ![Key::Players, Key::People, Key::Rival].contains(&key))
            {
                if let Some(domain) = key.level_domain().filter(|_| self.one_in(3)) {
                    let is_a_count =
                        [Key::Length, Key::Apples, Key::Goal, Key::Time].contains(&key);
                    let value =
                        if is_a_count { self.below(5) as u32 } else { self.value_of(key, domain) };
                    text += &format!("{}: {}\n", key.name(), domain.write(value));
                }
            }
            text += self.pick(&[
                "",
                "",
                "",
                "seed: 9\n",
                "facing: up\n",
                "hint: a = b: c\n",
                "shape: LU\n",
                "look: temple\n",
            ]);
            marks
                .chunks(width)
                .for_each(|row| text += &format!("{}\n", String::from_utf8_lossy(row)));
            if let Some(level) = Level::parse(&text)
                .ok()
                .filter(|level| usize::from(level.start(0).board().rules.players) == snakes)
            {
                return level;
            }
        }
    }
}
