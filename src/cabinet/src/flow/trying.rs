//! Leaving a game: for the editor that it was tried from, or else for the title.

use super::{screens, titles};
use crate::activity::Activity;
use crate::state::State;

pub fn leave(state: &mut State) {
    let Some(mut play) = state.activity.play_mut().and_then(|play| play.editor.take()) else {
        return titles::leave_to_title(state);
    };
    state.fit_out_run(play.run().setup(), play.session().purpose());
    play.resume(&mut state.out);
    screens::enter(state, Activity::Play(play));
}
