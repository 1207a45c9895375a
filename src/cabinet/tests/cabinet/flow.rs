//! From the chooser to the table, one screen after another.

use crate::prelude::*;

#[test]
fn a_first_game_goes_from_the_chooser_to_the_table_by_keys_alone() {
    let profile = Profile::new();
    let mut tab = profile.open("");
    assert_eq!(tab.snapshot().field("game"), &Value::Null);
    for heading in ["Choose a game", "Columns", "Classic"] {
        assert_eq!((tab.phase().as_str(), tab.heading()), ("title", heading));
        tab.press("Enter");
    }
    assert_eq!(tab.phase(), "playing");
    assert_eq!(tab.events("arcade-start")[0].number("seed"), tab.snapshot().number("seed"));

    tab.score_and_lose_as("ADA L");
    let [result] = &tab.events("arcade-end")[..] else { panic!("one game ends once") };
    assert_eq!(&verified(result.text("recording")), result);
    assert_eq!(tab.cursor(), "Play again");
    assert!(tab.shows("1. ADA L"));
    assert_eq!(profile.open("game=columns").table(), [("ADA L".into(), result.number("score"))]);

    tab.press("Enter");
    assert_eq!(tab.phase(), "playing");
    assert_ne!(tab.snapshot().number("seed"), result.number("seed"));
}

#[test]
fn a_pause_is_free_and_a_real_time_game_counts_down_from_it() {
    let mut tab = Profile::new().take_over(1, &columns_after(1, 1500));
    tab.wait(A_MOMENT);
    tab.choose("Menu");
    let paused = tab.snapshot();
    tab.wait(3600);
    assert_eq!((tab.heading(), paused.text("phase")), ("Paused", "paused"));
    assert_eq!(tab.snapshot(), paused);

    let sounds = tab.sounds;
    tab.choose("Resume");
    tab.wait(80);
    assert_eq!((tab.tick(), tab.sounds - sounds), (paused.number("tick"), 3));
    tab.wait(40);
    assert!(tab.tick() > paused.number("tick"));
    assert!(tab.score() >= paused.number("score"));
}

#[test]
fn turning_a_phone_counts_down_but_resizing_a_window_does_not() {
    for (device, waits) in [(Device::Touch, true), (Device::Mouse, false)] {
        let mut tab = Profile::new().start("game=columns");
        tab.set_device(device);
        tab.wait(A_MOMENT);
        tab.set_layout(Layout::Upright);
        let before = tab.tick();
        tab.wait(60);
        assert_eq!(tab.tick() == before, waits);
    }
}

#[test]
fn a_game_with_no_clock_resumes_at_once() {
    let mut tab = Profile::new().start("game=geoglyph");
    let cursor = tab.detail("cursor").point();
    for key in ["KeyP", "KeyP", "ArrowRight"] {
        tab.press(key);
    }
    assert_eq!(tab.detail("cursor").point(), cursor + Point::new(1, 0));
}

#[test]
fn the_last_presses_of_a_game_choose_nothing() {
    let mut tab = Profile::new().take_over(1, &columns_after(1, 900));
    tab.lose();
    for key in ["Enter", "Space", "KeyA", "ArrowUp"] {
        tab.press(key);
    }
    tab.choose("Done");
    assert_eq!(tab.cursor(), "Your name");
    tab.wait(A_MOMENT);
    tab.choose("Done");
    assert_eq!(tab.cursor(), "Play again");
}

#[test]
fn a_score_is_stored_before_its_name_and_the_name_is_asked_for_once() {
    let profile = Profile::new();
    profile.take_over(1, &columns_after(1, 900)).lose();
    assert_eq!(profile.open("game=columns").table()[0].0, "");
    profile.take_over(2, &columns_after(1, 1800)).lose_as("JO");
    let mut tab = profile.take_over(3, &columns_after(1, 2700));
    tab.lose();
    assert!(!tab.shows("Your name") && tab.shows("A new best!"));
    let names: Vec<_> = tab.table().into_iter().map(|row| row.0).collect();
    assert_eq!(names, ["JO", "JO", ""]);
}

