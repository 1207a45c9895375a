//! The bugs in geoGlyph's diary that concern saves, dialogs and pauses.

use crate::prelude::*;
use formats::follower::Follower;
use geoglyph_front::{Plan, Tool};
use geoglyph_rules::original::Command;

/// Each stops the game, by a button on its picture.
const STOPS: [(Tool, &str); 4] = [
    (Tool::Pause, "Paused"),
    (Tool::Options, "Options"),
    (Tool::Info, "How to play"),
    (Tool::NewGame, "Start a new game?"),
];

fn plan() -> &'static Plan {
    Plan::of(&Stage::default())
}

/// A pinned game as it stands in its first special level, and the swap that came next.
fn in_a_special_level(mode: &str) -> (Run, [usize; 2]) {
    let whole = pinned(&format!("geoglyph-{mode}"));
    let mut simulation = Simulation::new(whole.setup.clone());
    loop {
        let until = simulation.ticks() + 10;
        Follower::of(&whole).advance(&mut simulation, until).unwrap();
        let run = Run::showing(
            FRONTS.of(whole.setup.game),
            simulation.clone(),
            &whole.log,
            &Stage::default(),
        );
        if json(run.detail()).field("special") != &Value::Null {
            let next =
                whole.log.read(simulation.place()).and_then(|entry| Command::decode(entry.code));
            let Some(Command::Swap(from, to)) = next else { panic!("the bot only swaps") };
            return (run, [from, to]);
        }
    }
}

fn playing(mode: &str) -> (Tab, [usize; 2]) {
    let (run, swap) = in_a_special_level(mode);
    let mut tab = Profile::new().take_over(1, &run);
    tab.wait(A_MOMENT);
    (tab, swap)
}

fn position(tab: &mut Tab) -> (Vec<Value>, u32, u32) {
    let details = ["board", "bar", "special", "glyphs"].map(|name| tab.detail(name));
    (details.into(), tab.snapshot().number("level"), tab.score())
}

fn hints_heard(tab: &Tab) -> usize {
    tab.speech.iter().filter(|line| line.starts_with("Hint:")).count()
}

#[test]
fn opening_and_quitting_without_playing_loses_no_save() {
    let (mut tab, _) = playing("no-pressure");
    let (before, profile) = (position(&mut tab), tab.profile.clone());
    for _ in 0..4 {
        profile.open("game=geoglyph").set_visible(false);
        profile.resume("geoglyph").press("Escape");
        let mut untouched = profile.start("game=geoglyph");
        untouched.wait(A_MOMENT);
        untouched.press("Escape");
    }
    assert_eq!(position(&mut profile.resume("geoglyph")), before);
}

#[test]
fn the_special_level_the_bar_and_the_timers_speed_survive_resuming() {
    let (mut unbroken, _) = playing("timed");
    unbroken.lose_focus();
    // In another browser, as in this one only the first to finish would count.
    let elsewhere = Profile::new();
    elsewhere.disk().items = unbroken.profile.items();
    let mut resumed = elsewhere.resume("geoglyph");
    unbroken.choose("Resume");
    assert_eq!(position(&mut resumed), position(&mut unbroken));
    for tab in [&mut unbroken, &mut resumed] {
        tab.wait_until("the bar run dry", |tab| !tab.heading().is_empty());
    }
    assert_eq!(resumed.events("arcade-end"), unbroken.events("arcade-end"));
}

#[test]
fn there_is_a_hint_after_resuming_and_it_is_charged_once() {
    let (mut tab, _) = playing("no-pressure");
    let before = tab.score();
    tab.press("KeyH");
    tab.wait(A_MOMENT);
    let after = tab.score();
    assert!(after < before && hints_heard(&tab) == 1);
    let mut resumed = tab.profile.resume("geoglyph");
    for key in ["KeyH", "KeyP", "KeyP", "Space", "Space", "KeyH"] {
        resumed.press(key);
        resumed.wait(30);
    }
    assert!(hints_heard(&resumed) > 0);
    assert_eq!(resumed.score(), after);
}

#[test]
fn a_new_game_carries_nothing_over_and_takes_no_stray_swap() {
    let (mut tab, [from, _]) = playing("no-pressure");
    tab.click(plan().cell(from).centre());
    tab.click(plan().tool(Tool::NewGame).centre());
    tab.choose("Yes, new game");
    assert_eq!(tab.phase(), "title", "the choice of mode comes first");
    tab.follow(&["Play: No Pressure", "Start"]);
    let mut fresh =
        Profile::new().start(&format!("game=geoglyph&seed={}", tab.snapshot().number("seed")));
    tab.click(plan().cell(from ^ 1).centre());
    assert_eq!(tab.detail("settled"), true);
    assert_eq!(position(&mut tab), position(&mut fresh));
}

#[test]
fn behind_a_pause_or_dialog_the_board_takes_no_clicks_and_no_clock_runs() {
    for mode in ["no-pressure", "timed"] {
        for (tool, heading) in STOPS {
            let (mut tab, swap) = playing(mode);
            tab.click(plan().tool(tool).centre());
            assert_eq!(tab.heading(), heading);
            let before = (position(&mut tab), tab.tick());
            swap.iter().for_each(|&cell| tab.click(plan().cell(cell).centre()));
            tab.wait(3600);
            assert_eq!((position(&mut tab), tab.tick()), before);
            assert_eq!(hints_heard(&tab), 0);

            while !tab.heading().is_empty() {
                tab.choose(
                    ["Resume", "Back", "No"]
                        .into_iter()
                        .find(|it| tab.lines().contains(&it.to_string()))
                        .unwrap(),
                );
            }
            tab.wait(A_MOMENT);
            assert_eq!(
                (tab.detail("board"), tab.snapshot().number("level")),
                (before.0.0[0].clone(), before.0.1)
            );
            swap.iter().for_each(|&cell| tab.click(plan().cell(cell).centre()));
            assert!(tab.score() > before.0.2, "the same clicks do work in play");
        }
    }
}

#[test]
fn a_hidden_board_takes_no_clicks() {
    let (mut tab, swap) = playing("timed");
    tab.set_visible(false);
    let before = position(&mut tab);
    swap.iter().for_each(|&cell| tab.click(plan().cell(cell).centre()));
    tab.wait(3600);
    tab.set_visible(true);
    tab.set_paused(false);
    tab.wait(1);
    assert_eq!(position(&mut tab), before);
}

#[test]
fn the_timer_and_the_auto_hint_run_in_play_but_not_after_the_end() {
    let (mut tab, _) = playing("timed");
    tab.wait_until("the end", |tab| !tab.heading().is_empty());
    let (end, hints) = (tab.snapshot(), hints_heard(&tab));
    tab.wait(3600);
    assert_eq!((tab.snapshot(), hints_heard(&tab), tab.is_asleep()), (end, hints, true));

    let (mut tab, _) = playing("no-pressure");
    tab.wait(15 * 60);
    assert_eq!(hints_heard(&tab), 1);
}
