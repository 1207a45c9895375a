//! What a screen reader is told. Columns and rows count from 1.

use super::rules::{Game, Maze, Side, Survey, WINDOW, hex};
use crate::engine::{Point, append};

const SIDES: [&str; 4] = ["right", "left", "up", "down"];

fn place(cell: Point) -> String {
    format!("Column {}, row {}", cell.x as u32 + 1, cell.y as u32 + 1)
}

/// Each exit, with the steps straight along it to the next bend, junction or end.
pub fn surroundings(game: &Game) -> String {
    let mut text =
        String::from(if game.exits().count_ones() == 1 { "Dead end:" } else { "Exits:" });
    for &side in &Side::ALL {
        if side.among(game.exits()) {
            let corridor = side.bit() | side.opposite().bit();
            let (mut cell, mut length) = (side.of(game.walker), 1_u32);
            while game.maze.exits(cell) == corridor {
                (cell, length) = (side.of(cell), length + 1);
            }
            let goal = if cell == game.maze.finish() { " to F" } else { "" };
            append!(text, " {} {length}{goal},", SIDES[side as usize]);
        }
    }
    text.pop();
    append!(text, ". {}", place(game.walker));
    text
}

pub fn bearings(game: &Game) -> String {
    let finish = game.maze.size() as u32;
    format!("{}. F is at column {finish}, row {finish}", surroundings(game))
}

pub fn window(game: &Game) -> String {
    let (x, y, cells) = (game.window.x as u32, game.window.y as u32, WINDOW as u32);
    format!("Columns {} to {}, rows {} to {}", x + 1, x + cells, y + 1, y + cells)
}

/// The cell under the editor's cursor.
pub fn entry(maze: &Maze, cell: Point) -> String {
    let index = maze.index(cell);
    let (line, entry) = (index / 8 + 1, index % 8 + 1);
    format!("{}. Line {line}, entry {entry}. {}", hex::entry(maze, cell), place(cell))
}

pub fn verdict(survey: &Survey) -> String {
    let Survey { faults, cut_off, .. } = survey;
    let mut text = String::new();
    match survey.shortest {
        Some(steps) => append!(text, "Shortest way {steps}"),
        None => text += "No way from S to F",
    }
    append!(text, ". Faulty walls {faults}. Cells cut off {cut_off}");
    text
}
