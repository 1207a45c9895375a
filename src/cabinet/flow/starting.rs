//! Beginning a game, or continuing a saved one.

use super::titles;
use crate::cabinet::activity::Activity;
use crate::cabinet::activity::play::Play;
use crate::cabinet::activity::session::Session;
use crate::cabinet::dialog::Dialog;
use crate::cabinet::offer::Offer;
use crate::cabinet::output::{FailureCode, PageEvent};
use crate::cabinet::run::Run;
use crate::cabinet::state::State;
use crate::engine::{Keeping, Refusal, Scene};
use crate::formats::contest::Contest;
use crate::formats::log::Log;
use crate::formats::recording::RecordingError;
use crate::formats::result::GameStart;
use crate::formats::simulation::Simulation;
use crate::storage::saves::{self, Save};
use crate::storage::settings;

/// Begins a game, after the card of controls if this is the first on this device.
pub fn play(state: &mut State, offer: Offer) {
    let seen = settings::read(&state.context.store, &card_setting(state), |_| Some(())).is_some();
    // The card is about playing, so an editor or a demonstration goes without.
    if seen || offer.setup.keeping() == Keeping::Nothing {
        begin(state, offer);
    } else {
        state.open_dialog(Dialog::FirstPlay(offer));
    }
}

pub fn start_after_card(state: &mut State, offer: Offer) {
    settings::write(&state.context.store, &card_setting(state), "seen");
    state.close_dialog();
    begin(state, offer);
}

fn card_setting(state: &State) -> String {
    format!("{}.card.{}", state.game().id, state.context.conditions.device as u32)
}

/// The same kind of game as the one in play or just ended, from the start.
pub fn play_again(state: &mut State) {
    let Some(play) = state.activity.play() else { return };
    let mut setup = play.run().setup().clone();
    let offer = match play.session().contest() {
        challenge @ Contest::Challenge(_) => Offer::exactly(setup, challenge.clone()),
        _ => {
            // Options changed for "the next game" take effect now.
            setup.take_listed_options(&play.offer.setup);
            Offer::new(setup, play.offer.seed)
        }
    };
    begin(state, offer);
}

/// Begins a game now, or as soon as it has the asset that it needs.
pub fn begin(state: &mut State, offer: Offer) {
    begin_under(state, offer, state.activity.offer().clone());
}

/// The same, for a game whose title will offer `title_offer`.
pub fn begin_under(state: &mut State, offer: Offer, title_offer: Offer) {
    if state.context.assets.is_lacking_for(&offer.setup) {
        state.save();
        state.context.want_asset();
        return state.open_dialog(Dialog::Loading(offer));
    }
    let store = &state.context.store;
    let mut setup = offer.setup.clone();
    // Only a contest needs the rules that its rival played by.
    if !offer.has_rival() {
        setup.revision = setup.mode.revision;
    }
    setup.seed = offer.seed_on(store.today()).unwrap_or_else(|| store.random());
    let session = Session::new(store.random(), offer.contest);
    state.context.out.fire(PageEvent::Start(GameStart::of(&setup)));
    take_up(state, title_offer, Simulation::new(setup), &Log::default(), session);
}

pub fn asset_arrived(state: &mut State, file: &str, bytes: Result<Vec<u8>, Refusal>) {
    let outcome = state.context.assets.receive(file, bytes);
    let Some(info) = state.game().asset.as_ref().filter(|info| info.file == file) else { return };
    state.context.out.restage();
    let waiting = match state.activity.dialog() {
        Some(Dialog::Loading(offer)) => Some(offer.clone()),
        _ => None,
    };
    match (outcome, waiting) {
        (Ok(()), Some(offer)) => begin(state, offer),
        (Ok(()), None) => {}
        (Err(why), waiting) => {
            let why = why.to_string();
            let why = why.trim_end_matches('.');
            let message = format!("The {} did not load ({why}). {}", info.name, info.without);
            state.context.out.fail(FailureCode::Asset, message);
            if waiting.is_some() {
                state.close_dialog();
            }
        }
    }
}

/// After a crash: continues the newest save of the game that was showing, if there is one.
pub fn recover(state: &mut State, game: &str) {
    let Ok(game) = state.context.store.catalogue().find(game) else { return };
    if game.id != state.game().id || !matches!(state.activity, Activity::Title(_)) {
        titles::offer_game(state, game);
    }
    if let Some(save) = saves::list(&state.context.store, game).first() {
        continue_run(state, save.id);
    }
}

pub fn continue_run(state: &mut State, id: u32) {
    let Some(save) = saves::find(&state.context.store, state.game(), id) else {
        let why = "That game is no longer saved. It may have been finished in another tab.";
        return state.context.out.tell(why);
    };
    if let Err(why) = restore(state, &save, Session::continuing(&save)) {
        saves::report(&state.context.store, &save, &why);
    }
}

/// Continues a save that a link carries, unless the stored copy has got further.
pub fn continue_carried(state: &mut State, carried: &Save) -> Result<(), RecordingError> {
    let stored = saves::find(&state.context.store, state.game(), carried.id);
    if stored.is_none_or(|stored| carried.is_further_than(&stored)) {
        restore(state, carried, Session::new(carried.id, carried.contest.clone()))?;
        state.save();
    } else {
        continue_run(state, carried.id);
    }
    Ok(())
}

fn restore(state: &mut State, save: &Save, session: Session) -> Result<(), RecordingError> {
    let simulation = Simulation::of(&save.recording)?;
    let before = state.activity.offer();
    let seed = if before.has_rival() { Default::default() } else { before.seed };
    let offer = Offer::new(save.recording.setup.clone(), seed);
    take_up(state, offer, simulation, &save.recording.log, session);
    state.in_play(Play::count_down);
    Ok(())
}

/// Makes `simulation` the player's game.
fn take_up(state: &mut State, offer: Offer, simulation: Simulation, log: &Log, session: Session) {
    let context = &mut state.context;
    context.fit_out(simulation.setup());
    let run = Run::showing(simulation, log, &context.stage(Scene::Playing));
    context.out.leave_notice_behind();
    context.out.effects.say(run.describe());
    state.enter(Activity::Play(Box::new(Play::new(offer, run, session))));
}
