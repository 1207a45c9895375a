//! Backups as people really keep and send them, and records that this version does not know.

use crate::prelude::*;

#[test]
fn two_backups_in_one_file_are_both_read() {
    let file = fixtures::read("cases/two-backups-joined.txt");
    assert_says(import(&Profile::new(), file.as_bytes()).message(), "Records added: 19");
}

#[test]
fn a_backup_is_read_with_any_line_ends_and_from_inside_an_e_mail() {
    let clean = fixtures::read("kept/backup.txt");
    let pieces = clean.lines().flat_map(|line| line.as_bytes().chunks(72));
    let quoted: String =
        pieces.map(|it| format!("> {}\r\n", String::from_utf8_lossy(it))).collect();
    let mail =
        format!("Subject: Type-In Arcade backup 3 of 4\n\nHere it is.\n{quoted}\n10 Downing St\n");
    let expected = export(&import(&Profile::new(), clean.as_bytes()).profile);
    for file in
        [clean.replace('\n', "\r"), clean.replace('\n', "\n\n"), clean.replace('\n', " "), mail]
    {
        assert_eq!(export(&import(&Profile::new(), file.as_bytes()).profile), expected);
    }
}

#[test]
fn a_finished_game_stays_finished_when_its_old_save_is_imported() {
    // With ten better scores before it, the game leaves none of its own.
    for better_scores in [0, 10] {
        let profile = Profile::new();
        (1..=better_scores)
            .for_each(|id| profile.take_over(id, &columns_after(id, 3000)).lose_as("ANN"));
        let mut tab = profile.take_over(99, &columns_after(1, 600));
        let backup = export(&profile);
        tab.lose_as("BOB");
        import(&profile, backup.as_bytes());
        assert_eq!(profile.records("save:").len(), 0);
    }
}

#[test]
fn a_save_that_went_on_elsewhere_is_imported_though_the_game_was_left_to_end_here() {
    let (home, away) = (Profile::new(), Profile::new());
    let mut left = home.take_over(1, &columns_after(1, 600));
    left.wait_until("the end", |tab| tab.heading() == "Game over");
    away.take_over(1, &columns_after(1, 3000));
    import(&home, export(&away).as_bytes());
    assert_eq!((home.records("save:").len(), home.records("score:").len()), (1, 1));
}

#[test]
fn two_copies_of_a_run_that_have_parted_are_both_imported_once() {
    let [home, away] = ["KeyP", "KeyL"].map(|key| {
        let mut tab = Profile::new().take_over(1, &columns_after(1, 600));
        tab.wait(A_MOMENT);
        tab.press(key);
        tab.lose_focus();
        tab.profile
    });
    for added in ["added: 1", "added: 0"] {
        assert_says(import(&home, export(&away).as_bytes()).message(), added);
    }
    assert_eq!(home.saved_games().len(), 2);
}

#[test]
fn records_of_unknown_games_kinds_and_versions_pass_through_and_are_not_damage() {
    let recording = |setup| sealed('r', 1, &format!("{setup}..5.102.GyA"));
    let records = [
        ("trophy:1", sealed('s', 2, "gold")),
        ("save:pong:1", sealed('s', 2, &format!("0~0~none~{}", recording("pong.1.classic")))),
        ("save:columns:2", sealed('s', 2, &format!("0~0~none~{}", recording("columns.1.zen")))),
        ("score:pong/classic:3", sealed('s', 2, "0~9~5.-5.ANN~pong.1.classic..5~")),
        ("save:columns:4", sealed('s', 3, "whatever/comes+next")),
    ];
    let lines: String =
        records.iter().map(|(key, value)| format!("type-in-arcade:{key} {value}\n")).collect();
    let (profile, elsewhere) = (Profile::from_lines(&lines), Profile::new());
    let before = profile.items();
    assert_says(import(&elsewhere, export(&profile).as_bytes()).message(), "Records added: 5");
    assert_eq!(elsewhere.items(), before);

    let mut tab = profile.take_over(4, &columns_after(1, 900));
    tab.lose_as("ANN");
    tab.follow(&["Leave to the title", "More", "Your data"]);
    assert!(tab.errors().is_empty() && !tab.shows("Delete"));
    assert!(before.iter().all(|(key, value)| profile.items()[key] == *value));
}

#[test]
fn a_backup_and_a_replay_are_each_taken_by_the_others_button() {
    let mut tab = Profile::new().open("game=columns");
    tab.follow(&["More", "Your data", "Open a replay file"]);
    tab.pick_file(fixtures::read("kept/backup.txt").as_bytes());
    assert_says(tab.message(), "Records added: 18");
    let replay = fixtures::recording("maze-explore");
    assert_eq!(import(&Profile::new(), replay.as_bytes()).phase(), "replay");
}

#[test]
fn a_large_file_of_another_kind_is_not_called_a_recording() {
    let png = [&b"\x89PNG\r\n"[..], &[7; 2_000_000]].concat();
    assert_says(import(&Profile::new(), &png).message(), "not a Type-In Arcade backup");
    let mut tab = Profile::new().open("game=columns");
    tab.follow(&["More", "Your data", "Open a replay file"]);
    tab.pick_file(&png);
    assert_says(tab.message(), "not a Type-In Arcade replay");
}

#[test]
fn a_replay_is_found_under_a_title_and_as_a_link() {
    let replay = fixtures::recording("maze-explore");
    for file in [
        format!("My best, for1.5.ever\n\n\"{replay}\"\nAnn"),
        format!("https://a.org/#replay={replay}"),
    ] {
        assert_eq!(import(&Profile::new(), file.as_bytes()).recording().unwrap(), replay.trim());
    }
}
