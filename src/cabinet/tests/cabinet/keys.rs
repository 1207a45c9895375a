//! Keys, and changing them.

use crate::prelude::*;

#[test]
fn a_new_key_replaces_the_old_is_kept_and_can_be_reset() {
    let profile = Profile::new();
    let mut menu = profile.open_keys("columns", "Change keys");
    menu.choose("Left");
    menu.press("KeyJ");
    assert_eq!(menu.cursor(), "Left: J");

    let mut tab = profile.start("game=columns");
    assert_eq!([tab.shift("KeyJ"), tab.shift("ArrowLeft")], [-1, 0]);
    tab.follow(&["Menu", "How to play"]);
    assert!(tab.shows("J, Arrow Right: Move"));

    menu.choose("Reset keys");
    let mut tab = profile.start("game=columns");
    assert_eq!([tab.shift("KeyJ"), tab.shift("ArrowLeft")], [0, -1]);
}

#[test]
fn a_key_in_use_or_the_browsers_is_refused_with_the_reason() {
    let profile = Profile::new();
    let mut tab = profile.open_keys("columns", "Change keys");
    tab.choose("Left");
    for (key, reason) in [("KeyL", "already “Level”"), ("ControlLeft", "belongs to the browser")]
    {
        tab.press(key);
        assert_says(tab.message(), reason);
    }
    tab.press("Escape");
    assert_eq!((tab.cursor().as_str(), profile.size()), ("Left: Arrow Left", 0));
}

#[test]
fn two_players_share_a_keyboard_and_each_can_change_keys() {
    let profile = Profile::new();
    let mut tab = profile.open_keys("scramble", "Change two-player keys");
    tab.choose("Player 2: Right");
    tab.press("KeyL");
    let mut tab = profile.start("game=scramble&mode=versus");
    tab.press("KeyW");
    tab.press("KeyL");
    assert_eq!(tab.cursors(), [Point::new(2, 1), Point::new(3, 2)]);
}

#[test]
fn only_bound_keys_are_taken_from_the_page() {
    let mut tab = Profile::new().start("game=columns");
    for (key, taken) in
        [("ArrowLeft", true), ("Space", true), ("Tab", false), ("KeyQ", false), ("F5", false)]
    {
        assert_eq!(tab.press(key), taken, "{key}");
    }
}

#[test]
fn the_systems_auto_repeat_is_ignored() {
    let mut tab = Profile::new().start("game=columns");
    let before = tab.detail("falling").point();
    assert!(tab.key_down("ArrowLeft", true));
    tab.frame(1);
    assert_eq!(tab.detail("falling").point(), before);
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let mut tab = Profile::new().start("game=maze&mode=window");
    tab.key_down("ArrowRight", false);
    tab.wait(30);
    tab.lose_focus();
    let window = tab.detail("window").point();
    tab.set_paused(false);
    tab.wait(60);
    assert!(window.x > 1 && tab.detail("window").point() == window);
}
