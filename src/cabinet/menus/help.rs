//! The dialogs that explain: cards of controls, credits, and why the game is waiting.

use crate::cabinet::intent::Intent;
use crate::cabinet::menu::Menu;
use crate::cabinet::offer::Offer;
use crate::cabinet::state::State;
use crate::engine::{Device, GameInfo, Setup};

pub fn how_to_play(state: &State) -> Menu {
    card(state, state.activity.setup(), "How to play").with_back("Back")
}

pub fn first_play(state: &State, offer: &Offer) -> Menu {
    let mut menu = card(state, &offer.setup, "How to play");
    menu.primary("Start", Intent::StartAfterCard(offer.clone()));
    menu
}

pub fn turn(state: &State, offer: &Offer) -> Menu {
    let mut menu =
        card(state, &offer.setup, &offer.purpose.banner(&offer.setup).unwrap_or_default());
    menu.primary("Start", Intent::StartAfterCard(offer.clone()));
    menu.with_back("Back")
}

/// The controls for the device in hand.
fn card(state: &State, setup: &Setup, title: &str) -> Menu {
    let help = setup.help();
    let lines = match state.context.conditions.device {
        Device::Keyboard => format!("{}\n{{F1}}|Pause menu", help.keyboard),
        Device::Mouse => {
            // Whoever clicks Play has a keyboard too, and may well prefer it.
            let keys: Vec<_> = help.keyboard.lines().filter(|line| line.contains('|')).collect();
            format!("{}\nOr by keyboard:\n{}", help.mouse, keys.join("\n"))
        }
        Device::Touch => help.touch.into(),
        Device::Pad => format!("{}\nHold fire|Pause menu", help.pad),
    };
    let keys = state.context.keys(setup, setup.players());
    let mut menu = Menu::new(title);
    for line in lines.lines() {
        match line.split_once('|') {
            Some((control, effect)) => {
                menu.pair(keys.names().fill(control), keys.names().fill(effect))
            }
            None => menu.text(keys.names().fill(line)),
        }
    }
    menu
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
