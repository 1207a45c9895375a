//! Changing and resetting keys.

use crate::cabinet::kit::load_keys;
use crate::cabinet::state::State;
use crate::storage::settings;

/// Gives a binding the key that was just pressed, or says why it cannot have it.
pub fn rebind(state: &mut State, players: usize, index: usize, code: &str) {
    let keys = load_keys(&state.context.store, state.activity.setup(), players);
    if let Err(why) = keys.check(index, code) {
        return state.context.out.tell(why);
    }
    settings::write(&state.context.store, &keys.setting(index), code);
    reload(state);
    state.context.out.dismiss_notice();
    state.close_dialog();
}

pub fn reset(state: &mut State, players: usize) {
    let keys = load_keys(&state.context.store, state.activity.setup(), players);
    for index in 0..keys.bindings.len() {
        settings::forget(&state.context.store, &keys.setting(index));
    }
    reload(state);
}

fn reload(state: &mut State) {
    let setup = state.activity.setup();
    state.context.kit.keys = load_keys(&state.context.store, setup, setup.players());
}
