//! Numbers as text, and text built in parts.

use std::fmt::{Arguments, Write};

/// Like `format!`, but on the end of a string.
#[doc(hidden)]
#[macro_export]
macro_rules! append {
    ($text:expr, $($format:tt)+) => {
        $crate::engine::append_formatted(&mut $text, format_args!($($format)+))
    };
}
pub use append;

pub fn append_formatted(text: &mut String, more: Arguments) {
    // Writing to a string cannot fail.
    _ = text.write_fmt(more);
}

#[inline(never)]
pub fn digits(number: u32) -> String {
    format!("{number}")
}

/// Such as "1 word" or "2 words".
pub fn counted(count: u32, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// Such as "2:05".
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// The value of hex digits in either case. Of more than sixteen, only the last count.
pub fn hex_number(digits: &[u8]) -> Option<u64> {
    let mut number = 0;
    for &digit in digits {
        number = number << 4 | u64::from(char::from(digit).to_digit(16)?);
    }
    Some(number)
}
