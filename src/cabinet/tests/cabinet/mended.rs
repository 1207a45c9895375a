//! An error goes once it has been mended.

use crate::prelude::*;

#[test]
fn the_editors_refusal_goes_with_the_next_edit() {
    let mut tab = Profile::new().start("game=maze&mode=custom");
    tab.type_keys(&["ArrowRight", "KeyF", "ArrowLeft", "ArrowLeft", "ArrowDown", "KeyF"]);
    tab.play();
    tab.wait(2);
    assert_says(tab.message(), "from S to F");
    tab.press("KeyU");
    assert_eq!(tab.message(), "");
}

#[test]
fn a_pasted_mazes_fault_goes_as_it_is_edited() {
    let mut tab = Profile::new().open("game=maze");
    tab.follow(&["More", "Options", "Your own maze"]);
    tab.set_field("9G");
    tab.choose("Import what is pasted");
    assert_says(tab.message(), "no maze here");
    tab.set_field("9C");
    assert_eq!(tab.message(), "");
}

#[test]
fn a_files_fault_goes_with_its_dialog() {
    let mut tab = import(&Profile::new(), b"Dear Sir");
    assert_says(tab.message(), "not a Type-In Arcade backup");
    tab.press("Escape");
    assert_eq!(tab.message(), "");
}
