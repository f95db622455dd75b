use tempfile::tempdir;

use crate::{finish, program};

#[test]
fn wrong_usage_has_status_2_and_names_the_cause() {
    let home = tempdir().unwrap();
    let cases = [
        ("--level hard", "beginner, intermediate, expert"),
        ("--size 0x5 --mines 1", "from 1 to 255"),
        ("--size 256x5 --mines 1", "from 1 to 255"),
        ("--size 30 --mines 1", "WIDTHxHEIGHT"),
        ("--size 3x3 --mines 9", "from 1 to 8 mines"),
        ("--size 1x1 --mines 1", "at least two cells"),
        ("--size 3x3", "--mines"),
        ("--level expert --size 3x3 --mines 1", "cannot be used with"),
        ("--time-limit 0", "from 1 to 999999"),
        ("terminal --move-limit many", "from 1 to 999999"),
        ("maze --print --size 1x5", "from 2 to 255"),
        ("maze --size 5x256", "from 2 to 255"),
        ("scores --json --csv", "cannot be used with"),
    ];
    for (arguments, cause) in cases {
        let run = finish(program(home.path()).args(arguments.split(' ')));
        assert_eq!(run.status, 2, "{arguments}");
        assert!(run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_message_says_what_to_do() {
    let home = tempdir().unwrap();
    let run = finish(program(home.path()).args(["--level", "EXPERT"]));
    assert_eq!((run.status, run.err.lines().count()), (1, 1), "{}", run.err);
    assert!(run.err.contains("set DISPLAY or WAYLAND_DISPLAY"));

    let run = finish(program(home.path()).env("LANG", "zh_CN.UTF-8"));
    assert!(run.err.contains("请在桌面环境中启动"), "{}", run.err);

    let run = finish(program(home.path()).env("WAYLAND_DISPLAY", home.path().join("absent")));
    assert_eq!((run.status, run.err.lines().count()), (1, 1), "{}", run.err);
    assert!(run.err.contains("WAYLAND_DISPLAY") || run.err.contains("apt install"), "{}", run.err);
}
