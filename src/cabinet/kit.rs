//! What is kept for the game that is showing, read from storage as it is opened.

use crate::devices::keys::{Keys, is_bindable};
use crate::engine::{GameInfo, Preferences, Setup};
use crate::storage::settings::{self, Scope};
use crate::storage::{Store, documents, scores};
use std::rc::Rc;

pub struct Kit {
    pub game: &'static GameInfo,
    pub preferences: Preferences,
    pub keys: Keys,
    /// The top score of the table.
    pub best: Option<u32>,
    /// The player's own maze or glyphs, unless the game's standard is in use.
    pub document: Option<DocumentInUse>,
}

pub struct DocumentInUse {
    pub id: u32,
    pub text: Rc<str>,
}

impl Kit {
    pub fn load(store: &Store, setup: &Setup) -> Self {
        let game = setup.game;
        Self {
            game,
            preferences: settings::read_preferences(store, Scope::Game(game)),
            keys: load_keys(store, setup, setup.players()),
            best: load_best(store, setup),
            document: load_document(store, game),
        }
    }
}

pub fn load_keys(store: &Store, setup: &Setup, players: usize) -> Keys {
    let parse = |code: &str| is_bindable(code).then(|| code.into());
    Keys::new(setup, players, |name| settings::read(store, name, parse))
}

pub fn load_best(store: &Store, setup: &Setup) -> Option<u32> {
    scores::table(store, setup).first().map(|top| top.mark.score)
}

pub fn load_document(store: &Store, game: &GameInfo) -> Option<DocumentInUse> {
    let latest = documents::list(store, game).into_iter().next()?;
    (!latest.text.is_empty()).then(|| DocumentInUse { id: latest.id, text: latest.text.into() })
}
