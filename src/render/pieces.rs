//! A level's pieces. What never moves goes into the floor's layer, and the rest into each frame.

use super::color::{INK_BLACK, WHITE, rgb};
use super::fall::Progress;
use super::painter::Rect;
use super::sprites::{self, Ink, Palette, Sprite};
use super::track::Link;
use super::{Color, Painter, Style, modes};
use crate::world::{Board, Cell, Direction, Ground, Load, PieceKind, Snake, Touch};

const WOOD: Palette =
    Palette::of(rgb(0xcf914f)).with(Ink::Dark, rgb(0x55311a)).with(Ink::Accent, rgb(0xa46c35));
const STEEL: Palette =
    Palette::of(rgb(0xb9c2d0)).with(Ink::Dark, rgb(0x23222e)).with(Ink::Shade, rgb(0x767e94));
const HALO: Color = rgb(0xffd83c);
/// How far into its slide something has come when it presses a plate or picks up a key.
const ARRIVAL: f32 = 0.6;

/// One cell's piece, less the parts that move.
pub(super) fn fixture(painter: &mut Painter, tile: Rect, ground: Ground, style: &Style) {
    let bonus = &style.bonus;
    match ground {
        Ground::Open
        | Ground::Wall
        | Ground::Block
        | Ground::Skin
        | Ground::Exit
        | Ground::Plate => {}
        Ground::Gate { .. } => {
            painter.sprite(tile, sprites::GATE_SOCKETS, &Palette::of(bonus.fast))
        }
        Ground::Key => key(painter, painter.enlarged(tile), style),
        Ground::Door => painter.sprite(tile, sprites::DOOR, &Palette::of(bonus.gold)),
        Ground::Thorn => thorn(painter, tile, Some(Direction::Up)),
        Ground::Arrow(way) => {
            painter.sprite_facing(tile, sprites::ARROW, &Palette::of(bonus.slow), way)
        }
        Ground::Tunnel { number, .. } => {
            painter.part(tile, [2, 2, 18, 18], INK_BLACK);
            tunnel_rim(painter, tile, number, style);
            digit(painter, tile, number);
        }
    }
}

/// What lies under the snakes and changes.
pub(super) fn draw_all(painter: &mut Painter, board: &Board, progress: Progress, style: &Style) {
    let (slide, dropped) = (progress.slide, progress.dropped(board));
    let is_in_air = |cells: u8| dropped < cells.into();
    let has_landed = |cell: Cell| {
        let mut falls = board.fall.crates.iter().filter(|fall| fall.to == cell && !fall.is_lost);
        !falls.any(|fall| is_in_air(cell.y - fall.from.y))
    };
    let raised = if board.has_exit_just_opened() { slide } else { board.is_exit_open().into() };
    for &cell in &board.pieces.exits {
        exit(painter, painter.tile(cell), raised, style);
    }
    for &cell in &board.pieces.plates {
        let is_awaited = slide < ARRIVAL
            && board.snakes.iter().any(|snake| match snake.last_step.touch {
                Some(Touch::Pushed { to, .. }) => to == cell,
                _ => snake.last_step.moved && snake.head() == cell,
            });
        let is_laden = match board.grid.load(cell) {
            Load::Crate => has_landed(cell),
            _ => board.grid.is_covered(cell) && !is_in_air(board.fall.depth),
        };
        plate(painter, painter.tile(cell), is_laden && !is_awaited, style);
    }
    for gate in &board.pieces.gates {
        let gone = if gate.moved { progress.fall.unwrap_or(slide) } else { 1.0 };
        let is_open = board.grid.ground(gate.cell) == Ground::Gate { open: true };
        self::gate(
            painter,
            painter.tile(gate.cell),
            if is_open { gone } else { 1.0 - gone },
            style,
        );
    }
    for touch in board.snakes.iter().filter_map(|snake| snake.last_step.touch) {
        match touch {
            Touch::Entered(PieceKind::Key, cell) if slide < ARRIVAL => {
                fixture(painter, painter.tile(cell), Ground::Key, style)
            }
            // It is down before the head is over it.
            Touch::Entered(PieceKind::Door, cell) => {
                let inks = &Palette::of(style.bonus.gold);
                sink(painter, painter.tile(cell), sprites::DOOR, inks, slide / ARRIVAL);
            }
            _ => {}
        }
    }
    for &cell in &board.fall.keys {
        if is_in_air((board.fall.depth + cell.y).saturating_sub(board.snakes[0].head().y)) {
            fixture(painter, painter.tile(cell), Ground::Key, style);
        }
    }
    for fall in &board.fall.crates {
        if is_in_air(fall.to.y - fall.from.y + u8::from(fall.is_lost)) {
            let down = (dropped * painter.units(20) as f32) as i32;
            pushed(painter, board, fall.from, slide, &mut |painter, tile| {
                draw_crate(painter, tile.moved(0, down), false, style)
            });
        }
    }
    for &cell in board.pieces.crates.iter().filter(|&&cell| has_landed(cell)) {
        let has_arrived = slide >= ARRIVAL || push_to(board, cell).is_none();
        let is_home = board.grid.ground(cell) == Ground::Plate && has_arrived;
        let has_apple = board.mode_state.cargo.iter().any(|cargo| cargo.cell == cell);
        pushed(painter, board, cell, slide, &mut |painter, tile| match has_apple {
            true => modes::cargo(painter, tile, style),
            false => draw_crate(painter, tile, is_home, style),
        });
    }
}

