//! What a screen reader is told: enough to play a whole match by ear.

use super::ScrambleFront;
use super::rules::{Event, Game, Mode, Path, Phase, SIDE, What, cell_at, place_of};
use crate::engine::{Effects, Point, Rules, append, counted};

/// Names the player only where there are two to tell apart.
pub fn to_player(rules: &Game, player: usize, text: &str) -> String {
    if rules.mode == Mode::Versus { format!("{}: {text}", rules.name(player)) } else { text.into() }
}

fn position(place: Point) -> String {
    format!("row {}, column {}", place.y as u32 + 1, place.x as u32 + 1)
}

/// Letters apart, so that they are not read as a word.
fn spelt(letters: &[u8]) -> String {
    let mut text = String::new();
    for &letter in letters {
        text.push(' ');
        text.push(letter.into());
    }
    text
}

pub fn under_cursor(rules: &Game, marks: &Path, cursor: Point) -> String {
    let Some(cell) = cell_at(cursor) else { return "Done key".into() };
    let marked = if marks.has(cell) { ", marked" } else { "" };
    let mut text = String::from(char::from(rules.grid.letter(cell)));
    append!(text, ", {}{marked}", position(cursor));
    text
}

pub fn fire_in_review(on_take_rest: bool) -> &'static str {
    if on_take_rest { "Fire lets the dictionary decide the rest" } else { "Fire pauses the review" }
}

pub fn missed(rules: &Game, path: &Path) -> String {
    let start = position(place_of(path.cells()[0]));
    format!("Nobody found {}, from {start}", rules.grid.spell(path))
}

fn marks(rules: &Game, path: &Path) -> String {
    if path.is_empty() {
        return "Nothing marked".into();
    }
    format!("Marked{}", spelt(rules.grid.spell(path).as_bytes()))
}

fn standing(rules: &Game) -> String {
    let mut text = format!("Round {}. ", rules.round);
    for (index, player) in rules.players.iter().enumerate() {
        append!(text, "{} {}, ", rules.name(index), player.score);
    }
    append!(text, "playing to {}. ", rules.target);
    text
}

impl ScrambleFront {
    /// All that a sighted player sees.
    pub(super) fn situation(&self, rules: &Game) -> String {
        let mut text = standing(rules);
        match rules.phase {
            Phase::Finding => {
                for index in 0..SIDE as usize {
                    let row = &rules.grid.0[index * SIDE as usize..][..SIDE as usize];
                    append!(text, "Row {}:{}. ", index as u32 + 1, spelt(row));
                }
                if let Some(seconds) = rules.seconds_left() {
                    append!(text, "{} left. ", counted(seconds, "second"));
                }
                for (index, player) in rules.players.iter().enumerate() {
                    append!(
                        text,
                        "{}: {}",
                        rules.name(index),
                        counted(player.words.len() as u32, "word")
                    );
                    if !rules.is_computer(index) {
                        let cursor = under_cursor(rules, &player.marks, self.seats[index].cursor);
                        append!(text, ". {}. On {cursor}", marks(rules, &player.marks));
                    }
                    text += if index + 1 < rules.players.len() { ". " } else { "" };
                }
            }
            Phase::Lull => text += "The round is over",
            Phase::Repeat(_) => text += &self.word_up(rules),
            Phase::Judging(_) => {
                text += &self.word_up(rules);
                text += if rules.held { ". Review paused" } else { "" };
                text += ". Left accepts, right rejects";
            }
            Phase::Result => {
                if let Some(path) = self.study.missed(rules).get(self.panel.missed) {
                    append!(text, "{}. ", missed(rules, path));
                }
                match rules.winner() {
                    Some(_) => append!(text, "{}. Fire to finish", rules.outcome()),
                    None => text += "Fire for the next round",
                }
            }
            Phase::Over => text += &rules.outcome(),
        }
        text
    }

    /// The word under review, and what is known of it.
    fn word_up(&self, rules: &Game) -> String {
        let Some(turn) = rules.turn() else { return String::new() };
        let word = rules.word(turn);
        let remark = match self.study.opinion(rules, &word.path) {
            _ if word.repeat => "a repeat, removed",
            Some(true) => "in the dictionary",
            Some(false) => "not in the dictionary",
            None => "accept or reject",
        };
        format!("{}: {}, {remark}", rules.name(turn.player), rules.grid.spell(&word.path))
    }

    pub(super) fn narrate(&self, rules: &Game, event: &Event, effects: &mut Effects) {
        let &Event { what, player, ref path } = event;
        let (name, word) = (rules.name(player), rules.grid.spell(path));
        let mut say_own = |text: &str| {
            if !rules.is_computer(player) {
                effects.announce(to_player(rules, player, text));
            }
        };
        match what {
            What::Marked | What::Unmarked => say_own(&marks(rules, path)),
            What::Entered => say_own(&format!("Entered {word}")),
            What::EnteredAgain => say_own(&format!("Entered {word} again")),
            What::Cleared => say_own("Too short, cleared"),
            What::Undone => say_own("Playing on"),
            What::Dealt | What::Reviewed => effects.announce(self.situation(rules)),
            What::Second => {
                if let Some(seconds @ (60 | 30 | 10)) = rules.seconds_left() {
                    effects.announce(format!("{seconds} seconds left"));
                }
            }
            What::Done => effects.announce(format!("{name}: done")),
            What::RoundEnded => {
                effects.say("The round is over. Left accepts a word, right rejects it")
            }
            What::PutUp if self.passes_unasked(rules, path) => {}
            What::RepeatShown | What::PutUp => effects.announce(self.word_up(rules)),
            What::Accepted => {
                let (points, score) =
                    (counted(rules.points(path), "point"), rules.players[player].score);
                effects.announce(format!("{word} accepted, {points}. {name} {score}"));
            }
            What::Rejected => effects.announce(format!("{word} rejected")),
            What::Held => effects.announce(format!("Review paused. {}", self.word_up(rules))),
            What::Released => effects.say("Review goes on"),
            What::Finished => {}
        }
    }

    /// A word that the dictionary is about to accept need only be heard once, with its verdict.
    fn passes_unasked(&self, rules: &Game, path: &Path) -> bool {
        rules.mode != Mode::Versus && !rules.held && self.study.opinion(rules, path) == Some(true)
    }
}
