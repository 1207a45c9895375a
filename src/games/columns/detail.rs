//! The `detail` of the element's snapshot.

use super::rules::{Game, HEIGHT, WIDTH};
use crate::engine::grid_rows;
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Detail {
    well: Vec<String>,
    falling: Option<Falling>,
}

#[derive(Serialize)]
struct Falling {
    x: i32,
    y: i32,
    colours: String,
}

impl Detail {
    pub(super) fn of(rules: &Game) -> Self {
        let square = |x, y| rules.well.at(x as i32, y as i32).map_or(b'.', digit);
        let falling = rules.falling().map(|column| Falling {
            x: column.x,
            y: column.y,
            colours: column.colours.into_iter().map(digit).map(char::from).collect(),
        });
        Self { well: grid_rows(WIDTH as usize, HEIGHT as usize, square), falling }
    }
}

fn digit(colour: u8) -> u8 {
    b'0' + colour
}
