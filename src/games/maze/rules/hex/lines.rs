//! Cuts people's text into lines of words, dropping labels, keywords and comments.

/// Words that introduce data in BASIC and in assemblers.
const KEYWORDS: [&str; 7] = ["data", "defb", "db", ".db", ".byte", "equb", "dc.b"];

/// Room for the largest maze at one entry a line. A WebAssembly module never gives memory back.
const MOST_LINES: usize = 10_000;

pub struct Line<'a> {
    /// As a text editor would count it.
    pub number: usize,
    /// The number in front of `DATA`.
    pub basic_number: Option<u32>,
    pub words: Vec<&'a str>,
}

/// The lines that have any words.
pub fn split(mut text: &str) -> Result<Vec<Line<'_>>, String> {
    let mut lines = Vec::new();
    let mut number = 0;
    while !text.is_empty() {
        number += 1;
        let end = text.bytes().position(|it| it == b'\n' || it == b'\r').unwrap_or(text.len());
        let (line, rest) = text.split_at_checked(end).unwrap_or_default();
        let (basic_number, line) = after_data(line).map_or((None, line), |it| (Some(it.0), it.1));
        let words = words(line, basic_number.is_some());
        if !words.is_empty() {
            lines.push(Line { number, basic_number, words });
        }
        if lines.len() > MOST_LINES {
            return Err("This text is longer than the limit of 10,000 lines for a maze.".into());
        }
        let ending = if let [b'\r', b'\n', ..] = rest.as_bytes() { 2 } else { 1 };
        text = rest.get(ending..).unwrap_or_default();
    }
    Ok(lines)
}

/// The number and the rest of a line such as `10 DATA 9C`. Some BASICs need no spaces.
fn after_data(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_ascii_start();
    let (number, rest) =
        line.split_at_checked(line.bytes().take_while(u8::is_ascii_digit).count())?;
    let (keyword, rest) = rest.trim_ascii_start().split_at_checked(4)?;
    keyword.eq_ignore_ascii_case("data").then_some((number.parse().ok()?, rest))
}

/// Besides punctuation, what word processors and web pages leave in pasted text.
fn is_separator(character: char) -> bool {
    matches!(character,
        '\0'..=' ' | ',' | ';' | ':' | '"' | '\'' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '='
        | '\u{80}'..='\u{a0}' | '\u{2000}'..='\u{200f}' | '‘'..='”' | '\u{2028}'..='\u{202f}'
        | '\u{3000}' | '\u{feff}')
}

/// `introduced` is whether a keyword has been passed.
fn words(line: &str, mut introduced: bool) -> Vec<&str> {
    let is_only = |mark| line.bytes().filter(|&it| it == mark).count() == 1;
    // Several of either are separators between entries.
    let (one_semicolon, one_colon) = (is_only(b';'), is_only(b':'));
    let mut words = Vec::new();
    let (mut characters, mut start) = (line.char_indices(), 0);
    while start <= line.len() {
        let (end, separator) = characters.next().unwrap_or((line.len(), ' '));
        if !is_separator(separator) {
            continue;
        }
        let word = line.get(start..end).unwrap_or_default();
        start = end + separator.len_utf8();
        if matches!(word.as_bytes(), [b'#'] | [b'/', b'/', ..]) || word.eq_ignore_ascii_case("rem")
        {
            break;
        }
        let keyword = KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word));
        if !keyword && !word.is_empty() {
            words.push(word);
        }
        // What stands before `DATA`, or before the colon in `Row 1:`, is a label.
        if !introduced && words.len() <= 2 && (keyword || (separator == ':' && one_colon)) {
            words.clear();
        }
        introduced |= keyword;
        if separator == ';' && one_semicolon && (introduced || word.is_empty()) {
            break;
        }
    }
    words
}
