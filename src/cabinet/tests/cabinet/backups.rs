//! Exporting everything, and importing it.

use crate::prelude::*;

#[test]
fn importing_merges_never_deletes_and_can_be_repeated() {
    let (home, away) = (Profile::numbered(1), Profile::numbered(2));
    home.take_over(1, &columns_after(1, 900)).lose_as("HOME");
    away.take_over(2, &columns_after(1, 2700)).lose_as("AWAY");
    for id in 3..9 {
        [&home, &away][id as usize % 2].take_over(id, &columns_after(id, 600));
    }
    let (before, file) = (home.items(), export(&away));
    let mut tab = import(&home, file.as_bytes());
    assert_says(tab.message(), "Records added: 4");
    assert_eq!(tab.table().iter().map(|row| &row.0).collect::<Vec<_>>(), ["AWAY", "HOME"]);
    assert_eq!(home.records("save:").len(), 6);
    let after = home.items();
    let is_list = |key: &str| key.contains(":finished:") || key.contains(":seen:");
    assert!(before.iter().all(|(key, value)| after[key] == *value || is_list(key)));

    assert_says(import(&home, file.as_bytes()).message(), "Records added: 0");
    assert_eq!(home.items(), after);
}

#[test]
fn of_two_copies_of_a_run_the_one_that_got_further_stays() {
    for ticks in [[600, 1200], [1200, 600]] {
        let [home, away] =
            ticks.map(|ticks| Profile::new().take_over(1, &columns_after(1, ticks)).profile);
        import(&home, export(&away).as_bytes());
        assert_eq!(home.resume("columns").tick(), 1200);
    }
}

fn with_mazes(number: u32, mazes: &[&str]) -> Profile {
    let profile = Profile::numbered(number);
    for maze in mazes {
        let mut tab = profile.open("game=maze");
        tab.follow(&["More", "Options", "Your own maze", "Open a file"]);
        tab.pick_file(maze.as_bytes());
        assert_eq!(tab.message(), "Imported.");
    }
    profile
}

#[test]
fn the_maze_in_use_stays_in_use_at_home_and_comes_along_to_a_new_browser() {
    let (large, small) = (
        maze_in_use(&Profile::new()),
        pinned("maze-custom").setup.parameters().value("hex").unwrap().to_string(),
    );
    for number in 0..6 {
        let away = with_mazes(number, &[&large, &small]);
        let (fresh, home) = (Profile::numbered(8), with_mazes(9, &[&large]));
        for profile in [&fresh, &home] {
            import(profile, export(&away).as_bytes());
            assert_eq!(profile.records("document:").len(), 2);
        }
        assert!(maze_in_use(&home) == large && maze_in_use(&fresh) == maze_in_use(&away));
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_reason_and_changes_nothing() {
    let good = fixtures::read("kept/backup.txt");
    let lines: Vec<_> = good.lines().collect();
    for (file, reason) in [
        (String::new(), "not a Type-In Arcade backup"),
        ("Dear Sir, I enclose my scores.".into(), "not a Type-In Arcade backup"),
        (good.replacen("backup 1", "backup 3", 1), "newer version"),
        (lines[..5].join("\n"), "cut short"),
        (good[..good.len() / 2].into(), "cut short"),
        (good.replacen("geoglyph", "geoglyqh", 1), "record 2. This record has been altered"),
        (good.replacen(lines[4], "", 1), "Some lines are missing"),
        (good.clone() + &" ".repeat(12 << 20), "limit of 12 MB"),
    ] {
        let profile = Profile::new();
        assert_says(import(&profile, file.as_bytes()).message(), reason);
        assert_eq!(profile.disk().writes, 0);
    }
}

#[test]
fn a_backup_survives_a_windows_editor() {
    let text = format!("\u{feff}{}", fixtures::read("kept/backup.txt").replace('\n', "\r\n"));
    assert_says(import(&Profile::new(), text.as_bytes()).message(), "Records added: 18");
}
