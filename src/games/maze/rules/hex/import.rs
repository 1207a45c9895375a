//! Reads a maze from hex as people have it.
//!
//! Titles, headings and numbering are passed over. That is safe because the entries that remain
//! must make an exact square: a line of data wrongly passed over is a refusal, not another maze.

use super::lines::{self, Line};
use super::{LIMIT, Maze, value};
use crate::engine::{hex_number, quoted};

/// The fewest digits in a word that is taken as a row of cells rather than as a number.
const SHORTEST_RUN: usize = 8;

/// How entries are written. One text keeps to one way, or `93` and `9C9C` would be ambiguous.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    /// `9C`, `&9C`, `C` or `9C9C93`.
    Bytes,
    /// As `Bytes`, but a run has one digit a cell: `CC3`.
    Digits,
    /// `156`.
    Decimal,
}

/// A line that is taken as data, and the words of it that are entries.
struct Row<'a> {
    line: &'a Line<'a>,
    words: &'a [&'a str],
}

pub fn import(text: &str) -> Result<Maze, String> {
    if text.len() > LIMIT {
        return Err("This text is longer than the limit of 256 KB for a maze.".into());
    }
    let all = lines::split(text)?;
    let (notation, embedded) = (Notation::of(&all), embedded(&all));
    let mut lines = Vec::new();
    let mut doubt = None;
    for line in &all {
        if notation.is_data(&line.words) {
            lines.push(Row { line, words: &line.words });
        } else if !lines.is_empty() && doubt.is_none() {
            doubt = notation.read(line.number, &line.words, &mut Vec::new()).err();
        }
    }
    let mut maze = read(&lines, notation, &doubt);
    if maze.is_err()
        && let Some(rows) = without_numbering(&mut lines)
    {
        maze = read(rows, notation, &doubt);
    }
    match embedded {
        Some(embedded) if maze.is_err() => Ok(embedded),
        _ => maze,
    }
}

/// The maze in the midst of other text, such as the whole article: the one unbroken run of
/// entries from S to F that makes a square.
fn embedded(lines: &[Line]) -> Option<Maze> {
    let mut bytes = Vec::new();
    for line in lines {
        if line.basic_number.is_some() {
            return None;
        }
        for word in &line.words {
            if Notation::Bytes.word(word, &mut bytes).is_none() {
                bytes.push(0);
            }
        }
    }
    let mut found = None;
    for run in bytes.split(|byte| !is_cell(byte)) {
        if let [b'S', inner @ .., b'F'] = run
            && inner.iter().all(|&byte| byte >= 0x90)
            && let Some(maze) = Maze::from_walls(run.to_vec())
            && found.replace(maze).is_some()
        {
            return None;
        }
    }
    found
}

/// `doubt` is what is wrong with the first line that was passed over after the data began.
fn read(lines: &[Row], notation: Notation, doubt: &Option<String>) -> Result<Maze, String> {
    let mut bytes = Vec::new();
    // Each line's number and how many entries it has.
    let mut rows = Vec::new();
    let mut basic_number = None;
    for &Row { line, words } in lines {
        // BASIC would sort the lines, or keep only the last of two with one number.
        if let (Some(number), Some(before)) = (line.basic_number, basic_number)
            && number <= before
        {
            return Err(refusal(line.number, 1, "its number is out of order"));
        }
        basic_number = line.basic_number;
        let before = bytes.len();
        notation.read(line.number, words, &mut bytes)?;
        rows.push((line.number, bytes.len() - before));
    }
    let Some(&(last_line, last_entry)) = rows.last() else {
        return Err("There is no maze here: no line holds hex entries such as 9C.".into());
    };
    let count = bytes.len();
    let mut index = 0;
    for &(line, entries) in &rows {
        for entry in 1..entries + 1 {
            let byte = bytes[index];
            index += 1;
            if (byte == b'S' && index > 1) || (byte == b'F' && index < count) {
                let why = "only the first entry may be S (53), and only the last F (46)";
                return Err(refusal(line, entry, why));
            }
        }
    }
    let (first, last) = (bytes[0], bytes[count - 1]);
    let Some(maze) = Maze::from_walls(bytes) else {
        let odd = odd_line(&rows);
        let end = refusal(last_line, last_entry, "the data ends here");
        let place = odd.as_ref().or(doubt.as_ref()).unwrap_or(&end);
        return Err(format!("{place} A maze has 256, 1024 or 4096 entries, and this has {count}."));
    };
    // A quarter of a maze has the count of a smaller one.
    let (line, entry, why) = match (first, last) {
        (b'S', 0x90..) => {
            (last_line, last_entry, "the maze starts with S (53) but stops before F (46)")
        }
        (0x90.., b'F') => (rows[0].0, 1, "the maze ends with F (46) but starts after S (53)"),
        _ => return Ok(maze),
    };
    Err(refusal(line, entry, why))
}

