//! Holds the modules to the order of the table in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

const ARCHITECTURE: &str = include_str!("../../docs/architecture.md");

/// The modules of each row. Those of one row may not use each other.
fn layers() -> Vec<Vec<&'static str>> {
    let rows = ARCHITECTURE.lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    let names = rows.map_while(|row| row.split('|').nth(1));
    names.map(|names| names.split('`').skip(1).step_by(2).collect()).collect()
}

/// The product's files, without the tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        paths.filter(|path| !path.file_stem().unwrap().to_str().unwrap().starts_with("test"));
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The rules that a file of `module` breaks. It lies `depth` modules below the crate's root.
fn breaches(module: &str, depth: usize, source: &str) -> Vec<String> {
    let (layers, code) = (layers(), source.split("#[cfg(test)]\nmod tests {").next().unwrap());
    let Some(own) = layers.iter().position(|layer| layer.contains(&module)) else {
        return vec![format!("{module} is not in the table")];
    };
    let is_allowed = |used: &&str| *used == module || layers[..own].concat().contains(used);
    let ways_to_root = ["crate::".to_owned(), "super::".repeat(depth)];
    let paths = ways_to_root.iter().flat_map(|root| code.split(root.as_str()).skip(1));
    let used = paths.map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap());
    let outside = [("iced::", &["app"][..]), ("std::fs", &["store", "app", "terminal", "cli"])];
    let misplaced =
        outside.iter().filter(|(name, homes)| code.contains(name) && !homes.contains(&module));
    used.filter(|used| !is_allowed(used))
        .chain(misplaced.map(|(name, _)| *name))
        .map(|used| format!("{module} uses {used}"))
        .collect()
}

#[test]
fn a_module_uses_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(&root) {
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let module = inside.iter().next().unwrap().to_str().unwrap();
        if !["lib", "main"].contains(&module) {
            let source = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            let breaches = breaches(module, inside.iter().count(), &source);
            assert!(breaches.is_empty(), "{}: {breaches:?}", path.display());
        }
    }
}

#[test]
fn the_check_sees_each_kind_of_breach() {
    assert_eq!(breaches("solver", 1, "use crate::game::Position;"), [""; 0]);
    assert_eq!(breaches("game", 1, "use crate::solver::Odds;"), ["game uses solver"]);
    assert_eq!(breaches("app", 2, "super::super::terminal::run()"), ["app uses terminal"]);
    assert_eq!(breaches("round", 1, "use iced::Task;"), ["round uses iced::"]);
    assert_eq!(breaches("novel", 1, ""), ["novel is not in the table"]);
}
