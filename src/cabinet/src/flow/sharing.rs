//! Sending a friend a challenge, a replay, a maze or the day's result.

use super::screens;
use crate::dialog::Dialog;
use crate::menu::step_in_ring;
use crate::sharing::{self, Form, Sharing};
use crate::state::State;
use crate::storage::attempts::Attempt;
use crate::storage::daily;
use engine_rules::Setup;
use formats::address::{Seed, replay_fragment, title_fragment};
use formats::challenge::challenge_fragment;
use formats::daily::game_of;
use formats::purpose::{MOST_GHOST, Moves, Purpose};

/// Longer links are cut or refused by many mail programs and forums.
const MOST_LINK: usize = 8_000;

pub fn share_link(state: &mut State, title: &'static str, words: String, fragment: &str) {
    let form = Form::new(words, state.venue.host.link(fragment));
    screens::open_dialog(state, Dialog::Share(Sharing::new(title, vec![form])));
}

/// A game with no result to beat, such as a maze of the player's own.
pub fn share_game(state: &mut State, setup: &Setup) {
    let words = format!("I made this for {}. Have a go!\n", setup.game.name);
    share_link(state, "Share this game", words, &challenge_fragment(setup, &Purpose::Shared));
}

pub fn share_challenge(state: &mut State) {
    let Some(play) = state.activity.play() else { return };
    let (run, host) = (play.run(), &state.venue.host);
    let (setup, mark) = (run.setup(), run.simulation().mark(state.activity.player_name()));
    let link =
        |ghost| host.link(&challenge_fragment(setup, &Purpose::Challenge(mark.clone(), ghost)));
    let ghost_link = Some(link(Some(Moves { ticks: run.ticks(), log: run.log().clone() })))
        .filter(|link| run.log().len() <= MOST_GHOST && link.len() <= MOST_LINK);
    let forms = sharing::challenge(setup, &mark, link(None), ghost_link);
    screens::open_dialog(state, Dialog::Share(Sharing::new("Challenge a friend", forms)));
}

pub fn share_replay(state: &mut State) {
    let Some(recording) = state.activity.recording() else { return };
    let (text, Setup { game, mode, .. }) = (recording.to_text(), &recording.setup);
    let words = format!("Watch this game of {}: {}.\n", game.name, mode.name);
    let link = state.venue.host.link(&replay_fragment(&text, state.activity.player_name()));
    let form = (link.len() <= MOST_LINK).then(|| Form::new(words, link));
    let sharing = Sharing::new("Share this replay", form.into_iter().collect());
    screens::open_dialog(state, Dialog::Share(Sharing { recording: Some(text), ..sharing }));
}

/// The first attempt at the day's game that is showing.
pub fn share_day(state: &mut State) {
    let Some(days_game) = state.days_game() else { return };
    let Some(Attempt::Finished { score, medal }) = days_game.attempt else { return };
    let setup = game_of(state.catalogue(), days_game.day);
    let streak = daily::streak(state.platform.store(), state.platform.clock());
    let words = sharing::days_result(&days_game, &setup, (score, medal), streak);
    share_link(state, "Share your result", words, &title_fragment(&setup, Seed::Fixed(setup.seed)));
}

pub fn step_form(state: &mut State, steps: i32) {
    if let Some(Dialog::Share(Sharing { forms, shown, .. })) = state.activity.dialog_mut() {
        *shown = step_in_ring(*shown, steps, forms.len());
    }
}
