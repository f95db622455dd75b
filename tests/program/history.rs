use std::fs;

use tempfile::tempdir;

use crate::terminal::{play, winning_moves};
use crate::{finish, program};

const HISTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/history-1.jsonl");

#[test]
fn a_terminal_game_is_recorded_across_a_resume() {
    let home = tempdir().unwrap();
    play(home.path(), &["--level", "intermediate", "--mode", "no-guess"], "8 8\n");
    let out = play(home.path(), &[], format!("resume\n{}", winning_moves(home.path())));
    assert!(out.contains("3BV/s"), "{out}");

    let [line] = &finish(program(home.path()).args(["history", "--json"])).json_lines()[..] else {
        panic!("one game")
    };
    let replays = home.path().join("replays/kept");
    let replay =
        &finish(program(home.path()).args(["stats", "--json"]).arg(replays)).json_lines()[0];
    assert_eq!((&replay["won"], &line["mode"]), (&true.into(), &"no-guess".into()));
    for field in ["time_ms", "bbbv", "bbbv_solved", "left", "double"] {
        assert_eq!(line[field], replay[field], "{field}");
    }
}

#[test]
fn an_export_imports_once_and_prints_as_it_came() {
    let home = tempdir().unwrap();
    let history = |arguments: &[&str]| finish(program(home.path()).arg("history").args(arguments));
    let header = history(&["--csv"]).out;
    assert!(header.starts_with("version,id,date,") && header.lines().count() == 1);
    assert_eq!(history(&["--import", HISTORY]).out, "3 games were added\n");
    assert_eq!(history(&["--import", HISTORY]).out, "0 games were added\n");

    assert_eq!(history(&["--json"]).out, fs::read_to_string(HISTORY).unwrap());
    let csv = history(&["--csv"]).out;
    assert!(
        csv.starts_with(&header) && csv.contains(",no-guess,out_of_time,undo,true,false,60000,")
    );
    assert!(history(&[]).out.contains("Ranked games: 1, won: 100%"));

    let other = home.path().join("other.csv");
    fs::write(&other, csv).unwrap();
    let refused = history(&["--import", other.to_str().unwrap()]);
    assert!(refused.status == 1 && refused.err.contains("not a history"), "{}", refused.err);
}
