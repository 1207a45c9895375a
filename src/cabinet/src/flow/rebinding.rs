//! Changing, resetting and naming keys.

use super::screens;
use crate::kept_keys::KeptKeys;
use crate::output::PageEvent;
use crate::state::State;

/// Gives a binding the key that was just pressed, or says why it cannot have it.
pub fn rebind(state: &mut State, players: usize, index: usize, code: &str) {
    let keys = state.keys(state.activity.setup(), players);
    if let Err(why) = keys.check(index, code, &state.staging.conditions.key_caps) {
        return state.out.tell(why);
    }
    kept(state, players).change(&keys, index, code);
    show_keys(state);
    state.out.dismiss_notice();
    screens::close_dialog(state);
}

pub fn reset(state: &mut State, players: usize) {
    kept(state, players).reset(&state.keys(state.activity.setup(), players));
    show_keys(state);
}

/// Notes what is printed on some keys, so that cards and prompts can name them truly.
pub fn learn_caps<'a>(state: &mut State, caps: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let known = &mut state.staging.conditions.key_caps;
    if caps.into_iter().filter(|(code, typed)| known.learn(code, typed)).count() > 0 {
        show_keys(state);
        state.out.restage();
    }
}

fn show_keys(state: &mut State) {
    state.reload_keys();
    state.out.fire(PageEvent::Changed);
}

fn kept(state: &State, players: usize) -> KeptKeys<'_> {
    KeptKeys { store: state.platform.store(), game: state.game(), players }
}
