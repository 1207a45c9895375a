//! Beginning a game, or continuing a saved one.

use super::titles;
use crate::cabinet::activity::Activity;
use crate::cabinet::activity::play::Play;
use crate::cabinet::activity::session::Session;
use crate::cabinet::dialog::{Dialog, Waiting};
use crate::cabinet::offer::Offer;
use crate::cabinet::output::{FailureCode, PageEvent};
use crate::cabinet::run::Run;
use crate::cabinet::state::State;
use crate::engine::{Keeping, Scene};
use crate::formats::address::Seed;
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
            play.offer.with_setup(setup)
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
        return state.wait_for_asset(Waiting::Begin(offer));
    }
    let (store, mut setup) = (&state.context.store, offer.setup.clone());
    if let Err(why) = state.context.assets.supply(&mut setup) {
        return state.context.out.fail(FailureCode::Asset, why);
    }
    setup.seed = offer.seed_on(store.today()).unwrap_or_else(|| store.random());
    let session = Session::new(store.random(), offer.contest);
    state.context.out.fire(PageEvent::Start(GameStart::of(&setup)));
    take_up(state, title_offer, Simulation::new(setup), &Log::default(), session);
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
    if let Err(why) = restore(state, save.clone(), true) {
        saves::report(&state.context.store, &save, &why);
    }
}

/// Continues a save that a link carries, unless the stored copy has got further.
pub fn continue_carried(state: &mut State, carried: Save) -> Result<(), RecordingError> {
    let stored = saves::find(&state.context.store, state.game(), carried.id);
    if stored.is_none_or(|stored| carried.is_further_than(&stored)) {
        return restore(state, carried, false);
    }
    continue_run(state, carried.id);
    Ok(())
}

/// Goes on with a save now, or as soon as it has the asset that it needs.
pub fn restore(state: &mut State, mut save: Save, is_stored: bool) -> Result<(), RecordingError> {
    if state.context.assets.is_lacking_for(&save.recording.setup) {
        state.wait_for_asset(Waiting::Continue { save, is_stored });
        return Ok(());
    }
    // The fault is then the file's, and the save is as good as ever.
    if let Err(why) = state.context.assets.supply(&mut save.recording.setup) {
        state.context.out.fail(FailureCode::Asset, why);
        return Ok(());
    }
    let simulation = Simulation::of(&save.recording)?;
    let (setup, before) = (save.recording.setup.clone(), state.activity.offer());
    let offer =
        if before.has_rival() { Offer::new(setup, Seed::Fresh) } else { before.with_setup(setup) };
    let session = if is_stored {
        Session::continuing(&save)
    } else {
        Session::new(save.id, save.contest.clone())
    };
    take_up(state, offer, simulation, &save.recording.log, session);
    state.in_play(Play::count_down);
    state.save();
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
