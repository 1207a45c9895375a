//! Attract mode, and asking for no time when nothing moves.

use crate::prelude::*;

fn moves_within(tab: &mut Tab, ticks: u32) -> bool {
    tab.frame(1);
    let before = tab.canvas.clone();
    (0..ticks / 10).any(|_| {
        tab.frame(10);
        tab.canvas != before
    })
}

#[test]
fn the_bot_plays_behind_each_title_in_silence_for_a_minute() {
    for game in GAMES {
        let profile = Profile::new();
        let mut tab = profile.open(&format!("game={}", game.id));
        // A title may open with a flourish of its own.
        tab.wait(600);
        tab.sounds = 0;
        assert!(moves_within(&mut tab, 900), "{}", game.id);
        tab.wait(1500);
        assert!(!tab.is_asleep());
        tab.wait(1520);
        assert!(tab.is_asleep(), "{}", game.id);
        assert_eq!((tab.sounds, tab.speech.len(), profile.disk().writes), (0, 0, 0));
        assert_eq!((tab.tick(), tab.recording(), tab.events("arcade-end").len()), (0, None, 0));
    }
}

#[test]
fn the_bot_stops_under_reduced_motion_out_of_sight_and_behind_a_dialog() {
    let stops: [fn(&mut Tab); 3] = [
        |tab| tab.set_reduced_motion(true),
        |tab| tab.set_visible(false),
        |tab| tab.choose("More"),
    ];
    for game in GAMES {
        for stop in stops {
            let mut tab = Profile::new().open(&format!("game={}", game.id));
            stop(&mut tab);
            assert!(!moves_within(&mut tab, 600) && tab.is_asleep(), "{}", game.id);
        }
    }
}

#[test]
fn a_game_that_is_paused_hidden_or_unfocused_asks_for_nothing_and_loses_no_time() {
    let stops: [fn(&mut Tab); 3] =
        [|tab| tab.set_paused(true), |tab| tab.set_visible(false), Tab::lose_focus];
    for (name, _) in fixtures::recordings() {
        for stop in stops {
            let mut tab = Profile::new().take_over(1, &played_to(&pinned(&name), 300).0);
            tab.wait(A_MOMENT);
            stop(&mut tab);
            tab.frame(1);
            assert!(tab.is_asleep() && tab.phase() == "paused", "{name}");
            let before = tab.tick();
            tab.frame(3600);
            tab.set_visible(true);
            tab.set_paused(false);
            tab.frame(1);
            assert!(tab.tick() <= before + 1, "{name}");
        }
    }
}

#[test]
fn a_game_that_sleeps_between_moves_still_keeps_time() {
    for fragment in ["game=columns", "game=scramble", "game=geoglyph&mode=timed"] {
        let mut tab = Profile::new().start(fragment);
        tab.wait_until("play to begin", |tab| tab.tick() > 0);
        let before = tab.tick();
        for frame in 0..600 {
            tab.frame(1);
            if frame % 47 == 0 {
                tab.key_down("ArrowUp", false);
                tab.key_up("ArrowUp");
            }
        }
        assert!((tab.tick() - before).abs_diff(600) <= 1, "{fragment}: {}", tab.tick() - before);
    }
}

#[test]
fn a_stall_of_a_minute_costs_a_quarter_of_a_second() {
    let mut tab = Profile::new().take_over(1, &played_to(&pinned("batball-arcade"), 300).0);
    tab.wait(A_MOMENT);
    let before = tab.tick();
    tab.frame(3600);
    assert!((1..=18).contains(&(tab.tick() - before)));
}
