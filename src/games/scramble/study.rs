//! What the dictionary knows of this round's grid, worked out once, when it is first wanted.

use super::dictionary::{Found, Kind, POCKET, solve};
use super::rules::{Game, LONGEST, Path, SHORTEST};
use crate::engine::{Asset, Stage};
use std::cell::OnceCell;

const MOST_MISSED: usize = 10;

/// The file may arrive at any moment, even between two paints, hence the cells.
#[derive(Default)]
pub struct Study {
    dictionary: OnceCell<Vec<Found>>,
    pocket: OnceCell<Vec<Found>>,
}

fn solved<'a>(cell: &'a OnceCell<Vec<Found>>, file: &[u8], rules: &Game) -> &'a [Found] {
    cell.get_or_init(|| solve(file, &rules.grid))
}

impl Study {
    /// Solves the grid if the dictionary is here and that has not been done.
    pub fn catch_up(&self, rules: &Game, stage: &Stage) {
        if let Asset::Ready(file) = &stage.asset {
            solved(&self.dictionary, file, rules);
        }
    }

    pub fn has_dictionary(&self) -> bool {
        self.dictionary.get().is_some()
    }

    /// The words to play from: the dictionary's, or failing that the few built in.
    pub fn vocabulary(&self, rules: &Game, player: usize) -> &[Found] {
        if let Some(words) = self.dictionary.get() {
            return words;
        }
        // The second player knows one fewer, or both would find them all and tie for ever.
        let few = solved(&self.pocket, POCKET, rules);
        few.get(player..).unwrap_or_default()
    }

    /// Whether a path spells a word, if there is a dictionary to say.
    pub fn opinion(&self, rules: &Game, path: &Path) -> Option<bool> {
        Some(self.dictionary.get()?.iter().any(|found| rules.grid.same(&found.path, path)))
    }

    /// The best common words that nobody entered, longest first.
    pub fn missed(&self, rules: &Game) -> Vec<Path> {
        let mut missed = Vec::new();
        for length in (SHORTEST..LONGEST + 1).rev() {
            for Found { path, kind } in self.dictionary.get().map_or(&[][..], Vec::as_slice) {
                if path.len() == length
                    && *kind == Kind::Common
                    && missed.len() < MOST_MISSED
                    && !rules.players.iter().any(|player| rules.has_entered(player, path))
                {
                    missed.push(*path);
                }
            }
        }
        missed
    }
}
