//! The bot behind the title, who also sets par. Knowing every word is no skill, so it pays a person's
//! time to spot and enter each. It has no memory: each move follows from the seed and the words found.

use engine_rules::{Rng, TICKS_PER_SECOND};
use scramble_rules::Path;
use scramble_rules::sprint::{Command, Game};

/// Spotting a word takes this long for each of its letters.
const SPOT_TICKS: u32 = 70;
/// The first comes sooner, so that a title or a replay does not open on nothing.
const FIRST_WORD_TICKS: u32 = 120;
const MARK_TICKS: u32 = 16;
/// How many words catch its eye at once. It takes the plainest.
const GLANCES: u32 = 3;
/// With no clock to stop it, it is done after this long.
const UNTIMED_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;
/// Far above the streams that deal the grids.
const FIRST_STREAM: u32 = 1 << 30;

pub fn play(game: &Game) -> Option<Command> {
    let (round, player) = (&game.round, &game.round.players[0]);
    let Some(word) = next_word(game).filter(|_| round.clock < UNTIMED_TICKS) else {
        return Some(Command::Done(0));
    };
    let wait = match (player.marks.len(), game.scored().len()) {
        (0, 0) => FIRST_WORD_TICKS,
        (0, _) => SPOT_TICKS * word.len() as u32,
        _ => MARK_TICKS,
    };
    (round.clock >= player.last_moved + wait).then(|| {
        match word.cells().strip_prefix(player.marks.cells()) {
            None => Command::Unmark(0),
            Some([]) => Command::Enter(0),
            Some(&[cell, ..]) => Command::MarkLetter { player: 0, cell },
        }
    })
}

fn next_word(game: &Game) -> Option<&Path> {
    let mut rng = Rng::new(game.round.seed, FIRST_STREAM + game.scored().len() as u32);
    let seen = (0..GLANCES).filter_map(|_| game.unfound.get(rng.index(game.unfound.len())));
    seen.min_by_key(|word| oddness(game, word))
}

/// People see short words first. Plurals look like padding, and words that begin with a vowel are
/// often a crossword's: EON, IRE, ODE.
fn oddness(game: &Game, word: &Path) -> usize {
    let letter = |index: usize| game.round.grid.letter(word.cells()[index]);
    let (first, last) = (letter(0), letter(word.len() - 1));
    word.len().max(4) + 2 * usize::from(b"AEIOU".contains(&first)) + 2 * usize::from(last == b'S')
}
