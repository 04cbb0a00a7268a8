//! Makes the daily puzzles that the pack lacks: `scripts/puzzles WEEKS [FOLDER]`.
//! docs/puzzles.md says how.

mod climb;
#[path = "../common/greed.rs"]
mod greed;
mod landscape;
#[path = "../common/measures.rs"]
mod measures;
#[path = "../common/pack.rs"]
mod pack;
#[path = "../common/person.rs"]
#[expect(dead_code, reason = "only the greedy player's parts are needed")]
mod person;
#[path = "../common/week.rs"]
mod week;

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use snake::Level;
use week::WEEK;

const USAGE: &str = "Usage: scripts/puzzles WEEKS [FOLDER]";

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let weeks: u16 = args.next().and_then(|text| text.parse().ok()).ok_or(USAGE)?;
    let folder = args.next().unwrap_or(pack::FOLDER.into());
    std::fs::create_dir_all(&folder)?;
    let kept = pack::read(&folder)?;
    let mut seen: HashSet<_> = kept.iter().flat_map(pack::likenesses).collect();
    let (days, began) = (kept.len()..7 * usize::from(weeks), Instant::now());

    let (untaken, (sender, found)) = (AtomicUsize::new(days.start), mpsc::channel());
    let take = || Some(untaken.fetch_add(1, Ordering::Relaxed)).filter(|day| days.contains(day));
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism()?.get()] {
            let mut puzzles = std::iter::from_fn(&take).map(|day| (day, find(day, 0)));
            scope.spawn(move || puzzles.try_for_each(|puzzle| sender.send(puzzle)).ok());
        }
        // Days are written in order, so the pack is the same on any number of cores.
        let (mut early, found) = (BTreeMap::new(), found);
        for (day, date) in days.clone().zip(pack::dates().skip(days.start)) {
            while !early.contains_key(&day) {
                early.extend([found.recv()?]);
            }
            let mut tries = early.remove(&day).into_iter().chain((1..).map(|nth| find(day, nth)));
            let is_new =
                |level: &Level| pack::likenesses(level).iter().all(|it| !seen.contains(it));
            let level = tries.find(is_new).expect("the tries do not end");
            seen.extend(pack::likenesses(&level));
            let mut file =
                File::options().append(true).create(true).open(pack::path(&folder, &date))?;
            file.write_all(format!("{date} {}\n", level.code()).as_bytes())?;
            let (par, seconds) = (pack::par(&level), began.elapsed().as_secs_f32());
            let name = WEEK[day % 7].name;
            println!("{name} {date}: par {par}, {} of {} days, {seconds:.1} s", day + 1, days.end);
        }
        Ok(())
    })
}

fn find(day: usize, nth_try: u64) -> Level {
    climb::find(&WEEK[day % 7], nth_try << 32 | day as u64)
}
