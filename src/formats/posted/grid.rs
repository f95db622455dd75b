//! Rows of cells without a header, which may be a whole board or a position.
//!
//! People and bots use all sorts of symbols, so the rules of the game decide what each one means. If
//! the rules allow two meanings, the grid is refused.

use rustc_hash::FxHashSet;

use super::FENCE;
use super::signs::{DigitInName, PostedSign, SignRow, UsualMeaning};
use crate::formats::{FileContent, ParseError, bytes, mine};
use crate::grid::{Cell, Grid, Size};
use crate::replay::PlayableBoard;

/// Anything smaller is more likely an ornament than a board.
const SHORTEST_SIDE: usize = 2;
const FEWEST_CELLS: usize = 8;
/// So many of a grid's signs at one end of a sentence are no accident.
const SHORTEST_TELLING_ROW: usize = 5;
/// A board needs symbols for little more than a blank, a covered cell, a flag and a mine.
const MOST_SYMBOLS: usize = 6;

/// A row with the number of its line, counted from 1.
type NumberedRow<'a> = (usize, SignRow<'a>);

struct Cells<'a> {
    signs: Grid<PostedSign<'a>>,
    is_hidden: Grid<bool>,
    /// The different signs that are not numbers, with the commonest first.
    symbols: Vec<PostedSign<'a>>,
}

/// Reads the largest grid among the lines. Returns `None` if there is none that could be a board.
pub fn read(lines: &[&str]) -> Option<Result<FileContent, ParseError>> {
    let content = read_with(lines, DigitInName::MakesNumber);
    if matches!(content, Some(Ok(_))) {
        return content;
    }
    // What we took for a number may be the emoji of a mine.
    match read_with(lines, DigitInName::MeansNothing) {
        board @ Some(Ok(FileContent::Board(_))) => board,
        _ => content,
    }
}

fn read_with(lines: &[&str], digit: DigitInName) -> Option<Result<FileContent, ParseError>> {
    let rows = largest_run(lines, digit);
    let cells = rows.iter().map(|(_, row)| row.signs.len()).sum::<usize>();
    let has_number = rows.iter().any(|(_, row)| has_number(row));
    if rows.len() < SHORTEST_SIDE || cells < FEWEST_CELLS.max(SHORTEST_SIDE * rows.len()) {
        return None;
    }
    if let Some(line) = spoilt_row(lines, &rows, digit) {
        return Some(Err(ParseError::Line { line, expected: "a row of cells" }));
    }
    match Cells::of(rows) {
        Ok(cells) => cells.content(),
        Err(error) => has_number.then_some(Err(error)),
    }
}

/// The longest run of lines that consist of signs. Blank lines don't end it.
fn largest_run<'a>(lines: &[&'a str], digit: DigitInName) -> Vec<NumberedRow<'a>> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(lines.iter().copied()).filter(|it| !it.1.is_empty()).collect();
    let mut runs = vec![Vec::new()];
    for (number, line) in without_labels(lines) {
        match (SignRow::read(line, digit).filter(|_| line != FENCE), runs.last_mut()) {
            (Some(row), _) if row.signs.is_empty() => {}
            (Some(row), Some(run)) => run.push((number, row)),
            (_, run) if run.as_ref().is_some_and(|run| run.is_empty()) => {}
            _ => runs.push(Vec::new()),
        }
    }
    let cells = |run: &Vec<NumberedRow>| run.iter().map(|(_, row)| row.signs.len()).sum::<usize>();
    let mut rows = runs.into_iter().max_by_key(cells).unwrap_or_default();

    // The lines of a frame or a table, unless their signs stand for cells in other rows.
    let is_line = |row: &SignRow| row.signs.iter().all(|it| it.is_line());
    let has_cells_like_lines =
        rows.iter().any(|(_, row)| !is_line(row) && row.signs.iter().any(|it| it.is_line()));
    let width = usual_width(&rows);
    rows.retain(|(_, row)| !is_line(row) || (has_cells_like_lines && row.signs.len() == width));

    // A few emoji, or a bot's count of mines, may stand above or below the board.
    let (width, has_spoilers) =
        (usual_width(&rows), rows.iter().any(|(_, row)| row.is_hidden.contains(&true)));
    let is_ornament = |(_, row): &NumberedRow| match has_spoilers {
        true => row.signs.len() != width && !row.is_hidden.contains(&true),
        false => 2 * row.signs.len() < width && !has_number(row),
    };
    while rows.pop_if(|row| is_ornament(row)).is_some() {}
    rows.drain(..rows.iter().take_while(|row| is_ornament(row)).count());
    rows
}

