//! Asking for names: for a score, or for two players taking turns.

use crate::cabinet::dialog::{Dialog, Naming};
use crate::cabinet::name_entry::NameEntry;
use crate::cabinet::offer::Offer;
use crate::cabinet::output::PageEvent;
use crate::cabinet::state::State;
use crate::formats::contest::{Contest, read_name, write_name};
use crate::storage::{scores, settings};

pub fn take_turns(state: &mut State) {
    ask(state, "name", Naming::FirstPlayer);
}

/// Asks for a name, suggesting the one remembered under `setting`.
fn ask(state: &mut State, setting: &str, naming: Naming) {
    let last = settings::read(&state.context.store, setting, read_name).unwrap_or_default();
    state.open_dialog(Dialog::Name(NameEntry::new(&last), naming));
}

/// The Done of the name entry.
pub fn accept(state: &mut State) {
    let Some(Dialog::Name(entry, naming)) = state.activity.dialog() else { return };
    let (name, naming) = (entry.name(), naming.clone());
    state.close_dialog();
    let name_or = |unnamed: &str| if name.is_empty() { unnamed.into() } else { name.clone() };
    match naming {
        Naming::Score => state.in_play(|play, context| {
            settings::write(&context.store, "name", &write_name(&name));
            scores::rename(&context.store, play.run().setup(), play.session().id(), &name);
            context.out.fire(PageEvent::Changed);
        }),
        Naming::FirstPlayer => ask(state, "rival", Naming::SecondPlayer { first: name_or("ONE") }),
        Naming::SecondPlayer { first } => {
            settings::write(&state.context.store, "rival", &write_name(&name));
            let contest = Contest::FirstTurn { player: first, next: name_or("TWO") };
            state.open_dialog(Dialog::Turn(state.activity.offer().clone().with_contest(contest)));
        }
    }
}

/// Hands the same seed to the second player.
pub fn pass_turn(state: &mut State) {
    if let Some(play) = state.activity.play()
        && let Contest::FirstTurn { player, next } = play.session().contest()
    {
        let rival = play.run().simulation().mark(player);
        let contest = Contest::SecondTurn { player: next.clone(), rival };
        state.open_dialog(Dialog::Turn(Offer::exactly(play.run().setup().clone(), contest)));
    }
}
