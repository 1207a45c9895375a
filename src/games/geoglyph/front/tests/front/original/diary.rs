//! Bugs that bit the original, as its author's diary records them.

use crate::player::*;
use engine_front::*;
use geoglyph_front::sound;
use geoglyph_front::{Plan, Tool};
use geoglyph_rules::original::Special;
use serde_json::Value;
use testing::rig::{finger, mouse};

#[test]
fn resuming_keeps_the_special_level_the_bar_and_the_clock() {
    for special in Special::ALL {
        let mut rig = in_special(TIMED, special);
        rig.wait(200);
        let mut resumed = rig.resumed();
        assert_eq!(resumed.detail()["special"], special.name());
        assert_ne!(resumed.detail()["bar"], 32);
        for _ in 0..300 {
            assert_eq!(resumed.detail()["bar"], rig.detail()["bar"]);
            rig.wait(1);
            resumed.wait(1);
        }
    }
}

#[test]
fn hints_work_after_resuming() {
    let mut rig = in_special(NO_PRESSURE, Special::Stray);
    let mut waited = rig.resumed();
    waited.wait(15 * 60);
    assert!(hint_shows(&waited));

    let mut asked = rig.resumed();
    ask_for_hint(&mut asked);
    ask_for_hint(&mut rig);
    assert!(said(&asked, "Hint: "));
    assert_eq!(asked.effects.speech.last(), rig.effects.speech.last());
    assert!(hint_shows(&asked.resumed()), "one that was paid for is still there");
}

#[test]
fn a_special_level_is_not_carried_into_a_new_game() {
    let old = in_special(NO_PRESSURE, Special::Reach);
    let new = testing::rig::Rig::new(&geoglyph_front::GAME, old.run.setup().clone());
    assert_eq!((&new.detail()["special"], new.status().level), (&Value::Null, 1));
    assert_eq!(new.detail()["glyphs"], 6);
}

#[test]
fn asking_for_a_dialog_leaves_the_level_alone() {
    let mut rig = in_special(NO_PRESSURE, Special::Flood);
    let before = rules_of(&rig);
    for tool in [Tool::Info, Tool::NewGame, Tool::Options] {
        click_tool(&mut rig, tool);
        rig.restage(|stage| stage.scene = Scene::Paused);
        rig.restage(|stage| stage.scene = Scene::Playing);
        rig.send(InputEvent::Cancel);
    }
    assert_eq!(rig.effects.requests, [Request::Help, Request::ChooseNewGame, Request::Options]);
    assert_eq!(rules_of(&rig), before);
}

#[test]
fn a_paused_board_shows_nothing_and_takes_no_clicks() {
    let boards = [1, 2].map(|seed| {
        let mut rig = start(NO_PRESSURE, seed);
        let swap = a_move(&rig);
        rig.restage(|stage| stage.scene = Scene::Paused);
        click_pair(&mut rig, swap);
        click_tool(&mut rig, Tool::Hint);
        rig.restage(|stage| stage.scene = Scene::Playing);
        rig.wait(5);
        assert_eq!(commands(&rig), 0);
        rig.restage(|stage| stage.scene = Scene::Paused);
        rig.look().clone()
    });
    assert!(boards[0] == boards[1]);
}

#[test]
fn a_pause_holds_the_auto_hint_countdown() {
    let mut rig = start(NO_PRESSURE, 1);
    rig.wait(14 * 60);
    rig.restage(|stage| stage.scene = Scene::Paused);
    rig.wait(2000);
    rig.restage(|stage| stage.scene = Scene::Playing);
    rig.wait(59);
    assert!(!hint_shows(&rig));
    rig.wait(1);
    assert!(hint_shows(&rig));
}

#[test]
fn the_clock_and_auto_hint_wait_for_cascades_and_cards() {
    let (mut rig, swap) = before_special(TIMED, Special::Stray);
    rig.stage.preferences.set(&HINT_DELAY, 5);
    click_pair(&mut rig, swap);
    let ticks = rig.run.ticks();
    rig.settle();
    assert_eq!(rig.run.ticks(), ticks);
    assert!(!said(&rig, "Hint"));
}

#[test]
fn nothing_runs_after_the_game_is_over() {
    let mut rig = start(TIMED, 1);
    rig.stage.preferences.set(&AUTO_HINT, 0);
    rig.wait(32 * 120);
    assert_eq!(times_heard(&rig, sound::DING), 8);
    rig.settle();
    rig.stage.preferences.set(&AUTO_HINT, 1);
    rig.effects = Effects::default();
    ask_for_hint(&mut rig);
    click_pair(&mut rig, (0, 1));
    rig.wait(5000);
    assert!(rig.effects.sounds.is_empty() && rig.effects.speech.is_empty());
    assert_eq!((rig.run.ticks(), rig.outcome().as_str()), (32 * 120, "Out of time"));
}

#[test]
fn a_hint_is_charged_once_between_matches() {
    let (mut rig, swap) = on_the_brink(NO_PRESSURE, 1, &|game| game.score > 30);
    let score = rig.status().score;
    for _ in 0..3 {
        click_tool(&mut rig, Tool::Hint);
        ask_for_hint(&mut rig);
        assert!(hint_shows(&rig));
        assert_eq!(rig.status().score, score - 5);
        rig = rig.resumed();
        click_pair(&mut rig, (0, 0));
        assert!(hint_shows(&rig), "a selection leaves it there");
    }
    click_pair(&mut rig, swap);
    rig.settle();
    let score = rig.status().score;
    ask_for_hint(&mut rig);
    assert_eq!(rig.status().score, score - 5);
}

#[test]
fn nothing_done_between_boards_swaps_or_selects_on_the_new_one() {
    for number in [2, 3] {
        let (mut rig, swap) = on_the_brink(NO_PRESSURE, 1, &|game| game.level.number == number);
        click_pair(&mut rig, swap);
        let (made, (from, to)) = (commands(&rig), a_move(&rig));
        let (from_spot, to_spot) = (spot(&rig, from), spot(&rig, to));
        while rig.run.is_busy() {
            rig.input.events = vec![
                InputEvent::PointerDown(mouse(from_spot), MouseButton::Left),
                InputEvent::PointerDown(mouse(to_spot), MouseButton::Left),
                InputEvent::Press { seat: 0, button: Button::Fire },
                InputEvent::Action(0),
                InputEvent::PointerDown(finger(2, from_spot), MouseButton::Left),
            ];
            rig.wait(1);
        }
        rig.send(InputEvent::PointerUp(finger(2, to_spot), MouseButton::Left));
        click_cell(&mut rig, to);
        rig.wait(30);
        assert_eq!(commands(&rig), made);
    }
}

#[test]
fn a_selection_does_not_outlive_the_clock() {
    let mut rig = start(TIMED, 1);
    click_cell(&mut rig, 63);
    rig.wait(32 * 120);
    rig.settle();
    let (board, mut plain) = (Plan::of(&rig.stage).board, rig.resumed());
    assert!(rig.pixels(board) == plain.pixels(board));
}
