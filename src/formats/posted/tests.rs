use proptest::prelude::*;

use crate::formats::{self, FileContent, ParseError, ReadError, mine};
use crate::grid::Cell;
use crate::replay::rows;

const BOARD: &str = "..*. .... *...";
const SOLVED: &str = "01*1 1211 *100";

/// Describes what a text is read as, with spaces between the rows.
fn read(text: &str) -> Result<String, ReadError> {
    Ok(match formats::read(text.as_bytes(), None)? {
        FileContent::Board(board) => {
            let sign = |cell| if board.layout.is_mine(cell) { '*' } else { '.' };
            rows::write(board.layout.difficulty().size(), sign).join(" ")
        }
        FileContent::Position(it) => {
            format!("{} {:?}", mine::write_rows(&it.squares).join(" "), it.mines)
        }
        other => panic!("{other:?}"),
    })
}

/// Writes rows with another text for each sign.
fn written(rows: &str, text_of: impl Fn(char) -> String) -> String {
    rows.chars().map(|sign| if sign == ' ' { "\n".to_owned() } else { text_of(sign) }).collect()
}

#[test]
fn a_position_is_found_in_a_fence_a_quotation_or_under_a_sentence() {
    for text in [
        "```\n5x3x3\n01FHH\n012HH\n001HH\n```",
        "```text\r\n5x3x3\r\n01FHH\r\n012HH\r\n001HH\r\n```\r\nThanks!",
        "```5x3x3\n01FHH\n012HH\n001HH```",
        "\u{feff}Note: stuck at 12:30, see https://example.org\n\n5x3x3\n01FHH\n012HH\n001HH",
        "Help ```5x3x3\n01FHH\n012HH\n001HH``` thanks",
        "[code]5x3x3\n01FHH\n012HH\n001HH[/code]",
        "5x3x3\n⬜1️⃣🚩🟦🟦\n⬜1️⃣2️⃣🟦🟦\n⬜⬜1️⃣🟦🟦",
        "> 5x3x3\n> 01FHH\n> 012HH\n> 001HH",
        "求助\n5x3x3\n0️⃣1️⃣🚩⬜⬜\n0️⃣1️⃣2️⃣⬜⬜\n0️⃣0️⃣1️⃣⬜⬜",
    ] {
        assert_eq!(read(text).as_deref(), Ok("01FHH 012HH 001HH Some(3)"), "{text}");
    }
    let error = read("Help!\n```\n5x3x3\n01HHH\n012H\n001HH\n```").unwrap_err();
    assert!(error.to_string().contains("line 5 has 4 cells"), "{error}");
}

#[test]
fn a_position_needs_no_header() {
    for text in [
        "01FHH\n012HH\n001HH",
        "What now? 😭\n😭😭\n```\n. 1 F # #\n. 1 2 # #\n. . 1 # #\n```\n...",
        "01F..\n012..\n001..",
        "Help ```01FHH\n012HH\n001HH``` thanks",
        "12:30\n01FHH\n012HH\n001HH",
        ". 1 F X X\n. 1 2 X X\n. . 1 X X",
        "[ ][1][F][?][?]\n[ ][1][2][?][?]\n[ ][ ][1][?][?]",
        "|0|1|F|H|H|\n|---|---|---|---|---|\n|0|1|2|H|H|\n|0|0|1|H|H|",
        "┌─────┐\n│01FHH│\n│012HH│\n│001HH│\n└─────┘",
        "-----\n01FHH\n012HH\n001HH\n-----",
        "  A B C D E\n0 0 1 F H H\n1 0 1 2 H H\n2 0 0 1 H H",
        "| 0 | 1 | F | ? | ? |\n| 0 | 1 | 2 | ? | ? |\n| 0 | 0 | 1 | ? | ? |",
        "  1 2 3 4 5\n1 . 1 F # #\n2 . 1 2 # #\n3 . . 1 # #",
        "⬜1️⃣🚩🟦🟦\n⬜1️⃣2️⃣🟦🟦\n⬜⬜1️⃣🟦🟦",
    ] {
        assert_eq!(read(text).as_deref(), Ok("01FHH 012HH 001HH None"), "{text}");
    }
    assert_eq!(read("02HH\n03HH\n02HH").as_deref(), Ok("02HH 03HH 02HH None"));
}

