//! One visitor's tabs, clocks and false starts, none of which may cost them anything.

use crate::prelude::*;
use formats::recording::Lineage;

/// A tab with a long game paused, and another that has continued it and played on.
fn overtaken() -> (Tab, Tab) {
    let (profile, game) = (Profile::new(), pinned("columns-classic"));
    let mut first = profile.take_over(1, &played_to(&game, 600));
    first.lose_focus();
    let mut second = profile.take_over(1, &played_to(&game, 1500));
    second.lose_focus();
    (first, second)
}

#[test]
fn an_untouched_stale_tab_picks_up_the_further_game() {
    let (mut first, mut second) = overtaken();
    first.choose("Resume");
    assert_eq!(first.recording(), second.recording());
    assert_says(first.message(), "another tab");
    first.make_a_move();
    first.lose_focus();
    let [saved] = &first.profile.saved_games()[..] else { panic!("there should be one save") };
    assert_eq!(saved.lineage(&parsed(&second.recording().unwrap())), Lineage::Further);
}

#[test]
fn two_tabs_that_have_parted_are_both_kept() {
    let profile = Profile::new();
    let mut tabs = [1, 1].map(|id| profile.take_over(id, &columns_after(1, 600)));
    for (tab, key) in tabs.iter_mut().zip(["KeyP", "KeyL"]) {
        tab.wait(A_MOMENT);
        tab.press(key);
    }
    tabs.iter_mut().for_each(Tab::lose_focus);
    assert_says(tabs[1].message(), "here it is practice");
    assert_eq!(tabs.each_mut().map(Tab::is_practice), [false, true]);
    let saved: Vec<_> = profile.saved_games().iter().map(|it| Some(it.to_text())).collect();
    assert!(saved.len() == 2 && tabs.iter_mut().all(|tab| saved.contains(&tab.recording())));
}

#[test]
fn finishing_a_stale_game_is_practice_and_leaves_the_further_one_saved() {
    let (profile, game) = (Profile::new(), pinned("columns-classic"));
    let mut stale = profile.take_over(1, &played_to(&game, 600));
    let further = profile.take_over(1, &played_to(&game, 1500)).recording();
    stale.lose_as("ANN");
    assert_eq!(profile.resume("columns").recording(), further);
    assert!(stale.shows("That was practice") && stale.table().is_empty());
}

#[test]
fn a_maze_painted_in_two_tabs_is_kept_twice() {
    let profile = Profile::new();
    let paint = |tab: &mut Tab, keys: &[&str]| keys.iter().for_each(|key| _ = tab.press(key));
    paint(&mut profile.start("game=maze&mode=custom"), &["Digit9", "KeyF"]);
    let mut tabs = [0, 1].map(|_| profile.start("game=maze&mode=custom"));
    paint(&mut tabs[0], &["ArrowDown", "Digit9", "KeyF"]);
    let first = profile.items();
    paint(&mut tabs[1], &["ArrowDown", "ArrowDown", "Digit9", "KeyF"]);
    assert_eq!(profile.records("document:").len(), 2);
    assert!(first.iter().all(|(key, value)| profile.items()[key] == *value));
}

#[test]
fn idle_starts_and_any_number_of_real_games_cost_no_save() {
    let profile = Profile::new();
    for id in 1..=12 {
        profile.take_over(id, &columns_after(id, 900)).press("Escape");
    }
    for _ in 0..8 {
        let mut tab = profile.start("game=columns");
        tab.make_a_move();
        tab.press("Escape");
    }
    let real = profile.saved_games().iter().filter(|it| it.ticks >= 900).count();
    assert_eq!((real, profile.saved_games().len()), (12, 15));
}

#[test]
fn a_test_of_ones_own_maze_is_not_saved() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.play();
    tab.wait(2);
    for key in ["ArrowRight", "ArrowDown", "ArrowRight"] {
        tab.press(key);
        tab.wait(20);
    }
    assert!(tab.detail("steps") != 0);
    tab.press("Escape");
    assert_eq!(profile.records("save:").len(), 0);
}

#[test]
fn the_order_of_saves_does_not_trust_the_clock() {
    let profile = Profile::new();
    profile.disk().time_ms += 365 * DAY_MS;
    for id in 1..=4 {
        if id == 3 {
            profile.disk().time_ms -= 365 * DAY_MS;
        }
        profile.take_over(id, &columns_after(id, 900));
        assert_eq!(profile.resume("columns").snapshot().number("seed"), id);
    }
    assert_eq!(profile.records("save:").len(), 4);
}

#[test]
fn saves_are_listed_with_pictures_and_are_deleted_only_after_asking() {
    let profile = Profile::new();
    for id in 1..=7 {
        profile.take_over(id, &columns_after(id, 900));
    }
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "Saved games"]);
    let pictures = tab.pictures();
    assert!(pictures.len() == 6 && pictures[0] != pictures[1]);
    tab.follow(&["Older", "Delete", "No"]);
    assert_eq!((tab.pictures().len(), profile.records("save:").len()), (1, 7));
    tab.follow(&["Delete", "Yes"]);
    assert!(profile.saved_games().iter().all(|it| it.setup.seed != 1));
    assert_eq!(tab.pictures().len(), 6);
    tab.choose("Classic");
    assert_eq!(tab.snapshot().number("seed"), 7);
}

#[test]
fn mazes_are_listed_with_pictures_to_use_or_delete() {
    let profile = Profile::from_lines(&fixtures::read("kept/storage.txt"));
    let mut tab = profile.open("game=maze");
    tab.follow(&["More", "Options", "Your own maze", "Open a file"]);
    tab.pick_file(include_bytes!("../../../games/maze/rules/src/common/maze-as-printed.hex"));
    tab.follow(&["Back", "Saved mazes"]);
    assert_eq!(tab.pictures().len(), 2);
    tab.follow(&["2026-03-01", "Saved mazes", "Delete", "Yes"]);
    assert_eq!((tab.pictures().len(), profile.records("document:maze").len()), (1, 1));
    assert!(!profile.records("document:maze")[0].ends_with(":3604814800"));
}

#[test]
fn refused_writes_are_tried_again_and_the_warning_clears() {
    let profile = Profile::new();
    profile.disk().quota = 0;
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    tab.lose_as("FIRST");
    assert_says(tab.caption(), "Not saving");
    profile.disk().quota = usize::MAX;
    tab.choose("Play again");
    assert!(!tab.caption().contains("Not saving"));
    assert_says(tab.message(), "Saving works again");
    assert_eq!(profile.open("game=columns").table()[0].0, "FIRST");
}
