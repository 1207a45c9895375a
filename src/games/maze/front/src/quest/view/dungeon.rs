//! A floor by lamplight. A cell is two characters of ground, with half a character of wall all round.

use super::art;
use super::light::{Light, SHADES};
use crate::common::view::chart::Chart;
use crate::common::view::font::fixed;
use crate::common::view::palette::{BLACK, BLUE, BRIGHT, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use engine_front::{Screen, bits};
use engine_rules::{Point, Rect};
use maze_rules::Side;
use maze_rules::quest::{Creature, Game};

/// Each floor's walls in each shade, as two inks that alternate like the squares of a chessboard.
const WALL_INKS: [[[u8; 2]; SHADES]; 3] =
    [fading(YELLOW, RED), fading(CYAN, GREEN), fading(WHITE, MAGENTA)];

const fn fading(near: u8, far: u8) -> [[u8; 2]; SHADES] {
    [[BRIGHT | WHITE, BRIGHT | near], [BRIGHT | near; 2], [near, far], [far; 2], [far, BLACK]]
}

/// Whatever has been seen but is no longer lit.
const REMEMBERED: u8 = BRIGHT | BLUE;

/// In the order of [`Side::ALL`].
const ARROWS: [&[u32]; 4] = [
    &bits(["#", "##", "###", "###", "##", "#"]),
    &bits(["..#", ".##", "###", "###", ".##", "..#"]),
    &bits(["..##", ".####", "######"]),
    &bits(["######", ".####", "..##"]),
];

pub fn draw_ground(game: &Game, chart: Chart, light: Light, screen: &mut Screen) {
    let maze = &game.floor.maze;
    draw_pool(light, screen);
    draw_walls(game, chart, light, screen);
    for creature in &game.floor.creatures {
        draw_beat(game, creature, chart, screen);
    }
    chart.each_cell(screen, maze, |screen, cell, square| {
        let ink = |colour| if game.is_lit(cell) { colour } else { REMEMBERED };
        match game.floor.thing(cell) {
            _ if !game.has_seen(cell) || (cell == game.walker && !game.is_at_f()) => {}
            Some(thing) => art::thing(screen, thing, square.centre(), ink(art::ink(thing))),
            None if cell == maze.finish() => art::stairs(screen, square.centre(), BRIGHT | GREEN),
            None => fixed(ink(CYAN)).label(screen, square, maze.letter(cell).unwrap_or("")),
        }
    });
}

/// Specks of lit ground round the lamp. Every other one stops short, so that they thin outwards.
fn draw_pool(light: Light, screen: &mut Screen) {
    let reach = light.radius / 8;
    for y in -reach..=reach {
        for x in -reach..=reach {
            let at = Point::new(light.centre.x + 8 * x, light.centre.y + 8 * y);
            for (shade, speck) in
                [(0, Point::new(at.x + 2, at.y - 2)), (1, Point::new(at.x - 2, at.y + 2))]
            {
                if light.reaches(speck, shade) {
                    screen.plot(speck, YELLOW);
                }
            }
        }
    }
}

/// At each corner between cells stands a post, with the walls that run right and down from it.
fn draw_walls(game: &Game, chart: Chart, light: Light, screen: &mut Screen) {
    let (maze, clip) = (&game.floor.maze, screen.clip());
    let floor = game.level as usize - 1;
    let first = chart.cell_at(clip.origin());
    let last = chart.cell_at(Point::new(clip.right() + 4, clip.bottom() + 4));
    let mut lay = |beside: &[Point], places: &[Point]| {
        if beside.iter().any(|&cell| game.has_seen(cell)) {
            let is_lit = beside.iter().any(|&cell| game.is_lit(cell));
            for &centre in places {
                let inks =
                    if is_lit { WALL_INKS[floor][light.shade(centre)] } else { [REMEMBERED; 2] };
                block(screen, &STENCILS[floor], centre, inks);
            }
        }
    };
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let cell = Point::new(x, y);
            let (above, left) = (Side::Up.of(cell), Side::Left.of(cell));
            let post = chart.square(cell).origin();
            lay(&[cell, above, left, Side::Up.of(left)], &[post]);
            if !maze.contains(cell) || !maze.is_open(cell, Side::Up) {
                lay(&[cell, above], &[8, 16].map(|along| post + Point::new(along, 0)));
            }
            if !maze.contains(cell) || !maze.is_open(cell, Side::Left) {
                lay(&[cell, left], &[8, 16].map(|along| post + Point::new(0, along)));
            }
        }
    }
}

