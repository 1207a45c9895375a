//! The element's methods.

use super::{Cabinet, Offer, Phase, Stop};
use crate::cabinet::address::Address;
use crate::cabinet::contest::Contest;
use crate::cabinet::records::scores;
use crate::engine::{Keeping, Scene, Setup, Value};
use crate::games;

impl Cabinet {
    /// Begins a game without its title or card. True if it has begun, false if it is waiting for
    /// its asset. A bad value changes nothing.
    pub fn start(&mut self, wish: &Address) -> Result<bool, String> {
        let mut setup = self.offer.setup.clone();
        if !wish.game.is_empty() || self.phase.stop() == Some(Stop::Chooser) {
            let id = if wish.game.is_empty() { &self.address.game } else { &wish.game };
            setup = Setup::new(games::find(id)?, 0);
            if self.address.game.trim_ascii().eq_ignore_ascii_case(setup.game.id) {
                self.address.adjust(&mut setup)?;
            }
        }
        wish.adjust(&mut setup)?;
        let seed = if wish.seed.is_empty() { &self.address } else { wish }.parse_seed()?;
        let offer = Offer { setup, seed, contest: Contest::None };
        self.save();
        // Only a game that has to wait needs a title to wait on.
        if self.lacks_asset(&offer.setup) {
            self.show_title(offer.clone());
        } else {
            self.offer = offer.clone();
        }
        self.begin(offer);
        self.want_asset();
        Ok(self.phase.is_live())
    }

    /// `pause()` or `resume()`, of a game or a replay.
    pub fn set_paused(&mut self, paused: bool) {
        match (&self.phase, paused) {
            (Phase::Watching, _) => self.set_playback_paused(paused),
            (_, true) => self.pause(),
            (_, false) => self.resume(),
        }
    }

    pub fn snapshot(&self) -> Value {
        let (setup, status) = (self.setup(), self.run.game.status());
        let phase = match self.stage.scene {
            Scene::Title => "title",
            Scene::Replay => "replay",
            _ if self.run.is_over() => "over",
            Scene::Playing if !status.held => "playing",
            _ => "paused",
        };
        let (in_game, chosen) = (!self.phase.is_title(), self.phase.stop() != Some(Stop::Chooser));
        let number = |number: u32| Value::from(if in_game { number } else { 0 });
        let seed = if in_game { Some(setup.seed) } else { self.offered_seed(self.offer.seed) };
        Value::MAP
            .with("game", chosen.then_some(setup.game.id))
            .with("mode", chosen.then_some(setup.mode.id))
            .with("seed", seed)
            .with("phase", phase)
            .with("tick", number(self.run.ticks()))
            .with("score", number(status.score))
            .with("level", number(status.level))
            .with("detail", if in_game { self.run.game.detail() } else { Value::Null })
    }

    /// The game so far, or the whole of the one being watched.
    pub fn recording(&self) -> Option<String> {
        let own = !self.phase.is_title() && self.run.keeping() != Keeping::Nothing;
        let watched = self.viewing.as_ref().map(|viewing| &viewing.playback.source);
        watched.or(own.then_some(&self.run.recording)).map(|recording| recording.to_text())
    }

    pub fn scores(&mut self) -> Value {
        let (setup, chosen) = (self.setup().clone(), self.phase.stop() != Some(Stop::Chooser));
        let table = scores::table(&mut self.store, &setup);
        Value::List(table.iter().filter(|_| chosen).map(scores::Score::to_value).collect())
    }
}
