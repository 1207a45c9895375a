//! Players' own mazes and glyphs.

use crate::prelude::*;

#[test]
fn a_picture_of_glyphs_is_kept_and_a_wrong_one_leaves_it_in_use() {
    let profile = Profile::new();
    let standard = picture_in_play(&profile);
    let mut tab = profile.open("game=geoglyph");
    tab.follow(&["More", "Options", "Your own glyphs", "Download a template"]);
    let mut picture = tab.downloaded_picture();
    picture.rgba.rotate_left(8 * 4);
    tab.choose("Open a file");
    tab.pick_picture(picture);
    let (own, stored) = (picture_in_play(&profile), profile.items());
    assert!(own != standard);

    tab.follow(&["Your own glyphs", "Open a file"]);
    tab.pick_picture(Picture { width: 1, height: 1, rgba: vec![0; 4] });
    assert_says(tab.message(), "Nothing has been changed");
    assert_eq!(profile.items(), stored);

    tab.choose("Use the standard ones");
    assert!(picture_in_play(&profile) == standard);
    tab.follow(&["Saved glyphs", "2026-03-01"]);
    assert!(picture_in_play(&profile) == own);
}

fn picture_in_play(profile: &Profile) -> Screen {
    let mut tab = profile.start("game=geoglyph&seed=1");
    tab.wait(A_MOMENT);
    tab.canvas
}

#[test]
fn pasted_hex_is_kept_and_what_is_faulty_or_too_long_is_refused() {
    let (profile, hex) = (
        Profile::new(),
        pinned("maze-custom").setup.parameters().value("hex").unwrap().to_string(),
    );
    let mut tab = profile.start("game=maze&mode=custom");
    tab.follow(&["Menu", "Options", "Your own maze"]);
    for (text, reason) in
        [("9C 9G".into(), "no maze here"), ("9C ".repeat(100_000), "limit of 256 KB")]
    {
        tab.set_field(&text);
        tab.choose("Import what is pasted");
        assert_says(tab.message(), reason);
        assert_eq!(profile.size(), 0);
    }
    tab.set_field(&hex);
    tab.choose("Import what is pasted");

    let mut tab = profile.open("game=maze&mode=custom");
    tab.choose("Open in its own tab");
    assert_says(&tab.opened_tab(), &format!("document={hex}"));
}

fn exported(tab: &mut Tab) -> String {
    tab.choose("Export as a file");
    tab.downloaded_text()
}

#[test]
fn a_stroke_is_stored_while_the_pen_is_still_down_and_is_undone_as_one() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.follow(&["Menu", "Start from blank"]);
    tab.wait(2);
    let mut mazes = vec![maze_in_use(&profile)];
    for key in ["ArrowDown", "Space", "ArrowRight", "ArrowRight"] {
        tab.press(key);
        mazes.push(maze_in_use(&profile));
    }
    mazes.dedup();
    assert_eq!((mazes.len(), profile.records("document:").len()), (3, 1));
    tab.press("KeyU");
    assert_eq!(maze_in_use(&profile), mazes[0]);
}

#[test]
fn the_only_maze_is_still_exported_after_it_is_deleted_from_under_the_editor() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.type_keys(&["ArrowRight", "KeyF"]);
    let own = maze_in_use(&profile);
    tab.follow(&["Menu", "Options", "Your own maze", "Saved mazes", "Delete", "Yes", "Back"]);
    assert_eq!(exported(&mut tab), own);
    tab.set_paused(false);
    tab.wait(2);
    assert_eq!(profile.records("document:").len(), 0);
    tab.type_keys(&["ArrowDown", "KeyF"]);
    assert_eq!(profile.records("document:").len(), 1);
}
