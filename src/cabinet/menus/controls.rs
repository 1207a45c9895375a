//! The dialogs for keys and sticks.

use super::{Menu, Pick};
use crate::cabinet::Cabinet;
use crate::cabinet::devices::calibration::Calibration;
use crate::cabinet::devices::keys::key_name;
use crate::cabinet::flow::Dialog;

pub fn controls(cabinet: &Cabinet) -> Menu {
    let mut menu = Menu::new("Controls");
    let has_pads = !cabinet.host.pads_denied;
    if has_pads {
        for seat in 0..2 {
            let stick =
                cabinet.pads.seated(seat).map_or("Press fire on a stick to join".into(), |stick| {
                    let make = stick.reading.id.split('(').next().unwrap_or_default();
                    let port = if stick.port > 0 { ", second port" } else { "" };
                    format!("Device {}{port}: {make}", u64::from(stick.reading.index) + 1)
                });
            menu.pair(&format!("Player {}", seat + 1), &stick);
        }
    } else {
        menu.text("This browser or page does not allow joysticks here.");
    }
    menu.button("Change keys", open_keys).number(1);
    if cabinet.game().modes.iter().any(|mode| mode.players == 2) {
        menu.button("Change two-player keys", open_keys).number(2);
    }
    if has_pads {
        menu.button("Swap players", |cabinet, _| cabinet.pads.swap_seats())
            .enabled(cabinet.pads.has_players());
        for (port, label) in [(0, "Set up a stick"), (1, "Set up an adaptor’s second port")] {
            menu.button(label, |cabinet, pick| {
                cabinet.open_dialog(Dialog::Calibrating(Calibration::new(pick.number as usize)));
            })
            .number(port);
        }
        menu.button("Forget stick set-ups", |cabinet, _| {
            cabinet.pads.forget_layouts(&mut cabinet.store)
        })
        .enabled(!cabinet.pads.sticks.is_empty());
    }
    menu.with_back("Back")
}

fn open_keys(cabinet: &mut Cabinet, pick: Pick) {
    cabinet.load_keys(pick.number as usize);
    cabinet.open_dialog(Dialog::Keys);
}

pub fn keys(cabinet: &Cabinet) -> Menu {
    let mut menu = Menu::new(&format!("Keys for {}", cabinet.game().name));
    for (index, binding) in (0..).zip(&cabinet.keys.bindings) {
        menu.button(&binding.name, |cabinet, pick| {
            cabinet.open_dialog(Dialog::Rebinding(pick.number as usize))
        })
        .value(&key_name(&binding.code))
        .number(index);
    }
    menu.button("Reset keys", |cabinet, _| cabinet.keys.reset(&mut cabinet.store));
    menu.with_back("Back")
}

pub fn rebinding(cabinet: &Cabinet, index: usize) -> Menu {
    let mut menu = Menu::new(&format!("Press a key for “{}”", cabinet.keys.bindings[index].name));
    menu.text("Escape leaves it as it is.");
    menu.with_back("Cancel")
}

pub fn calibrating(wizard: &Calibration) -> Menu {
    let mut menu = Menu::new(wizard.prompt());
    menu.text(if wizard.live.is_empty() { "No device is answering yet." } else { &wizard.live });
    menu.with_back("Cancel")
}
