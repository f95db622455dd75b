//! `generate` and `autoplay`.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{Finished, finish, program};

fn run(line: &str) -> Finished {
    finish(program(tempdir().unwrap().path()).args(line.split(' ')))
}

fn autoplay(flags: &str) -> Value {
    run(&format!("autoplay --json --seed 1 {flags}")).json_lines().remove(0)
}

#[test]
fn layouts_keep_the_first_click_free_and_can_be_made_again_from_their_seed() {
    let command = "generate --json --size 7x4 --mines 19 --start 2,6";
    let layouts = run(&format!("{command} --count 5")).json_lines();
    assert_eq!(layouts.len(), 5);
    let shape = ["width", "height", "mines", "start"].map(|field| layouts[4][field].clone());
    assert_eq!(shape, [json!(7), json!(4), json!(19), json!([5, 1])]);
    assert_eq!(layouts[4]["rows"], json!(["****...", "****...", "****...", "*******"]));

    let last = run("generate --json --mode no-guess --count 3").json_lines().remove(2);
    let again = run(&format!("generate --json --mode no-guess --seed {}", last["seed"]));
    assert_eq!(again.json_lines(), [last]);
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    for command in [
        "generate --mode no-guess --level intermediate --count 20",
        "generate --mode no-guess --size 10x10 --mines 35 --count 5",
        "autoplay --size 8x8 --mines 14 --games 40",
    ] {
        let on = |threads| run(&format!("{command} --seed 7 --threads {threads}"));
        let alone = on(1);
        assert_eq!((alone.status, alone.err.as_str()), (0, ""));
        assert_eq!(alone.out, on(3).out);
        assert_eq!(alone.out, on(64).out);
    }
}

#[test]
fn a_hopeless_board_is_a_failure_and_no_fallback() {
    let run = run("generate --mode no-guess --size 2x2 --mines 1 --budget 100000 --count 9");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.err.contains("fewer mines") && run.err.contains("--mode fair"), "{}", run.err);
}

#[test]
fn a_pure_guess_is_won_as_often_as_chance_has_it() {
    // After the first click, two of the three other cells must be opened blind.
    let row = autoplay("--size 2x2 --mines 1 --games 3000");
    let [rate, margin] = ["win_rate", "margin"].map(|field| row[field].as_f64().unwrap());
    assert_eq!((&row["games"], rate), (&json!(3000), row["wins"].as_f64().unwrap() / 3000.0));
    assert!((margin - 0.017).abs() < 0.001 && (rate - 1.0 / 3.0).abs() < 2.0 * margin, "{row}");
}

#[test]
fn only_classic_games_are_ever_lost() {
    for policy in ["best", "fast"] {
        let wins = |mode| {
            let flags = format!("--size 9x9 --mines 20 --games 30 --policy {policy} --mode {mode}");
            autoplay(&flags)["wins"].as_u64().unwrap()
        };
        assert_eq!((wins("no-guess"), wins("fair")), (30, 30));
        assert!((1..30).contains(&wins("classic")));
    }
}

#[test]
fn wrong_usage_names_the_flag() {
    for (line, cause) in [
        ("generate --start 10,1", "--start 10,1: the board has 9 rows"),
        ("generate --start 0,1", "from 1 to 255"),
        ("autoplay --start 4", "ROW,COL"),
        ("generate --count 0", "--count"),
        ("autoplay --games 0", "--games"),
        ("autoplay --threads 0", "--threads"),
        ("autoplay --policy lucky", "best, fast"),
    ] {
        let run = run(line);
        assert!(run.status == 2 && run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_job_quietly() {
    for line in ["generate --count 1000000000000", "autoplay --games 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(program(tempdir().unwrap().path()).args(line.split(' ')).stdout(writer));
        assert_eq!((run.status, run.err.as_str()), (0, ""));
    }
}