#[test]
fn a_grid_that_could_be_misread_is_refused() {
    let ragged = ParseError::Line { line: 3, expected: "as long as the other rows" };
    for (text, error) in [
        ("Look\n01HHH\n012H\n001HH", ragged),
        ("01HHH\n012HH\n001HH\n00ZHH", ParseError::Line { line: 4, expected: "a row of cells" }),
        (
            "01HHH\n012HH\n001HH <- stuck here, please help",
            ParseError::Line { line: 3, expected: "a row of cells" },
        ),
        (
            "Can anyone help with this: 01HHH\n012HH\n001HH",
            ParseError::Line { line: 1, expected: "a row of cells" },
        ),
        ("01HHH\n.12HH\n001HH", ParseError::AmbiguousSigns),
        ("||1||||💣||||2||\n||1||||1||||1||\n||0||||0||||0||", ParseError::WrongNumbers),
    ] {
        assert_eq!(read(text), Err(ReadError::Grid(error)), "{text}");
    }
    for text in
        ["Hello\nthere", "-----\n=====\n-----", "🎉🎉🎉\n🎉🎉🎉\n🎉🎉🎉", "1,2,3\n4,5,6\n7,8,0\n"]
    {
        assert_eq!(read(text), Err(ReadError::Unknown), "{text}");
    }
}

#[test]
fn a_board_is_read_whichever_sign_stands_for_a_mine() {
    let names = ["zero", "one", "two"];
    for mine in [
        "💣",
        "🦆",
        "❤️",
        "👩‍🚀",
        "🚩",
        ":boom:",
        ":white_large_square:",
        "<:kaboom:1234>",
        "<:bomb2:9>",
        "<:mine1:9>",
        ":star2:",
        ":+1:",
        "ℹ️",
        "X",
    ] {
        let cell = |sign: char, number: &dyn Fn(usize) -> String| {
            sign.to_digit(9).map_or(mine.to_owned(), |digit| number(digit as usize))
        };
        for text in [
            written(SOLVED, |sign| format!("||{}||", cell(sign, &|it| format!(":{}:", names[it])))),
            written(SOLVED, |sign| {
                format!("|| {} || ", cell(sign, &|it| format!("{it}\u{fe0f}\u{20e3}")))
            }),
            written(SOLVED, |sign| {
                format!(">! {} !<", cell(sign, &|it| ["🟦", "1", "2"][it].to_owned()))
            }),
        ] {
            assert_eq!(
                read(&format!("Find them all!\n💣 x 2\n{text}")).as_deref(),
                Ok(BOARD),
                "{text}"
            );
        }
    }
    for text in [
        BOARD,
        SOLVED,
        "..#. .... #...",
        "00*0 0000 *000",
        "OOXO OOOO XOOO",
        "⬜⬜💣⬜ ⬜⬜⬜⬜ 💣⬜⬜⬜",
    ] {
        assert_eq!(read(&text.replace(' ', "\n")).as_deref(), Ok(BOARD), "{text}");
    }
}

#[test]
fn a_cell_outside_the_spoilers_is_the_start() {
    let text = written(SOLVED, |sign| format!("||{sign}||")).replacen("||0||", "0", 1);
    let Ok(FileContent::Board(board)) = formats::read(text.as_bytes(), None) else { panic!() };
    assert_eq!(board.start, Some(Cell::new(0, 0)));
}

#[test]
fn a_game_id_or_a_board_is_found_in_a_link_or_a_sentence() {
    for text in [
        "https://example.org/puzzles/js/mines.html#4x3:0,0,u208",
        "[this one](https://example.org/mines.html#4x3n2%3A0%2C0%2Cu208)",
        "Try 4x3:0,0,u208, it's fun.",
        "4x3:0,0,u208 is the ID",
        "Game ID:4x3:0,0,u208",
        "https://example.org/#/game/board-editor?b=43&m=420",
        "See <https://example.org/?m=420&amp;b=43>.",
    ] {
        assert_eq!(read(text).as_deref(), Ok(BOARD), "{text}");
    }
    let expert = read(&format!("https://example.org/?b=3&m={}1", "0".repeat(95))).unwrap();
    assert_eq!((expert.len(), expert.find('*')), (31 * 16 - 1, Some(31 * 16 - 2)));
}

#[test]
fn a_link_without_its_board_says_so() {
    assert_eq!(read("https://example.org/game/4711"), Err(ReadError::LinkWithoutBoard));
    assert_eq!(
        read("https://example.org/?b=1&m=0o0"),
        Err(ReadError::ZiniLink(ParseError::Checksum))
    );
    let seed = read("https://example.org/mines.html#9x9n10%23123456").unwrap_err();
    assert!(matches!(seed, ReadError::Invalid(_, ParseError::Seed)), "{seed}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn no_message_makes_the_reader_panic(
        text in r"([0-9.*HF#x:,>!< \n]|\|\||```|:one:|<:a:1>|💣|1️⃣|[?&][bm]=|%3|4x3|é){0,60}",
    ) {
        _ = formats::read(text.as_bytes(), None);
    }
}
