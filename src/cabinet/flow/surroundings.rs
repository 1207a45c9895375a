//! Keeping a game's stage up to date, and painting it.

use super::{Cabinet, Dialog, Output};
use crate::cabinet::devices::keys::Keys;
use crate::cabinet::display::Display;
use crate::cabinet::records::{documents, scores, settings};
use crate::cabinet::run::Run;
use crate::engine::{Asset, Device, InputEvent, Layout, Point, Rect, Rest, Setup};

impl Cabinet {
    /// Puts `run` on the stage, with all that is kept for its game. Returns the one before.
    pub(super) fn install(&mut self, run: Run) -> Run {
        let before = std::mem::replace(&mut self.run, run);
        let game = self.game();
        self.stage.preferences = settings::preferences(&mut self.store, Some(game));
        self.load_document();
        let own_asset = game.asset.as_ref().is_some_and(|asset| asset.file == self.asset.0);
        self.stage.asset = if own_asset { self.asset.1.clone() } else { Asset::Loading };
        if game.id != before.setup().game.id {
            self.stage.best = None;
            self.repaint_canvas();
        }
        self.run.show(&self.stage);
        self.restage();
        before
    }

    /// After any change to the stage.
    pub fn restage(&mut self) {
        self.effects.redraw_all();
        self.panel.outdate();
    }

    pub fn load_table_and_keys(&mut self) {
        let setup = self.setup().clone();
        self.stage.best = scores::table(&mut self.store, &setup).first().map(|top| top.mark.score);
        self.load_keys(setup.mode.players);
    }

    pub fn load_keys(&mut self, players: usize) {
        self.keys = Keys::load(&mut self.store, self.run.setup().game, players);
    }

    fn load_document(&mut self) {
        let in_use = documents::list(&mut self.store, self.run.setup().game).into_iter().next();
        let in_use = in_use.filter(|document| !document.text.is_empty());
        self.document_id = in_use.as_ref().map(|document| document.id);
        self.stage.document = in_use.map(|document| document.text);
    }

    /// Puts a document in use, keeping the one before. Empty text is the game's own standard.
    pub fn use_document(&mut self, text: &str) {
        documents::adopt(&mut self.store, self.run.setup().game, text);
        self.load_document();
        self.input.events.push(InputEvent::Document);
        self.restage();
    }

    /// Whether this mode cannot start until a file has arrived.
    pub(super) fn lacks_asset(&self, setup: &Setup) -> bool {
        setup.game.asset.as_ref().is_some_and(|info| {
            let here = info.file == self.asset.0 && matches!(self.asset.1, Asset::Ready(_));
            !here && info.needed_by.contains(&setup.mode.id)
        })
    }

    /// Asks for the game's asset, unless it is here or on its way.
    pub(super) fn want_asset(&mut self) {
        if let Some(info) = &self.game().asset
            && (self.asset.0 != info.file || matches!(self.asset.1, Asset::Failed))
        {
            self.asset = (info.file, Asset::Loading);
            self.stage.asset = Asset::Loading;
            self.outputs.push(Output::LoadAsset(info.file));
        }
    }

    /// The answer to [`Output::LoadAsset`]: the bytes, or why there are none.
    pub fn asset_arrived(&mut self, file: &str, bytes: Result<Vec<u8>, String>) {
        let mut assets = crate::games::GAMES.iter().filter_map(|game| game.asset.as_ref());
        let Some(info) = assets.find(|info| info.file == file && file == self.asset.0) else {
            return;
        };
        let checked = bytes.and_then(|bytes| (info.check)(&bytes).map(|()| bytes));
        self.asset.1 =
            checked.as_ref().map_or(Asset::Failed, |bytes| Asset::Ready(bytes[..].into()));
        if self.game().asset.as_ref().is_none_or(|own| own.file != file) {
            return;
        }
        self.stage.asset = self.asset.1.clone();
        self.planned = Rest::Ticks(1);
        self.restage();
        let waiting = if let Some(Dialog::Loading(offer)) = self.phase.dialog() {
            Some(offer.clone())
        } else {
            None
        };
        match (checked, waiting) {
            (Ok(_), Some(offer)) => self.begin(offer),
            (Ok(_), None) => {}
            (Err(why), waiting) => {
                let why = why.strip_suffix('.').unwrap_or(&why);
                self.fail(
                    "asset",
                    &format!("The {} did not load ({why}). {}", info.name, info.without),
                );
                if waiting.is_some() {
                    self.close_dialog();
                }
            }
        }
    }

    pub fn set_layout(&mut self, layout: Layout) {
        if layout != self.stage.layout {
            self.stage.layout = layout;
            self.cancel_gestures();
            self.repaint_canvas();
        }
    }

    pub fn set_device(&mut self, device: Device) {
        if device != self.stage.device {
            self.stage.device = device;
            self.restage();
        }
    }

    pub fn set_reduced_motion(&mut self, reduced: bool) {
        if reduced != self.stage.reduced_motion {
            self.stage.reduced_motion = reduced;
            self.planned = Rest::Ticks(1);
            self.restage();
        }
    }

    pub fn screen_size(&self) -> Point {
        self.game().sizes[self.stage.layout as usize]
    }

    /// For when the canvas has lost its picture.
    pub fn repaint_canvas(&mut self) {
        self.display = Display::new(self.screen_size());
        self.restage();
    }

    /// Brings `display.screen` up to date, and returns the parts that changed.
    pub fn paint(&mut self) -> Vec<Rect> {
        let title_age = self.phase.is_title().then(|| self.shown_title_age());
        self.display.update(&mut self.effects.damage, &|screen| {
            self.run.game.draw(&self.stage, screen);
            if let Some(age) = title_age {
                self.run.game.draw_title(&self.offer.setup, age, &self.stage, screen);
            }
        })
    }

    pub fn hides_pointer(&self) -> bool {
        self.phase.is_live() && self.run.game.hides_pointer(&self.stage)
    }

    /// The volume from 0 to 10.
    pub fn volume(&self) -> u32 {
        self.shared[settings::SOUND] * self.shared[settings::VOLUME]
    }

    pub fn step_shared(&mut self, index: usize, step: i32) {
        self.shared[index] =
            settings::adjust(&mut self.store, None, index, self.shared[index], step);
        self.panel.outdate();
    }

    pub fn step_preference(&mut self, index: usize, step: i32) {
        let (game, value) = (Some(self.game()), self.stage.preference(index));
        self.stage.preferences[index] = settings::adjust(&mut self.store, game, index, value, step);
        self.restage();
    }
}
