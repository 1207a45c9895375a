//! Mazes as text: one digit a cell for links and storage, the magazine's bytes for people.

mod import;
mod lines;

pub use import::import;

use super::{Maze, Survey};
use crate::engine::{Point, hex_number};

/// The longest text that is read, in bytes.
pub const LIMIT: usize = 256 * 1024;

fn digit(value: u8) -> char {
    char::from(b"0123456789ABCDEF"[usize::from(value & 0xf)])
}

/// The value of a hex digit in either case.
pub fn value(digit: u8) -> Option<u8> {
    hex_number(&[digit]).map(|value| value as u8)
}

pub fn to_digits(maze: &Maze) -> String {
    let mut text = String::new();
    for cell in maze.cells() {
        text.push(digit(maze.walls(cell)));
    }
    text
}

pub fn from_digits(text: &str) -> Option<Maze> {
    let mut walls = Vec::new();
    for digit in text.bytes() {
        walls.push(value(digit)?);
    }
    Maze::from_walls(walls)
}

/// A cell's byte as the magazine would print it.
pub fn entry(maze: &Maze, cell: Point) -> String {
    let byte = maze.letter(cell).map_or(0x90 | maze.walls(cell), |letter| letter.as_bytes()[0]);
    let mut text = String::new();
    text.push(digit(byte >> 4));
    text.push(digit(byte));
    text
}

/// One line for each row of the maze.
pub fn export(maze: &Maze) -> String {
    let mut text = String::new();
    for cell in maze.cells() {
        text += &entry(maze, cell);
        text.push(if cell.x + 1 == maze.size() { '\n' } else { ' ' });
    }
    text
}

/// The `hex` option: any text that can be imported, if its maze can be finished.
pub fn playable_digits(text: &str) -> Result<String, String> {
    let maze = import(text)?;
    Survey::of(&maze).playable()?;
    Ok(to_digits(&maze))
}
