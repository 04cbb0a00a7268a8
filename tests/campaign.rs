//! What docs/campaign.md asks of every level, through the public crate.

#[path = "../examples/common/campaign.rs"]
mod campaign;
#[path = "../examples/common/greed.rs"]
mod greed;
#[path = "../examples/common/person.rs"]
mod person;

use std::collections::HashSet;
use std::fs;

use campaign::{FOLDER, finishes, is_puzzle, rival};
use greed::greed_wins;
use person::{Person, distances};
use snake::Direction::{Down, Right, Up};
use snake::{Autopilot, Cell, Direction, Level, Outcome, PieceKind, Rival, Run, Solver, Verdict};

/// A fortieth of the solver's own limit, so that a hint comes at once.
const MAX_STATES: u32 = 45_000;

/// Each world's name, from its folder, and its levels.
fn worlds() -> Vec<(String, Vec<Level>)> {
    let read = |path: &String| {
        let text = fs::read_to_string(format!("{FOLDER}/{path}")).unwrap();
        Level::parse(&text).unwrap_or_else(|error| panic!("{path}: {error}"))
    };
    let name = |path: &String| path.split(['-', '/']).nth(1).unwrap().to_owned();
    let paths = campaign::paths().unwrap();
    let worlds = paths.chunk_by(|one, next| name(one) == name(next));
    worlds.map(|paths| (name(&paths[0]), paths.iter().map(read).collect())).collect()
}

fn levels() -> Vec<Level> {
    worlds().into_iter().flat_map(|(_, levels)| levels).collect()
}

fn has_gravity(level: &Level) -> bool {
    level.to_string().contains("gravity: on")
}

fn puzzles() -> Vec<Level> {
    levels().into_iter().filter(is_puzzle).collect()
}

fn puzzles_from_above() -> Vec<Level> {
    puzzles().into_iter().filter(|level| !has_gravity(level)).collect()
}

fn in_real_time() -> Vec<Level> {
    levels().into_iter().filter(|level| !is_puzzle(level)).collect()
}

/// Those in real time, less the duels.
fn solos() -> Vec<Level> {
    in_real_time().into_iter().filter(|level| rival(level).is_none()).collect()
}

fn par(level: &Level) -> usize {
    level.solution().unwrap().len()
}

fn solved(level: &Level) -> Run {
    let mut run = level.start(0);
    level.solution().unwrap().iter().for_each(|&way| run.step(&[way]));
    run
}

fn shortest(level: &Level) -> Option<usize> {
    match Solver::new(&level.start(0)).with_limit(MAX_STATES).finish() {
        Verdict::Solved { moves, .. } => Some(moves.len()),
        Verdict::Impossible => None,
        _ => panic!("the solver gave up on\n{level}"),
    }
}

#[test]
fn the_index_lists_every_file_in_order() {
    let worlds = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let files = worlds.filter(|path| path.is_dir()).flat_map(|world| fs::read_dir(world).unwrap());
    let mut found: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    found.sort();
    let listed = campaign::paths().unwrap().into_iter();
    assert_eq!(
        found,
        listed.map(|path| std::path::Path::new(FOLDER).join(path)).collect::<Vec<_>>()
    );
}

#[test]
fn a_world_has_one_look_and_one_way_to_play() {
    for (world, levels) in worlds() {
        for level in &levels {
            assert_eq!(level.look(), world, "{level}");
            assert_eq!(is_puzzle(level), !["garden", "rooftops"].contains(&&*world), "{level}");
            assert_eq!(has_gravity(level), world == "cliffs", "{level}");
        }
    }
}

#[test]
fn every_level_has_its_own_name_a_hint_a_body_and_after_the_first_a_nudge() {
    let mut names = HashSet::new();
    for (place, level) in levels().iter().enumerate() {
        assert!(names.insert(level.name().to_owned()), "{level}");
        assert!(!level.name().is_empty() && !level.hint().is_empty(), "{level}");
        assert!(place == 0 || !level.nudge().is_empty(), "{level}");
        let run = level.start(0);
        assert!(run.board().snakes().iter().all(|snake| snake.cells().len() > 1), "{level}");
    }
}

#[test]
fn every_level_but_a_duel_has_a_solution_that_wins() {
    for level in levels().into_iter().filter(|level| rival(level).is_none()) {
        let replayed = Run::from_replay(&solved(&level).replay()).unwrap();
        assert_eq!(replayed.board().outcome(), Some(Outcome::Won), "{level}");
        assert_eq!(replayed.board().steps() as usize, par(&level), "{level}");
    }
}

