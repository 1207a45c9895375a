//! What a screen reader is told: enough to play a whole sprint by ear.

use crate::common::speech::{marks, position, rows, under_cursor};
use engine_rules::{Medal, Point, Rules, counted};
use scramble_rules::sprint::PENALTY_SECONDS;
use scramble_rules::sprint::{Game, Verdict};
use scramble_rules::{Path, place_of};

/// The score, and the way to the next medal.
fn standing(game: &Game) -> String {
    let score = game.score();
    match game.medals.next(score) {
        Some((medal, needed)) => format!("Score {score}. {}", medal.reminder(needed - score)),
        None => format!("Score {score}"),
    }
}

fn listed(game: &Game, paths: impl Iterator<Item = Path>) -> String {
    paths.map(|path| game.round.grid.spell(&path)).collect::<Vec<_>>().join(", ")
}

/// All that a sighted player sees.
pub fn situation(game: &Game, cursor: Point) -> String {
    let round = &game.round;
    let mut sentences = vec![standing(game)];
    sentences.extend(rows(round));
    if !game.is_over() {
        let marked = &round.players[0].marks;
        sentences.extend(round.seconds_left().map(|it| format!("{} left", counted(it, "second"))));
        sentences.push(marks(round, marked));
        sentences.push(format!("On {}", under_cursor(round, marked, cursor)));
    }
    if game.scored().len() > 0 {
        sentences.push(format!("You have {} of {} words", game.found(), game.findable));
        sentences.push(format!("Found {}", listed(game, game.scored().rev())));
    }
    sentences.join(". ")
}

pub fn verdict(game: &Game, path: &Path, verdict: Verdict) -> String {
    let word = game.round.grid.spell(path);
    let points = counted(game.round.points(path), "point");
    match verdict {
        Verdict::Common => format!("{word}, {points}. {}", standing(game)),
        Verdict::Extra => format!("{word}, an extra word, {points}. {}", standing(game)),
        Verdict::Repeat => format!("{word}, already found"),
        Verdict::Wrong if game.is_timed() => {
            format!("{word} is not in the dictionary. {PENALTY_SECONDS} seconds lost")
        }
        Verdict::Wrong => format!("{word} is not in the dictionary. Score {}", game.score()),
    }
}

pub fn ending(game: &Game, missed: &[Path]) -> String {
    let medal = game.medals.earned(game.score()).map_or("You have no medal.", Medal::announcement);
    let result = format!("The game is over. {medal} {}. Score {}", game.outcome(), game.score());
    if missed.is_empty() {
        return result;
    }
    format!("{result}. You missed {}. Fire to finish", listed(game, missed.iter().copied()))
}

pub fn missed_word(game: &Game, path: &Path) -> String {
    format!("{}, from {}", game.round.grid.spell(path), position(place_of(path.cells()[0])))
}
