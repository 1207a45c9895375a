//! The dialogs for keys and sticks.

use crate::devices::calibration::Calibration;
use crate::devices::key_caps::KeyCaps;
use crate::devices::keys::Keys;
use crate::devices::pads::{Pads, Stick};
use crate::dialog::Dialog;
use crate::intent::Intent;
use crate::menu::{Item, Menu};
use engine_front::GameFront;
use engine_rules::Setup;

pub fn controls(setup: &Setup, pads: &Pads, pads_are_allowed: bool) -> Menu {
    let mut menu = Menu::new("Controls");
    if pads_are_allowed {
        for seat in 0..2 {
            let stick =
                pads.seated(seat).map_or("Press fire on a stick to join".into(), stick_name);
            menu.pair(format!("Player {}", seat + 1), stick);
        }
    } else {
        menu.text("This browser or page does not allow joysticks here.");
    }
    let label = if setup.players() == 1 { "Change keys" } else { "Change one-player keys" };
    menu.button(label, Intent::Open(Dialog::Keys { players: 1 }));
    if setup.game.modes.iter().any(|mode| mode.can_be_for_two()) {
        menu.button("Change two-player keys", Intent::Open(Dialog::Keys { players: 2 }));
    }
    if pads_are_allowed {
        menu.add(Item::button("Swap players", Intent::SwapPlayers).enabled(pads.has_players()));
        for (port, label) in [(0, "Set up a stick"), (1, "Set up an adaptor’s second port")] {
            menu.button(label, Intent::Open(Dialog::Calibrating(Calibration::new(port))));
        }
        let forget = Item::button("Forget stick set-ups", Intent::ForgetSticks);
        menu.add(forget.enabled(!pads.sticks.is_empty()));
    }
    menu.with_back("Back")
}

fn stick_name(stick: &Stick) -> String {
    let make = stick.reading.id.split('(').next().unwrap_or_default();
    let port = if stick.port > 0 { ", second port" } else { "" };
    format!("Device {}{port}: {make}", u64::from(stick.reading.index) + 1)
}

pub fn keys(game: &GameFront, keys: &Keys, caps: &KeyCaps, players: usize) -> Menu {
    let name = game.rules.name;
    let mut menu = Menu::new(match players {
        1 => format!("Keys for {name}"),
        _ => format!("Two-player keys for {name}"),
    });
    if let Some(mode) = keys.named_for {
        let note =
            format!("A change holds in every mode. These are the keys’ jobs in {}.", mode.name);
        menu.note(note);
    }
    if players == 1 && !game.keys_note.is_empty() {
        menu.note(game.keys_note);
    }
    for (index, binding) in keys.bindings.iter().enumerate() {
        let intent = Intent::Open(Dialog::Rebinding { players, index });
        menu.add(Item::button(&binding.name, intent).with_value(binding.caps(caps)));
    }
    menu.button("Reset keys", Intent::ResetKeys { players });
    menu.with_back("Back")
}

pub fn rebinding(keys: &Keys, index: usize) -> Menu {
    let mut menu = Menu::new(format!("Press a key for “{}”", keys.bindings[index].name));
    menu.text("Escape leaves it as it is.");
    menu.with_back("Cancel")
}

pub fn calibrating(wizard: &Calibration) -> Menu {
    let mut menu = Menu::new(wizard.prompt());
    menu.text(if wizard.live.is_empty() { "No device is answering yet." } else { &wizard.live });
    menu.with_back("Cancel")
}
