//! What a screen reader is told: enough to play a whole match by ear.

use super::cursors::Cursors;
use super::study::Study;
use crate::common::speech::{marks, position, rows, time_left, to_player, under_cursor};
use engine_front::Effects;
use engine_rules::{Rules, counted};
use scramble_rules::options::Variant;
use scramble_rules::original::{Event, Game, Phase, Player, What};
use scramble_rules::{Path, place_of};

pub fn fire_in_review(on_take_rest: bool) -> &'static str {
    if on_take_rest { "Fire lets the dictionary decide the rest" } else { "Fire pauses the review" }
}

pub fn missed(game: &Game, path: &Path) -> String {
    let start = position(place_of(path.cells()[0]));
    format!("Nobody found {}, from {start}", game.grid.spell(path))
}

fn standing(game: &Game) -> String {
    let score =
        |(index, player): (usize, &Player)| format!("{} {}", game.name(index), player.score);
    let scores: Vec<_> = game.players.iter().enumerate().map(score).collect();
    format!("Turn {}. {}, playing to {}", game.round, scores.join(", "), game.options.target)
}

/// All that a sighted player sees.
pub fn situation(game: &Game, study: &Study, cursors: &Cursors) -> String {
    let mut sentences = vec![standing(game)];
    match game.phase {
        Phase::Finding => {
            sentences.extend(rows(game));
            if let Some(seconds) = game.seconds_left() {
                sentences.push(format!("{} left", counted(seconds, "second")));
            }
            for (index, (player, seat)) in game.players.iter().zip(&cursors.seats).enumerate() {
                let words = counted(player.words.len() as u32, "word");
                sentences.push(format!("{}: {words}", game.name(index)));
                if !game.is_computer(index) {
                    let cursor = under_cursor(game, &player.marks, seat.cursor);
                    sentences.extend([marks(game, &player.marks), format!("On {cursor}")]);
                }
            }
        }
        Phase::Lull => sentences.push("The turn is over".into()),
        Phase::Repeat(_) => sentences.push(word_up(game, study)),
        Phase::Judging(_) => {
            sentences.push(word_up(game, study));
            if game.held {
                sentences.push("Review paused".into());
            }
            sentences.push("Left accepts, right rejects".into());
        }
        Phase::Result => {
            if let Some(path) = study.missed(game).get(cursors.missed) {
                sentences.push(missed(game, path));
            }
            match game.winner() {
                Some(_) => sentences.extend([game.outcome(), "Fire to finish".into()]),
                None => sentences.push("Fire for the next turn".into()),
            }
        }
        Phase::Over => sentences.push(game.outcome()),
    }
    sentences.join(". ")
}

/// The word under review, and what is known of it.
fn word_up(game: &Game, study: &Study) -> String {
    let Some(slot) = game.under_review() else { return String::new() };
    let word = game.word(slot);
    let remark = match study.opinion(game, &word.path) {
        _ if word.repeat => "a repeat, removed",
        Some(true) => "in the dictionary",
        Some(false) => "not in the dictionary",
        None => "accept or reject",
    };
    format!("{}: {}, {remark}", game.name(slot.player), game.grid.spell(&word.path))
}

pub fn narrate(
    game: &Game,
    study: &Study,
    cursors: &Cursors,
    event: &Event,
    effects: &mut Effects,
) {
    let &Event { what, player, ref path } = event;
    let (name, word) = (game.name(player), game.grid.spell(path));
    let mut say_own = |text: &str| {
        if !game.is_computer(player) {
            effects.say(to_player(game, player, text));
        }
    };
    match what {
        What::Marked | What::Unmarked => say_own(&marks(game, path)),
        What::Entered => say_own(&format!("Entered {word}")),
        What::EnteredAgain => say_own(&format!("Entered {word} again")),
        What::Cleared => say_own("Too short, cleared"),
        What::Undone => say_own("Playing on"),
        What::Dealt | What::Reviewed => effects.say(situation(game, study, cursors)),
        What::Second => time_left(game, effects),
        What::Done => effects.say(format!("{name}: done")),
        What::RoundEnded => effects.say("The turn is over. Left accepts a word, right rejects it"),
        What::PutUp if passes_unasked(game, study, path) => {}
        What::RepeatShown | What::PutUp => effects.say(word_up(game, study)),
        What::Accepted => {
            let (points, score) = (counted(game.points(path), "point"), game.players[player].score);
            effects.say(format!("{word} accepted, {points}. {name} {score}"));
        }
        What::Rejected => effects.say(format!("{word} rejected")),
        What::Held => effects.say(format!("Review paused. {}", word_up(game, study))),
        What::Released => effects.say("Review goes on"),
        What::Finished => {}
    }
}

/// A word that the dictionary is about to accept need only be heard once, with its verdict.
fn passes_unasked(game: &Game, study: &Study, path: &Path) -> bool {
    game.options.variant != Variant::Versus && !game.held && study.opinion(game, path) == Some(true)
}
