//! The game in words, for playing by ear.

use super::view::glyphs::name;
use engine_front::Effects;
use engine_rules::counted;
use geoglyph_rules::common::Event;
use geoglyph_rules::common::board::{Board, SIDE};

/// A glyph and its place, such as "star C4".
pub fn glyph_at(board: &Board, cell: usize) -> String {
    format!("{} {}", name(board.0[cell]), place(cell))
}

pub fn place(cell: usize) -> String {
    format!("{}{}", column(cell), cell / SIDE + 1)
}

fn column(cell: usize) -> char {
    char::from(b'A' + (cell % SIDE) as u8)
}

fn list(board: &Board, first: usize, stride: usize) -> String {
    let names: Vec<_> = (0..SIDE).map(|step| name(board.0[first + step * stride])).collect();
    names.join(", ")
}

pub fn row_and_column(board: &Board, cell: usize) -> String {
    let (x, y) = (cell % SIDE, cell / SIDE);
    let (across, down) = (list(board, y * SIDE, 1), list(board, x, SIDE));
    format!("Row {}: {across}. Column {}: {down}", y + 1, column(cell))
}

/// Where things stand, as play starts or resumes.
pub fn summary(aim: &str, standing: &str, board: &Board, cursor: usize) -> String {
    let here = glyph_at(board, cursor);
    format!("{aim}. {standing}. Columns are A to H, rows 1 to 8. On {here}")
}

/// Tells of an event, given how it leaves things. A move is summed up once, at its end.
pub fn narrate(event: &Event, score: u32, standing: impl Fn() -> String, effects: &mut Effects) {
    match *event {
        Event::Settled { kind, cascades, points } => {
            let cascades = match cascades {
                0 => String::new(),
                _ => format!("{}, ", counted(cascades, "cascade")),
            };
            let (glyph, standing) = (name(kind), standing());
            effects.say(format!("Matched {glyph}, {cascades}{points} points. {standing}"));
        }
        Event::Hinted { cost: cost @ 1.. } => effects.say(format!("Score down {cost}")),
        Event::Stuck => effects.say("No move is left, so here is a new board"),
        Event::Ended(ending) => effects.say(format!("Score {score}. {}", ending.heading())),
        _ => {}
    }
}
