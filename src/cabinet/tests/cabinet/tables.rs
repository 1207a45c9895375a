//! Every table can be reached, and says what it shows.

use crate::prelude::*;

#[test]
fn a_title_reaches_every_table_without_starting_a_game() {
    let profile = Profile::new();
    profile.finish_pinned(1, "geoglyph-timed").type_line("ANN");
    let mut tab = profile.open("game=geoglyph");
    tab.follow(&["More", "High scores"]);
    assert!(tab.shows("Mode: Timed") && tab.shows("1. ANN"));
    tab.choose("Mode");
    assert!(tab.shows("Mode: No Pressure") && tab.shows("none yet"));
    assert_eq!(profile.overview()["best"][0]["table"], "Timed");
}

#[test]
fn playing_a_rows_seed_is_against_that_rows_name() {
    let profile = Profile::new();
    profile.finish_pinned(1, "columns-classic").type_line("Zoë");
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "High scores", "1. Zoë", "Menu", "Play it as a challenge", "Start"]);
    tab.lose();
    assert!(tab.shows("Zoë wins"));
}

#[test]
fn dates_are_shown_in_local_time_and_the_apis_stay_utc() {
    let profile = Profile::new();
    profile.disk().time_ms += 14 * 3_600_000;
    profile.disk().utc_offset_minutes = -300;
    profile.finish_pinned(1, "columns-classic").type_line("ANN");
    profile.take_over(2, &columns_after(1, 900));
    let mut tab = profile.open("game=columns");
    assert_eq!(tab.scores()[0]["date"], "2026-03-02");
    assert_eq!(profile.overview()["unfinished"][0]["date"], "2026-03-01");
    tab.follow(&["More", "High scores"]);
    assert!(tab.shows("\n2026-03-01"));
}

#[test]
fn trimming_spares_the_top_three_says_so_and_an_import_brings_the_replay_back() {
    let profile = Profile::new();
    let finish_long_game = |id: u32| {
        let mut run = columns_held(1);
        pad_out(&mut run, 300_000);
        let mut rig = testing::rig::Rig::with_stage(run, Stage::default());
        rig.apply(columns_rules::original::Command::Pause.encode());
        rig.bot(900 * id);
        let mut tab = profile.take_over(id, &rig.run);
        tab.lose();
        tab
    };
    let kept = |tab: &mut Tab| -> Vec<_> {
        tab.scores().list().iter().map(|row| !row["recording"].is_null()).collect()
    };
    [3, 1, 4].into_iter().for_each(|id| _ = finish_long_game(id));
    let backup = export(&profile);
    let mut tab = finish_long_game(2);
    assert_says(tab.message(), "some of the lowest scores have lost theirs");
    assert_eq!(kept(&mut tab), [true, true, true, false]);
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "High scores", "4. "]);
    assert_says(tab.message(), "dropped to save room");

    let mut tab = import(&profile, backup.as_bytes());
    assert_says(tab.message(), "Records added: 1");
    assert_eq!(kept(&mut tab), [true; 4]);
}

#[test]
fn saves_past_a_megabyte_cost_no_score_its_replay() {
    let profile = Profile::new();
    let mut run = columns_held(1);
    pad_out(&mut run, 400_000);
    (1..=3).for_each(|id| _ = profile.take_over(id, &run));
    (4..=8).for_each(|id| profile.take_over(id, &columns_after(id, 900)).lose_as("ANN"));
    let scores = profile.open("game=columns").scores();
    assert!(
        profile.size() > 1_200_000 && scores.list().iter().all(|row| !row["recording"].is_null())
    );
}
