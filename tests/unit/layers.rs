//! The core's imports run one way, in the order that docs/architecture.md lists its folders.

use std::fs;
use std::path::Path;

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

fn source_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_folder_is_listed_and_uses_only_those_above_it() {
    let core = ARCHITECTURE.split("\n## ").find(|part| part.starts_with("The core")).unwrap();
    let rows = core.lines().filter_map(|line| line.strip_prefix("| `")?.split_once('/'));
    let folders: Vec<_> = rows.map(|(folder, _)| folder).collect();
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = fs::read_dir(&src).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(entries.filter(|path| path.is_dir()).count(), folders.len());

    for (place, folder) in folders.iter().enumerate() {
        let source = source_in(&src.join(folder));
        assert!(!source.contains("crate::{"), "{folder} groups imports where they are not seen");
        for later in &folders[place + 1..] {
            assert!(!source.contains(&format!("crate::{later}")), "{folder} uses {later}");
        }
    }
}
