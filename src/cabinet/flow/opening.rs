//! From an address to a title, and what the title offers.

use super::{Cabinet, Offer, Output, Stop};
use crate::cabinet::address::{Address, Seed, read_challenge};
use crate::cabinet::contest::Contest;
use crate::cabinet::number;
use crate::cabinet::records::{documents, settings};
use crate::cabinet::run::Run;
use crate::engine::{GameInfo, Scene, Setup, Values};

impl Cabinet {
    /// Saves any game in progress and shows what is asked for. If that cannot be done, the
    /// message stays over the nearest title that can, and the page gets `error_code`.
    pub fn open(&mut self, address: Result<Address, String>, error_code: &str) {
        self.save();
        self.clear_message();
        self.address = address.clone().unwrap_or_default();
        if let Err(why) = address.and_then(|address| self.follow(&address)) {
            self.address = Address { game: self.address.game.clone(), ..Address::default() };
            match self.address.default_setup() {
                Ok(Some(setup)) => self.offer_game(setup.game),
                _ => self.show_chooser(),
            }
            self.fail(error_code, &why);
        }
    }

    fn follow(&mut self, address: &Address) -> Result<(), String> {
        if !address.replay.is_empty() {
            return self.watch(&address.replay, false);
        }
        if !address.challenge.is_empty() {
            let (setup, contest) = read_challenge(&address.challenge)?;
            self.show_title(Offer { seed: Seed::Fixed(setup.seed), setup, contest });
            return Ok(());
        }
        let seed = address.parse_seed()?;
        let Some(mut setup) = address.default_setup()? else {
            self.show_chooser();
            return Ok(());
        };
        self.recall_options(&mut setup, seed);
        address.adjust(&mut setup)?;
        if !address.document.is_empty() {
            if !setup.game.document.as_ref().is_some_and(|info| (info.check)(&address.document)) {
                return Err("This link is damaged: what it carries cannot be read.".into());
            }
            documents::adopt(&mut self.store, setup.game, &address.document);
        }
        self.show_title(Offer { setup, seed, contest: Contest::None });
        match number(&address.run) {
            Some(id) => self.follow_run(id, &address.resume),
            None if address.resume.is_empty() => Ok(()),
            None => Err("This link is cut short: its end is missing.".into()),
        }
    }

    pub fn show_chooser(&mut self) {
        self.show_demo();
        self.stop(Stop::Chooser);
        self.note_change();
    }

    /// Leaves for the list of games: the site's front page if there is one.
    pub fn choose_another(&mut self) {
        self.save();
        if self.host.has_front_page {
            self.outputs.push(Output::Home);
        }
        self.show_chooser();
    }

    /// Puts a game's title behind the chooser.
    pub fn preview(&mut self, game: &'static GameInfo) {
        if game.id != self.game().id {
            self.offer.setup = Setup::new(game, 0);
            self.show_demo();
            self.restart_clock();
        }
    }

    /// Shows a game's title, as chosen by the player.
    pub fn offer_game(&mut self, game: &'static GameInfo) {
        let seed = self.address.parse_seed().unwrap_or_default();
        let mut setup = Setup::new(game, 0);
        self.recall_options(&mut setup, seed);
        self.show_title(Offer { setup, seed, contest: Contest::None });
    }

    pub fn show_title(&mut self, offer: Offer) {
        self.offer = offer;
        self.show_demo();
        self.stop(Stop::Title);
        self.want_asset();
        self.offer_changed();
    }

    /// Saves, and goes back to the title.
    pub fn leave(&mut self) {
        self.save();
        self.show_title(self.offer.clone());
    }

    /// Starts a game for the bot, behind the title.
    pub(super) fn show_demo(&mut self) {
        self.title_age = 0;
        self.viewing = None;
        self.next_demo();
    }

    pub(super) fn next_demo(&mut self) {
        self.stage.scene = Scene::Title;
        self.install(Run::new(Setup::new(self.offer.setup.game, self.store.platform.random())));
    }

    pub fn step_mode(&mut self, step: i32) {
        let setup = &mut self.offer.setup;
        let modes = setup.game.modes;
        let place = modes.iter().position(|mode| mode.id == setup.mode.id);
        setup.mode = &modes[stepped(place, step, modes.len())];
        self.offer.contest = Contest::None;
        self.offer_changed();
    }

    /// Changes an option for the next game, and remembers it.
    pub fn step_option(&mut self, index: usize, step: i32) {
        let setup = &mut self.offer.setup;
        let Some(option) = setup.game.options.get(index) else { return };
        let Values::Listed(values) = option.values else { return };
        let place = values.iter().position(|value| value.0 == setup.option(option.id));
        let value = values[stepped(place, step, values.len())].0;
        if setup.set_option(option.id, value).is_ok() {
            settings::write(&mut self.store, &option_setting(setup, option.id), value);
        }
        self.offer.contest = Contest::None;
        self.offer_changed();
    }

    fn recall_options(&mut self, setup: &mut Setup, seed: Seed) {
        // A seed promises everyone the same game, so a visitor's own options stay out of it.
        if seed != Seed::Fresh {
            return;
        }
        for option in setup.game.options {
            let name = option_setting(setup, option.id);
            settings::read(&mut self.store, &name, |value| setup.set_option(option.id, value).ok());
        }
    }

    pub(super) fn offer_changed(&mut self) {
        if self.phase.is_title() {
            self.load_table_and_keys();
            self.note_change();
        }
        self.restage();
    }
}

fn option_setting(setup: &Setup, id: &str) -> String {
    format!("{}.option.{id}", setup.game.id)
}

/// `step` places on from `place` in a ring of `length`.
fn stepped(place: Option<usize>, step: i32, length: usize) -> usize {
    (place.unwrap_or(0) as i32 + step).rem_euclid(length as i32) as usize
}
