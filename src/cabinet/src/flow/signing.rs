//! Putting a name to a finished game, and keeping it for the next.

use crate::activity::play::Play;
use crate::dialog::{Dialog, Naming};
use crate::name_draft::NameDraft;
use crate::output::PageEvent;
use crate::state::State;
use crate::storage::settings::{self, Person};

/// Gives a score whose player has gone without pressing Done the name that they were shown.
pub fn keep_name(state: &mut State) {
    let Some(play) = state.activity.play() else { return };
    let name = match state.activity.dialog() {
        Some(Dialog::Name(draft, Naming::Score)) => draft.shortened_name(),
        _ if is_unnamed(play) => suggest_name(state, play.scorer()).name(),
        _ => return,
    };
    if !name.is_empty() {
        sign(state, &name);
    }
}

/// Puts a name to the finished game.
pub fn sign(state: &mut State, name: &str) {
    let catalogue = state.catalogue();
    let Some(play) = state.activity.play_mut() else { return };
    let (scorer, is_alone) = (play.scorer(), play.is_alone());
    let (session, run) = play.session_mut();
    session.sign(name, run, state.platform.store(), catalogue);
    // Of two, the first may be a guest, whose name must not go on this player's own games.
    if is_alone || matches!(scorer, Person::Rival) {
        remember_name(state, scorer, name);
    }
    state.out.fire(PageEvent::Changed);
}

/// Keeps a name for next time. Giving none is an answer too, but does not replace one.
pub fn remember_name(state: &State, person: Person, name: &str) {
    if state.venue.allowance.remembers_player
        && (!name.is_empty() || state.kept_name(person).is_none())
    {
        settings::remember_name(state.platform.store(), person, name);
    }
}

/// Whether it has a row in a table, and its player has not yet answered for the name.
pub fn is_unnamed(play: &Play) -> bool {
    play.session().ending().is_some_and(|ending| ending.row.is_some())
        && play.session().name().is_none()
}

pub fn suggest_name(state: &State, person: Person) -> NameDraft {
    let name = state.kept_name(person).unwrap_or_default();
    NameDraft::suggesting(&name, state.staging.conditions.device)
}