/// Where the walls are, in a picture of the same size for every board.
fn thumbnail(level: &Level) -> Vec<bool> {
    const SIDE: usize = 36;
    let run = level.start(0);
    let walls: HashSet<_> = run.board().walls().collect();
    let scaled = |pixel: usize| (pixel * usize::from(run.board().size()) / SIDE) as u8;
    let cell = |pixel| Cell { x: scaled(pixel % SIDE), y: scaled(pixel / SIDE) };
    (0..SIDE * SIDE).map(|pixel| walls.contains(&cell(pixel))).collect()
}

#[test]
fn any_two_thumbnails_differ_over_a_tenth_of_the_board() {
    // A board with gravity is mostly air.
    let levels = levels().into_iter().filter(|level| !has_gravity(level));
    let thumbnails: Vec<_> = levels.map(|level| (thumbnail(&level), level)).collect();
    for (index, (one, level)) in thumbnails.iter().enumerate() {
        for (other, earlier) in &thumbnails[..index] {
            let unlike = one.iter().zip(other).filter(|(one, other)| one != other).count();
            assert!(10 * unlike >= one.len(), "{} is like {}", level.name(), earlier.name());
        }
    }
}

#[test]
fn a_puzzle_is_small_and_its_par_is_the_shortest() {
    for level in puzzles() {
        assert!((6..=12).contains(&level.start(0).board().size()), "{level}");
        assert_eq!(shortest(&level), Some(par(&level)), "{level}");
    }
}

#[test]
fn after_a_worlds_first_lessons_greed_fails() {
    assert!(greed_wins(&Level::parse("speed: manual\n@.*.\n...E").unwrap()));
    for (_, levels) in worlds() {
        // Gravity takes longer to teach.
        let lessons = if has_gravity(&levels[0]) { 5 } else { 2 };
        for level in levels.iter().skip(lessons).filter(|level| is_puzzle(level)) {
            assert!(!greed_wins(level), "{level}");
        }
    }
}

/// The level without each of its apples and pieces in turn, but for the exit.
fn with_one_gone(level: &Level) -> Vec<Level> {
    let text = level.to_string();
    let (keys, map) = text.split_once("\n\n").unwrap();
    let keys: Vec<_> = keys.lines().filter(|line| !line.starts_with("solution")).collect();
    let pieces = map.char_indices().filter(|&(_, mark)| !".#@E\n".contains(mark));
    let maps = pieces.map(|(at, mark)| match mark.is_ascii_digit() {
        true => map.replace(mark, "."),
        false => format!("{}.{}", &map[..at], &map[at + 1..]),
    });
    maps.map(|map| Level::parse(&format!("{}\n{map}", keys.join("\n"))).unwrap()).collect()
}

#[test]
fn every_piece_of_a_puzzle_matters() {
    for level in puzzles_from_above() {
        let lesser = with_one_gone(&level);
        assert!(!lesser.is_empty(), "{level}");
        lesser.iter().for_each(|less| assert_ne!(shortest(less), Some(par(&level)), "{less}"));
    }
}

#[test]
fn many_puzzles_turn_on_the_snakes_length() {
    let turns_on_length = |level: &&Level| {
        let text = level.to_string();
        let is_kept = |line: &&str| !line.starts_with("solution") && !line.starts_with("shape");
        let rest = text.lines().filter(is_kept).collect::<Vec<_>>().join("\n");
        shortest(&Level::parse(&format!("length: 1\n{rest}")).unwrap()) != Some(par(level))
    };
    assert!(puzzles_from_above().iter().filter(turns_on_length).count() >= 10);
}

#[test]
fn cellar_and_temple_end_on_their_longest_puzzle_and_widest_search() {
    let states = |level: &Level| {
        let mut solver = Solver::new(&level.start(0));
        solver.finish();
        solver.states()
    };
    for (_, levels) in worlds().iter().filter(|(world, _)| world == "cellar" || world == "temple") {
        let (last, rest) = levels.split_last().unwrap();
        assert!(rest.iter().all(|level| par(level) < par(last) && states(level) < states(last)));
    }
}

#[test]
fn pieces_come_in_one_at_a_time_and_the_last_puzzle_has_them_all() {
    let kinds = |level: &Level| -> HashSet<_> {
        let run = level.start(0);
        run.board().pieces().map(|piece| piece.kind.name()).collect()
    };
    // A gate comes with its plate, and a door with its key.
    let mut known = HashSet::from(["gate", "door"]);
    for level in levels() {
        assert!(kinds(&level).difference(&known).count() <= 1, "{level}");
        known.extend(kinds(&level));
    }
    // Thorns belong to the levels with gravity.
    assert_eq!(kinds(puzzles_from_above().last().unwrap()).len(), PieceKind::ALL.len() - 1);
}