/// The number of a line just above or below the rows that is much like them, but has a stray sign or words.
/// Leaving it out would give a smaller board without a warning.
fn spoilt_row(lines: &[&str], rows: &[NumberedRow], digit: DigitInName) -> Option<usize> {
    let (first, last) = (rows.first()?.0, rows.last()?.0);
    let signs = |number: usize| lines[number - 1].chars().filter(|sign| !sign.is_whitespace());
    let known: FxHashSet<char> = (first..=last).flat_map(signs).collect();
    let is_like_a_row = |&number: &usize| {
        let length = signs(number).count().max(signs(first).count());
        let has_known_signs =
            5 * signs(number).filter(|it| known.contains(it)).count() >= 4 * length;
        let (row, line) = (signs(first).count(), Vec::from_iter(signs(number)));
        let is_row = |part: Option<&[char]>| {
            part.is_some_and(|part| part.iter().all(|it| known.contains(it)))
        };
        let has_row_at_an_end = row >= SHORTEST_TELLING_ROW
            && (is_row(line.chunks_exact(row).next()) || is_row(line.rchunks_exact(row).next()));
        (has_known_signs || has_row_at_an_end)
            && SignRow::read(lines[number - 1], digit).is_none()
            && !counts_up(lines[number - 1].split_whitespace())
    };
    let is_written = |number: &usize| !lines[number - 1].is_empty();
    let beside = [(1..first).rfind(is_written), (last + 1..=lines.len()).find(is_written)];
    beside.into_iter().flatten().find(is_like_a_row)
}

/// Whether the words are 1, 2, 3 and so on, or begin at 0, or are A, B, C and so on.
fn counts_up<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let from = |first: u32| (first..).zip(words.clone()).all(|(at, word)| word.parse() == Ok(at));
    let is_letter = |(letter, word): (char, &str)| {
        word.parse::<char>().is_ok_and(|it| it.eq_ignore_ascii_case(&letter))
    };
    from(0) || from(1) || ('A'..).zip(words.clone()).all(is_letter)
}

/// Takes off the labels of the columns and of the rows, such as the terminal game prints.
fn without_labels(mut lines: Vec<(usize, &str)>) -> Vec<(usize, &str)> {
    let words = |line: &str| line.split_whitespace().count();
    let is_heading = |pair: &[(usize, &str)]| {
        words(pair[0].1) > 1
            && words(pair[1].1) == words(pair[0].1) + 1
            && counts_up(pair[0].1.split_whitespace())
    };
    if let Some(heading) = lines.windows(2).position(is_heading) {
        let (columns, mut labels) = (words(lines[heading].1), Vec::new());
        lines.drain(..=heading);
        for (_, line) in lines.iter_mut().take(Size::MAX_SIDE.into()) {
            let Some((label, cells)) = line.split_once(char::is_whitespace) else { break };
            labels.push(label);
            if words(cells) != columns || !counts_up(labels.iter().copied()) {
                break;
            }
            *line = cells;
        }
    }
    lines
}

