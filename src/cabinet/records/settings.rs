//! Preferences and other small things to remember: `setting:<name>`.

use super::Store;
use crate::cabinet::number;
use crate::engine::{GameInfo, Preference, digits};

pub const SOUND: usize = 0;
pub const VOLUME: usize = 1;
pub const AUTOSAVE: usize = 2;
pub const CRT: usize = 3;

/// The preferences that all games share.
pub static SHARED: [Preference; 4] = [
    Preference { id: "sound", name: "Sound", least: 0, most: 1, step: 1, default: 1 },
    Preference { id: "volume", name: "Volume", least: 1, most: 10, step: 1, default: 6 },
    Preference {
        id: "autosave",
        name: "Save games as I play",
        least: 0,
        most: 1,
        step: 1,
        default: 1,
    },
    Preference { id: "crt", name: "Old television look", least: 0, most: 1, step: 1, default: 0 },
];

pub fn read<T>(store: &mut Store, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    store.read(&format!("setting:{name}"), parse)
}

pub fn write(store: &mut Store, name: &str, value: &str) {
    store.put(&format!("setting:{name}"), value);
}

pub fn forget(store: &mut Store, name: &str) {
    store.remove(&format!("setting:{name}"));
}

/// The values of a game's preferences, or with no game the shared ones.
pub fn preferences(store: &mut Store, game: Option<&GameInfo>) -> Vec<u32> {
    let mut values = Vec::new();
    for preference in game.map_or(&SHARED[..], |game| game.preferences) {
        let range = preference.least..=preference.most;
        let parse = |text: &str| number(text).filter(|value| range.contains(value));
        values.push(read(store, &name_of(game, preference), parse).unwrap_or(preference.default));
    }
    values
}

/// Moves a preference by `step` of its steps, round again at either end, and returns its value.
pub fn adjust(
    store: &mut Store,
    game: Option<&GameInfo>,
    index: usize,
    value: u32,
    step: i32,
) -> u32 {
    let preference = &game.map_or(&SHARED[..], |game| game.preferences)[index];
    let value = match value.checked_add_signed(step * preference.step as i32) {
        Some(value) if value > preference.most => preference.least,
        Some(value) if value >= preference.least => value,
        _ => preference.most,
    };
    write(store, &name_of(game, preference), &digits(value));
    value
}

fn name_of(game: Option<&GameInfo>, preference: &Preference) -> String {
    format!("{}.{}", game.map_or("all", |game| game.id), preference.id)
}
