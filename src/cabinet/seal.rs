//! The wrapper on shared text, `<kind><version>.<length>.<body>.<checksum>`. With it, a refusal
//! can say whether the text was cut short, altered, too long or from a newer version.

use crate::cabinet::number;
use crate::engine::{append, checksum};

const CHECKSUM_LENGTH: usize = 9;

pub fn close(kind: char, version: u32, body: &str) -> String {
    let mut text = String::from(kind);
    append!(text, "{version}.{}.{body}{}", body.len(), checksum_field(body));
    text
}

/// The body of sealed text. Line breaks, e-mail quoting and whatever follows the end are ignored.
pub fn open(
    kind: char,
    version: u32,
    what: &str,
    limit: usize,
    text: &str,
) -> Result<String, String> {
    let refuse = |why: &str| Err(format!("This {what} {why}."));
    let oversized = || refuse(&format!("is over the limit of {} KB", limit / 1000));
    let cut_short = || refuse("is cut short: its end is missing");
    // Twice the limit allows for any wrapping, and keeps a refusal quick.
    if text.len() > 2 * limit {
        return oversized();
    }
    let wrapping =
        |it: &char| it.is_ascii_whitespace() || matches!(it, '>' | '\u{feff}' | '\u{a0}');
    let text: String = text.chars().filter(|it| !wrapping(it)).collect();
    if text.len() > limit {
        return oversized();
    }
    let fields = &mut text.strip_prefix(kind).unwrap_or("?").splitn(3, '.');
    match fields.next().and_then(number::<u32>) {
        Some(given) if given > version => {
            return refuse("is from a newer version of the arcade");
        }
        Some(1..) => {}
        _ if text.len() < 2 => return cut_short(),
        _ => return Err(format!("This is not a Type-In Arcade {what}.")),
    }
    let (Some(length), Some(rest)) = (fields.next(), fields.next()) else { return cut_short() };
    let altered = || refuse("has been altered: its checksum does not match");
    let Some(length) = number::<u32>(length).map(|it| it as usize) else { return altered() };
    if length > limit {
        return oversized();
    }
    if rest.len() < length + CHECKSUM_LENGTH {
        return cut_short();
    }
    match rest.split_at_checked(length) {
        Some((body, end)) if end.starts_with(&checksum_field(body)) => Ok(body.into()),
        _ => altered(),
    }
}

/// Hexadecimal, so that a link never ends in a mark that a forum would take for punctuation.
fn checksum_field(body: &str) -> String {
    format!(".{:08x}", checksum(body.as_bytes()))
}
