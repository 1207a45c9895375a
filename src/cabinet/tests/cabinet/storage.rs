//! Storage that is blocked, full, damaged or someone else's.

use crate::prelude::*;

fn well_used() -> Profile {
    Profile::from_lines(&fixtures::read("kept/storage.txt"))
}

#[test]
fn with_storage_blocked_or_full_play_goes_on_and_can_be_exported() {
    for cause in ["blocked", "full"] {
        let profile = Profile::new();
        profile.disk().blocked = cause == "blocked";
        profile.disk().quota = 0;
        let mut tab = profile.open("game=columns");
        if cause == "full" {
            tab.follow(&["More", "Options", "Volume"]);
        }
        assert_says(tab.message(), &format!("storage is {cause}, so nothing is being saved"));
        tab.start("game=columns").unwrap();
        assert_says(tab.caption(), "Not saving");
        tab.score_and_lose_as("ANN");
        assert_eq!(tab.errors(), ["storage"], "it is said once");
        let score = tab.score();

        tab.follow(&["Leave to the title", "More", "Your data", "Export everything"]);
        let mut elsewhere = import(&Profile::new(), tab.downloaded_text().as_bytes());
        assert_eq!(elsewhere.table(), [("ANN".into(), score)]);
    }
}

#[test]
fn storage_filling_up_as_a_game_starts_is_told() {
    let profile = Profile::new();
    profile.disk().quota = 0;
    let mut tab = profile.open("game=columns");
    tab.play();
    assert_says(tab.message(), "storage is full");
}

#[test]
fn full_storage_loses_nothing_that_was_there() {
    let profile = well_used();
    let (before, size) = (profile.items(), profile.size());
    profile.disk().quota = size;
    let mut tab = profile.take_over(99, &columns_after(1, 2000));
    tab.make_a_move();
    tab.press("Escape");
    assert_eq!(profile.items(), before);
}

#[test]
fn a_save_stays_until_its_score_is_stored() {
    let profile = Profile::new();
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    let size = profile.size();
    profile.disk().quota = size;
    tab.lose_as("ANN");
    assert!(tab.shows("this result may be gone"));
    assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (1, 0));
    tab.choose("Leave to the title");
    assert!(!tab.shows("Resume") && profile.open("game=columns").shows("Resume"));

    profile.disk().quota = usize::MAX;
    tab.lose_focus();
    assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (0, 1));
}

#[test]
fn a_save_whose_score_found_no_room_can_still_earn_it() {
    let profile = Profile::new();
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    // There is room for small notes, and not for a score with its replay.
    let size = profile.size();
    profile.disk().quota = size + 150;
    tab.lose_as("ANN");
    assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (1, 0));

    profile.disk().quota = usize::MAX;
    let mut reloaded = profile.resume("columns");
    assert!(reloaded.heading().is_empty() && !reloaded.is_practice(), "{:?}", reloaded.lines());
    reloaded.lose_as("ANN");
    assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (0, 1));
}

#[test]
fn a_save_that_waits_for_its_score_stays_if_another_tab_has_played_on() {
    let profile = Profile::new();
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    let size = profile.size();
    profile.disk().quota = size;
    tab.lose_as("ANN");
    profile.disk().quota = usize::MAX;
    let mut other = profile.resume("columns");
    other.make_a_move();
    other.lose_focus();
    tab.lose_focus();
    assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (1, 1));
}

#[test]
fn no_message_claims_what_storage_refused() {
    let profile = Profile::new();
    profile.disk().quota = 0;
    let mut tab = profile.open("game=maze");
    let maze = pinned("maze-custom").setup.parameters().value("hex").unwrap().to_string();
    tab.follow(&["More", "Options", "Your own maze", "Open a file"]);
    tab.pick_file(maze.as_bytes());
    assert_says(tab.message(), "only until you leave");
    tab.follow(&["Back", "Your data", "Import a file"]);
    tab.pick_file(fixtures::read("kept/backup.txt").as_bytes());
    assert_says(tab.message(), "will be gone when you leave");
    tab.start("game=columns").unwrap();
    tab.wait(A_MOMENT);
    tab.press("ArrowUp");
    tab.follow(&["Menu", "New game"]);
    assert!(tab.shows("only until you leave"));
    assert_eq!(tab.errors(), ["storage"]);
}

#[test]
fn a_record_that_is_damaged_is_reported_and_kept() {
    type Harm = fn(&str) -> String;
    let harms: [(Harm, &str); 3] = [
        (|value| value[..value.len() - 4].into(), "cut short"),
        (|value| format!("{}xxxx", &value[..value.len() - 4]), "altered"),
        (|_| "<html>".into(), "not a Type-In Arcade record"),
    ];
    for record in ["score:columns/classic:11", "save:columns", "setting:all.volume", "setting:key."]
    {
        for (harm, cause) in harms {
            let profile = well_used();
            let key = profile.records(record).remove(0);
            let harmed = harm(&profile.items()[&key]);
            profile.disk().items.insert(key.clone(), harmed.clone());

            let mut tab = profile.open("game=columns");
            assert_says(tab.message(), cause);
            assert_eq!(tab.errors(), ["storage"]);
            tab.follow(&["More", "Options", "Volume", "Back", "High scores"]);
            if tab.offers("Clear these scores") {
                tab.follow(&["Clear these scores", "Yes"]);
            }
            for _ in 0..4 {
                tab.start("game=columns").unwrap();
                tab.wait(A_MOMENT);
                tab.press("ArrowUp");
            }
            tab.lose_as("ANN");
            assert_eq!(profile.items()[&key], harmed);

            tab.follow(&["Leave to the title", "More", "Your data", "Delete unreadable records"]);
            assert_ne!(profile.items().get(&key), Some(&harmed));
            assert_eq!(profile.open("game=columns").errors(), [""; 0]);
        }
    }
}

#[test]
fn a_setting_out_of_range_gives_way_to_its_default() {
    let profile = Profile::from_lines(&format!(
        "type-in-arcade:setting:geoglyph.speed {}",
        sealed('s', 1, "25")
    ));
    let mut tab = profile.open("game=geoglyph");
    tab.follow(&["More", "Options"]);
    assert!(tab.shows("Animation speed: 12"));
}

#[test]
fn a_save_that_breaks_the_rules_is_reported_and_kept() {
    let mut recording = columns_after(1, 600).recording();
    recording.log.push(600, 999);
    let value = sealed('s', 1, &format!("0~0~none~{}", recording.to_text()));
    let profile = Profile::from_lines(&format!("type-in-arcade:save:columns:1 {value}"));
    let mut tab = profile.resume("columns");
    assert_says(tab.message(), "breaks the rules at tick 600");
    assert_eq!((tab.phase().as_str(), profile.records("save:").len()), ("title", 1));
}

#[test]
fn the_hosts_own_keys_are_never_touched_or_exported() {
    let profile = Profile::from_lines("basket secret\nscore:columns/classic:1 secret");
    let before = profile.items();
    let mut tab = profile.start("game=columns");
    tab.score_and_lose_as("ANN");
    tab.follow(&["Leave to the title", "More", "High scores", "Clear these scores", "Yes"]);
    let mut after = profile.items();
    after.retain(|key, _| !key.starts_with("type-in-arcade:"));
    assert_eq!((after, tab.errors().len()), (before, 0));
    assert!(!export(&profile).contains("secret"));
}