#[test]
fn a_level_in_real_time_leaves_two_seconds_to_look() {
    for level in in_real_time() {
        let mut run = level.start(0);
        while run.board().time_ms() < 2000 {
            run.step(&[]);
            assert_eq!(run.board().outcome(), None, "{level}");
        }
    }
}

#[test]
fn a_first_key_is_refused_or_leaves_four_steps() {
    for level in in_real_time() {
        for (way, mut run) in person::ways_on(&level.start(0)) {
            (1..4).for_each(|_| run.step(&[]));
            assert_eq!(run.board().outcome(), None, "{way:?} in\n{level}");
        }
    }
}

fn has_random_apples(level: &&Level) -> bool {
    let text = level.to_string();
    let mut goals = text.lines().filter_map(|line| line.strip_prefix("goal: "));
    goals.any(|goal| goal != "none") && !text.contains('*')
}

#[test]
fn few_levels_only_ask_for_so_many_apples() {
    assert!((1..=6).contains(&levels().iter().filter(has_random_apples).count()));
}

#[test]
fn no_apple_can_fall_in_a_dead_end() {
    for level in in_real_time().iter().filter(has_random_apples) {
        let run = level.start(0);
        let (board, size) = (run.board(), run.board().size());
        let distance = distances(board, &[board.snakes()[0].head()]);
        let is_reached = |cell: &Cell| distance(*cell) < u32::from(size).pow(2);
        for cell in (0..size).flat_map(|y| (0..size).map(move |x| Cell { x, y })).filter(is_reached)
        {
            let sides = Direction::ALL.iter().filter_map(|&way| board.neighbour(cell, way));
            assert!(sides.filter(is_reached).count() >= 2, "{cell:?} in\n{level}");
        }
    }
}

#[test]
fn a_careful_player_earns_three_stars_within_a_minute() {
    for level in solos() {
        for person in [Person::CAREFUL, Person::FLAWLESS] {
            let [win] = &finishes(&level, person, 1)[..] else { panic!("no win on\n{level}") };
            assert!(win.seconds <= 60.0, "{level}");
            assert_eq!(level.stars(win.steps), 3, "{level}");
        }
    }
}

#[test]
fn the_first_three_are_short_and_hard_to_lose() {
    for level in &levels()[..3] {
        let wins = finishes(level, Person::SLOPPY, 100);
        assert!(wins.len() >= 97, "{level}");
        assert!(wins.iter().filter(|win| win.seconds <= 15.0).count() >= 95, "{level}");
    }
}

#[test]
fn a_sloppy_player_meets_no_spike() {
    /// In points of a hundred tries, which are good to about five.
    const LEEWAY: usize = 10;
    for (world, levels) in worlds() {
        let is_solo = |level: &&Level| !is_puzzle(level) && rival(level).is_none();
        let wins = levels.iter().filter(is_solo).map(|level| finishes(level, Person::SLOPPY, 100));
        let wins: Vec<_> = wins.map(|wins| wins.len()).collect();
        for (place, &own) in wins.iter().enumerate() {
            let is_in_order = wins[place..].iter().all(|&later| later <= own + LEEWAY);
            assert!(own >= 25 && is_in_order, "{world}: {wins:?}");
        }
    }
}

#[test]
fn each_duel_has_a_stronger_rival_and_can_be_lost_or_won_with_three_stars() {
    let duels: Vec<_> = levels().into_iter().filter(|level| rival(level).is_some()).collect();
    let strengths = [Rival::Easy, Rival::Medium, Rival::Hard];
    assert!(duels.iter().filter_map(rival).eq(strengths));
    // The bot does not think of walling a rival off, so against the last it is told how.
    let walling_off = [&[Right; 2][..], &[Down; 2], &[Right; 10], &[Up]].concat();
    for ((level, strength), opening) in
        duels.iter().zip(strengths).zip([&[][..], &[], &walling_off])
    {
        let stars = |seed| {
            let (mut run, mut rival) = (level.start(0), Autopilot::rival(strength));
            for &way in opening {
                run.step(&[way, rival.choose(run.board(), 1)]);
            }
            Person::SLOPPY.duel(&mut run, strength, seed);
            if run.board().winner() == Some(0) { level.stars(run.board().steps()) } else { 0 }
        };
        let stars: HashSet<_> = (0..30).map(stars).collect();
        assert!(stars.contains(&0) && stars.contains(&3), "{stars:?} in\n{level}");
    }
}
