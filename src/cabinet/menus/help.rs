//! The dialogs that explain: cards of controls, credits, and why the game is waiting.

use crate::cabinet::intent::Intent;
use crate::cabinet::menu::Menu;
use crate::cabinet::offer::Offer;
use crate::cabinet::state::State;
use crate::devices::keys::key_name;
use crate::engine::{Device, GameInfo};

pub fn how_to_play(state: &State) -> Menu {
    card(state, "How to play").with_back("Back")
}

pub fn first_play(state: &State, offer: &Offer) -> Menu {
    let mut menu = card(state, "How to play");
    menu.primary("Start", Intent::StartAfterCard(offer.clone()));
    menu
}

pub fn turn(state: &State, offer: &Offer) -> Menu {
    let mut menu = card(state, &offer.contest.banner(offer.setup.game));
    menu.primary("Start", Intent::StartAfterCard(offer.clone()));
    menu.with_back("Back")
}

/// The controls for the device in hand.
fn card(state: &State, title: &str) -> Menu {
    let (help, device) = (&state.game().help, state.context.conditions.device);
    let mut menu = Menu::new(title);
    match device {
        Device::Keyboard => {
            add_lines(&mut menu, help.keyboard.lines());
            menu.pair("F1", "Pause menu");
        }
        Device::Mouse => {
            add_lines(&mut menu, help.mouse.lines());
            // Whoever clicks Play has a keyboard too, and may well prefer it.
            menu.text("Or by keyboard:");
            add_lines(&mut menu, help.keyboard.lines().filter(|line| line.contains('|')));
        }
        Device::Touch => add_lines(&mut menu, help.touch.lines()),
        Device::Pad => {
            add_lines(&mut menu, help.pad.lines());
            menu.pair("Hold fire", "Pause menu");
        }
    }
    if matches!(device, Device::Keyboard | Device::Mouse) {
        for binding in state.context.kit.keys.bindings.iter().filter(|it| it.code != it.default) {
            let change = format!("{}, in place of {}", binding.name, key_name(binding.default));
            menu.pair(key_name(&binding.code), change);
        }
    }
    menu
}

fn add_lines<'a>(menu: &mut Menu, lines: impl Iterator<Item = &'a str>) {
    for line in lines {
        match line.split_once('|') {
            Some((control, effect)) => menu.pair(control, effect),
            None => menu.text(line),
        }
    }
}

pub fn info(game: &GameInfo) -> Menu {
    let mut menu = Menu::new(game.name);
    menu.text(game.about);
    menu.text(format!(
        "The original is by {} ({}). This is an independent recreation from the author’s notes, \
         part of Type-In Arcade.",
        game.author, game.machine
    ));
    menu.with_back("Back")
}

pub fn loading(game: &GameInfo) -> Menu {
    let name = game.asset.as_ref().map_or("game", |asset| asset.name);
    Menu::new(format!("Loading the {name}…")).with_back("Cancel")
}

pub fn full_screen() -> Menu {
    let mut menu = Menu::new("Too small to play?");
    menu.primary("Go full screen", Intent::AcceptFullScreen);
    menu.with_back("Stay here")
}
