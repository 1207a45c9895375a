//! The pause menu, and the dialogs that explain and adjust a game.

use super::item::Act;
use super::{Menu, Pick, titles};
use crate::cabinet::devices::keys::key_name;
use crate::cabinet::flow::{Dialog, Offer, Page};
use crate::cabinet::records::settings;
use crate::cabinet::{Cabinet, Output};
use crate::engine::{Device, Keeping, Preference, digits};

pub fn paused(cabinet: &Cabinet) -> Menu {
    let mut menu = Menu::new("Paused");
    menu.primary("Resume", |cabinet, _| cabinet.toggle_menu());
    if cabinet.run.keeping() != Keeping::Nothing {
        menu.button("New game", |cabinet, _| cabinet.open_page(Page::NewGame));
    }
    common_pages(&mut menu, cabinet);
    // A mouse or a finger has the others beside the picture, and a key has its own.
    let on_stick = cabinet.stage.device == Device::Pad;
    for action in cabinet.run.game.actions().iter().filter(|action| on_stick || !action.at_hand) {
        let item = menu.button(action.name, |cabinet, pick| cabinet.act(pick.number as u8));
        item.number(action.id.into()).enabled(action.enabled);
    }
    menu.button("Leave to the title", |cabinet, _| cabinet.leave());
    menu.button("All games", |cabinet, _| cabinet.choose_another());
    menu
}

/// The buttons that the pause menu and the title's both have.
pub fn common_pages(menu: &mut Menu, cabinet: &Cabinet) {
    menu.button("How to play", |cabinet, _| cabinet.open_page(Page::Help));
    if cabinet.setup().keeping() == Keeping::Ranked {
        menu.button("High scores", |cabinet, _| cabinet.open_page(Page::Scores));
    }
    menu.button("Options", |cabinet, _| cabinet.open_page(Page::Options));
    menu.button("Controls", |cabinet, _| cabinet.open_page(Page::Controls));
    menu.button("Your data", |cabinet, _| cabinet.open_page(Page::Data));
    menu.button("Info", |cabinet, _| cabinet.open_page(Page::Info));
}

/// The controls for the device in hand.
fn card(cabinet: &Cabinet, title: &str) -> Menu {
    let (help, mut menu) = (&cabinet.game().help, Menu::new(title));
    let device = cabinet.stage.device;
    let lines = match device {
        Device::Keyboard => help.keyboard,
        Device::Mouse => help.mouse,
        Device::Touch => help.touch,
        Device::Pad => help.pad,
    };
    lines.split('\n').for_each(|line| add_line(&mut menu, line));
    // Whoever clicks Play has a keyboard too, and may well prefer it.
    if device == Device::Mouse {
        menu.text("Or by keyboard:");
        help.keyboard
            .split('\n')
            .filter(|line| line.contains('|'))
            .for_each(|line| add_line(&mut menu, line));
    }
    if device == Device::Pad {
        menu.pair("Hold fire", "Pause menu");
    } else if device == Device::Keyboard {
        menu.pair("F1", "Pause menu");
    }
    for binding in &cabinet.keys.bindings {
        if matches!(device, Device::Keyboard | Device::Mouse) && binding.code != binding.default {
            let change = format!("{}, in place of {}", binding.name, key_name(binding.default));
            menu.pair(&key_name(&binding.code), &change);
        }
    }
    menu
}

fn add_line(menu: &mut Menu, line: &str) {
    match line.split_once('|') {
        Some((control, effect)) => {
            menu.pair(control, effect);
        }
        None => menu.text(line),
    }
}

pub fn help(cabinet: &Cabinet) -> Menu {
    card(cabinet, "How to play").with_back("Back")
}

pub fn first_play(cabinet: &Cabinet) -> Menu {
    let mut menu = card(cabinet, "How to play");
    menu.primary("Start", start_waiting_offer);
    menu
}

pub fn turn(cabinet: &Cabinet, offer: &Offer) -> Menu {
    let mut menu = card(cabinet, &offer.contest.banner(offer.setup.game));
    menu.primary("Start", start_waiting_offer);
    menu.with_back("Back")
}

fn start_waiting_offer(cabinet: &mut Cabinet, _: Pick) {
    if let Some(Dialog::FirstPlay(offer) | Dialog::Turn(offer)) = cabinet.phase.dialog() {
        let (offer, setting) = (offer.clone(), cabinet.card_setting());
        settings::write(&mut cabinet.store, &setting, "seen");
        cabinet.close_dialog();
        cabinet.begin(offer);
    }
}

pub fn loading(cabinet: &Cabinet) -> Menu {
    let name = cabinet.game().asset.as_ref().map_or("", |asset| asset.name);
    Menu::new(&format!("Loading the {name}…")).with_back("Cancel")
}

pub fn info(cabinet: &Cabinet) -> Menu {
    let game = cabinet.game();
    let mut menu = Menu::new(game.name);
    menu.text(game.about);
    menu.text(&format!(
        "The original is by {} ({}). This is an independent recreation from the author’s notes, \
         part of Type-In Arcade.",
        game.author, game.machine
    ));
    menu.with_back("Back")
}

pub fn options(cabinet: &Cabinet) -> Menu {
    let game = cabinet.game();
    let mut menu = Menu::new("Options");
    preference_steppers(
        &mut menu,
        game.preferences,
        &cabinet.stage.preferences,
        |cabinet, pick| {
            cabinet.step_preference(pick.number as usize, pick.step);
        },
    );
    titles::option_steppers(&mut menu, &cabinet.offer.setup, " (next game)");
    preference_steppers(&mut menu, &settings::SHARED, &cabinet.shared, |cabinet, pick| {
        cabinet.step_shared(pick.number as usize, pick.step);
    });
    if let Some(info) = &game.document {
        menu.button(&format!("Your own {}", info.name), |cabinet, _| {
            cabinet.open_page(Page::Document)
        });
    }
    if cabinet.setup().keeping() == Keeping::Ranked {
        menu.button("Clear high scores", |cabinet, _| cabinet.open_page(Page::ClearScores));
    }
    menu.with_back("Back")
}

fn preference_steppers(menu: &mut Menu, preferences: &[Preference], values: &[u32], act: Act) {
    for ((index, preference), &value) in (0..).zip(preferences).zip(values) {
        let number = digits(value);
        let text = if preference.most > 1 {
            &number
        } else if value == 0 {
            "Off"
        } else {
            "On"
        };
        menu.stepper(preference.name, text, act).number(index);
    }
}

pub fn new_game(cabinet: &Cabinet) -> Menu {
    let mut menu = Menu::new("Start a new game?");
    if !cabinet.run.recording.log.is_empty() {
        menu.text("This one will wait among your last three saved games.");
    }
    menu.button("Yes, new game", |cabinet, _| cabinet.play_again());
    menu.primary("No", |cabinet, _| cabinet.close_dialog());
    menu
}

pub fn full_screen() -> Menu {
    let mut menu = Menu::new("Too small to play?");
    menu.primary("Go full screen", |cabinet, _| {
        cabinet.close_dialog();
        cabinet.outputs.push(Output::ToggleFullScreen);
    });
    menu.with_back("Stay here")
}
