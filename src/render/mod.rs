//! A game as a list of coloured rectangles, in whole device pixels.

mod color;
mod effects;
mod floor;
mod food;
mod mode_icon;
mod modes;
mod painter;
mod pieces;
mod snake;
mod snake_palette;
mod sprites;
mod theme;
mod track;

pub(crate) use color::Color;
pub(crate) use floor::floor;
pub(crate) use mode_icon::{mode_icon, plan, portrait, specimen};
pub(crate) use painter::{Fill, Painter};
pub(crate) use snake_palette::Hue;
pub(crate) use theme::{LookPrefs, Style, Theme};

use crate::play::{Phase, Session};
use crate::world::{Board, Outcome};
use snake::{Figure, Mood};

/// The player's choices about the picture.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub theme: Theme,
    /// Whether to leave out swallows, crumbs, sparks and confetti.
    pub calm: bool,
    /// Whether to show where the autopilot is going.
    pub overlay: bool,
}

/// Everything that lies on the floor, back to front.
pub(crate) fn frame(painter: &mut Painter, session: &Session, look: Look, style: &Style) {
    let (board, look) = (session.board(), Look { calm: look.calm || style.is_plain, ..look });
    // Of two runs, the one that has ended stands still.
    let slide_of = |board: &Board| {
        if board.steps == session.position() { session.slide() as f32 } else { 1.0 }
    };
    let slide = slide_of(board);
    let live = session.live();

    for (player, _) in board.on_board() {
        Figure::new(board, player, slide, style).cast_shadow(painter);
    }
    modes::underfoot(painter, board, look.calm, style);
    pieces::draw_all(painter, board, slide, style);
    if let Some(ghost) = session.ghost_board() {
        for (player, _) in ghost.on_board() {
            let mut figure = Figure::new(ghost, player, slide_of(ghost), style);
            figure.mood = Mood::Ghostly;
            figure.draw(painter);
        }
    }
    for cell in live.and_then(|live| live.path(look.overlay)).into_iter().flatten() {
        painter.part(painter.tile(cell), sprites::PATH_DOT, style.path);
    }
    food::draw_all(painter, board, slide, style);
    if let Some(cell) = live.and_then(|live| live.tipped_cell()) {
        for part in sprites::TIP {
            painter.part(painter.tile(cell), part, style.bonus.danger);
        }
    }
    for (player, snake) in board.on_board() {
        let swallows: Vec<_> = session.effects.swallows(player).filter(|_| !look.calm).collect();
        let mut figure = Figure::new(board, player, slide, style);
        figure.swallows = &swallows;
        figure.gaze = live.and_then(|live| live.next_turn(player)).unwrap_or(snake.heading);
        figure.bump = session.effects.bump_of(player).filter(|_| !look.calm);
        figure.mood = mood(session, board, player, look);
        figure.between_pixels = session.is_moving();
        figure.draw(painter);
    }
    modes::overhead(painter, board, slide, look.calm, style);
    effects::head_marks(painter, session, look.calm, style);
    effects::countdowns(painter, board, style);
    if !look.calm && session.phase != Phase::Paused {
        effects::particles(painter, board, &session.effects, style);
    }
}

fn mood(session: &Session, board: &Board, player: usize, look: Look) -> Mood {
    if board.snakes[player].crash.is_some() {
        Mood::Crashed
    } else if board.outcome == Some(Outcome::Won) && board.winner().unwrap_or(player) == player {
        Mood::Golden(session.effects.ending().filter(|_| !look.calm).unwrap_or(1.0))
    } else if board.steps > 0 && board.outcome.is_none() && !board.snakes[player].last_step.moved {
        Mood::Resting
    } else if session.boost && session.phase == Phase::Running {
        Mood::Boosted
    } else {
        Mood::Plain
    }
}
