//! How far a changed key reaches: to one player, in one game.

use crate::prelude::*;

#[test]
fn a_player_cannot_take_the_others_key_and_a_reset_puts_both_back() {
    let profile = Profile::new();
    let mut menu = profile.open("game=scramble&mode=versus");
    menu.follow(&["More", "Controls", "Change two-player keys", "Player 1: Left"]);
    menu.press("KeyQ");
    menu.choose("Player 2: Up");
    menu.press("KeyQ");
    assert_says(menu.message(), "Q is already “Player 1: Left”");
    menu.press("KeyI");

    let cursors_after = |keys: [&str; 2]| {
        let mut tab = profile.start("game=scramble&mode=versus");
        keys.iter().for_each(|key| _ = tab.press(key));
        tab.cursors()
    };
    let (old, new) = (["KeyA", "ArrowUp"], ["KeyQ", "KeyI"]);
    let (still, moved) = ([Point::new(2, 2); 2], [Point::new(1, 2), Point::new(2, 1)]);
    assert_eq!([cursors_after(old), cursors_after(new)], [still, moved]);
    let mut tab = profile.open("game=scramble&mode=versus");
    tab.choose("Play");
    assert!(tab.shows("W Q S D, Space") && tab.controls().to_string().contains("W Q S D, Space"));

    menu.choose("Reset keys");
    assert_eq!([cursors_after(old), cursors_after(new)], [moved, still]);
}

#[test]
fn a_key_changed_in_one_game_leaves_the_others_alone() {
    let profile = Profile::new();
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "Controls", "Change keys", "Left"]);
    tab.press("KeyX");
    assert_eq!(tab.cursor(), "Left: X");

    tab.start("game=batball").unwrap();
    let before = tab.detail("bat").as_i64();
    tab.key_down("KeyX", false);
    tab.wait(20);
    assert!(tab.detail("bat").as_i64() > before);
}
