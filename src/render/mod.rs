//! A game as a list of coloured rectangles, in whole device pixels.

mod ambience;
mod appearance;
mod color;
mod effects;
mod fall;
mod floor;
mod food;
mod mode_icon;
mod modes;
mod outfit;
mod painter;
mod pictures;
mod pieces;
mod scenery;
mod sky;
mod snake;
mod sprites;
mod terrain;
mod theme;
mod track;
mod world_map;

pub(crate) use appearance::Appearance;
pub(crate) use color::Color;
pub(crate) use floor::{floor, update_floor};
pub(crate) use mode_icon::mode_icon;
pub(crate) use outfit::Outfit;
pub(crate) use painter::{Fill, Painter};
pub(crate) use pictures::{plan, portrait, scene, specimen};
pub(crate) use theme::{Style, Theme};
pub(crate) use world_map::world_map;

use crate::play::{Phase, Session};
use crate::world::{Board, Outcome};
use fall::Progress;
use snake::{Figure, Mood};

/// Everything that lies on the floor, back to front.
pub(crate) fn frame(painter: &mut Painter, session: &Session, appearance: &Appearance) {
    let board = session.board();
    let style = &appearance.style(&board.rules);
    let calm = appearance.calm || style.is_plain;
    // Of two runs, the one that has ended stands still.
    let progress_of = |board: &Board| match board.steps == session.position() {
        true => Progress { slide: session.slide() as f32, fall: session.fall_progress() },
        false => Progress::DONE,
    };
    let progress @ Progress { slide, .. } = progress_of(board);
    let has_effects = !calm && session.phase != Phase::Paused;
    let draw_snake = |painter: &mut Painter, figure: Figure, landing| match style.is_side_on {
        true => {
            let progress = progress_of(figure.board);
            fall::snake(painter, figure, progress, landing)
        }
        false => figure.draw(painter),
    };
    let live = session.live();
    let is_still = calm || session.fast_forward;
    let seconds =
        if is_still { 0.0 } else { board.time_ms() as f32 / 1000.0 + slide / board.speed() as f32 };

    ambience::on_walls(painter, &|x, y| floor::ground_at(board, x, y), seconds, style);
    if !is_still {
        ambience::fliers(painter, seconds, style);
    }
    for (player, _) in board.on_board() {
        Figure::new(board, player, slide, style).cast_shadow(painter);
    }
    modes::underfoot(painter, board, calm, style);
    pieces::draw_all(painter, board, progress, style);
    if let Some(ghost) = session.ghost_board() {
        for (player, _) in ghost.on_board() {
            let mut figure = Figure::new(ghost, player, progress_of(ghost).slide, style);
            figure.mood = Mood::Ghostly;
            draw_snake(painter, figure, None);
        }
    }
    for cell in live.and_then(|live| live.path(appearance.overlay)).into_iter().flatten() {
        painter.part(painter.tile(cell), sprites::PATH_DOT, style.path);
    }
    food::draw_all(painter, board, slide, style);
    if let Some(cell) = live.and_then(|live| live.hinted_cell()) {
        for part in sprites::HINT {
            painter.part(painter.tile(cell), part, style.bonus.danger);
        }
    }
    for (player, snake) in board.on_board() {
        let swallows: Vec<_> = session.effects.swallows(player).filter(|_| !calm).collect();
        let mut figure = Figure::new(board, player, slide, style);
        figure.swallows = &swallows;
        figure.gaze = live.and_then(|live| live.next_turn(player)).unwrap_or(snake.heading);
        figure.bump = session.effects.bump_of(player).filter(|_| !calm);
        figure.mood = mood(session, board, player, calm);
        figure.between_pixels = session.is_moving();
        draw_snake(painter, figure, session.effects.landing().filter(|_| has_effects));
    }
    if style.is_side_on {
        ambience::water(painter, seconds, style);
    }
    modes::overhead(painter, board, slide, calm, style);
    effects::head_marks(painter, session, calm, style);
    effects::countdowns(painter, board, style);
    if has_effects {
        fall::impacts(painter, &session.effects);
        effects::particles(painter, board, &session.effects, style);
    }
}

fn mood(session: &Session, board: &Board, player: usize, calm: bool) -> Mood {
    if board.snakes[player].crash.is_some() {
        Mood::Crashed
    } else if board.outcome == Some(Outcome::Won) && board.winner().unwrap_or(player) == player {
        Mood::Golden(session.effects.ending().filter(|_| !calm).unwrap_or(1.0))
    } else if board.steps > 0 && board.outcome.is_none() && !board.snakes[player].last_step.moved {
        Mood::Resting
    } else if session.boost && session.phase == Phase::Running {
        Mood::Boosted
    } else {
        Mood::Plain
    }
}
