//! What the last pass did, in words.

use super::machine::Machine;
use batball_rules::original::Note;
use batball_rules::original::classic::{ARRAY, MISPRINTED_LINE};
use engine_rules::{Point, Rules};

pub(super) fn of(machine: &Machine) -> String {
    let classic = machine.variables();
    let Point { x, y } = classic.ball;
    let way = match (classic.heading.y < 0, classic.heading.x < 0) {
        (true, true) => "up and left",
        (true, false) => "up and right",
        (false, true) => "down and left",
        (false, false) => "down and right",
    };
    if let Some((line, at)) = machine.failure() {
        return failure(machine, line, at);
    }
    if machine.game.status().over {
        return "The last block is gone. The listing never notices, and goes round for ever."
            .into();
    }
    if machine.is_above_screen() {
        return format!(
            "Off the top! A block under the ceiling turned the ball back up, and `yball` is {y}. \
            Line 130 turns it down again, but at -8 there would be no row for it in the array."
        );
    }
    if machine.notes.is_empty() {
        return format!(
            "The ball is at {x}, {y}, heading {way}. Step goes once round the loop, and Run keeps going."
        );
    }
    let mut sentences: Vec<_> = machine.notes.iter().filter_map(|&note| sentence(note)).collect();
    if classic.is_astray() {
        sentences.push(format!("The ball is past the edge of the screen, at {x}, {y}."));
    } else if sentences.is_empty() {
        sentences.push(format!("The ball moves {way} to {x}, {y}, and meets nothing."));
    } else {
        sentences.push(format!("The ball is heading {way}."));
    }
    sentences.join(" ")
}

fn sentence(note: Note) -> Option<String> {
    Some(match note {
        Note::Mended => {
            "A block had turned the ball into the edge, and our mend turns it back.".into()
        }
        Note::Ceiling => "Line 130 meets the ceiling.".into(),
        Note::Floor => "A miss! Line 140 beeps and waits for Space, which we press for you.".into(),
        Note::Side => "The ball is exactly at a side, so it turns.".into(),
        Note::Bat => "Line 200 finds the bat under the ball.".into(),
        Note::Looked { line, at, cell, found: true } if at != cell => format!(
            "Line {line} sees a block at {}, the wrong place, and breaks {} instead.",
            element(at),
            element(cell)
        ),
        Note::Looked { line, cell, found: true, .. } => {
            format!("Line {line} breaks {}.", element(cell))
        }
        _ => return None,
    })
}

fn failure(machine: &Machine, line: u16, at: Point) -> String {
    let ball = machine.variables().ball;
    let cause = if !machine.variables().is_astray() && line == MISPRINTED_LINE {
        "The rows are 0 to 9, but this line works its row out from the ball’s column.".into()
    } else if (0..ARRAY.width).contains(&at.x) && ball.y < 0 {
        format!(
            "Blocks just under the ceiling turned the ball back up each time that line 130 turned it \
            down, until `yball` was {}.",
            ball.y
        )
    } else {
        format!(
            "A block turned the ball back into the side. It stepped over {}, the only value that is \
            tested, and `xball` went on to {}.",
            if ball.x < 0 { 1 } else { 75 },
            ball.x
        )
    };
    format!("“Subscript at line {line}”: there is no {}. {cause} Reset to go on.", element(at))
}

fn element(at: Point) -> String {
    format!("`block({},{})`", at.x, at.y)
}
