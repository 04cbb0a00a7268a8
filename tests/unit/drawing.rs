//! What is drawn, in every theme.

use super::kit::bots::{forager, tourist};
use super::kit::{Chance, Picture, press, session, wait};
use crate::play::{Identity, Phase, Session};
use crate::render::Theme;
use crate::replay::Run;
use crate::world::{Apple, Board, Cell, Direction, Drift, Food, FoodKind, Item};

/// Well away from the snake.
const SPOT: Cell = Cell { x: 2, y: 2 };
const CONFETTI_PINK: u32 = 0xea4c_93ff;

fn stepped(rules: &str, moves: &str) -> Session {
    let mut game = session(rules);
    for index in 0..moves.len() {
        press(&mut game, &moves[index..=index]);
        game.step();
    }
    game
}

/// Plays in frames of 25 ms, and shows `check` the game before and after each.
fn film(
    mut game: Session,
    frames: u32,
    mut bot: impl FnMut(&Board, usize) -> Direction,
    mut check: impl FnMut(&Session, &Session),
) {
    for _ in 0..frames {
        let before = game.clone();
        if game.phase == Phase::Ready || game.slide() > 0.7 {
            game.turn(0, bot(game.board(), 0));
        }
        game.advance(25.0);
        check(&before, &game);
    }
}

#[test]
fn folded_rows_are_joined_along_the_path_and_parted_across_it() {
    // From the tail: (10,10) (10,9) (11,9) (11,10) (12,10), so (11,10) lies beside (10,10).
    let game = stepped("length=5", "URDR");
    for &theme in Theme::ALL {
        let picture = Picture::of(&game, theme);
        let border = |y| [picture.at(219, y), picture.at(220, y)];
        let (joined, parted) = (border(190), border(210));
        assert!(!joined.contains(&0), "{theme:?}");
        assert!(parted.iter().any(|color| !joined.contains(color)), "{theme:?}");
    }
}

#[test]
fn every_item_and_each_head_has_a_shape_of_its_own() {
    let apple =
        |pair, drift| Food::new(Item::Apple(Apple { pair, drift, ..Apple::default() }), SPOT);
    let mut items: Vec<_> =
        FoodKind::ALL.iter().map(|&kind| ("", Food::plain(kind, SPOT))).collect();
    items.extend([
        ("", apple(Some(0), None)),
        ("", apple(Some(1), None)),
        ("", apple(None, Some(Drift { heading: Direction::Right, moved: false }))),
        ("modes=twin", apple(None, None)),
    ]);
    for &theme in Theme::ALL {
        let mut shapes = Vec::new();
        for &(rules, food) in &items {
            let mut run = Run::new(rules, 1).unwrap();
            run.world.board.food = vec![food];
            shapes.push(Picture::of(&Session::new(run, Identity::default()), theme).shape(SPOT));
        }
        let pair = session("players=2&length=5");
        for snake in &pair.board().snakes {
            shapes.push(Picture::of(&pair, theme).shape(snake.head()));
        }
        shapes.push(Picture::of(&pair, theme).shape(pair.board().snakes[0].body[1].cell));
        for (place, shape) in shapes.iter().enumerate() {
            assert!(!shapes[..place].contains(shape), "item {place} in {theme:?}");
        }
    }
}

#[test]
fn an_apple_stays_in_view_until_the_head_covers_it() {
    let apple = Cell { x: 5, y: 5 };
    let mut game = stepped("", "UUUUULLLL");
    let far_side = |game: &Session| Picture::of(game, Theme::Classic).tile(apple)[12 * 20 + 4];
    let red = far_side(&game);
    wait(&mut game, 125 + 60);
    assert_eq!(game.board().snakes[0].score, 1);
    assert_eq!(far_side(&game), red);
    wait(&mut game, 60);
    assert_ne!(far_side(&game), red);
}

#[test]
fn confetti_falls_for_a_person_and_not_for_a_rival() {
    for (steerer, is_falling) in [("rival=easy", false), ("rival=none", true)] {
        let mut game = session(&format!("players=2&{steerer}&goal=1&body=pass&edges=wrap&seed=1"));
        game.step();
        while game.phase != Phase::Over {
            game.turn(1, forager(game.board(), 1));
            wait(&mut game, 125);
        }
        assert_eq!(game.board().winner(), Some(1));
        wait(&mut game, 800);
        let picture = Picture::lively(&game, Theme::Classic);
        let has_pink = (0..400).any(|y| (0..400).any(|x| picture.at(x, y) == CONFETTI_PINK));
        assert_eq!(has_pink, is_falling, "{steerer}");
    }
}

#[test]
fn a_crash_is_marked_on_the_side_that_was_hit() {
    let game = stepped("size=6", "UUUU");
    for &theme in Theme::ALL {
        let picture = Picture::of(&game, theme);
        let (hit, back) = (picture.at(70, 0), picture.at(70, 16));
        assert!(hit != 0 && back != 0 && hit != back, "{theme:?}");
    }
}

#[test]
fn nothing_streaks_across_the_board_through_an_edge_or_a_portal() {
    for &theme in Theme::ALL {
        let (mut jumps, mut last_board) = (0, session("").board().clone());
        film(session("size=12&edges=wrap&modes=portal"), 250, forager, |before, game| {
            let (board, picture) = (game.board(), Picture::of(game, theme));
            jumps += u32::from(board.snakes[0].last_step.jumped());
            if before.board().steps < board.steps {
                last_board = before.board().clone();
            }
            let mut things = Vec::new();
            for board in [board, &last_board] {
                things
                    .extend(board.snakes[0].cells().chain(board.food.iter().map(|food| food.cell)));
            }
            for cell in board.grid.cells() {
                let is_near = things.iter().any(|&thing| board.grid.distance(cell, thing) <= 1);
                assert!(
                    is_near || picture.is_bare(cell),
                    "{cell:?} at step {} in {theme:?}",
                    board.steps
                );
            }
        });
        assert!(jumps > 0);
    }
}

#[test]
fn the_outline_does_not_jump_when_head_and_tail_swap() {
    let mut swaps = 0;
    film(session("size=10&modes=twin&length=5"), 600, forager, |before, game| {
        if game.board().snakes[0].last_step.swapped {
            swaps += 1;
            let [before, now] = [before, game].map(|game| Picture::of(game, Theme::Classic));
            // The new apple, and the taper that changes ends, come to less than two cells.
            assert!(before.outline_change(&now) < 2 * 400, "at step {}", game.board().steps);
        }
    });
    assert!(swaps > 0);
}

#[test]
fn boost_shows_at_once_and_moves_nothing() {
    let mut game = session("preset=go");
    press(&mut game, "R");
    wait(&mut game, 80);
    let (plain, slide) = (Picture::of(&game, Theme::Classic), game.slide());
    game.boost = true;
    let boosted = Picture::of(&game, Theme::Classic);
    assert!(boosted != plain);
    assert_eq!(game.slide(), slide);
    assert!(plain.outline_change(&boosted) < 40);
}

#[test]
fn any_game_can_be_drawn_at_any_moment() {
    for seed in 0..150 {
        let mut chance = Chance::new(seed);
        let (rules, theme) = (chance.rules(10), chance.pick(Theme::ALL));
        film(Session::new(Run::start(rules, seed), Identity::default()), 60, tourist, |_, game| {
            let (picture, snake) = (Picture::of(game, theme), &game.board().snakes[0]);
            let is_drawn = |cell| picture.tile(cell).iter().any(|&color| color != 0);
            assert!(
                game.slide() < 0.5 || snake.has_left() || is_drawn(snake.head()),
                "seed {seed}"
            );
        });
    }
}
