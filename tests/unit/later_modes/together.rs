//! What holds for every mode, whichever others are on.

use crate::autopilot::Autopilot;
use crate::level::{Level, LevelFault};
use crate::replay::Run;
use crate::rules::{Mode, Rules, RulesError};
use crate::tests::kit::bots::{choices, rambler, steer};
use crate::tests::kit::{Chance, draw, outcome, run};
use crate::world::{Board, Cell, Direction, Ground};

#[test]
fn only_these_pairs_are_refused_and_by_name() {
    let mut refused = Vec::new();
    for (place, mode) in Mode::NAMES.iter().enumerate() {
        for other in &Mode::NAMES[..place] {
            if let Err(error) = Run::new(&format!("modes={other},{mode}"), 1) {
                assert_eq!(error, RulesError::Clash { mode, other });
                refused.push(format!("{mode}+{other}"));
            }
        }
    }
    let pairs = "mirror+portal mirror+twin shields+drift shields+crates trail+big trail+zen trail+shed squeeze+zen";
    assert_eq!(refused.join(" "), pairs);
    let error = Run::new("modes=mirror&rival=easy", 1).unwrap_err();
    assert_eq!(error.to_string(), "mirror cannot be played with players");
    let error = Level::parse("name: x\nmodes: zen, trail\n@....").unwrap_err();
    assert_eq!((error.fault(), error.line()), (LevelFault::Clash, Some(2)));
}

/// Whether a cell stops a head from some side, or turns it.
fn is_in_the_way(board: &Board, cell: Cell) -> bool {
    !matches!(board.grid.ground(cell), Ground::Open | Ground::Plate)
        || board.shields_at(cell) != 0
        || board.pieces.crates.contains(&cell)
}

#[test]
fn nothing_turns_solid_near_a_head_unannounced_and_food_can_be_reached() {
    let mut seen = 0;
    for case in 0..250 {
        let rules = Chance::new(case).rules(14);
        let (mut run, mut bot) = (Run::start(rules.clone(), case), rambler(case));
        while run.board().outcome.is_none() && run.board().steps < 130 {
            let before = run.board().clone();
            run.step(&choices(&before, &mut bot));
            let board = run.board();
            for cell in board.grid.cells() {
                let is_new = is_in_the_way(board, cell) && !is_in_the_way(&before, cell);
                let is_pushed = board.heads().any(|head| board.grid.distance(head, cell) == 1)
                    && board.pieces.crates.contains(&cell);
                if is_new && !is_pushed && before.steps_until_wall(cell).is_none() {
                    seen += 1;
                    assert!(
                        board.heads().all(|head| board.grid.distance(head, cell) > 3),
                        "{rules}"
                    );
                }
            }
            // One apple's shield or crate may bar the way to the next, but never to all.
            let is_reached = board.within_reach(&|_| true);
            let mut food = board.food.iter().map(|food| is_reached[board.grid.index(food.cell)]);
            let is_fed = board.food.is_empty() || food.any(|is_reached| is_reached);
            let is_over = board.outcome.is_some();
            assert!(
                is_fed || is_over || !board.mode_state.cargo.is_empty(),
                "{rules}\n{}",
                draw(board)
            );
        }
    }
    assert!(seen > 500, "{seen}");
}

#[test]
fn a_zen_game_is_never_lost_and_never_stuck() {
    for case in 0..150 {
        let chance = &mut Chance::new(case);
        let rules = std::iter::repeat_with(|| chance.rules(8))
            .find(|rules: &Rules| rules.has(Mode::Zen))
            .unwrap();
        let mut waited = 0;
        let end = steer(Run::start(rules.clone(), case), 400, |board, player| {
            let has_moved = board.snakes.iter().any(|snake| snake.last_step.moved);
            waited = if has_moved { 0 } else { waited + u32::from(player == 0) };
            assert!(waited <= 64 + 30, "{rules}\n{}", draw(board));
            chance.pick(Direction::ALL)
        });
        assert!(end.board().snakes.iter().all(|snake| snake.crash.is_none()), "{rules}");
        assert_eq!(Run::from_replay(&end.replay()).as_ref(), Ok(&end), "{rules}");
    }
}

#[test]
fn the_autopilot_makes_headway_in_every_mode() {
    for mode in &Mode::NAMES[Mode::Ramp as usize..] {
        let mut pilot = Autopilot::new();
        let text = format!("size=14&modes={mode}");
        let end = steer(run(&text), 250, |board, player| pilot.choose(board, player));
        let (score, least) = (end.board().snakes[0].score, if *mode == "trail" { 130 } else { 10 });
        assert!(score >= least, "{mode}: {score}, {:?}", outcome(end.board()));
    }
}
