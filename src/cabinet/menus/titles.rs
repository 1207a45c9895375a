//! The chooser, and the menus of a title.

use super::item::Act;
use super::{Kind, Menu, Place, pages};
use crate::cabinet::Cabinet;
use crate::cabinet::address::Seed;
use crate::cabinet::contest::Contest;
use crate::cabinet::date::Day;
use crate::cabinet::flow::{Naming, Page};
use crate::cabinet::records::daily;
use crate::cabinet::records::saves::{self, Save};
use crate::engine::{Keeping, Setup, Values};
use crate::games::GAMES;

pub fn chooser() -> Menu {
    let mut menu = Menu::placed("Choose a game", Place::Strip);
    for (index, game) in (0..).zip(GAMES) {
        menu.button(game.name, |cabinet, pick| cabinet.offer_game(GAMES[pick.number as usize]))
            .number(index);
    }
    menu
}

pub fn title(cabinet: &mut Cabinet) -> Menu {
    let offer = cabinet.offer.clone();
    let (setup, game) = (&offer.setup, offer.setup.game);
    let mut menu = Menu::placed(game.name, Place::Strip);
    if offer.contest.rival().is_some() {
        menu.text(&format!("A challenge! {}", offer.contest.banner(game)));
    } else if offer.seed == Seed::Daily {
        let best = daily::best(&mut cabinet.store, setup).map(|mark| (game.score_text)(mark.score));
        menu.text(&format!("Today’s game. Your best: {}", best.as_deref().unwrap_or("none yet")));
    }
    // Where a particular game is on offer, only a save of that game is worth offering first.
    let seed = cabinet.offered_seed(offer.seed);
    let fits = |save: &Save| seed.is_none_or(|seed| seed == save.recording.setup.seed);
    if let Some(save) = saves::list(&mut cabinet.store, game).into_iter().find(fits) {
        continue_button(&mut menu, Kind::Primary, "Resume saved game", &save);
    }
    if offer.contest.rival().is_some() || game.modes.len() != 2 {
        let kind = if menu.items.iter().any(|it| it.kind == Kind::Primary) {
            Kind::Button
        } else {
            Kind::Primary
        };
        menu.add(kind, "Play", Some(|cabinet, _| cabinet.play(cabinet.offer.clone())));
    } else {
        mode_buttons(&mut menu, setup);
    }
    if offer.contest.rival().is_none() {
        if game.modes.len() > 2 {
            menu.stepper("Mode", setup.mode.name, |cabinet, pick| cabinet.step_mode(pick.step));
        }
        option_steppers(&mut menu, setup, "");
    }
    menu.button("More", |cabinet, _| cabinet.open_page(Page::More));
    menu
}

/// With only two modes, each gets a button that starts it.
fn mode_buttons(menu: &mut Menu, setup: &Setup) {
    let first = menu.items.iter().all(|item| item.kind != Kind::Primary);
    for mode in setup.game.modes {
        let offered = mode.id == setup.mode.id;
        let kind = if offered && first { Kind::Primary } else { Kind::Button };
        let act: Act = |cabinet, pick| {
            cabinet.step_mode(pick.number as i32);
            cabinet.play(cabinet.offer.clone());
        };
        menu.add(kind, "Play", Some(act)).value(mode.name).number(u32::from(!offered));
    }
}

/// A stepper for each listed option of the offered mode.
pub fn option_steppers(menu: &mut Menu, setup: &Setup, suffix: &str) {
    for (index, option) in (0..).zip(setup.game.options) {
        if let Values::Listed(values) = option.values
            && option.modes.contains(&setup.mode.id)
            && let Some((_, name)) = values.iter().find(|value| value.0 == setup.option(option.id))
        {
            let label = format!("{}{suffix}", option.name);
            menu.stepper(&label, name, |cabinet, pick| {
                cabinet.step_option(pick.number as usize, pick.step)
            })
            .number(index);
        }
    }
}

fn continue_button(menu: &mut Menu, kind: Kind, label: &str, save: &Save) {
    let setup = &save.recording.setup;
    let progress = format!("{}, {}", setup.mode.name, (setup.game.score_text)(save.score));
    menu.add(kind, label, Some(|cabinet, pick| cabinet.continue_run(pick.number)))
        .value(&progress)
        .number(save.id);
}

pub fn more(cabinet: &mut Cabinet) -> Menu {
    let game = cabinet.game();
    let mut menu = Menu::new(game.name);
    pages::common_pages(&mut menu, cabinet);
    if cabinet.setup().keeping() == Keeping::Ranked {
        let label = if cabinet.offer.seed == Seed::Fresh { "Today’s game" } else { "Any game" };
        menu.button(label, |cabinet, _| {
            let mut offer = cabinet.offer.clone();
            offer.seed = if offer.seed == Seed::Fresh { Seed::Daily } else { Seed::Fresh };
            offer.contest = Contest::None;
            cabinet.show_title(offer);
        });
        if game.modes.iter().all(|mode| mode.players == 1) {
            menu.button("Take turns", |cabinet, _| cabinet.ask_name("name", Naming::FirstPlayer));
        }
    }
    if !saves::list(&mut cabinet.store, game).is_empty() {
        menu.button("Saved games", |cabinet, _| cabinet.open_page(Page::Saves));
    }
    menu.button("All games", |cabinet, _| cabinet.choose_another());
    menu.with_back("Back")
}

pub fn saved_games(cabinet: &mut Cabinet) -> Menu {
    let mut menu = Menu::new("Saved games");
    for save in saves::list(&mut cabinet.store, cabinet.run.setup().game) {
        continue_button(&mut menu, Kind::Row, &Day::at(save.time_ms).text(), &save);
    }
    menu.with_back("Back")
}
