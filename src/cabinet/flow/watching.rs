//! Into a replay, and out of it.

use super::{starting, titles};
use crate::cabinet::activity::Activity;
use crate::cabinet::activity::watch::{Back, Watch};
use crate::cabinet::offer::Offer;
use crate::cabinet::state::State;
use crate::formats::contest::Contest;
use crate::formats::recording::{Recording, RecordingError};
use crate::formats::simulation::Simulation;
use std::mem::replace;

/// Plays a recording back. Closing it leads to its game's title.
pub fn watch(state: &mut State, text: &str) -> Result<(), RecordingError> {
    let watch = prepare(state, text)?;
    state.enter(watch);
    state.context.want_asset();
    Ok(())
}

/// Plays a recording back. Closing it returns to what is showing now.
pub fn watch_and_return(state: &mut State, text: &str) -> Result<(), RecordingError> {
    let watch = prepare(state, text)?;
    let back = match state.enter(watch) {
        Activity::Chooser(title) | Activity::Title(title) => Back::Title(title),
        Activity::Play(play) => Back::Play(play),
        Activity::Watch(watch) => watch.back,
    };
    state.in_watch(|watch, _| watch.back = back);
    Ok(())
}

fn prepare(state: &mut State, text: &str) -> Result<Activity, RecordingError> {
    let recording = Recording::parse(state.context.store.catalogue(), text)?;
    // Playing it through first refuses an illegal one at once, and gives the score to beat.
    let finished = Simulation::of(&recording)?;
    let mark = finished.is_over().then(|| finished.mark(""));
    Ok(Activity::Watch(Box::new(Watch::new(recording, mark, &mut state.context))))
}

pub fn stop_watching(state: &mut State) {
    let Activity::Watch(watch) = &mut state.activity else { return };
    let offer = Back::Offer(watch.back.offer().clone());
    let before = match replace(&mut watch.back, offer) {
        Back::Title(title) => Activity::Title(title),
        Back::Play(play) => Activity::Play(play),
        Back::Offer(offer) => return titles::show_title(state, offer),
    };
    state.context.fit_out(before.setup());
    state.enter(before);
}

/// The same seed and options, with the replay's result to beat.
pub fn play_watched(state: &mut State) {
    let Activity::Watch(watch) = &state.activity else { return };
    let contest = watch.mark().cloned().map_or(Contest::None, Contest::Challenge);
    starting::play(state, Offer::exactly(watch.playback().source().setup.clone(), contest));
}
