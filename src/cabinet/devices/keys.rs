//! Which key does what, and changing it. Keys go by position: `KeyboardEvent.code`.

use super::BUTTON_NAMES;
use crate::cabinet::records::{Store, settings};
use crate::engine::{Button, Control, GameInfo};

const ARROWS: [&str; 5] = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter"];
const LETTERS: [&str; 5] = ["KeyW", "KeyS", "KeyA", "KeyD", "Space"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Button { seat: usize, button: Button },
    Action(u8),
    Menu,
}

pub struct Binding {
    pub name: String,
    pub purpose: Purpose,
    pub code: String,
    pub default: &'static str,
}

/// The keys of one game for one or two players. Each such set is kept apart, so a change made in
/// one game cannot clash with another game's own keys.
pub struct Keys {
    pub bindings: Vec<Binding>,
    scope: String,
}

impl Keys {
    pub fn load(store: &mut Store, game: &GameInfo, players: usize) -> Self {
        let mut keys = Self { bindings: Vec::new(), scope: format!("key.{}.{players}", game.id) };
        let sets: &[_] = match players {
            1 => &[("", ARROWS)],
            _ => &[("Player 1: ", LETTERS), ("Player 2: ", ARROWS)],
        };
        for (seat, (player, codes)) in sets.iter().enumerate() {
            for (index, button) in Button::ALL.into_iter().enumerate() {
                let name = format!("{player}{}", BUTTON_NAMES[index]);
                keys.add(&name, Purpose::Button { seat, button }, codes[index]);
            }
        }
        if players == 1 {
            keys.add("Fire", Purpose::Button { seat: 0, button: Button::Fire }, "Space");
        }
        keys.add("Pause menu", Purpose::Menu, "KeyP");
        // P may be a game's own, or a letter being typed.
        keys.add("Pause menu", Purpose::Menu, "F1");
        for &(code, control, name) in game.keys {
            let purpose = match control {
                Control::Button(button) => Purpose::Button { seat: 0, button },
                Control::Action(id) => Purpose::Action(id),
            };
            keys.add(name, purpose, code);
        }
        for index in 0..keys.bindings.len() {
            let parse = |code: &str| is_bindable(code).then(|| code.into());
            if let Some(code) = settings::read(store, &keys.setting(index), parse) {
                keys.bindings[index].code = code;
            }
        }
        keys
    }

    pub fn purpose(&self, code: &str) -> Option<Purpose> {
        let find = |code| self.bindings.iter().find(|it| it.code == code).map(|it| it.purpose);
        find(code).or_else(|| find("Enter").filter(|_| code == "NumpadEnter"))
    }

    /// Gives a binding a new key, or says why it cannot have it.
    pub fn rebind(&mut self, store: &mut Store, index: usize, code: &str) -> Result<(), String> {
        let name = key_name(code);
        if !is_bindable(code) {
            return Err(format!("{name} belongs to the browser. Press another key."));
        }
        match self.bindings.iter().position(|binding| binding.code == code) {
            Some(other) if other != index => {
                let used_for = &self.bindings[other].name;
                Err(format!(
                    "{name} is already “{used_for}”. Press another key, or change that first."
                ))
            }
            _ => {
                settings::write(store, &self.setting(index), code);
                self.bindings[index].code = code.into();
                Ok(())
            }
        }
    }

    pub fn reset(&mut self, store: &mut Store) {
        for index in 0..self.bindings.len() {
            settings::forget(store, &self.setting(index));
            self.bindings[index].code = self.bindings[index].default.into();
        }
    }

    /// A later key overrules an earlier one.
    fn add(&mut self, name: &str, purpose: Purpose, default: &'static str) {
        self.bindings.retain(|binding| binding.default != default);
        let again = self.bindings.iter().any(|binding| binding.name == name);
        let name = format!("{name}{}", if again { " (other key)" } else { "" });
        self.bindings.push(Binding { name, purpose, code: default.into(), default });
    }

    fn setting(&self, index: usize) -> String {
        format!("{}.{}", self.scope, self.bindings[index].default)
    }
}

/// The button that a key is in any menu, whatever the bindings.
pub fn menu_button(code: &str) -> Option<Button> {
    let fire = matches!(code, "Space" | "NumpadEnter").then_some(Button::Fire);
    ARROWS.iter().position(|arrow| *arrow == code).map(|index| Button::ALL[index]).or(fire)
}

/// `KeyZ` as Z, and `ArrowUp` as Arrow Up.
pub fn key_name(code: &str) -> String {
    let mut name = String::new();
    for character in code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code).chars()
    {
        if name.len() > 2 && !character.is_ascii_lowercase() {
            name.push(' ');
        }
        name.push(character);
    }
    name
}

fn is_bindable(code: &str) -> bool {
    let reserved = ["Tab", "Escape", "Control", "Alt", "Meta", "OS"];
    (1..24).contains(&code.len())
        && code.bytes().all(|it| it.is_ascii_alphanumeric())
        && !reserved.iter().any(|start| code.starts_with(start))
}
