//! Mouse, touch, keys and stick, and playing by ear.

use crate::player::*;
use engine_front::*;
use engine_rules::*;
use geoglyph_front::glyphs::name;
use geoglyph_front::{GAME, sound};
use geoglyph_front::{Plan, Tool};
use geoglyph_rules::common::Event::{Cleared, Fell};
use geoglyph_rules::common::board::{CELLS, includes};
use geoglyph_rules::original::Event::Common;
use geoglyph_rules::original::Special;
use testing::rig::{Rig, finger};

#[test]
fn each_device_plays_a_game_to_its_end_in_each_layout() {
    for (way, layout) in WAYS.into_iter().flat_map(|it| [(it, Layout::Full), (it, Layout::Upright)])
    {
        let mut rig = Rig::new(&GAME, setup(NO_PRESSURE, &[("glyphs", "8")], 2));
        rig.restage(|stage| stage.layout = layout);
        let mut game = rules_of(&rig);
        while game.ending.is_none() {
            let swap = moves(&game)[0];
            way(&mut rig, swap);
            assert_eq!(rig.detail()["settled"], false);
            rig.settle();
            game = after(&game, swap).0;
            assert_eq!(rig.status(), game.status());
        }
        assert!(said(&rig, &format!("Score {}. No moves left", game.score)));
    }
}

#[test]
fn each_device_swaps_distant_glyphs_in_reach() {
    for way in WAYS {
        let mut rig = in_special(NO_PRESSURE, Special::Reach);
        let game = rules_of(&rig);
        let far = moves(&game).into_iter().find(|swap| swap.1 - swap.0 > 20).unwrap();
        way(&mut rig, far);
        assert_eq!(rules_of(&rig), after(&game, far).0);
    }
}

#[test]
fn a_swap_that_makes_no_line_buzzes_and_goes_back_while_the_clock_runs() {
    let mut rig = start(TIMED, 1);
    let game = rules_of(&rig);
    let dud = pairs(false).find(|&(from, to)| !game.allows(from, to)).unwrap();
    let before = rig.look().clone();
    swipe(&mut rig, dud);
    rig.wait(8);
    assert!(*rig.look() != before);
    rig.wait(20);
    let sounds = [sound::BING, sound::BONG, sound::SWISH, sound::BUZZ].concat();
    assert_eq!((&rig.effects.sounds, commands(&rig), rig.run.ticks()), (&sounds, 0, 31));
    let board = Plan::of(&rig.stage).board;
    assert_eq!(rig.look().span(board.x, board.y + 8, 160), before.span(board.x, board.y + 8, 160));
}

#[test]
fn a_match_swishes_explodes_clicks_and_tings() {
    let mut rig = start(NO_PRESSURE, 1);
    let swap = a_move(&rig);
    click_pair(&mut rig, swap);
    rig.wait(300);
    for sound in [sound::SWISH, sound::CLICK, sound::TING] {
        assert!(times_heard(&rig, sound) > 0);
    }
    let sweeps = |wave, rising| {
        let voices = &rig.effects.sounds;
        voices.iter().any(|it| it.wave == wave && it.to_hz.cmp(&it.from_hz) == rising)
    };
    assert!(sweeps(Wave::Noise, std::cmp::Ordering::Less));
    assert!(sweeps(Wave::Triangle, std::cmp::Ordering::Greater));
}

#[test]
fn each_special_level_has_its_own_fanfare_and_a_card_that_can_be_skipped() {
    let mut fanfares = Vec::new();
    for special in Special::ALL {
        let (mut rig, swap) = before_special(NO_PRESSURE, special);
        click_pair(&mut rig, swap);
        wait_for(&mut rig, "Level");
        assert!(rig.effects.speech.last().unwrap().ends_with(special.rule()));
        let fanfare = rig.effects.sounds.split_off(rig.effects.sounds.len() - 12);
        assert!(!fanfares.contains(&fanfare));
        fanfares.push(fanfare);
        rig.tap(Button::Fire);
        rig.wait(120);
        assert!(rig.run.is_busy(), "a press meant for the old board does not skip it");
        rig.tap(Button::Fire);
        rig.wait(45);
        assert!(!rig.run.is_busy());
    }
}

#[test]
fn choosing_further_off_moves_the_selection_and_choosing_again_drops_it() {
    let mut rig = start(NO_PRESSURE, 1);
    let (from, to) = a_move(&rig);
    for cell in [from, from, to, (to + 20) % CELLS, from] {
        click_cell(&mut rig, cell);
        assert_eq!(commands(&rig), 0);
    }
    click_cell(&mut rig, to);
    assert_eq!(commands(&rig), 1);
}

#[test]
fn two_held_directions_slide_the_cursor_into_a_corner() {
    let mut rig = start(NO_PRESSURE, 1);
    rig.hold(0, Button::Left);
    rig.wait(2);
    rig.hold(0, Button::Up);
    rig.wait(60);
    assert_eq!(rig.detail()["cursor"], serde_json::json!({ "x": 0, "y": 0 }));
}

