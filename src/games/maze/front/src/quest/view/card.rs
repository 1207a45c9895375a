//! The cards that end a floor: the tally at F, and the dark.

use super::art;
use crate::common::view::font::narrow;
use crate::common::view::palette::{BLACK, BLUE, BRIGHT, CYAN, GREEN, RAINBOW, RED, WHITE, YELLOW};
use crate::quest::speech::floor_name;
use engine_front::Screen;
use engine_rules::{Medal, Point, Rect};
use maze_rules::quest::{Game, Thing};

/// Ticks between one part of a card and the next, and how many parts there are.
pub const BEAT: u32 = 20;
pub const PARTS: u32 = 5;

/// The first `parts` of the tally: its heading, three bonuses, and what comes next.
pub fn draw_tally(game: &Game, parts: u32, area: Rect, screen: &mut Screen) {
    let middle = area.centre();
    let card = Rect::around(middle, 128, 112);
    if game.has_escaped() {
        draw_sunrise(game, area, screen);
    }
    screen.fill(card.inset(-3), BLACK);
    screen.framed(card, BLACK, BRIGHT | WHITE);
    for (band, &colour) in (0..).zip(&RAINBOW) {
        screen.fill(card.inset(2).part(31 * band, 0, 31, 3), colour);
    }
    let heading =
        if game.has_escaped() { "DAYLIGHT!".into() } else { format!("FLOOR {} DONE", game.level) };
    narrow(BRIGHT | YELLOW).scaled(1, 2).centre(screen, middle.x, card.y + 10, &heading);
    let tally = game.tally();
    let lines = [
        ("Stairs".into(), tally.stairs),
        (format!("Oil left {}", game.lamp), tally.oil),
        (if tally.gems > 0 { "Every gem!" } else { "Every gem? No" }.into(), tally.gems),
    ];
    for (line, (name, points)) in (0..parts as i32 - 1).zip(lines) {
        let y = card.y + 34 + 14 * line;
        narrow(BRIGHT | CYAN).write(screen, card.x + 8, y, &name);
        narrow(BRIGHT | WHITE).right(screen, card.right() - 7, y, &points.to_string());
    }
    if parts == PARTS {
        let (lead, next) = if game.has_escaped() {
            (format!("You bring out {}", game.score), medal_text(game))
        } else {
            ("Next floor".into(), floor_name(game.level + 1))
        };
        narrow(WHITE).centre(screen, middle.x, card.y + 83, &lead);
        narrow(BRIGHT | GREEN).centre(screen, middle.x, card.y + 96, next);
    }
}

fn medal_text(game: &Game) -> &'static str {
    game.medal_scores().earned(game.score).map_or("", Medal::announcement)
}

/// Sky, sun and grass, with the gems and crowns that were brought out.
fn draw_sunrise(game: &Game, area: Rect, screen: &mut Screen) {
    let sun = area.origin() + Point::new(area.width - 28, 18);
    screen.clear(BRIGHT | CYAN);
    for (x, y) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let ray = Point::new(x, y);
        let length = if x * y == 0 { 17 } else { 12 };
        let reach = Point::new(ray.x * length, ray.y * length);
        screen.line(sun - reach, sun + reach, 2, BRIGHT | YELLOW);
    }
    art::disc(screen, sun, BRIGHT | YELLOW);
    for (x, y) in [(16, 20), (30, 14), (44, 20), (90, 16), (104, 18)] {
        art::disc(screen, area.origin() + Point::new(x, y), BRIGHT | WHITE);
    }
    let ground = area.bottom() - 12;
    screen.fill(area.row(area.height - 12, 12), GREEN);
    art::explorer(screen, Point::new(area.x + 40, ground - 8), false, false, BLACK);
    let haul = [(Thing::Gem, game.gems, BLUE), (Thing::Crown, game.crowns, RED)];
    for (place, (thing, count, ink)) in (0..).zip(haul.into_iter().filter(|it| it.1 > 0)) {
        let x = area.x + 76 + 48 * place;
        art::thing(screen, thing, Point::new(x, ground - 6), ink);
        narrow(BLACK).write(screen, x + 11, ground - 9, &format!("x{count}"));
    }
}

/// The walker's eyes, and then more and more of other things'.
pub fn draw_dark(game: &Game, parts: u32, area: Rect, screen: &mut Screen) {
    const WATCHERS: [(i32, i32); 4] = [(-52, -16), (46, 14), (-30, 24), (58, -22)];
    let middle = area.centre();
    screen.clear(BLACK);
    screen.stamp(&art::EYES, middle - Point::new(11, 6), Point::new(2, 2), BRIGHT | WHITE);
    for &(x, y) in &WATCHERS[..parts as usize - 1] {
        art::centred(screen, &art::EYES, middle + Point::new(x, y), RED);
    }
    narrow(BRIGHT | WHITE).scaled(1, 2).centre(screen, middle.x, middle.y - 56, "THE LAMP IS OUT");
    if parts == PARTS {
        narrow(BRIGHT | GREEN).centre(screen, middle.x, middle.y + 48, medal_text(game));
    }
}
