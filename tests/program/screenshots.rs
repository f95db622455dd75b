//! `solve` on screenshots.

use std::fs;
use std::path::Path;

use image::ImageFormat::{Jpeg, Png};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::painter::{BOLD, Canvas, GREY, REGULAR, Sides, Style};
use crate::{Finished, finish, program};

/// It has every number, and no standard size.
#[rustfmt::skip]
const CROWDED: [&str; 8] = [
    "FFF22HFHHHH",
    "F8F33F7HHHH",
    "FFF22HH4HHH",
    "232114F5HHH",
    "001113H5HHH",
    "001F12HHHHH",
    "1111113HHHH",
    "F100001HHHH",
];
#[rustfmt::skip]
const BEGINNER: [&str; 9] = [
    "00001HHHH",
    "000012HHH",
    "110001HHH",
    "F21001HHH",
    "HH1012HHH",
    "HH212HHHH",
    "HHHHHHHHH",
    "HHHHHHHHH",
    "HHHHHHHHH",
];

const DARK: Style = Style {
    sides: Sides::Gaps,
    cell: [30.0; 2],
    window: 0x101418,
    covered: 0x4c5a70,
    open: 0x22272e,
    digits: [0xe8e8e8; 8],
    font: REGULAR,
    font_size: 0.6,
};
const MEADOW: Style = Style {
    sides: Sides::Chequered,
    cell: [24.0, 27.0],
    covered: 0x70b8e0,
    open: 0xf0e0c0,
    font_size: 0.7,
    ..GREY
};

fn solve(picture: &[u8], flags: &[&str]) -> Finished {
    let home = tempdir().unwrap();
    let file = home.path().join("picture.png");
    fs::write(&file, picture).unwrap();
    finish(program(home.path()).arg("solve").arg(file).args(flags))
}

fn read(picture: &[u8]) -> Value {
    solve(picture, &["--json"]).json_lines().remove(0)
}

#[test]
fn every_number_is_read_in_other_looks_and_scales_and_after_jpeg() {
    for (style, scale, format) in [
        (GREY, 1.0, Png),
        (GREY, 1.37, Jpeg),
        (
            Style {
                cell: [56.0; 2],
                covered: 0x50585f,
                open: 0x383838,
                digits: [0xffd060; 8],
                ..GREY
            },
            1.0,
            Png,
        ),
        (DARK, 0.8, Png),
        (DARK, 1.0, Jpeg),
        (MEADOW, 1.0, Png),
        (MEADOW, 1.25, Jpeg),
    ] {
        let found = read(&Canvas::of_window(&CROWDED, &style).file(scale, format));
        assert_eq!(found["position"], json!(CROWDED), "{:?} {scale} {format:?}", style.sides);
    }
}

#[test]
fn very_large_cells_are_read() {
    let found =
        read(&Canvas::of_window(&BEGINNER, &Style { cell: [110.0; 2], ..GREY }).file(1.0, Png));
    assert_eq!(found["position"], json!(BEGINNER));
}

#[test]
fn digits_on_the_bare_background_belong_to_the_board() {
    let rows = [
        "HHHHH1000",
        "HHHHH1000",
        "HHHHH1000",
        "HHHHH1000",
        "HHHHH3100",
        "HHHHFF210",
        "HHHHHHH10",
        "HHHHHH121",
        "HHHHHH11F",
    ];
    let bare = Style { open: DARK.window, covered: 0xd9a441, ..DARK };
    assert_eq!(read(&Canvas::of_window(&rows, &bare).file(1.0, Png))["position"], json!(rows));
}

/// Fills a desktop with text and a table, which repeat as cells do.
fn desktop() -> Canvas {
    let mut canvas = Canvas::new(640, 400, 0xffffff);
    for line in 0..20 {
        let y = 20.0 * line as f32;
        canvas.text(
            &format!("{} lines of 1 text, and 23 more", line * 37),
            [8.0, y],
            15.0,
            REGULAR,
            0,
        );
        canvas.rectangle([280.0, y, 360.0, 1.0], 0xa0a0a0);
        canvas.rectangle([280.0 + y, 0.0, 1.0, 400.0], 0xa0a0a0);
        canvas.text(&(line % 9).to_string(), [286.0 + y, 16.0 + (y * 7.0) % 400.0], 14.0, BOLD, 0);
    }
    canvas
}

/// Lines of text that are so alike that patches of them look like the same few glyphs.
fn repeating_text() -> Canvas {
    let mut canvas = Canvas::new(1920, 1080, 0xf4f4f4);
    for line in 0..54 {
        let text = format!("Line {} of a text that lies behind the game. ", line * 37).repeat(7);
        canvas.text(&text, [8.0, 20.0 * line as f32], 15.0, REGULAR, 0x202020);
    }
    canvas
}