/// Calls `draw` with the tile of a crate, which may still be on its way to its cell.
fn pushed(
    painter: &mut Painter,
    board: &Board,
    cell: Cell,
    slide: f32,
    draw: &mut dyn FnMut(&mut Painter, Rect),
) {
    match push_to(board, cell) {
        Some(link) => link.glide(painter, slide, draw),
        None => draw(painter, painter.tile(cell)),
    }
}

/// The push that brought a crate to a cell in the last step.
pub(super) fn push_to(board: &Board, cell: Cell) -> Option<Link> {
    let from = board.snakes.iter().find_map(|snake| match snake.last_step.touch {
        Some(Touch::Pushed { from, to }) if to == cell => Some(from),
        _ => None,
    })?;
    let way = *Direction::ALL.iter().find(|&&way| board.neighbour(from, way) == Some(cell))?;
    Some(Link { from, to: cell, way })
}

/// On a plate, a crate takes the plate's colour.
pub(super) fn draw_crate(painter: &mut Painter, tile: Rect, is_home: bool, style: &Style) {
    let sprite = if painter.shows_detail() { sprites::CRATE } else { sprites::SMALL_CRATE };
    let lit = Palette::of(style.bonus.fast).with(Ink::Accent, style.bonus.gold);
    painter.sprite(tile, sprite, if is_home { &lit } else { &WOOD });
}

/// A plate has the colour of the gates that it works.
pub(super) fn plate(painter: &mut Painter, tile: Rect, is_pressed: bool, style: &Style) {
    let sprite = if is_pressed { sprites::PRESSED_PLATE } else { sprites::PLATE };
    painter.sprite(painter.enlarged(tile), sprite, &Palette::of(style.bonus.fast));
}

/// A gate's bars, from standing at 0 to under the floor at 1.
pub(super) fn gate(painter: &mut Painter, tile: Rect, sunk: f32, style: &Style) {
    sink(painter, tile, sprites::GATE, &Palette::of(style.bonus.fast), sunk);
}

fn sink(painter: &mut Painter, tile: Rect, sprite: Sprite, inks: &Palette, sunk: f32) {
    let depth = ((tile.bottom - tile.top) as f32 * sunk) as i32;
    painter.clipped(tile, &mut |painter| painter.sprite(tile.moved(0, depth), sprite, inks));
}

/// A shut exit at 0. Toward 1 it lights up and its padlock drops off.
pub(super) fn exit(painter: &mut Painter, tile: Rect, raised: f32, style: &Style) {
    let tile = painter.enlarged(tile);
    // On a dark floor the outline is pale, or the black squares would look like holes.
    let edge = if style.floor().is_dark() { STEEL.color(Ink::Main) } else { INK_BLACK };
    if raised > 0.0 {
        painter.sprite(tile, sprites::HALO, &Palette::flat(HALO.faded(0.3 * raised)));
    }
    // Behind the padlock the flag is pale, or the two would run together.
    let dark = |ink| STEEL.color(Ink::Main).mix(ink, raised);
    let inks = WOOD.with(Ink::Dark, dark(edge)).with(Ink::Black, dark(INK_BLACK));
    painter.sprite(tile, sprites::FLAG, &inks);
    painter.sprite(tile, sprites::POLE, &WOOD);
    sink(painter, tile, sprites::PADLOCK, &STEEL.with(Ink::Accent, style.bonus.danger), raised);
}

/// Thorns that point one way, or else all ways.
pub(super) fn thorn(painter: &mut Painter, tile: Rect, way: Option<Direction>) {
    let sprite = if way.is_some() { sprites::THORNS } else { sprites::BURR };
    painter.sprite_facing(tile, sprite, &STEEL, way.unwrap_or(Direction::Right));
}

pub(super) fn key(painter: &mut Painter, tile: Rect, style: &Style) {
    painter.sprite(tile, sprites::KEY, &Palette::of(style.bonus.gold));
}

/// How many keys a snake is seen to carry.
pub(super) fn keys_in_view(snake: &Snake, slide: f32) -> usize {
    let is_awaited =
        slide < ARRIVAL && matches!(snake.last_step.touch, Some(Touch::Entered(PieceKind::Key, _)));
    usize::from(snake.keys) - usize::from(is_awaited)
}

pub(super) fn tunnel_rim(painter: &mut Painter, tile: Rect, number: u8, style: &Style) {
    let colors = style.bonus.portals;
    let color = colors[usize::from(number - 1) % colors.len()];
    painter.sprite(tile, sprites::TUNNEL_RIM, &Palette::of(color));
}

/// A number from 1 to 9, in three columns of five dots.
pub(super) fn digit(painter: &mut Painter, tile: Rect, number: u8) {
    // Each octal figure is a row.
    const DIGITS: [u16; 9] =
        [0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];
    let dots = DIGITS[usize::from(number) - 1];
    for dot in (0..15).filter(|dot| dots >> (14 - dot) & 1 == 1) {
        let (left, top) = (7 + dot % 3 * 2, 5 + dot / 3 * 2);
        painter.part(tile, [left, top, left + 2, top + 2], WHITE);
    }
}
