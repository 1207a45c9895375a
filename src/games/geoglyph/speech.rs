//! The game in words, for playing by ear.

use super::rules::board::{Board, SIDE};
use super::rules::{Event, FULL_BAR, Game, LOW_BAR, Level};
use super::view::glyphs::name;
use crate::engine::{Effects, counted};

/// A glyph and its place, such as "star C4".
pub(super) fn glyph_at(board: &Board, cell: usize) -> String {
    format!("{} {}", name(board.0[cell]), place(cell))
}

pub(super) fn place(cell: usize) -> String {
    format!("{}{}", column(cell), cell / SIDE + 1)
}

fn column(cell: usize) -> char {
    char::from(b'A' + (cell % SIDE) as u8)
}

fn list(board: &Board, first: usize, stride: usize) -> String {
    let names: Vec<_> = (0..SIDE).map(|step| name(board.0[first + step * stride])).collect();
    names.join(", ")
}

pub(super) fn row_and_column(board: &Board, cell: usize) -> String {
    let (x, y) = (cell % SIDE, cell / SIDE);
    let (across, down) = (list(board, y * SIDE, 1), list(board, x, SIDE));
    format!("Row {}: {across}. Column {}: {down}", y + 1, column(cell))
}

fn level(level: Level) -> String {
    let number = level.number;
    match (level.special, level.newcomer) {
        (Some(special), _) => format!("Level {number}, {}. {}", special.name(), special.rule()),
        (_, Some(kind)) => format!("Level {number}. New glyph: {}", name(kind)),
        _ => format!("Level {number}"),
    }
}

fn standing(score: u32, bar: u32) -> String {
    format!("Score {score}, bar {bar} of {FULL_BAR}")
}

/// Where things stand, as play starts or resumes.
pub(super) fn summary(game: &Game, cursor: usize) -> String {
    format!(
        "{}. {}. Columns are A to H, rows 1 to 8. On {}",
        level(game.level),
        standing(game.score, game.bar),
        glyph_at(&game.board, cursor)
    )
}

/// Tells of an event, given the score and bar that it leaves. A move is told once, at its end.
pub(super) fn narrate(event: &Event, score: u32, bar: u32, effects: &mut Effects) {
    match *event {
        Event::Settled { kind, cascades, points } => {
            let cascades = match cascades {
                0 => String::new(),
                _ => format!("{}, ", counted(cascades, "cascade")),
            };
            let (glyph, standing) = (name(kind), standing(score, bar));
            effects.say(format!("Matched {glyph}, {cascades}{points} points. {standing}"));
        }
        Event::LevelBegan { level: next, .. } => effects.say(level(next)),
        Event::Hinted { cost: cost @ 1.. } => effects.say(format!("Score down {cost}")),
        Event::Drained { bar: LOW_BAR } => effects.say("Time is short"),
        Event::Ended(ending) => effects.say(format!("Score {score}. {}", ending.heading())),
        _ => {}
    }
}
