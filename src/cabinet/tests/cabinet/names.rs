//! Names are people's own.

use crate::prelude::*;

fn finished(profile: &Profile, id: u32) -> Tab {
    let mut tab = profile.take_over(id, &columns_after(id, 900));
    tab.lose();
    tab.wait(A_MOMENT);
    tab
}

#[test]
fn a_name_in_any_script_is_kept_as_typed_in_storage_links_and_backups() {
    for name in [
        "Zoë 2",
        "Ze_ro64",
        "Иван",
        "José",
        "<b>&amp;</b>",
        "二十文字二十文字二十文字二十文字二十文字",
    ] {
        let profile = Profile::new();
        let mut tab = finished(&profile, 1);
        tab.type_line(name);
        tab.choose("Challenge a friend");
        assert!(Profile::new().open(&tab.link().unwrap()).shows(&format!("by {name}")));
        tab.follow(&["Back", "Share the replay"]);
        assert_says(Profile::new().open(&tab.link().unwrap()).caption(), name);
        assert_eq!(import(&Profile::new(), export(&profile).as_bytes()).table()[0].0, name);
        assert!(finished(&profile, 2).table().iter().all(|row| row.0 == name));
    }
}

#[test]
fn a_name_that_is_too_long_is_refused_and_can_be_shortened() {
    let mut tab = finished(&Profile::new(), 1);
    tab.type_line(&"é".repeat(21));
    assert_says(tab.message(), "up to 20 characters");
    tab.set_field("é");
    assert_eq!(tab.message(), "");
    tab.press("Enter");
    assert_eq!(tab.table()[0].0, "é");
}

#[test]
fn a_reload_before_done_keeps_as_much_as_fits_of_the_name_that_was_showing() {
    let (long, cut) = ("é".repeat(30), "é".repeat(20));
    for (typed, kept) in [("Bob", "Bob"), (&*long, &*cut), ("", "")] {
        let profile = Profile::new();
        let mut tab = finished(&profile, 1);
        tab.set_field(typed);
        tab.leave_the_page();
        assert_eq!(profile.open("game=columns").table()[0].0, kept);
        assert_eq!(finished(&profile, 2).shows("Your name"), kept.is_empty());
    }
}

#[test]
fn two_players_are_asked_each_time_and_fire_leaves_the_suggested_name() {
    let profile = Profile::new();
    finished(&profile, 1).type_line("ANN");
    let mut tab = profile.finish_pinned(2, "scramble-versus");
    (0..3).for_each(|_| tab.set_field(" "));
    assert_eq!(tab.cursor(), "Your name: ANN");
}

#[test]
fn giving_no_name_is_an_answer_and_is_not_asked_again() {
    let profile = Profile::new();
    finished(&profile, 1).press("Enter");
    assert_eq!(finished(&profile, 2).cursor(), "Play again");
}

#[test]
fn any_row_can_be_renamed_and_that_name_is_kept_for_the_next() {
    let profile = Profile::new();
    let names = || profile.open("game=columns").table().into_iter().map(|row| row.0).collect();
    finished(&profile, 1).type_line("ANN");
    let mut tab = finished(&profile, 2);
    tab.follow(&["High scores", "Change a name", "2. ANN"]);
    tab.type_line("Zoë");
    assert!(tab.heading() == "High scores" && tab.shows("2. Zoë") && tab.shows("1. ANN"));

    let mut tab = finished(&profile, 3);
    let before: Vec<String> = names();
    assert_eq!(before.iter().filter(|name| *name == "Zoë").count(), 2);
    tab.choose("Change the name");
    tab.type_line("Bob");
    tab.follow(&["Back", "Challenge a friend"]);
    assert!(Profile::new().open(&tab.link().unwrap()).shows("by Bob"));
    let after: Vec<String> = names();
    assert_eq!(before.iter().zip(after).filter(|(old, new)| *old != new).count(), 1);
}

#[test]
fn a_score_of_nothing_asks_for_no_name_and_is_no_high_score() {
    let mut tab = Profile::new().start_sprint("seed=7");
    tab.end_sprint();
    assert!(tab.table().is_empty() && !tab.offers("Challenge a friend"));
    assert_eq!(tab.profile.records("setting:name").len(), 0);
    assert!(!Profile::new().finish_pinned(1, "columns-duel").shows("Your score"));
}

#[test]
fn a_challenge_from_outside_the_table_asks_whose_it_is_if_that_is_not_known() {
    let mut tab = Profile::new().finish_pinned(1, "maze-custom");
    tab.choose("Challenge a friend");
    assert_eq!(tab.heading(), "Whose challenge is it?");
    tab.type_line("Bob");
    assert!(Profile::new().open(&tab.link().unwrap()).shows("by Bob"));
}

#[test]
fn a_mouse_gets_a_field_and_can_ask_for_the_wheel_which_a_tap_puts_away() {
    let mut tab = Profile::new().open("game=columns");
    tab.set_device(Device::Mouse);
    tab.choose("Take turns");
    assert_eq!(tab.cursor(), "Your name");
    tab.follow(&["Pick letters", "Letter 1"]);
    tab.set_device(Device::Touch);
    assert_eq!(tab.cursor(), "Your name: A");
}

#[test]
fn a_stick_gets_the_wheel_until_something_is_typed() {
    let mut tab = Profile::new().take_over(1, &columns_after(1, 900));
    tab.lose();
    tab.set_device(Device::Pad);
    assert!(tab.shows("Letter 10"));
    tab.wait(A_MOMENT);
    tab.press_as("KeyZ", "я");
    assert_eq!(tab.cursor(), "Your name: я");
}

#[test]
fn a_guests_name_does_not_become_the_players_own() {
    let profile = Profile::new();
    finished(&profile, 1).type_line("ANN");
    let mut tab = profile.finish_pinned(2, "scramble-versus");
    tab.type_line("GUEST");
    tab.follow(&["Leave to the title", "More", "High scores", "Change a name", "1. GUEST"]);
    tab.type_line("BOB");
    assert!(finished(&profile, 3).table().iter().all(|row| row.0 == "ANN"));
}
