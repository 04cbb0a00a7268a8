//! Stars outlast a change to a level, and a finish with help earns one.

use miniserde::{Deserialize, json};

use super::kit::{Memory, helped};
use crate::keep::{Keeper, ReleasedLevel, Stars};
use crate::level::Level;
use crate::play::{Identity, Session};
use crate::replay::Run;
use crate::world::Direction::{self, Down, Right, Up};

const RELEASED: &str = include_str!("../../www/levels/released.json");

#[derive(Deserialize)]
struct Listed {
    checksum: String,
    par: usize,
    #[serde(rename = "starSteps")]
    star_steps: [u32; 2],
    heir: String,
}

/// Each released level, from its link, in the order of `RELEASED`.
fn released_levels() -> Vec<Level> {
    let lines = include_str!("../frozen/campaign.txt").lines();
    lines.map(|line| Level::parse(line.split_once(' ').unwrap().1).unwrap()).collect()
}

fn played(level: &Level, moves: &[Direction]) -> Run {
    let mut run = level.start(0);
    moves.iter().for_each(|&way| run.step(&[way]));
    run
}

fn enter(keeper: &mut Keeper, run: Run, at: u64) {
    keeper.end(&mut Session::new(run, Identity::new(at, 0)), at);
}

fn corridor() -> Level {
    Level::parse("speed: manual\nsolution: RRR\n\n@.*E\n....\n").unwrap()
}

#[test]
fn every_released_level_is_listed_with_its_par_and_has_an_heir() {
    let listed: Vec<Listed> = json::from_str(RELEASED).unwrap();
    let paths: Vec<String> = json::from_str(include_str!("../../www/levels/index.json")).unwrap();
    assert_eq!(listed.len(), released_levels().len());
    for (listed, level) in listed.iter().zip(released_levels()) {
        assert_eq!(listed.checksum.len(), 8);
        assert!(level.setup().rules.to_string().ends_with(&listed.checksum), "{}", level.name());
        assert_eq!(listed.par, level.solution().unwrap().len());
        assert_eq!(Some(listed.star_steps), level.star_steps());
        let is_heir = |path: &&String| {
            let file = path.rsplit('/').next().unwrap();
            file.split_once('-').is_some_and(|(_, name)| name == listed.heir.clone() + ".txt")
        };
        assert_eq!(paths.iter().filter(is_heir).count(), 1, "the heir of {}", level.name());
    }
}

#[test]
fn an_heir_has_the_stars_of_its_released_level_after_an_export_and_of_no_other() {
    let released: Vec<ReleasedLevel> = json::from_str(RELEASED).unwrap();
    for (place, level) in released_levels().iter().enumerate() {
        let (mut here, mut there) = (Memory::default().keeper(), Memory::default().keeper());
        let run = played(level, level.solution().unwrap());
        assert_eq!(Run::from_replay(&run.replay()).unwrap(), run);
        enter(&mut here, run, 1);
        there.import(&here.export(1)).unwrap();
        assert_eq!(there.stars(&corridor(), &released[place..=place]).count, 3);
        assert_eq!(there.stars(&corridor(), &released[..place]).count, 0);
    }
}

#[test]
fn a_finish_with_help_earns_one_star_which_later_helped_runs_do_not_push_out() {
    let (mut keeper, level) = (Memory::default().keeper(), corridor());
    enter(&mut keeper, helped(played(&level, &[Right; 2])), 1);
    assert_eq!(keeper.stars(&level, &[]), Stars { count: 0, helped: false });
    enter(&mut keeper, helped(played(&level, &[Right; 3])), 2);
    (3..9).for_each(|at| enter(&mut keeper, helped(played(&level, &[Right; 2])), at));
    let mut elsewhere = Memory::default().keeper();
    elsewhere.import(&keeper.export(9)).unwrap();
    assert_eq!(elsewhere.stars(&level, &[]), Stars { count: 1, helped: true });

    enter(&mut keeper, played(&level, &[Right, Right, Down, Right, Up]), 9);
    assert_eq!(keeper.stars(&level, &[]), Stars { count: 2, helped: false });
}
