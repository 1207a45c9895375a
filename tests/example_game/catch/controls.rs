//! From keys, sticks, clicks and taps to commands.

use super::rules::{Command, Game};
use super::view::CELL;
use crate::engine::{Button, InputEvent};

pub fn read(rules: &Game, event: InputEvent) -> Option<Command> {
    match event {
        InputEvent::Press { button: Button::Left, .. } => Some(Command::Left),
        InputEvent::Press { button: Button::Right, .. } => Some(Command::Right),
        InputEvent::PointerDown(pointer, _) => towards(rules, pointer.at.x / CELL),
        _ => None,
    }
}

pub fn towards(rules: &Game, column: i32) -> Option<Command> {
    (column != rules.cup).then_some(if column < rules.cup { Command::Left } else { Command::Right })
}
