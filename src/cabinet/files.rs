//! Files that players bring.

use crate::engine::Picture;

/// What the cabinet has asked the player for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Backup,
    Replay,
    Text { limit: usize },
    Picture { limit: usize },
}

pub enum File {
    Bytes(Vec<u8>),
    Picture(Picture),
}

impl Wanted {
    /// Refuses a file by its size, before it is read.
    pub fn check_size(self, bytes: usize) -> Result<(), String> {
        const MB: usize = 1 << 20;
        let limit = match self {
            Self::Backup => super::records::backup::MOST_BYTES,
            Self::Replay => 500 << 10,
            Self::Text { limit } | Self::Picture { limit } => limit,
        };
        let (amount, unit) =
            if limit >= 1_000_000 { (limit.div_ceil(MB), "MB") } else { (limit >> 10, "KB") };
        if bytes > limit {
            Err(format!("That file is over the limit of {amount} {unit}."))
        } else {
            Ok(())
        }
    }
}

/// A text file as UTF-8 or, as Windows often saves it, UTF-16.
pub fn decode_text(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').into(),
    };
    // None of our formats needs more than the basic plane.
    let mut text = String::new();
    for &pair in bytes.as_chunks().0 {
        if let Some(character) = char::from_u32(unit(pair).into()).filter(|&it| it != '\u{feff}') {
            text.push(character);
        }
    }
    text
}

#[test]
fn text_is_read_in_any_unicode_form() {
    for bytes in [&b"9C"[..], b"\xef\xbb\xbf9C", b"\xff\xfe9\0C\0", b"\xfe\xff\09\0C", b"9\0C\0"] {
        assert_eq!(decode_text(bytes), "9C");
    }
}
