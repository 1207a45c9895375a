//! What beginning or going on with a game would cost. The player is asked before any of it is paid.

use super::{
    Known, Standing, counts, day_of, is_attempt_open, is_played_past, open_rounds, saves_of,
    was_made_practice,
};
use crate::storage::attempts::{self, Attempt};
use crate::storage::saves::{self, Save};
use crate::storage::seen::{self, Fact};
use engine_rules::{Keeping, Setup};
use formats::date::Day;
use formats::purpose::Purpose;
use formats::recording::{Lineage, Recording};
use formats::round::Round;

#[derive(Clone)]
pub struct Stakes {
    setup: Setup,
    /// The run itself, if it would go on from a moment that was played past, and so be practice.
    /// So is every other copy of it, as this one could look ahead for them.
    pub goes_back_in: Option<u32>,
    /// The unfinished games that it would show the future of. They would be practice.
    pub looks_ahead_in: Vec<u32>,
    /// The day whose deal it would show before the first attempt has finished. That would end it.
    pub gives_up: Option<Day>,
    /// The day whose first attempt it would be, though it was not chosen as the day's game.
    pub uses_up: Option<Day>,
    /// An open round whose deal it has, but for which it would not count.
    pub is_outside: Option<Round>,
}

impl Stakes {
    fn none(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            goes_back_in: None,
            looks_ahead_in: Vec::new(),
            gives_up: None,
            uses_up: None,
            is_outside: None,
        }
    }

    /// Of playing on from the end of `recording`, which for a new game is its start.
    pub fn of_going_on(purpose: &Purpose, run: u32, recording: &Recording, known: Known) -> Self {
        let (setup, store) = (&recording.setup, known.store);
        if !known.remembers_player || setup.keeping() == Keeping::Nothing {
            return Self::none(setup);
        }
        let counted = counts(purpose) && !was_made_practice(setup, run, store);
        let goes_back = counted && is_played_past(run, recording, known);
        let is_the_attempt = counted
            && !goes_back
            && Standing::of(purpose, setup, Some(run), known).first_attempt(store, run).is_some();
        Self {
            goes_back_in: goes_back.then_some(run),
            gives_up: day_to_attempt(setup, known).filter(|_| !is_the_attempt),
            ..Self::none(setup)
        }
    }

    /// Adds what a new game would count for, or not, where its link or button has not said.
    pub fn with_surprises(self, purpose: &Purpose, known: Known) -> Self {
        let (setup, store) = (&self.setup, known.store);
        let standing = Standing::of(purpose, setup, None, known);
        let is_unplayed =
            |&day: &Day| attempts::find(store, day).is_none() && *purpose != Purpose::Daily;
        let is_same_game = |round: &Round| round.setup.table() == setup.table();
        let round = open_rounds(setup, known).into_iter().find(is_same_game);
        Self {
            uses_up: standing.day.and(day_to_attempt(setup, known)).filter(is_unplayed),
            is_outside: round.filter(|_| standing.adds_to_figures),
            ..self
        }
    }

    /// Of making a moment of `watched` practice. `own` is its run, if it is the game in play.
    pub fn of_taking_over(watched: &Recording, own: Option<u32>, known: Known) -> Self {
        let setup = &watched.setup;
        let is_same_game = |save: &Save| {
            let has_moves = !save.recording.log.is_empty();
            counts(&save.purpose) && has_moves && save.recording.lineage(watched) != Lineage::Parted
        };
        let saved = saves_of(setup.game, known.store, known.catalogue);
        let unfinished = saved.into_iter().filter(is_same_game).map(|save| save.id);
        Self {
            looks_ahead_in: unfinished.chain(own).collect(),
            gives_up: day_to_attempt(setup, known),
            ..Self::none(setup)
        }
    }

    /// Of leaving an unfinished run for good, or for another on its deal.
    pub fn of_abandoning(setup: &Setup, run: u32, known: Known) -> Self {
        Self { gives_up: attempts::held_by(known.store, setup, run), ..Self::none(setup) }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_a_loss() && self.uses_up.is_none() && self.is_outside.is_none()
    }

    /// Whether a yes takes anything away for good.
    pub fn has_a_loss(&self) -> bool {
        self.goes_back_in.is_some() || !self.looks_ahead_in.is_empty() || self.gives_up.is_some()
    }

    /// Stores what the player has agreed to. The same step then has nothing more to lose.
    pub fn pay(&self, known: Known) {
        let (Known { store, catalogue, .. }, setup) = (known, &self.setup);
        let save_of = |run| saves::find(store, catalogue, setup.game, run);
        if let Some(day) = self.gives_up {
            let score = match attempts::find(store, day) {
                None => Some(0),
                Some(Attempt::Begun { run }) => Some(save_of(run).map_or(0, |save| save.score)),
                Some(Attempt::Finished { .. }) => None,
            };
            if let Some(score) = score {
                attempts::put(store, day, Attempt::Finished { score, medal: None });
            }
        }
        for &run in self.goes_back_in.iter().chain(&self.looks_ahead_in) {
            seen::note(store, setup, run, Fact::MadePractice);
            // The note may be forgotten in time, and the save never is.
            if let Some(save) = save_of(run) {
                saves::put(store, &Save { purpose: Purpose::Practice, ..save });
            }
        }
    }
}

/// The day whose own game this is, if its first attempt is open.
fn day_to_attempt(setup: &Setup, known: Known) -> Option<Day> {
    day_of(setup, known.catalogue).filter(|&day| is_attempt_open(day, known))
}
