//! What a key does, in each phase.

use super::{Cabinet, Dialog, Stop};
use crate::cabinet::devices::keys::{Purpose, menu_button};
use crate::engine::{Button, Device, Input, InputEvent};

impl Cabinet {
    /// `code` is the key's position and `key` what it types. True if the key was the arcade's, and
    /// so is not the page's.
    pub fn key_down(&mut self, code: &str, key: &str, repeat: bool) -> bool {
        if code == "Escape" {
            return repeat || self.go_back();
        }
        if code == "Tab" {
            return false;
        }
        let typed = match (key.as_bytes(), key) {
            (_, "Backspace") => Some(Input::BACKSPACE),
            ([character], _) => Some(character.to_ascii_uppercase()),
            _ => None,
        };
        let taken = if let Some(&Dialog::Rebinding(index)) = self.phase.dialog() {
            repeat || self.rebind(index, code)
        } else if self.phase.is_live() {
            self.type_in_game(typed, repeat) || self.key_in_game(code, repeat)
        } else {
            self.type_name(typed, key, repeat) || self.key_in_menu(code, repeat)
        };
        if taken {
            self.set_device(Device::Keyboard);
        }
        taken
    }

    pub fn key_up(&mut self, code: &str) {
        self.keys_down.retain(|down| down != code);
        self.update_held();
    }

    /// Lets go of every key, for when their releases will not be heard.
    pub fn release_keys(&mut self) {
        self.keys_down.clear();
        self.update_held();
    }

    pub fn lose_focus(&mut self) {
        self.release_keys();
        self.pause();
    }

    /// Voids presses and drags under way, but not the news of a new document.
    pub fn cancel_gestures(&mut self) {
        self.input.events.retain(|event| *event == InputEvent::Document);
        self.input.events.push(InputEvent::Cancel);
        self.fire_waiting = [false; 2];
    }

    /// Works out each seat's buttons from the keys and sticks that are down.
    pub(super) fn update_held(&mut self) {
        let mut held = [0; 2];
        for code in &self.keys_down {
            if let Some(Purpose::Button { seat, button }) = self.keys.purpose(code) {
                held[self.game_seat(seat)] |= button.bit();
            }
        }
        for stick in &self.pads.sticks {
            if let Some(seat) = stick.seat {
                held[self.game_seat(seat)] |= stick.held;
            }
        }
        self.input.held = held;
    }

    /// With one player, every seat is theirs.
    pub(super) fn game_seat(&self, seat: usize) -> usize {
        seat.min(self.run.setup().mode.players - 1)
    }

    fn key_in_game(&mut self, code: &str, repeat: bool) -> bool {
        let Some(purpose) = self.keys.purpose(code) else { return false };
        match purpose {
            _ if repeat => {}
            Purpose::Button { seat, button } => {
                self.keys_down.retain(|down| down != code);
                self.keys_down.push(code.into());
                self.update_held();
                self.send(InputEvent::Press { seat: self.game_seat(seat), button });
            }
            Purpose::Action(id) => self.send(InputEvent::Action(id)),
            Purpose::Menu => self.toggle_menu(),
        }
        true
    }

    fn type_in_game(&mut self, typed: Option<u8>, repeat: bool) -> bool {
        let wanted = |it: &u8| it.is_ascii_alphanumeric() || matches!(*it, b'-' | Input::BACKSPACE);
        let Some(character) = typed.filter(|it| wanted(it) && self.run.game.typing()) else {
            return false;
        };
        if !repeat {
            self.send(InputEvent::Typed(character));
        }
        true
    }

    fn key_in_menu(&mut self, code: &str, repeat: bool) -> bool {
        let on_title = self.phase.stop() == Some(Stop::Title);
        match (menu_button(code), self.keys.purpose(code)) {
            (Some(button), _) | (None, Some(Purpose::Button { button, .. })) => {
                if !repeat || button != Button::Fire {
                    self.press_in_menu(button);
                }
            }
            (None, Some(Purpose::Action(id))) if on_title && !repeat => {
                self.send(InputEvent::Action(id))
            }
            // A game that takes P for a pause of its own still leaves it to close the cabinet's.
            (None, purpose) if !on_title && (purpose == Some(Purpose::Menu) || code == "KeyP") => {
                if !repeat {
                    self.toggle_menu();
                }
            }
            _ => return false,
        }
        true
    }

    fn type_name(&mut self, typed: Option<u8>, key: &str, repeat: bool) -> bool {
        let cursor = self.panel.letter_cursor();
        let ignored = self.guard > 0 || repeat;
        let Some(Dialog::Name(entry, _)) = self.phase.dialog_mut() else { return false };
        let cursor = match typed {
            Some(b'A'..=b'Z' | b' ' | Input::BACKSPACE) if ignored => return true,
            // Space on Done is fire.
            Some(b' ') if cursor == entry.letters.len() => return false,
            Some(letter @ (b'A'..=b'Z' | b' ')) => entry.write(cursor, letter),
            Some(Input::BACKSPACE) => entry.erase(cursor),
            _ if key == "Enter" => {
                if !ignored {
                    self.accept_name();
                }
                return true;
            }
            _ => return false,
        };
        self.panel.set_letter_cursor(cursor);
        true
    }

    fn rebind(&mut self, index: usize, code: &str) -> bool {
        match self.keys.rebind(&mut self.store, index, code) {
            Ok(()) => {
                self.tell("");
                self.close_dialog();
            }
            Err(why) => self.tell(&why),
        }
        true
    }
}
