//! The keys that the player has changed, as settings. See `docs/formats.md`.
//!
//! A `keys.` setting is the last word on its standard key. Until there is one, the `key.` settings
//! that were kept for a game and for each of its modes are read together. They are never rewritten,
//! so they carry over from a backup too, and an old backup cannot undo a later change or reset.

use crate::devices::key_caps::KeyCaps;
use crate::devices::keys::{Change, Keys, is_bindable, is_for};
use crate::storage::{Store, settings};
use engine_front::GameFront;
use engine_rules::{Mode, sort_by, sort_by_key};

/// One set of keys in storage.
pub struct KeptKeys<'a> {
    pub store: &'a Store,
    pub game: &'static GameFront,
    pub players: usize,
}

impl KeptKeys<'_> {
    /// The keys as the player has them, with their jobs in `mode`.
    pub fn load(&self, mode: &Mode, caps: &KeyCaps) -> Keys {
        let keys = Keys::standard(self.game, mode, self.players);
        let changes = self.changes(&keys);
        keys.with_changes(changes, caps)
    }

    /// Puts `code` in place of the keys of one of the bindings of `keys`.
    pub fn change(&self, keys: &Keys, index: usize, code: &str) {
        let binding = &keys.bindings[index];
        // A change that lost a clash to this binding must not come alive as its key is freed.
        for lost in self.changes(keys).iter().filter(|it| binding.has(&it.code)) {
            self.write(lost.standard, keys.code_for(lost.standard));
        }
        self.write(binding.standard, code);
    }

    pub fn reset(&self, keys: &Keys) {
        for Change { standard, .. } in self.changes(keys) {
            self.write(standard, standard);
        }
    }

    fn write(&self, standard: &str, code: &str) {
        settings::write(self.store, &format!("{}.{standard}", self.scope()), code);
    }

    /// Those that count for most come first.
    fn changes(&self, keys: &Keys) -> Vec<Change> {
        let read = |scope: &str, standard: &'static str| {
            let parse = |code: &str| is_bindable(code).then(|| code.into());
            let code = settings::read(self.store, &format!("{scope}.{standard}"), parse)?;
            Some(Change { standard, code })
        };
        // The list is in another order in each mode, and every mode must settle a clash alike.
        let mut unsettled: Vec<_> = keys.bindings.iter().map(|it| it.standard).collect();
        sort_by(&mut unsettled, Ord::cmp);
        let (scope, mut changes) = (self.scope(), Vec::new());
        unsettled.retain(|standard| read(&scope, standard).map(|it| changes.push(it)).is_none());
        for scope in self.older_scopes() {
            changes.extend(unsettled.iter().filter_map(|standard| read(&scope, standard)));
        }
        changes
    }

    fn scope(&self) -> String {
        format!("keys.{}.{}", self.game.rules.id, self.players)
    }

    /// For one player the game's own come first. For two, those of a mode that two could play.
    fn older_scopes(&self) -> Vec<String> {
        let (game, players) = (self.game.rules, self.players);
        let mut scopes = vec![(1, format!("key.{}.{players}", game.id))];
        for mode in game.modes {
            let rank = if players > 1 && is_for(mode, players) { 0 } else { 2 };
            scopes.push((rank, format!("key.{}.{}.{players}", game.id, mode.id)));
        }
        sort_by_key(&mut scopes, |&(rank, _)| rank);
        scopes.into_iter().map(|(_, scope)| scope).collect()
    }
}
