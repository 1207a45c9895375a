//! The list beside a board: words entered, words being judged, or words that nobody found.

use crate::common::view::font;
use crate::common::view::layout::Board;
use crate::common::view::palette::{BLUE, GREY, NAVY, PINK, PLAYERS, WHITE};
use engine_front::{Scene, Screen, Stage};
use engine_rules::Rect;
use scramble_rules::original::Game;
use scramble_rules::{LONGEST, Path, SHORTEST};

const ROWS: usize = 10;
const ROW_HEIGHT: i32 = 11;

/// `shown` is which of the `missed` words is on the board.
pub fn draw(
    game: &Game,
    stage: &Stage,
    missed: &[Path],
    shown: usize,
    screen: &mut Screen,
    place: &Board,
) {
    if !screen.shows(place.rect.union(place.word)) {
        return;
    }
    screen.outline(place.rect, BLUE);
    if stage.scene == Scene::Paused {
        return;
    }
    let player = game.under_review().map_or(0, |slot| slot.player);
    let words = &game.players[player].words;
    let result = game.is_reviewed();
    let mut rows = Rows { screen, rect: place.rect.inset(4).row(0, ROW_HEIGHT) };
    let heading = if !missed.is_empty() {
        for (index, path) in missed.iter().enumerate() {
            let sign = if index == shown { ">" } else { "" };
            rows.add(sign, &game.grid.spell(path), game.points(path), PINK);
        }
        "Nobody found"
    } else if words.is_empty() || result {
        for length in SHORTEST..=LONGEST {
            let points = game.tuning.points[length].into();
            rows.add("", &format!("{length} LETTERS"), points, GREY);
        }
        "Points"
    } else {
        let current = game.under_review().map(|slot| slot.index);
        let end = current.map_or(words.len(), |index| (index + 3).min(words.len()));
        let first = end.saturating_sub(ROWS);
        for (index, word) in words.iter().enumerate().skip(first).take(ROWS) {
            let points = if word.repeat { 0 } else { game.points(&word.path) };
            let (sign, points, colour) = match word.verdict {
                _ if current == Some(index) => (">", points, WHITE),
                Some(true) => (font::TICK, points, PLAYERS[player]),
                Some(false) => (font::CROSS, 0, PINK),
                None if current.is_some() || word.repeat => ("", points, GREY),
                None => ("", points, PLAYERS[player]),
            };
            rows.add(sign, &game.grid.spell(&word.path), points, colour);
        }
        if current.is_some() { "Review" } else { "Words" }
    };
    font::large(screen, place.word, heading, BLUE);
}

struct Rows<'a> {
    screen: &'a mut Screen,
    /// The next row.
    rect: Rect,
}

impl Rows<'_> {
    fn add(&mut self, sign: &str, text: &str, points: u32, colour: u8) {
        let Self { screen, rect } = self;
        let current = sign == ">";
        if current {
            screen.fill(*rect, NAVY);
        }
        let pen = font::pen(if current { WHITE } else { colour });
        pen.write(screen, rect.x + 2, rect.y + 2, sign);
        pen.write(screen, rect.x + 13, rect.y + 2, text);
        pen.right(screen, rect.right() - 2, rect.y + 2, &points.to_string());
        rect.y += ROW_HEIGHT;
    }
}
