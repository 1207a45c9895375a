//! Cuts people's text into lines of words, dropping labels, keywords and comments.

/// Words that introduce data in BASIC and in assemblers.
const KEYWORDS: [&str; 7] = ["data", "defb", "db", ".db", ".byte", "equb", "dc.b"];

pub struct Line<'a> {
    /// As a text editor would count it.
    pub number: usize,
    pub words: Vec<&'a str>,
}

/// The lines that have any words.
pub fn split(mut text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut number = 0;
    while !text.is_empty() {
        number += 1;
        let end = text.bytes().position(|it| it == b'\n' || it == b'\r').unwrap_or(text.len());
        let (line, rest) = text.split_at_checked(end).unwrap_or_default();
        let words = words(line);
        if !words.is_empty() {
            lines.push(Line { number, words });
        }
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
    }
    lines
}

/// Besides punctuation, what word processors and web pages leave in pasted text.
fn is_separator(character: char) -> bool {
    matches!(character,
        '\0'..=' ' | ',' | ';' | ':' | '"' | '\'' | '|' | '[' | ']' | '{' | '}' | '(' | ')' | '='
        | '\u{80}'..='\u{a0}' | '\u{2000}'..='\u{200f}' | '‘'..='”' | '\u{2028}'..='\u{202f}'
        | '\u{3000}' | '\u{feff}')
}

fn words(line: &str) -> Vec<&str> {
    let is_only = |mark| line.bytes().filter(|&it| it == mark).count() == 1;
    // Several of either are separators between entries.
    let (one_semicolon, one_colon) = (is_only(b';'), is_only(b':'));
    let mut words = Vec::new();
    let mut introduced = false;
    let mut start = 0;
    for (end, separator) in line.char_indices().chain([(line.len(), ' ')]) {
        if !is_separator(separator) {
            continue;
        }
        let word = line.get(start..end).unwrap_or_default();
        start = end + separator.len_utf8();
        if word == "#" || word.starts_with("//") || word.eq_ignore_ascii_case("rem") {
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
        if separator == ';' && (introduced || (one_semicolon && word.is_empty())) {
            break;
        }
    }
    words
}
