//! The chooser, the menus of a title, and the pause menu.

use super::options::add_option_steppers;
use super::shelves;
use crate::cabinet::dialog::{Dialog, Naming, Question};
use crate::cabinet::intent::Intent;
use crate::cabinet::menu::{Item, Kind, Menu, Place};
use crate::cabinet::offer::Offer;
use crate::cabinet::state::State;
use crate::engine::{Device, GameInfo, Keeping, Mode, Origin, Setup};
use crate::formats::address::Seed;
use crate::formats::purpose::Purpose;
use crate::storage::saves::{self, Save};
use crate::storage::{Store, daily, documents, rounds};

pub fn chooser(games: impl Iterator<Item = &'static GameInfo>) -> Menu {
    let mut menu = Menu::placed("Choose a game", Place::Strip);
    for game in games {
        menu.button(game.name, Intent::OfferGame(game));
    }
    menu
}

pub fn title(offer: &Offer, store: &Store) -> Menu {
    let (setup, game) = (&offer.setup, offer.setup.game);
    let mut menu = Menu::placed(game.name, Place::Strip);
    if let Some(news) = introduction(offer, store) {
        menu.text(news);
    }
    if let Some(save) = saves::list(store, game).iter().find(|save| is_of_offer(save, offer, store))
    {
        let resume =
            Item::new(Kind::Primary, "Resume saved game", Intent::Continue { run: save.id });
        menu.add(resume.with_value(shelves::progress(save)));
    }
    let main_kind = if menu.has_primary() { Kind::Button } else { Kind::Primary };
    if offer.is_fixed() {
        menu.add(Item::new(main_kind, "Play", Intent::Play(setup.mode)));
        if offer.round().is_some_and(|round| rounds::best(store, &round).is_some()) {
            menu.button("Copy my entry", Intent::AskName(Naming::Entry));
        }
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
    if game.has_exhibit {
        menu.button("How it works", Intent::LookInside);
    }
    menu.button("More", Intent::Open(Dialog::More));
    menu
}

/// The modes that get a button to start them, led by the one on offer. With only a few, that is all
/// of them. Otherwise the other is the sequel, or the original if the sequel is on offer.
fn modes_at_hand(setup: &Setup) -> Vec<&'static Mode> {
    let game = setup.game;
    if game.modes.len() <= 3 && !game.modes.iter().any(Mode::can_be_for_two) {
        let others = game.modes.iter().filter(|mode| mode.id != setup.mode.id);
        return std::iter::once(setup.mode).chain(others).collect();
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

/// What is particular about the game on offer, if anything is.
fn introduction(offer: &Offer, store: &Store) -> Option<String> {
    let setup = &offer.setup;
    match &offer.purpose {
        Purpose::Daily => {
            let is_the_days_own = daily::game_of(store, store.today()).table() == setup.table();
            let heading = format!(
                "Today’s {}: {}",
                if is_the_days_own { "game" } else { "deal" },
                setup.mode.name
            );
            let best = daily::best(store, setup).map(|mark| mark.standing(setup));
            Some(format!("{heading}. Your best: {}", best.as_deref().unwrap_or("none yet")))
        }
        Purpose::Round(terms) => {
            let best = rounds::best(store, &offer.round()?)
                .map_or("none yet".into(), |it| it.mark.standing(setup));
            let still = if terms.has_ended(store.today()) { " You can still play it." } else { "" };
            Some(format!(
                "{}.{still}\n{}. Your best: {best}",
                terms.describe(store.today()),
                setup.table_name()
            ))
        }
        Purpose::Shared => {
            let thing =
                setup.game.document.as_ref().filter(|_| setup.keeping() == Keeping::Recorded);
            Some(format!(
                "Somebody has shared this {} with you.",
                thing.map_or("game", |info| info.name)
            ))
        }
        purpose => purpose.banner(setup).map(|target| format!("A challenge! {target}")),
    }
}

/// Where a particular game is on offer, only a save of that game is worth offering first.
fn is_of_offer(save: &Save, offer: &Offer, store: &Store) -> bool {
    let setup = &save.recording.setup;
    offer
        .seed_on(store.today())
        .is_none_or(|seed| seed == setup.seed && save.purpose != Purpose::Practice)
        && (!offer.is_fixed()
            || (save.purpose.write() == offer.purpose.write()
                && setup.table() == offer.setup.table()))
}

pub fn more(state: &State) -> Menu {
    let (offer, game, store) = (state.activity.offer(), state.game(), &state.context.store);
    let mut menu = Menu::new(game.name);
    add_common_dialogs(&mut menu);
    if offer.setup.keeping() == Keeping::Ranked {
        let todays = daily::game_of(store, store.today());
        let (label, other) = match offer.seed {
            Seed::Fresh if todays.game.id == game.id => {
                ("Today’s game", Offer::new(todays, Seed::Daily))
            }
            Seed::Fresh => ("Today’s deal", Offer::new(offer.setup.clone(), Seed::Daily)),
            _ if offer.round().is_some() => {
                ("Leave this round", Offer::new(offer.setup.clone(), Seed::Fresh))
            }
            _ => ("Any game", Offer::new(offer.setup.clone(), Seed::Fresh)),
        };
        menu.button(label, Intent::Offer(other));
        if offer.setup.mode.refereed && !offer.is_fixed() {
            menu.button("Take turns", Intent::AskName(Naming::FirstPlayer));
        }
    }
    if !saves::list(store, game).is_empty() {
        menu.button("Saved games", Intent::ShowSaves(0));
    }
    if let Some(info) = game.document.as_ref().filter(|_| !documents::list(store, game).is_empty())
    {
        menu.button(shelves::documents_title(info), Intent::Open(Dialog::Documents { first: 0 }));
    }
    menu.button("All games", Intent::AllGames);
    menu.with_back("Back")
}

pub fn paused(state: &State) -> Menu {
    let run = state.activity.run();
    let mut menu = Menu::new("Paused");
    menu.primary("Resume", Intent::ToggleMenu);
    if run.simulation().is_recorded() {
        menu.button(
            "New game",
            Intent::Open(Dialog::Asking(Question::NewGame { from_title: false })),
        );
    }
    if !run.log().is_empty() {
        menu.button("Rewind", Intent::Rewind);
    }
    add_common_dialogs(&mut menu);
    add_actions(&mut menu, state);
    menu.button("Leave to the title", Intent::LeaveToTitle);
    menu.button("All games", Intent::AllGames);
    menu
}

/// The game's own actions, for its pause menu.
pub fn add_actions(menu: &mut Menu, state: &State) {
    // A mouse or a finger has the others beside the picture, and a key has its own.
    let on_stick = state.context.conditions.device == Device::Pad;
    for action in state.activity.run().actions().iter().filter(|action| on_stick || !action.at_hand)
    {
        let intent = if state.game().ending_actions.contains(&action.id) {
            Intent::Open(Dialog::Asking(Question::EndGame { action: action.id }))
        } else {
            Intent::Act(action.id)
        };
        menu.add(Item::button(action.name, intent).enabled(action.enabled));
    }
}

/// The buttons that the pause menu and the title's More both have.
fn add_common_dialogs(menu: &mut Menu) {
    menu.button("How to play", Intent::Open(Dialog::Help));
    menu.button("High scores", Intent::ShowScores);
    menu.button("Options", Intent::Open(Dialog::Options));
    menu.button("Controls", Intent::Open(Dialog::Controls));
    menu.button("Your data", Intent::Open(Dialog::Data));
    menu.button("Info", Intent::Open(Dialog::Info));
}