fn usual_width(rows: &[NumberedRow]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|(_, row)| row.signs.len()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

fn has_number(row: &SignRow) -> bool {
    row.signs.iter().any(|sign| matches!(sign, PostedSign::Number(_)))
}

impl<'a> Cells<'a> {
    fn of(rows: Vec<NumberedRow<'a>>) -> Result<Self, ParseError> {
        let width = usual_width(&rows);
        if let Some(&(line, _)) = rows.iter().find(|(_, row)| row.signs.len() != width) {
            return Err(ParseError::Line { line, expected: "as long as the other rows" });
        }
        let size = bytes::size(width as u64, rows.len() as u64)?;
        let at = |cell: Cell| (&rows[usize::from(cell.y)].1, usize::from(cell.x));
        let signs = Grid::from_fn(size, |cell| at(cell).0.signs[at(cell).1]);
        let is_hidden = Grid::from_fn(size, |cell| at(cell).0.is_hidden[at(cell).1]);

        let mut symbols = Vec::new();
        for &sign in signs.rows().flatten() {
            if matches!(sign, PostedSign::Symbol(_))
                && !symbols.contains(&sign)
                && symbols.len() <= MOST_SYMBOLS
            {
                symbols.push(sign);
            }
        }
        symbols
            .sort_by_cached_key(|symbol| signs.rows().flatten().filter(|it| *it != symbol).count());
        Ok(Self { signs, is_hidden, symbols })
    }

    fn content(&self) -> Option<Result<FileContent, ParseError>> {
        let has_spoilers = self.is_hidden.rows().flatten().any(|&is_hidden| is_hidden);
        if !(1..=MOST_SYMBOLS).contains(&self.symbols.len()) {
            return None;
        }
        if !self.signs.rows().flatten().any(|sign| matches!(sign, PostedSign::Number(1..))) {
            return self
                .mine_of_bare_layout(has_spoilers)
                .map(|mine| self.board(|sign| sign == mine));
        }
        let blanks = [None].into_iter().chain(self.symbols.iter().copied().map(Some));
        let is_mine = |blank| {
            move |sign: PostedSign<'a>| matches!(sign, PostedSign::Symbol(_)) && Some(sign) != blank
        };
        Some(
            match blanks.map(is_mine).find(|&is_mine| self.is_solved_board(is_mine, has_spoilers)) {
                Some(is_mine) => self.board(is_mine),
                None if has_spoilers => Err(ParseError::WrongNumbers),
                None => self.position(),
            },
        )
    }

    fn has_zeros(&self) -> bool {
        self.signs.rows().flatten().any(|&sign| sign == PostedSign::Number(0))
    }

    /// The sign of a mine, in a grid that has one other sign for all safe cells.
    fn mine_of_bare_layout(&self, has_spoilers: bool) -> Option<PostedSign<'a>> {
        let is_mine = |sign: PostedSign| sign.usual_meaning() == Some(UsualMeaning::Mine);
        let has_zeros = self.has_zeros();
        match self.symbols[..] {
            [only] if has_zeros => Some(only).filter(|&it| is_mine(it)),
            [common, rare] if !has_zeros && is_mine(common) != is_mine(rare) => {
                Some(if is_mine(common) { common } else { rare })
            }
            [common, rare] if !has_zeros && (common.is_dot() || has_spoilers) => {
                Some(rare).filter(|it| it.usual_meaning() != Some(UsualMeaning::Flag))
            }
            _ => None,
        }
    }

    /// Whether these signs are all the mines of a board on which every other cell shows its number.
    fn is_solved_board(
        &self,
        is_mine: impl Fn(PostedSign<'a>) -> bool,
        has_spoilers: bool,
    ) -> bool {
        let (size, has_zeros) = (self.signs.size(), self.has_zeros());
        size.cells().all(|cell| {
            let (sign, around) =
                (self.signs[cell], || size.neighbours(cell).map(|it| self.signs[it]));
            let mines = around().filter(|&it| is_mine(it)).count();
            match (sign, sign.usual_meaning()) {
                (PostedSign::Number(number), _) => usize::from(number) == mines,
                _ if !is_mine(sign) => mines == 0 && !has_zeros,
                (_, Some(UsualMeaning::Mine)) => true,
                // A position whose numbers happen to be full still has covered cells behind them.
                (_, meaning) => has_spoilers || (meaning.is_none() && mines < around().count()),
            }
        })
    }

    /// A bot shows where to begin by leaving those cells outside the spoilers.
    fn board(&self, is_mine: impl Fn(PostedSign<'a>) -> bool) -> Result<FileContent, ParseError> {
        let mines = Grid::from_fn(self.signs.size(), |cell| is_mine(self.signs[cell]));
        let layout = bytes::layout(mines, None)?;
        Ok(FileContent::Board(PlayableBoard::with_open_cells(layout, |cell| !self.is_hidden[cell])))
    }

    fn position(&self) -> Result<FileContent, ParseError> {
        // Some people write X or * for a covered cell. Then there are more of them than a number allows.
        let is_mine = |sign: PostedSign| sign.usual_meaning() == Some(UsualMeaning::Mine);
        let size = self.signs.size();
        let has_too_many = size.cells().any(|cell| {
            let mines = size.neighbours(cell).filter(|&it| is_mine(self.signs[it])).count();
            matches!(self.signs[cell], PostedSign::Number(number) if usize::from(number) < mines)
        });
        let meaning = |sign: PostedSign| {
            if has_too_many && is_mine(sign) {
                Some(UsualMeaning::Covered)
            } else {
                sign.usual_meaning()
            }
        };
        let blank =
            self.blank(self.symbols.iter().any(|&it| meaning(it) == Some(UsualMeaning::Covered)))?;
        let sign = |cell| match (self.signs[cell], meaning(self.signs[cell])) {
            (sign @ PostedSign::Number(_), _) => sign.in_mine_file(),
            (sign, _) if Some(sign) == blank => '0',
            (_, Some(UsualMeaning::Flag | UsualMeaning::Mine)) => 'F',
            _ => 'H',
        };
        let signs = Grid::from_fn(self.signs.size(), sign);
        Ok(FileContent::Position(mine::stated_position(&signs, None)))
    }

    /// The symbol that stands for a blank cell in a position, if any does. `has_covered` says whether
    /// some symbol plainly stands for a covered cell.
    fn blank(&self, has_covered: bool) -> Result<Option<PostedSign<'a>>, ParseError> {
        let open_to_doubt: Vec<PostedSign> =
            self.symbols.iter().copied().filter(|it| it.usual_meaning().is_none()).collect();
        let has_zeros = self.has_zeros();

        let possible: Vec<PostedSign> =
            open_to_doubt.iter().copied().filter(|&it| self.could_be_blank(it)).collect();
        // A position has one sign for each thing, so a symbol means whichever has no other sign.
        match (&open_to_doubt[..], &possible[..]) {
            ([], _) => Ok(None),
            _ if has_zeros && has_covered => Err(ParseError::AmbiguousSigns),
            _ if has_zeros => Ok(None),
            (&[only], _) if has_covered => Ok(Some(only)),
            ([_], []) => Ok(None),
            ([_, _, ..], &[only]) => Ok(Some(only)),
            _ => Err(ParseError::AmbiguousSigns),
        }
    }

    /// Whether the rules allow the symbol to be a blank, with every other symbol covered.
    fn could_be_blank(&self, blank: PostedSign) -> bool {
        let size = self.signs.size();
        let is_covered = |&cell: &Cell| {
            matches!(self.signs[cell], PostedSign::Symbol(_)) && self.signs[cell] != blank
        };
        size.cells().all(|cell| {
            let covered = size.neighbours(cell).filter(is_covered).count();
            match self.signs[cell] {
                PostedSign::Number(number) => usize::from(number) <= covered,
                sign => sign != blank || covered == 0,
            }
        })
    }
}
