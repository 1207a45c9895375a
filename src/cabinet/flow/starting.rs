//! Beginning a game, or continuing a saved one.

use super::{Cabinet, Dialog, Offer, Output, Phase, Session, Stop};
use crate::cabinet::address::Seed;
use crate::cabinet::contest::Contest;
use crate::cabinet::records::saves::{self, Save};
use crate::cabinet::records::settings;
use crate::cabinet::run::{Run, setup_fields};
use crate::engine::{Keeping, Values};
use crate::games;

impl Cabinet {
    /// Begins the game on offer, after the card of controls if this is the first on this device.
    pub fn play(&mut self, offer: Offer) {
        let setting = self.card_setting();
        let seen = settings::read(&mut self.store, &setting, |_| Some(())).is_some();
        // The card is about playing, so an editor or a demonstration goes without.
        if seen || offer.setup.keeping() == Keeping::Nothing {
            self.begin(offer);
        } else {
            self.open_dialog(Dialog::FirstPlay(offer));
        }
    }

    pub fn card_setting(&self) -> String {
        format!("{}.card.{}", self.game().id, self.stage.device as u32)
    }

    /// The same kind of game as the one in play or just ended, from the start.
    pub fn play_again(&mut self) {
        let mut setup = self.run.setup().clone();
        let contest = match &self.session.contest {
            challenge @ Contest::Challenge(_) => challenge.clone(),
            _ => Contest::None,
        };
        let seed = if contest == Contest::None { self.offer.seed } else { Seed::Fixed(setup.seed) };
        if contest == Contest::None {
            // Options changed for "the next game" take effect now.
            for option in
                setup.game.options.iter().filter(|it| matches!(it.values, Values::Listed(_)))
            {
                let _ = setup.set_option(option.id, self.offer.setup.option(option.id));
            }
        }
        self.begin(Offer { setup, seed, contest });
    }

    /// Begins a game now, or as soon as it has the asset that it needs.
    pub fn begin(&mut self, offer: Offer) {
        self.save();
        if self.lacks_asset(&offer.setup) {
            self.want_asset();
            return self.open_dialog(Dialog::Loading(offer));
        }
        let Offer { mut setup, seed, contest } = offer;
        // Only a contest needs the rules that its rival played by.
        if contest.rival().is_none() {
            setup.revision = setup.game.revision;
        }
        setup.seed = self.offered_seed(seed).unwrap_or_else(|| self.store.platform.random());
        self.outputs.push(Output::Event("arcade-start", setup_fields(&setup)));
        let id = self.store.platform.random();
        self.take_up(Run::new(setup), Session { id, contest, ..Session::default() });
    }

    /// The seed that a game begun now would have, unless it is left to chance.
    pub fn offered_seed(&self, seed: Seed) -> Option<u32> {
        match seed {
            Seed::Fresh => None,
            Seed::Fixed(seed) => Some(seed),
            Seed::Daily => Some(self.store.today().number()),
        }
    }

    /// After a crash: continues the newest save of the game that was showing, if there is one.
    pub fn recover(&mut self, game: &str) {
        let Ok(game) = games::find(game) else { return };
        if game.id != self.game().id || self.phase.stop() != Some(Stop::Title) {
            self.offer_game(game);
        }
        if let Some(save) = saves::list(&mut self.store, game).first() {
            self.continue_run(save.id);
        }
    }

    pub fn continue_run(&mut self, id: u32) {
        match self.stored_save(id) {
            Some(save) => {
                if let Err(why) = self.restore(&save) {
                    saves::report(&mut self.store, &save, &why);
                }
            }
            None => {
                self.tell("That game is no longer saved. It may have been finished in another tab.")
            }
        }
    }

    /// Continues a stored run, or the copy that a link carries if that has got further.
    pub(super) fn follow_run(&mut self, id: u32, carried: &str) -> Result<(), String> {
        if !carried.is_empty() {
            let carried = Save::read(id, carried)?;
            if self.stored_save(id).is_none_or(|stored| carried.is_further_than(&stored)) {
                self.restore(&carried)?;
                self.session.saved = Default::default();
                self.save();
                return Ok(());
            }
        }
        self.continue_run(id);
        Ok(())
    }

    pub(super) fn stored_save(&mut self, id: u32) -> Option<Save> {
        saves::list(&mut self.store, self.offer.setup.game).into_iter().find(|save| save.id == id)
    }

    fn restore(&mut self, save: &Save) -> Result<(), String> {
        let run = Run::restore(&save.recording)?;
        let saved = (run.ticks(), run.recording.log.len());
        if self.offer.contest.rival().is_some() {
            (self.offer.seed, self.offer.contest) = Default::default();
        }
        self.offer.setup = run.setup().clone();
        self.take_up(
            run,
            Session { id: save.id, contest: save.contest.clone(), saved, ending: None },
        );
        self.count_down();
        Ok(())
    }

    /// Makes `run` the player's game.
    fn take_up(&mut self, run: Run, session: Session) {
        self.viewing = None;
        self.session = session;
        self.enter(Phase::Playing);
        self.install(run);
        self.load_table_and_keys();
        self.clear_message();
        self.note_change();
        self.effects.say(&self.run.game.describe());
    }
}
