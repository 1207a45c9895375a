//! The end of a game or a replay, and names.

use crate::cabinet::activity::play::Play;
use crate::cabinet::activity::watch::Watch;
use crate::cabinet::dialog::Naming;
use crate::cabinet::intent::Intent;
use crate::cabinet::menu::{Item, Kind, Menu, Place};
use crate::cabinet::name_entry::NameEntry;
use crate::cabinet::state::State;
use crate::engine::Device;
use crate::formats::purpose::Purpose;
use crate::storage::Store;
use crate::storage::scores;

/// The heading and the facts of a game that has just ended.
fn summary(play: &Play) -> Menu {
    let (simulation, session) = (play.run().simulation(), play.session());
    let (setup, mark) = (simulation.setup(), simulation.mark(""));
    let mut menu = Menu::placed(simulation.rules().outcome(), Place::Beside);
    let place = match session.ending().and_then(|ending| ending.place) {
        Some(place) => format!(", number {} in the table", place + 1),
        None => String::new(),
    };
    menu.text(format!("Your result is {}{place}.", mark.standing(setup)));
    if simulation.at_limit() {
        menu.text(
            "The game reached the limit of a recording, 24 hours or 500 KB, and ended there.",
        );
    }
    if let Some(verdict) = session.purpose().verdict(setup, &mark) {
        menu.text(verdict);
    }
    menu
}

pub fn over(play: &Play, store: &Store) -> Menu {
    let mut menu = summary(play);
    match play.session().purpose() {
        Purpose::FirstTurn { next, .. } => menu.primary(format!("{next}’s turn"), Intent::PassTurn),
        _ => menu.primary("Play again", Intent::PlayAgain),
    }
    let (recording, by) =
        (Some(play.run().recording().to_text()), play.session().name().unwrap_or_default().into());
    menu.button("Watch the replay", Intent::Watch { recording, by });
    menu.button("Challenge a friend", Intent::ShareChallenge);
    menu.button("Share the replay", Intent::ShareReplay);
    menu.button("Leave to the title", Intent::LeaveToTitle);
    menu.button("All games", Intent::AllGames);
    for (place, score) in (1..).zip(scores::table(store, play.run().setup())) {
        let kind = if score.id == play.session().id() { Kind::OwnPair } else { Kind::Pair };
        let label = format!("{place}. {}", score.mark.name_or("—"));
        menu.add(Item::inert(kind, label).with_value(score.mark.standing(&score.setup)));
    }
    menu
}

pub fn watched(watch: &Watch) -> Menu {
    let (title, go_on) = if watch.playback().is_finished() {
        ("End of the replay", "Watch again")
    } else {
        ("Replay", "Keep watching")
    };
    let mut menu = Menu::placed(title, Place::Beside);
    menu.primary(go_on, Intent::KeepWatching);
    menu.button("Play this one yourself", Intent::PlayWatched);
    menu.button("Share the replay", Intent::ShareReplay);
    menu.button("Close the replay", Intent::StopWatching);
    menu
}

pub fn name(state: &State, entry: &NameEntry, naming: &Naming) -> Menu {
    let mut menu = match naming {
        Naming::Score => state.activity.play().map_or_else(|| Menu::new("Your name"), summary),
        Naming::Challenge => Menu::new("Whose challenge is it?"),
        Naming::FirstPlayer => Menu::new("Who goes first?"),
        Naming::SecondPlayer { .. } => Menu::new("Who goes second?"),
    };
    let device = state.context.conditions.device;
    let whose =
        match state.activity.play().and_then(|play| play.run().simulation().rules().scoring_seat())
        {
            Some(seat) => format!("Player {}’s name", seat + 1),
            None => "Your name".into(),
        };
    if entry.is_field_for(device) {
        let field =
            Item::new(Kind::Line { suggested: entry.is_suggestion() }, whose, Intent::AcceptName);
        menu.add(field.with_value(entry.text()));
    } else {
        menu.text(match device {
            Device::Mouse => format!(
                "{whose}: type it, or point at a letter. The right button goes forward, the left \
                 back, and the middle clears it."
            ),
            _ => format!("{whose}: up and down change a letter, and fire moves on."),
        });
        for (index, letter) in entry.letters().into_iter().enumerate() {
            let label = format!("Letter {}", index + 1);
            menu.add(Item::new(Kind::Letter, label, Intent::TurnLetter(index)).with_value(letter));
        }
    }
    menu.primary("Done", Intent::AcceptName);
    if matches!(naming, Naming::Score) { menu } else { menu.with_back("Cancel") }
}
