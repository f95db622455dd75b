use tempfile::tempdir;

use crate::{finish, program};

fn print(arguments: &str) -> String {
    let home = tempdir().unwrap();
    finish(program(home.path()).args(["maze", "--print"]).args(arguments.split_whitespace())).out
}

#[test]
fn a_seed_prints_the_same_maze_in_every_release() {
    let expected = "\
+---+---+---+---+---+
| S     |           |
+---+   +---+---+   +
|   |       |       |
+   +---+   +   +   +
|               | G |
+---+---+---+---+---+
";
    assert_eq!(print("--size 5x3 --seed 7"), expected);
}

#[test]
fn without_flags_it_is_a_new_maze_of_sixteen_by_twelve() {
    let maze = print("");
    assert_eq!(maze.lines().map(str::len).collect::<Vec<_>>(), [16 * 4 + 1; 12 * 2 + 1]);
    assert_ne!(maze, print(""));
}
