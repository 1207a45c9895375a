//! The arcade's one name entry, after the one in Columns: ten letters or spaces.

use crate::formats::contest::NAME_LENGTH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameEntry {
    pub letters: [u8; NAME_LENGTH],
    /// Until it is touched, the name is only a suggestion, and typing replaces it.
    touched: bool,
}

impl NameEntry {
    /// Keeps the first ten letters and spaces of `text`.
    pub fn new(text: &str) -> Self {
        let mut letters = [b' '; NAME_LENGTH];
        let given = text.bytes().filter(|it| it.is_ascii_alphabetic() || *it == b' ');
        for (letter, given) in letters.iter_mut().zip(given) {
            *letter = given.to_ascii_uppercase();
        }
        Self { letters, touched: false }
    }

    pub fn name(&self) -> String {
        self.letters.trim_ascii().iter().map(|&letter| char::from(letter)).collect()
    }

    /// Moves a letter through space, A … Z and round again. A step of 0 clears it.
    pub fn turn(&mut self, index: usize, step: i32) {
        self.touched = true;
        let Some(letter) = self.letters.get_mut(index) else { return };
        let place = (i32::from(*letter & 31) + step).rem_euclid(27) as u8;
        *letter = if place == 0 || step == 0 { b' ' } else { b'A' - 1 + place };
    }

    /// Types a capital or a space at `cursor`, and returns where the cursor goes.
    pub fn write(&mut self, mut cursor: usize, letter: u8) -> usize {
        if !self.touched {
            (*self, cursor) = (Self { touched: true, ..Self::new("") }, 0);
        }
        if let Some(place) = self.letters.get_mut(cursor) {
            *place = letter;
        }
        (cursor + 1).min(NAME_LENGTH)
    }

    /// Clears the letter before `cursor`, and returns where the cursor goes.
    pub fn erase(&mut self, cursor: usize) -> usize {
        let end = if cursor < NAME_LENGTH { cursor } else { self.letters.trim_ascii_end().len() };
        let cursor = end.saturating_sub(1);
        self.turn(cursor, 0);
        cursor
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_turn_through_space() {
        let mut entry = NameEntry::new("AZ Q");
        for (index, step) in [(0, -1), (1, 1), (2, 1), (3, 0), (4, -1)] {
            entry.turn(index, step);
        }
        assert_eq!(&entry.letters, b"  A Z     ");
    }

    #[test]
    fn typing_replaces_the_suggestion_and_backspace_edits_it() {
        let mut entry = NameEntry::new("rick <b>");
        assert_eq!(entry.name(), "RICK B");
        assert_eq!(entry.clone().erase(NAME_LENGTH), 5);
        let cursor = entry.write(NAME_LENGTH, b'J');
        entry.write(cursor, b'O');
        assert_eq!(entry.name(), "JO");
    }
}
