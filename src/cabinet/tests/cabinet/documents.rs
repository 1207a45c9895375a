//! Players' own mazes and glyphs.

use crate::prelude::*;

#[test]
fn a_picture_of_glyphs_is_kept_and_a_wrong_one_leaves_it_in_use() {
    let profile = Profile::new();
    let standard = picture_in_play(&profile);
    let mut tab = profile.open("game=geoglyph");
    tab.follow(&["More", "Options", "Your own glyphs", "Download a template"]);
    let mut picture = testing::golden::decode_png(tab.downloaded_png()).unwrap();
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

fn maze_on_screen(tab: &mut Tab) -> String {
    tab.follow(&["Menu", "Options", "Your own maze"]);
    let maze = exported(tab);
    tab.set_paused(false);
    tab.wait(2);
    maze
}

fn use_tool(tab: &mut Tab, name: &str) {
    tab.follow(&["Menu", name]);
    tab.wait(2);
}

const RANDOM: &str = "Start from a random maze";

#[test]
fn twelve_presses_of_random_store_nothing_until_the_maze_is_painted() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    let mut shown = vec![maze_on_screen(&mut tab)];
    for tool in [RANDOM; 12].into_iter().chain(["Start from blank", "Start from 1984", RANDOM]) {
        use_tool(&mut tab, tool);
        shown.push(maze_on_screen(&mut tab));
    }
    assert!(shown.windows(2).all(|pair| pair[0] != pair[1]));
    for earlier in shown[10..15].iter().rev() {
        tab.press("KeyU");
        assert_eq!(&maze_on_screen(&mut tab), earlier);
    }
    assert_eq!(profile.records("document:").len(), 0);
    tab.type_keys(&["ArrowRight", "KeyF"]);
    assert_eq!(profile.records("document:").len(), 1);
    assert_eq!(maze_in_use(&profile), maze_on_screen(&mut tab));
}

#[test]
fn undo_reaches_back_through_random_to_a_painted_maze_which_is_never_copied_or_lost() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.type_keys(&["ArrowRight", "KeyF"]);
    let painted = maze_in_use(&profile);
    use_tool(&mut tab, RANDOM);
    assert_eq!(maze_in_use(&profile), painted);
    tab.type_keys(&["KeyU", "ArrowDown", "KeyF", "KeyU"]);
    assert_eq!((maze_in_use(&profile), profile.records("document:").len()), (painted, 1));
    use_tool(&mut tab, RANDOM);
    tab.type_keys(&["ArrowRight", "KeyF"]);
    assert_eq!(profile.records("document:").len(), 2);
}

#[test]
fn a_maze_that_is_pasted_or_taken_from_a_link_is_kept_once_beside_the_players_own() {
    let hex = pinned("maze-custom").setup.parameters().value("hex").unwrap().to_string();
    for is_pasted in [true, false] {
        let profile = Profile::new();
        let mut tab = profile.start("game=maze&mode=custom");
        tab.type_keys(&["ArrowRight", "KeyF"]);
        let own = maze_in_use(&profile);
        if is_pasted {
            tab.follow(&["Menu", "Options", "Your own maze"]);
            tab.set_field(&hex);
            tab.choose("Import what is pasted");
            tab.set_paused(false);
        } else {
            tab = profile.start(&format!("game=maze&mode=custom&hex={hex}"));
            tab.choose("Edit");
        }
        tab.wait(2);
        let theirs = maze_in_use(&profile);
        assert_eq!((theirs != own, profile.records("document:").len()), (true, 2));
        tab.type_keys(&["ArrowRight", "KeyF"]);
        assert_eq!(
            (maze_in_use(&profile) != theirs, profile.records("document:").len()),
            (true, 2)
        );
    }
}

#[test]
fn edit_goes_back_from_trying_a_random_maze_with_nothing_stored_and_undo_as_it_was() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    let first = maze_on_screen(&mut tab);
    use_tool(&mut tab, RANDOM);
    let random = maze_on_screen(&mut tab);
    tab.press("KeyT");
    tab.choose("Edit");
    tab.wait(2);
    assert_eq!(maze_on_screen(&mut tab), random);
    tab.press("KeyU");
    assert_eq!((maze_on_screen(&mut tab), profile.records("document:").len()), (first, 0));
}

#[test]
fn a_stroke_is_stored_while_the_pen_is_still_down_and_is_undone_as_one() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.follow(&["Menu", "Start from blank"]);
    tab.wait(2);
    let mut mazes = vec![maze_on_screen(&mut tab)];
    tab.type_keys(&["ArrowDown", "Space"]);
    for key in ["ArrowRight", "ArrowRight"] {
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