fn refusal(line: usize, entry: usize, why: &str) -> String {
    format!("Line {line}, entry {entry}: {why}.")
}

/// Names the first line that is longer or shorter than is usual in this text.
fn odd_line(rows: &[(usize, usize)]) -> Option<String> {
    let is_usual = |length| 2 * rows.iter().filter(|row| row.1 == length).count() > rows.len();
    let usual = rows[..rows.len().min(3)].iter().find(|row| is_usual(row.1))?.1;
    let &(line, entries) = rows.iter().find(|row| row.1 != usual)?;
    Some(refusal(line, entries, &format!("the line ends here, but most have {usual} entries")))
}

/// Drops a heading that counts the columns, and line numbers or addresses that rise down the page.
/// Nothing if there were neither.
fn without_numbering<'a, 'b>(rows: &'a mut [Row<'b>]) -> Option<&'a [Row<'b>]> {
    let headed = rows.len() > 1 && counts_columns(rows[0].words);
    let rows = &mut rows[usize::from(headed)..];
    let mut numbered = rows.len() >= 8;
    let mut before = None;
    for row in &*rows {
        let label = number(row.words[0]).filter(|_| row.words.len() > 1);
        numbered &= label > before;
        before = label;
    }
    if numbered {
        for row in &mut *rows {
            row.words = &row.words[1..];
        }
    }
    (headed || numbered).then_some(rows)
}

fn counts_columns(words: &[&str]) -> bool {
    let follows = |index: usize| number(words[index]).map(|it| it + 1) == number(words[index + 1]);
    words.len() >= 8 && (0..5).all(follows)
}

/// A word without the marks that say it is hex.
fn bare(word: &str) -> &[u8] {
    match word.as_bytes() {
        [b'0', b'x' | b'X', rest @ ..]
        | [b'&', b'h' | b'H', rest @ ..]
        | [b'&' | b'#' | b'$', rest @ ..]
        | [b'0', rest @ .., b'h' | b'H']
        | [rest @ .., b'h' | b'H' | b'.'] => rest,
        whole => whole,
    }
}

/// A label's value. Decimal labels read as hex are wrong, but still in order.
fn number(word: &str) -> Option<u64> {
    let digits = bare(word);
    if (1..=8).contains(&digits.len()) { hex_number(digits) } else { None }
}

fn is_cell(byte: &u8) -> bool {
    matches!(byte, 0x90..=0x9f | b'S' | b'F')
}

impl Notation {
    /// The notation in which most words make sense.
    fn of(lines: &[Line]) -> Self {
        let mut best = (0, Self::Bytes);
        for &notation in &[Self::Bytes, Self::Digits, Self::Decimal] {
            let mut known = 0;
            for line in lines {
                known += notation.known(&line.words);
            }
            if known > best.0 {
                best = (known, notation);
            }
        }
        best.1
    }

    fn known(self, words: &[&str]) -> usize {
        let mut bytes = Vec::new();
        words.iter().filter(|word| self.word(word, &mut bytes).is_some()).count()
    }

    /// Whether a line is mostly entries, leaving aside a number in front.
    fn is_data(self, words: &[&str]) -> bool {
        let words = match words {
            [label, rest @ ..] if !rest.is_empty() && number(label).is_some() => rest,
            _ => words,
        };
        2 * self.known(words) > words.len()
    }

    fn read(self, line: usize, words: &[&str], bytes: &mut Vec<u8>) -> Result<(), String> {
        let before = bytes.len();
        for word in words {
            if self.word(word, bytes).is_none() {
                let valid = match self {
                    Self::Decimal => "144 to 159, as the rest are decimal",
                    _ => "90 to 9F, or the last digit alone",
                };
                let why = format!("{} is not a cell. Use {valid}", quoted(word));
                return Err(refusal(line, bytes.len() - before + 1, &why));
            }
        }
        Ok(())
    }

    /// Adds a word's cells, or stops at the first thing in it that is not one. A lone digit is
    /// added as it is, below 0x10.
    fn word(self, word: &str, bytes: &mut Vec<u8>) -> Option<()> {
        match (self, bare(word)) {
            (Self::Decimal, _) => {
                let byte = u8::try_from(word.parse::<u32>().ok()?).ok()?;
                bytes.push(is_cell(&byte).then_some(byte)?);
            }
            (_, b"S" | b"s") => bytes.push(b'S'),
            (_, &[digit]) => bytes.push(value(digit)?),
            (Self::Digits, run) if run.len() >= SHORTEST_RUN => {
                for &digit in run {
                    bytes.push(value(digit)?);
                }
            }
            (_, [] | [_, _, _]) => return None,
            (_, run) => {
                for pair in 0..run.len().div_ceil(2) {
                    let byte = value(run[2 * pair])? << 4 | value(*run.get(2 * pair + 1)?)?;
                    bytes.push(is_cell(&byte).then_some(byte)?);
                }
            }
        }
        Some(())
    }
}
