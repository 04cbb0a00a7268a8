//! All that a player has earned, at a glance. It is worked out from the records, and not kept.

use miniserde::Serialize;

use super::daily::medal;
use super::table::Table;
use super::{Records, Targets};
use crate::rules::{Key, Maze, Mode, Rival, Rules, Setup};

/// The titles that are bronze, silver and gold in a mode or a maze: 10, 25 and 50 apples.
const TITLES: [u32; 3] = [1, 2, 3];
/// A trail has no apples, so there they are the percentage of the board that it covers.
const COVER: [u32; 3] = [40, 60, 80];
/// The wins that are the same against a rival.
const WINS: [u32; 3] = [1, 3, 10];

#[derive(Debug, Default, Serialize)]
pub(crate) struct Standing {
    pub title: u32,
    pub games: u64,
    pub apples: u64,
    /// How many days have ended on bronze, silver and gold.
    pub medals: [u32; 3],
    pub grid: Vec<Feat>,
}

/// The medal for one value of one key of the rules, from 0 for none to 3 for gold.
#[derive(Debug, Serialize)]
pub(crate) struct Feat {
    pub key: &'static str,
    pub value: &'static str,
    pub medal: u32,
}

impl Standing {
    pub(crate) fn of(records: &Records) -> Self {
        let mut standing = Self::default();
        let mut played = Vec::new();
        for table in &records.setups {
            let Ok(Setup { rules, .. }) = Setup::parse(&table.rules) else { continue };
            standing.games += table.games();
            standing.apples += table.apples();
            // Anyone can draw a level that is all apples.
            if rules.level.is_none() {
                standing.title = standing.title.max(table.title);
                played.push((table_medal(table, &rules), table.wins(&rules), rules));
            }
        }
        for best in records.days.iter().filter(|best| best.medal() > 0) {
            standing.medals[best.medal() as usize - 1] += 1;
        }

        let mut add = |key: Key, value, has: &dyn Fn(&Rules) -> bool| {
            let (mut best, mut wins) = (0, 0);
            for (own_medal, own_wins, _) in played.iter().filter(|(.., rules)| has(rules)) {
                (best, wins) = (best.max(*own_medal), wins + own_wins);
            }
            let medal = if key == Key::Rival { medal(wins, WINS) } else { best };
            standing.grid.push(Feat { key: key.name(), value, medal });
        };
        for &mode in Mode::ALL {
            add(Key::Modes, mode.name(), &|rules| rules.has(mode));
        }
        for &maze in &Maze::ALL[1..] {
            add(Key::Maze, maze.name(), &|rules| rules.maze == maze);
        }
        for &rival in &Rival::ALL[1..] {
            add(Key::Rival, rival.name(), &|rules| rules.rival == rival);
        }
        standing
    }
}

/// The scores for a trail's medals, if the rules have one.
pub(crate) fn trail_targets(rules: &Rules) -> Option<Targets> {
    let cells = u32::from(rules.size).pow(2);
    let has_medals = rules.traits().leaves_trail && !rules.is_duel();
    has_medals.then(|| COVER.map(|percent| cells * percent / 100))
}

fn table_medal(table: &Table, rules: &Rules) -> u32 {
    match table.best().zip(trail_targets(rules)) {
        Some((best, targets)) => medal(best.score, targets),
        None => medal(table.title, TITLES),
    }
}
