//! What surrounds the board: the clock, the score, the way to the next medal, and the card at the end.

use crate::common::view::font;
use crate::common::view::palette::{
    BLACK, BLUE, BRONZE, GOLD, GREEN, GREY, NAVY, ORANGE, PINK, SILVER, WHITE,
};
use crate::common::view::parts::figure;
use engine_front::{Screen, bits};
use engine_rules::{Medal, Point, Rect, minutes_and_seconds};
use scramble_rules::sprint::Game;

/// The clock changes colour, and the game counts as in danger, with this long to go.
pub const DANGER_SECONDS: u32 = 15;

#[rustfmt::skip]
const DISC: [u32; 9] = bits([
    "  #####", " #######", "#########", "#########", "#########", "#########", "#########",
    " #######", "  #####",
]);
const STAR: [u32; 7] = bits(["", "", "    #", "  #####", "   ###", "   # #", ""]);
const RIBBON: [u32; 5] = bits(["###   ###", "###   ###", " ### ###", "  #####", "   ###"]);

pub fn metal(medal: Medal) -> u8 {
    [BRONZE, SILVER, GOLD][medal as usize]
}

/// One that has been won bears a star, and one that has not is hollow.
fn disc(screen: &mut Screen, at: Point, scale: i32, colour: u8, is_won: bool) {
    let size = Point::new(scale, scale);
    screen.stamp(&DISC, at, size, colour);
    if is_won {
        screen.stamp(&STAR, at, size, BLACK);
    } else {
        screen.rounded(Rect::new(at.x, at.y, 9 * scale, 9 * scale).inset(scale), BLACK);
    }
}

pub fn clock(game: &Game, screen: &mut Screen, rect: Rect) {
    match game.round.seconds_left() {
        Some(left) => {
            let colour = if left <= DANGER_SECONDS { PINK } else { WHITE };
            font::large(screen, rect, &minutes_and_seconds(left), colour);
        }
        None if game.is_over() => font::small(screen, rect, "Over", GREY),
        None => font::small(screen, rect, "Untimed", GREY),
    }
}

/// How far it is to the next medal, and in what colour to say so.
fn next_medal(game: &Game) -> Option<(String, u8)> {
    let (medal, needed) = game.medals.next(game.score())?;
    Some((medal.countdown(needed - game.score()), metal(medal)))
}

pub fn goal(game: &Game, screen: &mut Screen, rect: Rect) {
    let (text, colour) = next_medal(game).unwrap_or_else(|| ("Gold is yours!".into(), GOLD));
    font::pen(colour).scaled(1, 2).write(screen, rect.x, rect.y + 1, &text);
}

pub fn medals(game: &Game, screen: &mut Screen, rect: Rect) {
    let (medals, score) = (game.medals, game.score());
    let middle = rect.centre().y;
    let track = Rect::new(rect.x + 2, middle - 1, rect.width - 11, 3);
    let along = |score: u32| track.width * score.min(medals.gold) as i32 / medals.gold as i32;
    screen.fill(track, NAVY);
    screen.fill(track.column(0, along(score)), GREEN);
    for medal in Medal::ALL {
        let needed = medals.score_for(medal);
        let at = Point::new(track.x + along(needed) - 2, middle - 4);
        disc(screen, at, 1, metal(medal), score >= needed);
    }
}

pub fn card(game: &Game, screen: &mut Screen, board: Rect) {
    let (medals, score) = (game.medals, game.score());
    let earned = medals.earned(score);
    let colour = earned.map_or(GREY, metal);
    let rect = board.inset(board.width / 10);
    // Otherwise halves of letters would show round the card.
    screen.fill(board, BLACK);
    screen.framed(rect, BLACK, colour);
    screen.outline(rect.inset(2), colour);
    let scale = rect.height / 30;
    let top = Point::new(rect.centre().x - 9 * scale / 2, rect.y + 2 * scale);
    screen.stamp(&RIBBON, top, Point::new(scale, scale), earned.map_or(NAVY, |_| BLUE));
    disc(screen, top + Point::new(0, 5 * scale), scale, colour, earned.is_some());
    let words = rect.inset(4).row(16 * scale, 22);
    font::large(screen, words, earned.map_or("No medal", Medal::name), colour);
    font::small(screen, words.row(24, 10), &format!("Score {score}"), WHITE);
    let found = format!("{} of {} words", game.found(), game.findable);
    font::small(screen, words.row(36, 10), &found, GREY);
}

pub fn score(game: &Game, screen: &mut Screen, rect: Rect) {
    figure(screen, rect, "Score", game.score().to_string(), ORANGE);
}
