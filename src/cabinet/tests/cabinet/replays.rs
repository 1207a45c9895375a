//! Watching a recording.

use crate::prelude::*;

const SLIDER: &str = "Replay at";

fn watch(profile: &Profile, name: &str) -> Tab {
    profile.open(&format!("replay={}", fixtures::recording(name)))
}

fn state(tab: &mut Tab) -> Value {
    without_cursors(&tab.snapshot())
}

#[test]
fn scrubbing_to_a_tick_gives_what_playing_to_it_does_and_storage_is_untouched() {
    for (name, text) in fixtures::recordings() {
        let profile = Profile::new();
        let (mut playing, mut scrubbing) = (watch(&profile, &name), watch(&profile, &name));
        playing.follow(&["Speed", "Speed", "Speed"]);
        let mut seen = Vec::new();
        while playing.heading().is_empty() {
            seen.push((playing.tick(), state(&mut playing)));
            playing.frame(7);
        }
        seen.push((playing.tick(), state(&mut playing)));
        // Before the first frame, the commands of tick 0 are still to come.
        seen.retain(|moment| moment.0 > 0);
        Rng::new(1, 0).shuffle(&mut seen);
        for (tick, expected) in seen.into_iter().take(30) {
            scrubbing.adjust(SLIDER, tick as i32);
            assert_eq!(state(&mut scrubbing), expected, "{name} at {tick}");
            assert!(scrubbing.canvas_is_true());
        }
        assert_eq!(playing.score(), verified(&text).number("score"));
        assert_eq!(
            (playing.heading(), playing.events("arcade-end").len()),
            ("End of the replay", 0)
        );
        playing.choose("Close the replay");
        assert_eq!(profile.disk().writes, 0, "{name}");
    }
}

#[test]
fn speeds_run_from_a_half_to_eight_times() {
    let mut tab = watch(&Profile::new(), "columns-classic");
    tab.frame(1);
    for (speed, ticks) in [("1×", 120), ("2×", 240), ("4×", 480), ("8×", 960), ("½×", 60)] {
        assert!(tab.shows(&format!("Speed: {speed}")));
        let before = tab.tick();
        tab.wait(120);
        assert!((tab.tick() - before).abs_diff(ticks) <= 1, "{speed}");
        tab.choose("Speed");
    }
}

#[test]
fn keys_pause_and_skip_a_replay_but_never_steer_its_game() {
    let mut tab = watch(&Profile::new(), "columns-classic");
    tab.press("Space");
    for (key, tick) in [("ArrowRight", 300), ("ArrowRight", 600), ("ArrowLeft", 300), ("KeyL", 300)]
    {
        tab.press(key);
        tab.wait(60);
        assert_eq!((tab.tick(), tab.is_asleep()), (tick, true));
    }
    tab.adjust(SLIDER, i32::MAX);
    assert_eq!(tab.score(), 719);
}

#[test]
fn watching_from_a_paused_game_comes_back_to_it() {
    let profile = Profile::new();
    profile.take_over(1, &columns_after(1, 900)).lose_as("ANN");
    let mut tab = profile.start("game=columns");
    tab.make_a_move();
    tab.choose("Menu");
    let (before, stored) = (tab.snapshot(), profile.items());
    tab.follow(&["High scores", "1. ANN"]);
    tab.wait(300);
    assert_eq!((tab.phase().as_str(), tab.snapshot().number("seed")), ("replay", 1));
    tab.press("Escape");
    assert_eq!((tab.snapshot(), profile.items()), (before, stored));
    assert_says(tab.heading(), "High scores");
}

#[test]
fn racing_a_replay_has_the_same_seed_and_the_score_to_beat() {
    let mut tab = watch(&Profile::new(), "scramble-computer");
    tab.follow(&["Menu", "Play it as a challenge", "Start"]);
    let start = &tab.events("arcade-start")[0];
    assert_eq!((start.number("seed"), start.field("options").number("minutes")), (1985, 2));
    assert_says(tab.caption(), "To beat: 85");
}

#[test]
fn three_minutes_of_columns_fit_a_link_of_2000_characters() {
    let long_games = (0..20).map(|seed| columns_after(seed, 3 * 3600)).filter(|run| !run.is_over());
    let lengths: Vec<_> = long_games
        .map(|run| {
            let mut tab = Profile::new().open(&format!("replay={}", run.recording().to_text()));
            tab.follow(&["Menu", "Share the replay"]);
            tab.link().unwrap().len()
        })
        .collect();
    assert!(lengths.iter().max().unwrap() < &1900);
}

#[test]
fn a_replay_too_long_for_a_link_goes_as_a_file() {
    let mut run = columns_held(1);
    pad_out(&mut run, 9000);
    let mut tab = Profile::new().open(&format!("replay={}", run.recording().to_text()));
    tab.follow(&["Menu", "Share the replay", "Save as a file"]);
    assert_eq!(tab.link(), None);

    let mut friend = Profile::new().open("game=maze");
    friend.follow(&["More", "Your data", "Open a replay file"]);
    friend.pick_file(tab.downloaded_text().as_bytes());
    assert_eq!((friend.phase().as_str(), friend.recording()), ("replay", tab.recording()));
}

#[test]
fn a_fast_replay_is_drawn_as_under_reduced_motion_so_that_nothing_flashes() {
    let pictures = |speed_steps: usize, is_reduced| {
        let mut tab = watch(&Profile::new(), "maze-quest");
        tab.set_reduced_motion(is_reduced);
        (0..speed_steps).for_each(|_| tab.choose("Speed"));
        let picture = |_| {
            tab.frame(1);
            tab.canvas.clone()
        };
        (0..200).map(picture).collect::<Vec<_>>()
    };
    assert!(pictures(0, false) != pictures(0, true));
    assert!(pictures(3, false) == pictures(3, true));
}
