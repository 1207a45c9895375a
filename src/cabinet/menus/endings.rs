//! The end of a game or a replay, names and score tables.

use super::item::Act;
use super::{Kind, Menu, Place};
use crate::cabinet::Cabinet;
use crate::cabinet::contest::{Contest, Mark};
use crate::cabinet::date::Day;
use crate::cabinet::flow::{Dialog, Naming};
use crate::cabinet::name_entry::NameEntry;
use crate::cabinet::records::scores::{self, Score};
use crate::engine::{Device, append};

const UNNAMED: &str = "—";

/// The heading and the facts of a game that has just ended.
fn summary(cabinet: &Cabinet) -> Menu {
    let (game, run) = (cabinet.game(), &cabinet.run);
    let mut menu = Menu::placed(&run.game.outcome(), Place::Beside);
    let mark = Mark::of(run, "");
    let mut text = (game.score_text)(mark.score);
    if let Some(place) = cabinet.session.ending.and_then(|ending| ending.place) {
        append!(text, ", number {} in the table", place + 1);
    }
    menu.text(&format!("Your result is {text}."));
    if run.at_limit() {
        menu.text(
            "The game reached the limit of a recording, 24 hours or 500 KB, and ended there.",
        );
    }
    menu.text(&cabinet.session.contest.verdict(game, &mark).unwrap_or_default());
    menu
}

pub fn over(cabinet: &mut Cabinet) -> Menu {
    let mut menu = summary(cabinet);
    match &cabinet.session.contest {
        Contest::FirstTurn { next, .. } => {
            menu.primary(&format!("{next}’s turn"), |cabinet, _| cabinet.pass_turn())
        }
        _ => menu.primary("Play again", |cabinet, _| cabinet.play_again()),
    };
    menu.button("Watch the replay", |cabinet, _| watch(cabinet, &cabinet.run.recording.to_text()));
    menu.button("Challenge a friend", |cabinet, _| cabinet.share_challenge());
    menu.button("Share the replay", |cabinet, _| cabinet.share_replay());
    menu.button("Leave to the title", |cabinet, _| cabinet.leave());
    menu.button("All games", |cabinet, _| cabinet.choose_another());
    for (place, score) in (1..).zip(scores::table(&mut cabinet.store, cabinet.run.setup())) {
        let kind = if score.id == cabinet.session.id { Kind::OwnPair } else { Kind::Pair };
        menu.add(kind, &row_label(place, &score), None)
            .value(&(score.setup.game.score_text)(score.mark.score));
    }
    menu
}

pub fn watched(cabinet: &Cabinet) -> Menu {
    let finished = cabinet.viewing.as_ref().is_some_and(|it| it.playback.is_finished(&cabinet.run));
    let mut menu =
        Menu::placed(if finished { "End of the replay" } else { "Replay" }, Place::Beside);
    menu.primary(if finished { "Watch again" } else { "Keep watching" }, |cabinet, _| {
        cabinet.keep_watching()
    });
    menu.button("Play this one yourself", |cabinet, _| cabinet.play_watched());
    menu.button("Share the replay", |cabinet, _| cabinet.share_replay());
    menu.button("Close the replay", |cabinet, _| cabinet.stop_watching());
    menu
}

pub fn name(cabinet: &Cabinet, entry: &NameEntry, naming: &Naming) -> Menu {
    let mut menu = match naming {
        Naming::Score => summary(cabinet),
        Naming::FirstPlayer => Menu::new("Who goes first?"),
        Naming::SecondPlayer { .. } => Menu::new("Who goes second?"),
    };
    menu.text(match cabinet.stage.device {
        Device::Keyboard => "Type your name, then press Enter.",
        Device::Mouse => "Type your name, or point at a letter: the right button goes forward, the left back, and the middle clears it.",
        Device::Touch => "",
        Device::Pad => "Your name: up and down change a letter, and fire moves on.",
    });
    if cabinet.stage.device == Device::Touch {
        menu.add(Kind::Line, "Your name", None).value(&entry.name());
    } else {
        for (index, &letter) in (0..).zip(&entry.letters) {
            let act: Act = |cabinet, pick| {
                if let Some(Dialog::Name(entry, _)) = cabinet.phase.dialog_mut() {
                    entry.turn(pick.number as usize, pick.step);
                }
            };
            let label = format!("Letter {}", index + 1);
            menu.add(Kind::Letter, &label, Some(act))
                .value(&String::from(char::from(letter)))
                .number(index);
        }
    }
    menu.primary("Done", |cabinet, _| cabinet.accept_name());
    if matches!(naming, Naming::Score) { menu } else { menu.with_back("Cancel") }
}

pub fn scores(cabinet: &mut Cabinet) -> Menu {
    let setup = cabinet.setup().clone();
    let mut menu = Menu::new(&format!("High scores: {}", setup.mode.name));
    let table = scores::table(&mut cabinet.store, &setup);
    menu.text(if table.is_empty() {
        "Nobody yet. The table is yours for the taking."
    } else {
        "Choose a score to watch its game."
    });
    for (place, score) in (1..).zip(table) {
        let details = format!(
            "{} · {}",
            (setup.game.score_text)(score.mark.score),
            Day::at(score.time_ms).text()
        );
        let act: Act = |cabinet, pick| {
            let setup = cabinet.setup().clone();
            let table = scores::table(&mut cabinet.store, &setup);
            if let Some(score) = table.iter().find(|score| score.id == pick.number) {
                watch(cabinet, &score.recording);
            }
        };
        menu.add(Kind::Row, &row_label(place, &score), Some(act)).value(&details).number(score.id);
    }
    menu.with_back("Back")
}

fn row_label(place: u32, score: &Score) -> String {
    format!("{place}. {}", score.mark.name_or(UNNAMED))
}

fn watch(cabinet: &mut Cabinet, recording: &str) {
    if recording.is_empty() {
        cabinet.tell("That score’s replay was dropped to save room.");
    } else if let Err(why) = cabinet.watch(recording, true) {
        cabinet.tell(&why);
    }
}
