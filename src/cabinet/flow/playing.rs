//! The player's game: pausing, saving, its requests and its end.

use super::{Cabinet, Dialog, Ending, Naming, Offer, Output, Page, Phase, Stop};
use crate::cabinet::address::challenge_fragment;
use crate::cabinet::contest::Mark;
use crate::cabinet::name_entry::{NameEntry, read_name};
use crate::cabinet::records::saves::{self, Save};
use crate::cabinet::records::scores::{self, Score};
use crate::cabinet::records::{daily, documents, settings};
use crate::engine::{Input, InputEvent, Keeping, Request, Setup};

/// Three beats of this many ticks.
pub const COUNTDOWN_BEAT: u32 = 30;
const GUARD_TICKS: u32 = 40;
const AUTOSAVE_TICKS: u32 = 120;

impl Cabinet {
    /// The free pause. A game that is not moving is left as it is.
    pub fn pause(&mut self) {
        if !self.phase.is_live() {
            return;
        }
        if self.session.ending.is_some() {
            self.run.show(&self.stage);
            return self.show_ending();
        }
        self.autosave();
        self.stop(Stop::Paused);
    }

    /// Carries on at once from a pause, closing any dialogs.
    pub fn resume(&mut self) {
        if matches!(self.phase.stop(), Some(Stop::Paused | Stop::Aside)) {
            self.enter(Phase::Playing);
            self.load_keys(self.run.setup().mode.players);
            self.effects.say(&self.run.game.describe());
        }
    }

    /// Gives the player a moment to find their place, if time is against them.
    pub fn count_down(&mut self) {
        if self.run.game.real_time() && !self.run.game.status().held {
            self.enter(Phase::Countdown(3 * COUNTDOWN_BEAT));
        }
    }

    /// The pause menu's key, which also closes it.
    pub fn toggle_menu(&mut self) {
        match &self.phase {
            Phase::Playing | Phase::Countdown(_) => self.pause(),
            Phase::Watching => self.stop(Stop::Watched),
            Phase::Stopped(Stop::Paused, dialogs) if dialogs.is_empty() => {
                self.resume();
                self.count_down();
            }
            Phase::Stopped(Stop::Watched, dialogs) if dialogs.is_empty() => self.keep_watching(),
            Phase::Stopped(Stop::Title, dialogs) if dialogs.is_empty() => {
                self.open_page(Page::More)
            }
            Phase::Stopped(..) => {}
        }
    }

    /// One of the game's actions, from its button. From the pause menu, play resumes for it.
    pub fn act(&mut self, id: u8) {
        self.resume();
        if let Phase::Countdown(_) = self.phase {
            self.enter(Phase::Playing);
        }
        self.send(InputEvent::Action(id));
    }

    /// Queues an event for the game's next tick. On a title, the game may answer it at once.
    pub fn send(&mut self, event: InputEvent) {
        match &self.phase {
            Phase::Playing => self.input.events.push(event),
            Phase::Watching if matches!(event, InputEvent::PointerDown(..)) => {
                self.toggle_playback()
            }
            Phase::Stopped(Stop::Title, dialogs) if dialogs.is_empty() => {
                if let Some(request) = self.run.game.control_title(event, &self.stage) {
                    self.grant(request);
                }
            }
            _ => {}
        }
    }

    /// One tick of the player's game. A slept one leaves new input for the next.
    pub(super) fn step_game(&mut self, with_input: bool) {
        let slept = Input { events: Vec::new(), held: self.held_at_tick };
        let input = if with_input { &self.input } else { &slept };
        self.run.step(input, &self.stage, &mut self.effects);
        if with_input {
            self.input.events.clear();
            self.held_at_tick = self.input.held;
        }
        if self.run.is_over() {
            if self.session.ending.is_none() {
                self.finish();
            }
            if !self.run.game.busy() {
                self.show_ending();
            }
        } else if self.is_save_due() {
            self.autosave();
        }
        for request in std::mem::take(&mut self.effects.requests) {
            self.grant(request);
        }
    }

    fn is_save_due(&self) -> bool {
        let (saved_ticks, saved_length) = self.session.saved;
        let length = self.run.recording.log.len();
        // A long game takes longer to write, so it is written less often.
        let interval = AUTOSAVE_TICKS + length as u32 / 64;
        length != saved_length
            && (saved_length == 0
                || self.run.ticks() - saved_ticks >= interval
                || !self.run.game.real_time())
    }

