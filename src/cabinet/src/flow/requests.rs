//! Passing input to a game, and granting what the game asks for in return.

use super::{documents, playing, screens, sharing, starting, titles, trying};
use crate::activity::Activity;
use crate::activity::watch::Watch;
use crate::dialog::{Dialog, Question};
use crate::state::State;
use engine_front::{InputEvent, Request};
use engine_rules::{Keeping, Setup};
use formats::purpose::Purpose;

/// Gives an event to whatever is showing. A title may answer it at once.
pub fn send(state: &mut State, event: InputEvent) {
    match &mut state.activity {
        Activity::Play(play) => play.send(event),
        Activity::Watch(watch) => {
            if watch.menus().is_none() && matches!(event, InputEvent::PointerDown(..)) {
                state.in_watch(Watch::toggle);
            }
        }
        Activity::Title(title) if title.menus.dialog().is_none() => {
            if let Some(request) = (state.game().title.control)(event, &state.stage()) {
                grant(state, request);
            }
        }
        Activity::Title(_) | Activity::Chooser(_) => {}
    }
}

/// Grants whatever the last tick asked for.
pub fn grant_all(state: &mut State) {
    for request in std::mem::take(&mut state.out.effects.requests) {
        grant(state, request);
    }
}

fn grant(state: &mut State, request: Request) {
    match state.venue.allowance.vet(request) {
        Request::Pause => playing::pause(state),
        Request::NewGame => {
            screens::open_dialog(state, Dialog::Asking(Question::NewGame { from_title: false }))
        }
        Request::ChooseNewGame => {
            screens::open_dialog(state, Dialog::Asking(Question::NewGame { from_title: true }))
        }
        Request::Options => screens::open_dialog(state, Dialog::Options),
        Request::Help => screens::open_dialog(state, Dialog::Help),
        Request::DocumentDialog => {
            screens::open_dialog(state, Dialog::Document { pasted: String::new() })
        }
        Request::Leave => trying::leave(state),
        Request::NextMode => titles::step_mode(state, 1),
        Request::NextOption(id) => {
            let options = || state.activity.offer().setup.options().map(|(option, _)| option);
            let wanted = options().find(|option| option.id() == id).or_else(|| options().next());
            if let Some(option) = wanted {
                titles::step_option(state, option, 1);
            }
        }
        Request::Start => starting::play(state, state.activity.offer().clone()),
        Request::StartWith(id, value) => {
            if let Some(setup) = setup_with(state, id, &value) {
                let from_editor = state.activity.setup().keeping() == Keeping::Nothing;
                let offer = state.activity.offer().with_setup(setup);
                starting::begin(
                    state,
                    if from_editor { offer.with_purpose(Purpose::Test) } else { offer },
                );
            }
        }
        Request::ShareWith(id, value) => {
            if let Some(setup) = setup_with(state, id, &value) {
                sharing::share_game(state, &setup);
            }
        }
        Request::KeepDocument(text) => documents::keep_edit(state, &text),
        Request::NewDocument(text) => documents::show(state, text),
        Request::Tell(text) => state.out.complain(text),
    }
}

/// The present game with one option changed. The player is told if it cannot be.
fn setup_with(state: &mut State, id: &str, value: &str) -> Option<Setup> {
    let mut setup = state.activity.setup().clone();
    setup.set_option(id, value).inspect_err(|why| state.out.complain(why)).ok()?;
    Some(setup)
}
