//! When two names are the same, and which comes first.

use super::standings::Note;
use crate::name::tidy_name;
use std::cmp::Ordering;
use unicode_normalization::UnicodeNormalization;

/// What the host knows of the world's scripts. A browser lends its own tables, which are too large
/// to download. The default has its own.
#[derive(Clone, Copy)]
pub struct Unicode {
    pub capitals: fn(&str) -> String,
    /// Normalisation form KC.
    pub normal: fn(&str) -> String,
    pub alphabetical: fn(&str, &str) -> Ordering,
}

/// What every spelling of one member's name, or of one season's, has in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity(String);

impl Identity {
    /// Whether the name has nothing to see.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Unicode {
    pub fn identity(self, name: &str) -> Identity {
        // Small letters would not do: they keep ß apart from ss, and σ from ς.
        Identity((self.normal)(&(self.capitals)(&self.appearance(name))))
    }

    /// Says which of a member's spellings have been merged under `name`.
    pub(super) fn merged<'a>(
        self,
        name: &str,
        spellings: impl Iterator<Item = &'a str>,
    ) -> Vec<Note> {
        let mut notes = Vec::new();
        for spelling in spellings.filter(|&it| it != name) {
            let note = match self.appearance(spelling) {
                seen if seen == self.appearance(name) => Note::AlsoLookalike,
                seen => Note::AlsoNamed(seen),
            };
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }

    fn appearance(self, name: &str) -> String {
        tidy_name(&(self.normal)(&name.replace(is_invisible, "")))
    }
}

/// Unicode's default ignorable code points, and the blank of Braille.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

impl Default for Unicode {
    fn default() -> Self {
        Self {
            capitals: str::to_uppercase,
            normal: |text| text.nfkc().collect(),
            alphabetical: |a, b| a.to_uppercase().cmp(&b.to_uppercase()),
        }
    }
}