#[test]
fn a_board_is_found_on_a_desktop_and_a_standard_size_gives_the_mine_count() {
    let mut canvas = desktop();
    canvas.window([203.0, 117.0], &BEGINNER, &GREY);
    let picture = canvas.file(1.0, Png);
    let found = read(&picture);
    assert_eq!((&found["position"], &found["unsure"]), (&json!(BEGINNER), &json!([])));
    let as_text = solve(format!("9x9x10\n{}", BEGINNER.join("\n")).as_bytes(), &["--json"]);
    assert_eq!(as_text.json_lines(), [found]);
    assert!(solve(&picture, &[]).out.contains("Mines: 10, as usual for this size"));
}

#[test]
fn another_size_gives_only_what_the_numbers_prove_until_the_count_is_given() {
    let picture = Canvas::of_window(&CROWDED, &GREY).file(1.0, Png);
    let alone = read(&picture);
    assert_eq!((&alone["mines"], &alone["exact"]), (&Value::Null, &json!(false)));
    let counted = solve(&picture, &["--json", "--mines", "30"]).json_lines().remove(0);
    assert_eq!((&counted["exact"], &counted["safe"]), (&json!(true), &alone["safe"]));
    assert!(alone["probabilities"][0][10].is_null() && counted["probabilities"][0][10].is_f64());
}

#[test]
fn a_hidden_cell_and_a_number_that_breaks_the_rules_are_unsure() {
    let is_unsure = |canvas: Canvas, cell: [u8; 2]| {
        let found = read(&canvas.file(1.0, Png));
        let unsure = found["unsure"].as_array().unwrap();
        unsure.contains(&json!(cell)) && unsure.len() < 5
    };
    let mut canvas = Canvas::of_window(&BEGINNER, &DARK);
    canvas.rectangle([75.0, 181.0, 19.0, 19.0], DARK.open);
    canvas.text("&", [77.0, 198.0], 22.0, BOLD, 0xffffff);
    assert!(is_unsure(canvas, [2, 4]));

    let mut rows = BEGINNER;
    rows[0] = "03001HHHH";
    assert!(is_unsure(Canvas::of_window(&rows, &DARK), [1, 0]));
}

#[test]
fn the_numbers_beside_a_cut_are_unsure() {
    let mut canvas = Canvas::new(11 + 6 * 30 + 15, 340, 0);
    canvas.window([0.0; 2], &BEGINNER, &DARK);
    let found = read(&canvas.file(1.0, Png));
    assert_eq!(found["position"][0], "00001H");
    assert!(found["unsure"].as_array().unwrap().contains(&json!([5, 1])), "{found}");
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_with_the_cause() {
    let whole = Canvas::of_window(&BEGINNER, &GREY).file(1.0, Png);
    let jpeg = Canvas::of_window(&BEGINNER, &GREY).file(1.0, Jpeg);
    // A JPEG's header has no checksum, so its size can simply be overwritten.
    let mut huge = Canvas::new(8, 8, 0).file(1.0, Jpeg);
    let frame = huge.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    for (picture, cause) in [
        (desktop().file(1.0, Png), "no Minesweeper board"),
        (repeating_text().file(1.0, Png), "no Minesweeper board"),
        (Canvas::new(1, 1, 0).file(1.0, Png), "no Minesweeper board"),
        (Canvas::new(900, 2, 0).file(1.0, Jpeg), "no Minesweeper board"),
        (whole[..whole.len() / 2].to_vec(), "damaged or cut short"),
        (jpeg[..jpeg.len() * 3 / 4].to_vec(), "damaged or cut short"),
        (huge, "more than 100 million pixels"),
        (b"GIF89a\x80\x00\x80\x00".to_vec(), "not a PNG or a JPEG"),
    ] {
        let run = solve(&picture, &[]);
        assert!(run.status == 1 && run.err.contains(cause), "{cause}: {}{}", run.err, run.out);
    }
}

#[test]
#[ignore = "needs ../shared/reference, which is not part of the project"]
fn the_reference_screenshots_are_read() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/reference/screenshots");
    let labels = fs::read_to_string(folder.join("labels.jsonl")).unwrap();
    assert!(!labels.is_empty());
    for line in labels.lines() {
        let label: Value = serde_json::from_str(line).unwrap();
        let found = read(&fs::read(folder.join(label["file"].as_str().unwrap())).unwrap());
        assert_eq!(found["position"], label["rows"], "{}", label["file"]);
    }
}