#[test]
fn a_cancelled_touch_or_another_finger_does_not_swipe() {
    let mut rig = start(NO_PRESSURE, 1);
    let (from, to) = a_move(&rig);
    rig.send(InputEvent::PointerDown(finger(1, spot(&rig, from)), MouseButton::Left));
    rig.send(InputEvent::PointerMove(finger(2, spot(&rig, to))));
    rig.send(InputEvent::Cancel);
    rig.send(InputEvent::PointerUp(finger(1, spot(&rig, to)), MouseButton::Left));
    assert_eq!(commands(&rig), 0);
}

#[test]
fn a_move_made_during_a_cascade_falls_with_its_glyphs_and_hurries_it() {
    let (mut played, mut lost) = (0, 0);
    for seed in 0..60 {
        let mut rig = start(NO_PRESSURE, seed);
        let first = *moves(&rules_of(&rig)).last().unwrap();
        let (next, events) = after(&rules_of(&rig), first);
        let [_, Common(Cleared { cells, .. }), Common(Fell { drops, .. }), _] = events[..] else {
            continue;
        };
        click_pair(&mut rig, first);
        let fell = |swap: &Swap| drops[swap.0] == 1 && drops[swap.1] == 1 && swap.0 >= 8;
        if let Some((from, to)) = moves(&next).into_iter().find(fell) {
            click_pair(&mut rig, (from - 8, to - 8));
            rig.wait(14);
            assert_eq!(rules_of(&rig), after(&next, (from, to)).0);
            played += 1;
        } else {
            let doomed = (0..CELLS).find(|&cell| includes(cells, cell)).unwrap();
            click_pair(&mut rig, (doomed, doomed ^ 8));
            rig.wait(100);
            assert_eq!((commands(&rig), times_heard(&rig, sound::BUZZ)), (1, 0));
            lost += 1;
        }
    }
    assert!(played > 2 && lost > 2);
}

#[test]
fn a_stick_reaches_every_button_by_moving_off_the_board() {
    let mut rig = start(NO_PRESSURE, 1);
    rig.hold(0, Button::Down);
    rig.wait(100);
    rig.release(0, Button::Down);
    assert!(cursor(&rig) == 59 && !said(&rig, "Hint button"), "a held stick stops at the edge");
    rig.tap(Button::Down);
    for tool in Tool::ALL {
        assert!(said(&rig, &format!("{} button", tool.name())));
        rig.tap(Button::Fire);
        rig.tap(Button::Right);
    }
    assert!(hint_shows(&rig));
    let asked =
        [Request::Pause, Request::ChooseNewGame, Request::Options, Request::Help, Request::Leave];
    assert_eq!(rig.effects.requests, asked);
    rig.tap(Button::Up);
    assert_eq!(cursor(&rig), 51);
}

#[test]
fn upright_buttons_are_large_and_clear_of_the_board() {
    let stage = Stage { layout: Layout::Upright, ..Stage::default() };
    for rect in Tool::ALL.map(|tool| Plan::of(&stage).tool(tool)) {
        assert!(7 * rect.width.min(rect.height) >= GAME.sizes[1].x);
        assert!(!rect.overlaps(Plan::of(&stage).board));
    }
}

#[test]
fn the_row_and_column_are_read_out() {
    let mut rig = start(NO_PRESSURE, 1);
    let board = rules_of(&rig).board;
    rig.tap(Button::Left);
    rig.send(InputEvent::Action(rig.run.actions()[1].id));
    let list =
        |cell: fn(usize) -> usize| (0..8).map(|it| name(board.0[cell(it)])).collect::<Vec<_>>();
    let (row, column) = (list(|x| 24 + x).join(", "), list(|y| 8 * y + 2).join(", "));
    let cell = format!("{} C4", name(board.0[26]));
    assert_eq!(rig.effects.speech, [cell, format!("Row 4: {row}. Column C: {column}")]);
}

#[test]
fn a_level_can_be_played_from_speech_alone() {
    let last_word = |text: &str| cell_named(text.rsplit(' ').next().unwrap());
    let mut rig = start(NO_PRESSURE, 6);
    let mut here = last_word(&rig.run.describe());
    while !said(&rig, "Level 2") {
        rig.effects.speech.clear();
        ask_for_hint(&mut rig);
        let hint = rig.effects.speech.pop().unwrap();
        let (from, to) = hint.split_once(" to ").unwrap();
        while here != last_word(from) {
            rig.tap(towards(here, last_word(from)));
            here = last_word(rig.effects.speech.last().unwrap());
        }
        rig.tap(Button::Fire);
        assert!(said(&rig, &from.replace("Hint:", "Selected")));
        rig.tap(towards(here, cell_named(to)));
        rig.settle();
        let told = rig.effects.speech.iter().find(|it| it.starts_with("Matched ")).unwrap();
        assert!(told.contains(&format!("Score {},", rig.status().score)));
    }
}
