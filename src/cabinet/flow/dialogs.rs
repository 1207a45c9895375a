//! Opening and closing dialogs, and what their answers lead to.

use super::{Cabinet, Dialog, Naming, Offer, Output, Page, Phase, Stop};
use crate::cabinet::address::Seed;
use crate::cabinet::contest::{Contest, Mark};
use crate::cabinet::name_entry::{NameEntry, read_name, write_name};
use crate::cabinet::records::{scores, settings};
use crate::engine::Value;

impl Cabinet {
    pub fn open_page(&mut self, page: Page) {
        self.open_dialog(Dialog::Page(page));
    }

    /// Stops whatever is moving, and shows `dialog` over it.
    pub fn open_dialog(&mut self, dialog: Dialog) {
        match self.phase {
            Phase::Watching => self.stop(Stop::Watched),
            Phase::Playing if !self.run.game.real_time() && self.session.ending.is_none() => {
                self.autosave();
                self.stop(Stop::Aside);
            }
            _ => self.pause(),
        }
        if let Phase::Stopped(_, dialogs) = &mut self.phase {
            dialogs.push((dialog, self.panel.cursor));
        }
        self.field.clear();
        self.panel.restart(None);
        self.restage();
    }

    pub fn close_dialog(&mut self) {
        let Phase::Stopped(stop, dialogs) = &mut self.phase else { return };
        let Some((dialog, cursor)) = dialogs.pop() else { return };
        let (stop, bare) = (*stop, dialogs.is_empty());
        self.field.clear();
        self.note_left(Some(&dialog));
        self.restage();
        // A dialog that opened by itself, or from the game, had no menu beneath it.
        let returns = !matches!(dialog, Dialog::Name(..)) && cursor != usize::MAX;
        self.panel.restart(Some(cursor).filter(|_| returns));
        if let Dialog::Keys = dialog {
            self.load_keys(self.setup().mode.players);
        }
        match stop {
            Stop::Aside if bare => self.resume(),
            _ => self.restart_clock(),
        }
    }

    /// Tells a script whose `start()` is waiting for an asset that the wait is over.
    pub(super) fn note_left(&mut self, dialog: Option<&Dialog>) {
        if let Some(Dialog::Loading(_)) = dialog {
            self.outputs.push(Output::Event("arcade-internal-cancel", Value::Null));
        }
    }

    /// Escape. False if there is nowhere to go back to, so that the key stays the page's.
    pub(super) fn go_back(&mut self) -> bool {
        match (&self.phase, self.phase.dialog()) {
            (_, Some(Dialog::Name(_, Naming::Score))) => self.accept_name(),
            (_, Some(_)) => self.close_dialog(),
            (Phase::Stopped(Stop::Chooser | Stop::Title, _), _) => return false,
            _ if self.viewing.is_some() => self.stop_watching(),
            _ => self.leave(),
        }
        true
    }

    /// The Done of the name entry.
    pub fn accept_name(&mut self) {
        let Some(Dialog::Name(entry, naming)) = self.phase.dialog() else { return };
        let (name, naming) = (entry.name(), naming.clone());
        self.close_dialog();
        let or = |unnamed: &str| if name.is_empty() { unnamed.into() } else { name.clone() };
        match naming {
            Naming::Score => {
                settings::write(&mut self.store, "name", &write_name(&name));
                scores::rename(&mut self.store, self.run.setup(), self.session.id, &name);
                self.note_change();
            }
            Naming::FirstPlayer => {
                self.ask_name("rival", Naming::SecondPlayer { first: or("ONE") })
            }
            Naming::SecondPlayer { first } => {
                settings::write(&mut self.store, "rival", &write_name(&name));
                let contest = Contest::FirstTurn { player: first, next: or("TWO") };
                self.open_dialog(Dialog::Turn(Offer { contest, ..self.offer.clone() }));
            }
        }
    }

    /// Asks for a name, suggesting the one remembered under `setting`.
    pub fn ask_name(&mut self, setting: &str, naming: Naming) {
        let last = settings::read(&mut self.store, setting, read_name).unwrap_or_default();
        self.open_dialog(Dialog::Name(NameEntry::new(&last), naming));
    }

    /// Hands the same seed to the second player.
    pub fn pass_turn(&mut self) {
        if let Contest::FirstTurn { player, next } = &self.session.contest {
            let contest =
                Contest::SecondTurn { player: next.clone(), rival: Mark::of(&self.run, player) };
            let setup = self.run.setup().clone();
            self.open_dialog(Dialog::Turn(Offer { seed: Seed::Fixed(setup.seed), setup, contest }));
        }
    }

    /// The text of the dialog's field has changed.
    pub fn set_field(&mut self, text: String) {
        if let Some(Dialog::Name(entry, _)) = self.phase.dialog_mut() {
            *entry = NameEntry::new(&text);
        }
        self.field = text;
    }
}