#[test]
fn a_table_holds_the_best_ten_and_an_equal_score_goes_below() {
    let (profile, mut scores) = (Profile::new(), Vec::new());
    for id in [5, 1, 12, 3, 8, 2, 11, 7, 4, 10, 6, 9] {
        let mut tab = profile.take_over(id, &columns_after(1, 400 * id));
        tab.lose_as("FIRST");
        scores.push(("FIRST".to_string(), tab.score()));
    }
    scores.sort_by_key(|row| std::cmp::Reverse(row.1));
    assert_eq!(profile.open("game=columns").table(), scores[..10]);

    let mut tab = profile.take_over(13, &columns_after(1, 400 * 12));
    tab.lose_as("");
    assert!(tab.shows("That is number 2 in the high scores.") && !tab.shows("A new best"));
    tab.choose("Change the name");
    tab.type_line("SECOND");
    assert_eq!(tab.table()[..2], [scores[0].clone(), ("SECOND".into(), scores[0].1)]);
}

#[test]
fn each_set_of_options_has_its_own_table_and_clearing_asks_first() {
    let profile = Profile::new();
    for (id, name) in [(1, "maze-generated"), (2, "maze-explore")] {
        profile.take_over(id, &resumed(&pinned(name))).wait(600);
    }
    let rows = |fragment| profile.open(fragment).table().len();
    assert_eq!(rows("game=maze&mode=generated&size=32"), 0);
    let mut tab = profile.open("game=maze&mode=generated&size=16");
    tab.follow(&["More", "High scores", "Clear these scores"]);
    assert_eq!(tab.cursor(), "No");
    tab.choose("No");
    assert_eq!(tab.table().len(), 1);
    tab.follow(&["Clear these scores", "Yes"]);
    assert_eq!([rows("game=maze&mode=generated&size=16"), rows("game=maze")], [0, 1]);
}

#[test]
fn options_are_remembered_except_where_a_seed_promises_the_same_game() {
    let profile = Profile::new();
    let options = |fragment| {
        let mut tab = profile.open(fragment);
        tab.choose("Options");
        tab
    };
    options("game=geoglyph").choose("Starting glyphs");
    assert!(options("game=geoglyph").shows("Starting glyphs: 7"));
    assert!(options("game=geoglyph&seed=1").shows("Starting glyphs: 6"));
}

#[test]
fn a_bad_start_names_the_valid_values_and_leaves_the_game_alone() {
    let mut tab = Profile::new().start("game=batball");
    let before = tab.snapshot();
    for (wish, advice) in [
        ("game=pong", "columns, maze, batball, geoglyph, scramble"),
        ("mode=hard", "arcade, classic"),
        ("game=maze&mode=generated&size=17", "16, 32, 64"),
        ("seed=4294967296", "0 to 4294967295"),
    ] {
        assert_says(&tab.start(wish).unwrap_err(), advice);
        assert_eq!(tab.snapshot(), before);
    }
}

#[test]
fn escape_goes_back_a_step_at_a_time_and_then_is_the_pages() {
    let mut tab = Profile::new().start("game=batball");
    tab.follow(&["Menu", "Controls", "Change keys"]);
    for heading in ["Controls", "More", "Paused", "BatBall"] {
        assert!(tab.press("Escape"));
        assert_eq!(tab.heading(), heading);
    }
    assert!(!tab.press("Escape"));
}

#[test]
fn the_menu_button_is_offered_only_where_it_does_something() {
    let mut tab = Profile::new().open("");
    assert!(!tab.offers("Menu"));
    tab.choose("Columns");
    tab.choose("Menu");
    assert!(tab.shows("Your data") && !tab.offers("Menu"));
    tab.start("game=columns").unwrap();
    tab.follow(&["Menu", "Menu"]);
    assert_eq!(tab.phase(), "playing");
    tab.lose_as("ANN");
    assert!(!tab.offers("Menu"));
}
