//! What is said and asked of the hall of fame.

use crate::dialog::{Dialog, Fetch, Question};
use crate::hall::Hall;
use crate::hall::answer::Placing;
use crate::hall::delivery::{Delivery, Progress};
use crate::intent::Intent;
use crate::menu::{Item, Kind, Menu};
use crate::storage::Store;
use crate::storage::hall::{Consent, KeyState};

pub const WHAT_IS_SENT: &str = "Anybody will be able to see your name, score and replay.";

/// The question, under the score from a game's `summary`.
pub fn question(mut summary: Menu, name: &str, remembers_player: bool) -> Menu {
    summary.items.retain(|item| matches!(item.kind, Kind::Headline { .. }));
    let mut menu = summary;
    menu.text(match remembers_player {
        true => "Send this and your later scores to the hall of fame?",
        false => "Send this score to the hall of fame?",
    });
    menu.note(WHAT_IS_SENT);
    if name.is_empty() {
        menu.primary("Yes, with a name", Intent::AgreeToHall);
    } else {
        menu.primary(format!("Yes, as {name}"), Intent::AgreeToHall);
        menu.button("Another name", Intent::AskHallName { agrees: true });
    }
    menu.button("No, thanks", Intent::RefuseHall);
    menu
}

/// An ending's line. It is there from the start, so that the answer moves no button.
pub fn news(delivery: &Delivery, hall: &Hall) -> Item {
    let (first, second) = match (&delivery.progress, &hall.courier.trouble) {
        (Progress::Placed(placing), _) => {
            let listing = delivery.score.as_ref().map_or("", |score| &score.listing);
            (place(placing, listing), rival(placing))
        }
        (Progress::NotTaken(cause), _) => (String::new(), cause.clone()),
        (_, Some(cause)) => (String::new(), format!("{cause} Your score will be sent later.")),
        (_, None) => (String::new(), "Sending your score to the hall of fame…".into()),
    };
    Item::inert(Kind::News, first).with_value(second)
}

fn place(placing: &Placing, listing: &str) -> String {
    let Some(row) = &placing.row else { return "The hall of fame has your score.".into() };
    let (place, best) = (row.place, &row.standing);
    match listing.split('=').next() {
        _ if placing.is_held => format!("You will be number {place}."),
        Some("day") => format!("Number {place} in the day’s game!"),
        Some("round") if placing.is_best => format!("Number {place} in this contest!"),
        Some("round") => format!("Your {best} is number {place} in this contest."),
        _ if placing.is_best => format!("Number {place} in the hall of fame!"),
        _ => format!("Your {best} is number {place} in the hall of fame."),
    }
}

pub const NAME_IS_HELD: &str = "Others will see your name once the owner has approved it.";

fn rival(placing: &Placing) -> String {
    match (&placing.row, &placing.next) {
        _ if placing.is_held => NAME_IS_HELD.into(),
        (_, Some(next)) => format!("Next to catch: {}, with {}.", next.shown_name(), next.standing),
        (Some(_), None) => "Nobody has beaten you yet.".into(),
        (None, None) => String::new(),
    }
}

/// The player's own part in it, and the ways to change that.
pub fn settings(hall: &Hall, store: &Store) -> Menu {
    let (mut menu, records) = (Menu::new("You and the hall of fame"), hall.records(store));
    let (member, keys, waiting) = (records.membership(), records.keys(), records.unsent().len());
    let has_key = |state| keys.iter().any(|it| it.1 == state);
    let is_sending = member.consent == Consent::Given;
    menu.text(match is_sending {
        true => format!("Your scores go to the hall of fame, as {}.", member.name),
        false => "Your scores are not being sent to the hall of fame.".into(),
    });
    if waiting > 0 {
        menu.text(format!("Scores waiting to be sent: {waiting}."));
    }
    if has_key(KeyState::Deleting) {
        menu.text("The hall of fame has yet to delete what it holds of yours. It will be asked until it does.");
    } else if !keys.is_empty() && !has_key(KeyState::Live) {
        menu.text("What it held of yours has been deleted.");
    }
    if let Some(cause) = &hall.courier.trouble {
        menu.text(cause);
    }
    menu.note(WHAT_IS_SENT);
    if is_sending {
        menu.row("Stop sending my scores", Intent::RefuseHall);
    } else {
        menu.row("Send my scores", Intent::AskHallName { agrees: true });
    }
    if !member.key.is_empty() {
        menu.row("Change my name there", Intent::AskHallName { agrees: false });
    }
    if !member.key.is_empty() || has_key(KeyState::Live) {
        let question = Dialog::Asking(Question::DeleteFromHall);
        menu.row("Delete what it holds of mine", Intent::Open(question));
    }
    menu.primary("Back", Intent::CloseDialog);
    menu
}

pub fn fetching(fetch: &Fetch) -> Menu {
    let mut menu = Menu::new("Hall of fame");
    match &fetch.trouble {
        Some(cause) => {
            menu.text(cause);
            menu.primary("Try again", Intent::Fetch(Fetch { trouble: None, ..fetch.clone() }));
        }
        None => menu.text("Fetching that game…"),
    }
    menu.with_back("Cancel")
}
