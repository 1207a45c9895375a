//! The end of a game or a replay, names and score tables.

use crate::cabinet::activity::play::Play;
use crate::cabinet::activity::watch::Watch;
use crate::cabinet::dialog::Naming;
use crate::cabinet::intent::Intent;
use crate::cabinet::menu::{Item, Kind, Menu, Place};
use crate::cabinet::name_entry::NameEntry;
use crate::cabinet::state::State;
use crate::engine::Device;
use crate::formats::contest::Contest;
use crate::formats::date::Day;
use crate::storage::Store;
use crate::storage::scores::{self, Score};

/// The heading and the facts of a game that has just ended.
fn summary(play: &Play) -> Menu {
    let (simulation, session) = (play.run().simulation(), play.session());
    let (mode, mark) = (simulation.setup().mode, simulation.mark(""));
    let mut menu = Menu::placed(simulation.rules().outcome(), Place::Beside);
    let place = match session.ending().and_then(|ending| ending.place) {
        Some(place) => format!(", number {} in the table", place + 1),
        None => String::new(),
    };
    menu.text(format!("Your result is {}{place}.", (mode.score_text)(mark.score)));
    if simulation.at_limit() {
        menu.text(
            "The game reached the limit of a recording, 24 hours or 500 KB, and ended there.",
        );
    }
    if let Some(verdict) = session.contest().verdict(mode, &mark) {
        menu.text(verdict);
    }
    menu
}

pub fn over(play: &Play, store: &Store) -> Menu {
    let mut menu = summary(play);
    match play.session().contest() {
        Contest::FirstTurn { next, .. } => menu.primary(format!("{next}’s turn"), Intent::PassTurn),
        _ => menu.primary("Play again", Intent::PlayAgain),
    }
    menu.button("Watch the replay", Intent::Watch(Some(play.run().recording().to_text())));
    menu.button("Challenge a friend", Intent::ShareChallenge);
    menu.button("Share the replay", Intent::ShareReplay);
    menu.button("Leave to the title", Intent::LeaveToTitle);
    menu.button("All games", Intent::AllGames);
    for (place, score) in (1..).zip(scores::table(store, play.run().setup())) {
        let kind = if score.id == play.session().id() { Kind::OwnPair } else { Kind::Pair };
        menu.add(Item::inert(kind, row_label(place, &score)).with_value(score_text(&score)));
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
        Naming::FirstPlayer => Menu::new("Who goes first?"),
        Naming::SecondPlayer { .. } => Menu::new("Who goes second?"),
    };
    let advice = match state.context.conditions.device {
        Device::Keyboard => Some("Type your name, then press Enter."),
        Device::Mouse => Some(
            "Type your name, or point at a letter: the right button goes forward, the left back, \
             and the middle clears it.",
        ),
        Device::Pad => Some("Your name: up and down change a letter, and fire moves on."),
        Device::Touch => None,
    };
    if let Some(advice) = advice {
        menu.text(advice);
        for (index, &letter) in entry.letters.iter().enumerate() {
            let item =
                Item::new(Kind::Letter, format!("Letter {}", index + 1), Intent::TurnLetter(index));
            menu.add(item.with_value(char::from(letter)));
        }
    } else {
        menu.add(Item::inert(Kind::Line, "Your name").with_value(entry.name()));
    }
    menu.primary("Done", Intent::AcceptName);
    if matches!(naming, Naming::Score) { menu } else { menu.with_back("Cancel") }
}

pub fn scores(state: &State) -> Menu {
    let setup = state.activity.setup();
    let mut menu = Menu::new(format!("High scores: {}", setup.mode.name));
    let table = scores::table(&state.context.store, setup);
    menu.text(if table.is_empty() {
        "Nobody yet. The table is yours for the taking."
    } else {
        "Choose a score to watch its game."
    });
    for (place, score) in (1..).zip(table) {
        let label = row_label(place, &score);
        let details = format!("{} · {}", score_text(&score), Day::at(score.time_ms));
        menu.add(Item::new(Kind::Row, label, Intent::Watch(score.recording)).with_value(details));
    }
    menu.with_back("Back")
}

fn row_label(place: u32, score: &Score) -> String {
    format!("{place}. {}", score.mark.name_or("—"))
}

fn score_text(score: &Score) -> String {
    (score.setup.mode.score_text)(score.mark.score)
}
