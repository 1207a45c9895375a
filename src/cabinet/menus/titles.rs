//! The chooser, the menus of a title, and the pause menu.

use super::options::add_option_steppers;
use crate::cabinet::dialog::Dialog;
use crate::cabinet::intent::Intent;
use crate::cabinet::menu::{Item, Kind, Menu, Place};
use crate::cabinet::offer::Offer;
use crate::cabinet::state::State;
use crate::engine::{Catalogue, Device, GameInfo, Keeping, Mode, Origin, Setup};
use crate::formats::address::Seed;
use crate::formats::date::Day;
use crate::storage::saves::{self, Save};
use crate::storage::{Store, daily};

pub fn chooser(catalogue: Catalogue) -> Menu {
    let mut menu = Menu::placed("Choose a game", Place::Strip);
    for &game in catalogue.games() {
        menu.button(game.name, Intent::OfferGame(game));
    }
    menu
}

pub fn title(offer: &Offer, store: &Store) -> Menu {
    let (setup, game) = (&offer.setup, offer.setup.game);
    let mut menu = Menu::placed(game.name, Place::Strip);
    if offer.has_rival() {
        menu.text(format!("A challenge! {}", offer.contest.banner(setup.mode)));
    } else if offer.seed == Seed::Daily {
        let best = daily::best(store, setup).map(|mark| (setup.mode.score_text)(mark.score));
        menu.text(format!("Today’s game. Your best: {}", best.as_deref().unwrap_or("none yet")));
    }
    // Where a particular game is on offer, only a save of that game is worth offering first.
    let seed = offer.seed_on(store.today());
    let fits = |save: &Save| seed.is_none_or(|seed| seed == save.recording.setup.seed);
    if let Some(save) = saves::list(store, game).into_iter().find(fits) {
        menu.add(continue_item(Kind::Primary, "Resume saved game", &save));
    }
    let main_kind = if menu.has_primary() { Kind::Button } else { Kind::Primary };
    if offer.has_rival() {
        menu.add(Item::new(main_kind, "Play", Intent::Play(setup.mode)));
    } else {
        let modes = modes_at_hand(setup);
        for mode in &modes {
            let kind = if mode.id == setup.mode.id { main_kind } else { Kind::Button };
            menu.add(
                Item::new(kind, "Play", Intent::Play(mode)).with_value(mode_label(game, mode)),
            );
        }
        if modes.len() < game.modes.len() {
            menu.stepper("Mode", setup.mode.name, Intent::StepMode);
        }
        add_option_steppers(&mut menu, setup, "");
    }
    menu.button("More", Intent::Open(Dialog::More));
    menu
}

/// The modes that get a button to start them. With only a few, that is all of them. Otherwise it
/// is the one on offer and the sequel, or the original if the sequel is on offer.
fn modes_at_hand(setup: &Setup) -> Vec<&'static Mode> {
    let game = setup.game;
    if game.modes.len() <= 3 && !game.modes.iter().any(Mode::can_be_for_two) {
        return game.modes.iter().collect();
    }
    let sequel = game.mode_from(Origin::Sequel);
    let other = match sequel {
        Some(sequel) if sequel.id == setup.mode.id => game.mode_from(Origin::Original),
        _ => sequel,
    };
    [Some(setup.mode), other].into_iter().flatten().collect()
}

fn mode_label(game: &GameInfo, mode: &Mode) -> String {
    let has_sequel = game.mode_from(Origin::Sequel).is_some();
    match mode.origin {
        Origin::Original if has_sequel => format!("{} (original)", mode.name),
        Origin::Sequel => format!("{} (new)", mode.name),
        _ => mode.name.into(),
    }
}

fn continue_item(kind: Kind, label: &str, save: &Save) -> Item {
    let setup = &save.recording.setup;
    Item::new(kind, label, Intent::Continue { run: save.id }).with_value(format!(
        "{}, {}",
        setup.mode.name,
        (setup.mode.score_text)(save.score)
    ))
}

pub fn more(state: &State) -> Menu {
    let (offer, game) = (state.activity.offer(), state.game());
    let mut menu = Menu::new(game.name);
    add_common_dialogs(&mut menu, &offer.setup);
    if offer.setup.keeping() == Keeping::Ranked {
        let (label, seed) = match offer.seed {
            Seed::Fresh => ("Today’s game", Seed::Daily),
            _ => ("Any game", Seed::Fresh),
        };
        menu.button(label, Intent::Offer(Offer::new(offer.setup.clone(), seed)));
        if offer.setup.mode.refereed {
            menu.button("Take turns", Intent::TakeTurns);
        }
    }
    if !saves::list(&state.context.store, game).is_empty() {
        menu.button("Saved games", Intent::Open(Dialog::Saves));
    }
    menu.button("All games", Intent::AllGames);
    menu.with_back("Back")
}

pub fn saved_games(state: &State) -> Menu {
    let mut menu = Menu::new("Saved games");
    for save in saves::list(&state.context.store, state.game()) {
        menu.add(continue_item(Kind::Row, &Day::at(save.time_ms).to_string(), &save));
    }
    menu.with_back("Back")
}

pub fn paused(state: &State) -> Menu {
    let run = state.activity.run();
    let mut menu = Menu::new("Paused");
    menu.primary("Resume", Intent::ToggleMenu);
    if run.simulation().is_recorded() {
        menu.button("New game", Intent::Open(Dialog::NewGame { from_title: false }));
    }
    add_common_dialogs(&mut menu, run.setup());
    // A mouse or a finger has the others beside the picture, and a key has its own.
    let on_stick = state.context.conditions.device == Device::Pad;
    for action in run.actions().iter().filter(|action| on_stick || !action.at_hand) {
        menu.add(Item::button(action.name, Intent::Act(action.id)).enabled(action.enabled));
    }
    menu.button("Leave to the title", Intent::LeaveToTitle);
    menu.button("All games", Intent::AllGames);
    menu
}

pub fn new_game(state: &State, from_title: bool) -> Menu {
    let mut menu = Menu::new("Start a new game?");
    if !state.activity.run().log().is_empty() {
        menu.text("This one will wait among your last three saved games.");
    }
    menu.button("Yes, new game", if from_title { Intent::LeaveToTitle } else { Intent::PlayAgain });
    menu.primary("No", Intent::CloseDialog);
    menu
}

/// The buttons that the pause menu and the title's More both have.
fn add_common_dialogs(menu: &mut Menu, setup: &Setup) {
    menu.button("How to play", Intent::Open(Dialog::Help));
    if setup.keeping() == Keeping::Ranked {
        menu.button("High scores", Intent::Open(Dialog::Scores));
    }
    menu.button("Options", Intent::Open(Dialog::Options));
    menu.button("Controls", Intent::Open(Dialog::Controls));
    menu.button("Your data", Intent::Open(Dialog::Data));
    menu.button("Info", Intent::Open(Dialog::Info));
}
