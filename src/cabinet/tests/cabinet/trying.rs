//! Trying a maze, and going back to its editor.

use crate::prelude::*;

const EDITOR: &str = "game=maze&mode=custom";

fn exported(tab: &mut Tab) -> String {
    tab.follow(&["Menu", "Options", "Your own maze", "Export as a file"]);
    let text = tab.downloaded_text();
    while tab.offers("Back") {
        tab.choose("Back");
    }
    tab.choose("Resume");
    text
}

#[test]
fn every_way_out_of_a_try_leads_to_the_editor_with_its_undo() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("Escape"),
        |tab| tab.follow(&["Menu", "Back to the editor"]),
        |tab| tab.follow(&["Menu", "New game", "Yes", "Menu", "Back to the editor"]),
    ];
    for way in ways {
        let mut tab = Profile::new().start(EDITOR);
        let before = exported(&mut tab);
        tab.type_keys(&["ArrowRight", "Digit9", "Digit0"]);
        let painted = exported(&mut tab);
        assert_ne!(painted, before);

        tab.choose("Play");
        tab.wait(2);
        assert!(!tab.offers("Undo"));
        way(&mut tab);
        assert_eq!(exported(&mut tab), painted);
        while tab.offers("Undo") {
            tab.choose("Undo");
            tab.wait(2);
        }
        assert_eq!(exported(&mut tab), before);
        tab.press("Escape");
        assert_eq!(tab.phase(), "title");
    }
}

#[test]
fn a_maze_that_was_never_stored_is_still_there_after_its_ending() {
    const BLANK_TOOL: Point = Point::new(44, 116);
    let mut tab = Profile::new().start(EDITOR);
    (0..3).for_each(|_| tab.click(BLANK_TOOL));
    let blank = exported(&mut tab);
    tab.choose("Play");
    for key in [["ArrowRight"; 15], ["ArrowDown"; 15]].concat() {
        tab.wait(5);
        tab.press(key);
    }
    tab.wait_until("the end", |tab| !tab.heading().is_empty());
    tab.wait(A_MOMENT);
    assert_eq!(tab.cursor(), "Back to the editor");
    tab.press("Enter");
    assert_eq!((exported(&mut tab), tab.profile.records("document:").len()), (blank, 0));
}

#[test]
fn a_replay_watched_from_the_editor_does_not_turn_a_random_maze_into_the_painted_one() {
    const RANDOM_TOOL: Point = Point::new(44, 152);
    let profile = Profile::new();
    profile.finish_pinned(1, "maze-explore").type_line("ANN");
    let mut tab = profile.start(EDITOR);
    tab.type_keys(&["ArrowRight", "Digit9", "Digit0"]);
    let (painted, stored) = (exported(&mut tab), profile.records("document:"));
    let value = profile.items()[&stored[0]].clone();
    tab.click(RANDOM_TOOL);
    let random = exported(&mut tab);
    assert!(random != painted && profile.records("document:") == stored);

    tab.follow(&["Menu", "High scores", "1. ANN"]);
    tab.press("Escape");
    tab.follow(&["Back", "Back", "Resume"]);
    assert_eq!(exported(&mut tab), random);
    tab.click(Point::new(200, 80));
    assert_eq!((profile.records("document:").len(), &profile.items()[&stored[0]]), (2, &value));
}

#[test]
fn practice_of_a_try_and_a_new_game_after_it_still_lead_back_to_the_editor() {
    let mut tab = Profile::new().start(EDITOR);
    tab.choose("Play");
    tab.wait(2);
    tab.type_keys(&["ArrowDown", "ArrowRight"]);
    tab.follow(&["Menu", "Practice", "Practise from here"]);
    if tab.offers("No") {
        tab.choose("Yes");
    }
    tab.follow(&["Menu", "New game", "Yes", "Edit"]);
    tab.wait(2);
    assert!(tab.offers("Share") && tab.profile.records("document:").is_empty());
}