/// Each floor's masonry with a byte for each pixel, all ones where there is ink.
static STENCILS: [[u64; 8]; 3] = {
    let (mut stencils, mut pixel) = ([[0; 8]; 3], 0);
    while pixel < 3 * 64 {
        let (floor, y, x) = (pixel / 64, pixel / 8 % 8, pixel % 8);
        stencils[floor][y] |= ((art::MASONRY[floor][y] as u64 >> x & 1) * 0xff) << (8 * x);
        pixel += 1;
    }
    stencils
};

/// One character of wall. For speed, it is written a row at a time rather than stamped.
fn block(screen: &mut Screen, stencil: &[u64; 8], centre: Point, [a, b]: [u8; 2]) {
    let whole = Rect::around(centre, 8, 8);
    let shown = whole.intersection(screen.clip());
    if shown.is_empty() {
        return;
    }
    let inks = u64::from_le_bytes([a, b, a, b, a, b, a, b]);
    for y in shown.y..shown.bottom() {
        let row = (y - whole.y) as u32;
        let pixels = (stencil[row as usize] & inks.rotate_right(8 * row)).to_le_bytes();
        let pixels = &pixels[(shown.x - whole.x) as usize..][..shown.width as usize];
        screen.span_mut(shown.x, y, shown.width).copy_from_slice(pixels);
    }
}

/// A dotted line along the lit part of a beat.
fn draw_beat(game: &Game, creature: &Creature, chart: Chart, screen: &mut Screen) {
    for (turn, &cell) in (0..).zip(&creature.beat) {
        let (centre, next) = (chart.square(cell).centre(), creature.at(turn + 1));
        if game.is_lit(cell) {
            for along in if game.is_lit(next) { 0..4 } else { 0..2 } {
                let (x, y) = (6 * along * (next.x - cell.x), 6 * along * (next.y - cell.y));
                let dot = Rect::around(centre, 2, 2).moved(x, y);
                screen.fill(dot, art::creature_ink(creature.species) & !BRIGHT);
            }
        }
    }
}

/// A mark in each empty cell on the way, and a frame round the last.
pub fn draw_route(game: &Game, route: &[Point], chart: Chart, screen: &mut Screen) {
    let Some((&goal, way)) = route.split_first() else { return };
    screen.outline(chart.square(goal).inset(3), BRIGHT | WHITE);
    for &cell in way.iter().filter(|&&cell| game.floor.thing(cell).is_none()) {
        screen.framed(chart.square(cell).inset(9), BRIGHT | WHITE, BLACK);
    }
}

/// Each is `lag` pixels short of its cell. At rest, an arrow shows where it goes next.
pub fn draw_creatures(game: &Game, chart: Chart, lag: i32, screen: &mut Screen) {
    for creature in &game.floor.creatures {
        let [before, now, next] =
            [game.turn.saturating_sub(1), game.turn, game.turn + 1].map(|turn| creature.at(turn));
        let (back, ahead) = (before - now, next - now);
        let centre = chart.square(now).centre() + Point::new(back.x * lag, back.y * lag);
        if game.is_lit(now) {
            art::creature(screen, creature.species, centre, game.turn);
            if lag == 0 && next != now {
                let tip = centre + Point::new(12 * ahead.x, 12 * ahead.y);
                screen.fill(Rect::around(tip, 8, 8), BLACK);
                art::centred(screen, ARROWS[Side::towards(ahead) as usize], tip, BRIGHT | WHITE);
            }
        }
    }
}