    /// Saves, unless the player has asked to save only on leaving.
    pub fn autosave(&mut self) {
        if self.shared[settings::AUTOSAVE] != 0 {
            self.save();
        }
    }

    /// Stores the player's game if it has moved since it was last stored.
    pub fn save(&mut self) {
        let progress = (self.run.ticks(), self.run.recording.log.len());
        let Some(save) = self.current_save().filter(|_| progress.1 > 0) else { return };
        let before = std::mem::replace(&mut self.session.saved, progress);
        // Another tab may have played this run on, or finished it, while this one only idled.
        let only_idled = progress.1 == before.1;
        let overtaken = |stored: Save| stored.is_further_than(&save);
        if progress != before && !(only_idled && self.stored_save(save.id).is_none_or(overtaken)) {
            saves::put(&mut self.store, &save);
        }
    }

    pub(super) fn current_save(&self) -> Option<Save> {
        let in_hand =
            self.phase.is_live() || matches!(self.phase.stop(), Some(Stop::Paused | Stop::Aside));
        (in_hand && !self.run.is_over() && self.run.keeping() != Keeping::Nothing).then(|| Save {
            id: self.session.id,
            time_ms: self.store.platform.time_ms(),
            score: self.run.game.status().score,
            contest: self.session.contest.clone(),
            recording: self.run.recording.clone(),
        })
    }

    /// Stores the score the moment that the rules end, under the last name used.
    fn finish(&mut self) {
        let name = self.player_name();
        let (setup, mark) = (self.run.setup().clone(), Mark::of(&self.run, &name));
        let (id, ticks, mut place) = (self.session.id, self.run.ticks(), None);
        // The save goes first, as its room may be what the score needs.
        saves::remove(&mut self.store, setup.game, id);
        if self.run.keeping() == Keeping::Ranked {
            daily::enter(&mut self.store, &setup, &mark);
            let (time_ms, recording) =
                (self.store.platform.time_ms(), self.run.recording.to_text());
            place = scores::enter(
                &mut self.store,
                &Score { id, time_ms, mark, setup, ticks, recording },
            );
        }
        self.session.ending = Some(Ending { place });
        self.outputs.push(Output::Event("arcade-end", self.run.result()));
        self.note_change();
    }

    fn show_ending(&mut self) {
        self.stop(Stop::Over);
        let in_table = self.session.ending.is_some_and(|ending| ending.place.is_some());
        if in_table && self.session.contest.player().is_none() {
            let entry = NameEntry::new(&self.player_name());
            self.open_dialog(Dialog::Name(entry, Naming::Score));
        }
        self.guard = GUARD_TICKS;
    }

    /// Whose turn it is, or else the name last entered.
    pub fn player_name(&mut self) -> String {
        match self.session.contest.player() {
            Some(player) => player.into(),
            None => settings::read(&mut self.store, "name", read_name).unwrap_or_default(),
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Pause => self.pause(),
            Request::NewGame => self.open_page(Page::NewGame),
            Request::Options => self.open_page(Page::Options),
            Request::Info => self.open_page(Page::Info),
            Request::DocumentDialog => self.open_page(Page::Document),
            Request::Leave => self.leave(),
            Request::NextMode => self.step_mode(1),
            Request::NextOption(id) => {
                let index = self.game().options.iter().position(|option| option.id == id);
                self.step_option(index.unwrap_or(usize::MAX), 1);
            }
            Request::Start => self.play(self.offer.clone()),
            Request::StartWith(id, value) => {
                if let Some(setup) = self.setup_with(id, &value) {
                    self.begin(Offer { setup, contest: Default::default(), ..self.offer.clone() });
                }
            }
            Request::ShareWith(id, value) => {
                if let Some(setup) = self.setup_with(id, &value) {
                    self.share("Share this game", &challenge_fragment(&setup, None), None);
                }
            }
            Request::KeepDocument(text) => {
                let id = *self.document_id.get_or_insert(self.store.platform.random());
                documents::put(&mut self.store, self.run.setup().game, id, &text);
                self.stage.document = Some(text);
            }
            Request::Tell(message) => self.tell(&message),
        }
    }

    fn setup_with(&mut self, id: &str, value: &str) -> Option<Setup> {
        let mut setup = self.run.setup().clone();
        setup.set_option(id, value).map_err(|why| self.tell(&why)).ok()?;
        Some(setup)
    }
}
