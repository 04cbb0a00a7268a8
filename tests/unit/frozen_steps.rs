//! Games that must go the same way at every step, and levels whose links must open the same.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::frozen::{GRAVITY_STEPS, MODE_STEPS};
use super::kit::outcome;
use crate::level::Level;
use crate::replay::{Playback, Record, Run};
use crate::rules::Mode;
use crate::world::{Board, Cell};

/// All that a player sees of a board.
fn sight(board: &Board) -> String {
    fn list(cells: impl Iterator<Item = Cell>) -> String {
        cells.map(|cell| format!("{},{}", cell.x, cell.y)).collect::<Vec<_>>().join(",")
    }
    let snakes =
        board.snakes.iter().map(|snake| format!("{}:{}", snake.score, list(snake.cells())));
    let food = board.food.iter().map(|food| (food.kind.name(), food.cell));
    let things = food.chain(board.pieces().map(|piece| (piece.kind.name(), piece.cell)));
    let things = things.map(|(kind, cell)| format!("{kind}:{},{}", cell.x, cell.y));
    let winner = board.winner().map_or(String::new(), |player| player.to_string());
    let rest = [list(board.walls()), outcome(board).unwrap_or("").into(), winner];
    snakes.chain(things).chain(rest).collect::<Vec<_>>().join(";")
}

/// The CRC-32 of the sight of each step, the start included.
fn digest(link: &str, sight: fn(&Board) -> String) -> String {
    let (crc, record) = (Crc::<u32>::new(&CRC_32_ISO_HDLC), Record::from_text(link).unwrap());
    let (mut digest, mut playback) = (crc.digest(), Playback::new(record.clone()));
    for step in 0..=record.steps {
        playback.seek(step).unwrap();
        digest.update(sight(playback.board()).as_bytes());
    }
    format!("{:08x}", digest.finalize())
}

#[test]
fn every_step_is_as_it_was() {
    let games = [
        include_str!("../frozen/steps.txt"),
        include_str!("../frozen/level-steps.txt"),
        include_str!("../frozen/seat-steps.txt"),
        GRAVITY_STEPS,
    ];
    for (link, expected) in games.concat().lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(digest(link, sight), expected, "{link}");
        assert_eq!(Run::from_replay(link).unwrap().replay(), link);
    }
}

#[test]
fn every_step_of_the_later_modes_is_as_it_was() {
    // What `ramp` and `shields` do is in no cell.
    let closer_sight = |board: &Board| {
        if !board.rules.has(Mode::Ramp) && !board.rules.has(Mode::Shields) {
            return sight(board);
        }
        let shields: Vec<_> = board.food.iter().map(|food| board.shields_at(food.cell)).collect();
        format!("{};{}{shields:?}", sight(board), board.time_ms())
    };
    for (link, expected) in MODE_STEPS.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(digest(link, closer_sight), expected, "{link}");
    }
}

#[test]
fn every_level_link_opens_as_its_text() {
    for entry in include_str!("../frozen/levels.txt").split("#level=").skip(1) {
        let (code, text) = entry.split_once('\n').unwrap();
        let [opened, typed] = [code, text].map(|text| Level::parse(text).unwrap());
        assert_eq!((opened.to_string().trim(), &*typed.code()), (text.trim(), code));
    }
}
