//! What a game's own keys and drawn buttons ask of the cabinet.

use crate::prelude::*;

#[test]
fn select_on_scrambles_title_chooses_a_sprints_minutes() {
    let mut tab = Profile::new().open("game=scramble&mode=sprint&minutes=2");
    tab.press("F3");
    tab.choose("Other modes");
    assert!(tab.shows("Time limit: 3 minutes"), "{:?}", tab.lines());
}

#[test]
fn geoglyphs_drawn_button_opens_options_whose_changes_are_kept() {
    const OPTIONS_BUTTON: Point = Point::new(263, 166);
    let profile = Profile::new();
    let options = || {
        let mut tab = profile.start("game=geoglyph");
        tab.wait(A_MOMENT);
        tab.click(OPTIONS_BUTTON);
        assert_eq!(tab.heading(), "Options");
        tab
    };
    let is_on = options().shows("Auto hint: On");
    options().choose("Auto hint:");
    assert_ne!(options().shows("Auto hint: On"), is_on);
}

#[test]
fn a_maze_shared_from_the_editor_is_the_one_that_a_friend_walks() {
    const BLANK_TOOL: Point = Point::new(44, 116);
    let profile = Profile::new();
    let mut editor = profile.start("game=maze&mode=custom");
    // The third press leaves a 16 × 16 maze with no walls but its rim.
    (0..3).for_each(|_| editor.click(BLANK_TOOL));
    editor.choose("Share");
    editor.wait(3);

    let mut friend = Profile::numbered(2).open(&editor.link().unwrap());
    friend.play();
    for key in [["ArrowRight"; 15], ["ArrowDown"; 15]].concat() {
        friend.press(key);
        friend.wait(5);
    }
    friend.wait_until("the end", |tab| !tab.heading().is_empty());
    assert_eq!((friend.phase(), friend.detail("steps")), ("over".into(), 30.into()));
}
