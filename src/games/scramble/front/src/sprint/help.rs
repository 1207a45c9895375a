//! How to play Sprint.

use super::view::board::{keycap, linked};
use crate::common::view::layout::Board;
use crate::common::view::palette::{BLACK, ORANGE};
use engine_front::{Help, Legend, Screen, Stage};
use engine_rules::{Point, Setup};
use scramble_rules::options::Options;
use scramble_rules::{CELLS, Grid, Path, place_of};

pub fn help(setup: &Setup) -> &'static Help {
    if Options::of(setup.parameters()).length.minutes().is_some() { &TIMED } else { &UNTIMED }
}

const TIMED: Help = Help {
    aim: "Find all the words that you can. Long ones score most, and a wrong one costs two seconds.",
    legend: &[
        Legend {
            size: Point::new(54, 36),
            draw: draw_word,
            caption: "Link three or more letters that touch.",
        },
        Legend {
            size: Point::new(19, 20),
            draw: draw_clue,
            caption: "A clue: 7 more words start on this S.",
        },
    ],
    keyboard: "Type, then {Enter}|Enter a word\n\
        {Arrows}, {Enter}|Mark letters; mark one again to enter the word\n\
        {Slash}|Read the board aloud",
    mouse: "Drag, let go|Enter a word\n\
        Click|Mark letters; click one again to enter the word",
    touch: "Drag, let go|Enter a word\n\
        Tap|Mark letters; tap one again to enter the word",
    pad: "Stick, fire|Move and mark\n\
        Fire on a marked letter|Enter the word\n\
        Down off the board|The Done key",
};

const UNTIMED: Help = Help {
    aim: "Find all the words that you can. Long ones score most, and a wrong one costs a point.",
    ..TIMED
};

/// The corner of a small board, with WORD linked along two diagonals.
fn draw_word(_: &Stage, screen: &mut Screen) {
    const GRID: Grid = Grid(*b"WER..TOD.................");
    let board = Board::new(0, 0, 18, 0);
    let word = GRID.trace(Path::EMPTY, b"WORD").unwrap_or_default();
    screen.clear(BLACK);
    for cell in (0..CELLS).filter(|&cell| !word.has(cell)) {
        keycap(screen, board.square(place_of(cell)), Some(GRID.letter(cell)), None);
    }
    linked(screen, &board, &GRID, &word, ORANGE, &|_| 0);
}

/// A small keycap, since a card enlarges what is small, and the number must be read.
fn draw_clue(_: &Stage, screen: &mut Screen) {
    screen.clear(BLACK);
    keycap(screen, screen.bounds(), Some(b'S'), Some(7));
}
