//! Golden pictures, and the promises that the view makes to the cabinet.

use crate::player::*;
use engine_front::*;
use engine_rules::*;
use geoglyph_front::{GAME, glyphs, sound};
use geoglyph_front::{Plan, Tool};
use geoglyph_rules::original::Special;
use testing::rig::{finger, mouse};

#[test]
fn title() {
    let mut rig = start(NO_PRESSURE, 7);
    rig.restage(|stage| stage.scene = Scene::Title);
    rig.bot(400);
    rig.settle();
    rig.wait(60);
    rig.assert_golden_title("title-wave", 50);
    rig.assert_golden_title("title", u32::MAX);
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden_title("title-upright", 200);
}

#[test]
fn play() {
    let (mut rig, swap) =
        on_the_brink(NO_PRESSURE, 5, &|game| game.level.number == 33 && game.bar > 36);
    rig.restage(|stage| stage.best = Some(3120));
    click_pair(&mut rig, swap);
    rig.wait(19);
    rig.assert_golden("explosion");
    rig.wait(14);
    rig.assert_golden("falling");
    rig.settle();
    click_cell(&mut rig, 27);
    rig.wait(9);
    both_layouts(&mut rig, "play");
}

#[test]
fn hint_low_time_and_pause() {
    let (mut rig, _) = on_the_brink(TIMED, 5, &|game| game.level.number == 97 && game.bar > 40);
    wait_for(&mut rig, "Time is short");
    click_cell(&mut rig, 0);
    click_cell(&mut rig, 0);
    rig.wait(8);
    rig.tap(Button::Left);
    ask_for_hint(&mut rig);
    both_layouts(&mut rig, "hint");
    rig.restage(|stage| stage.scene = Scene::Paused);
    rig.assert_golden("paused");
}

#[test]
fn cards() {
    for special in Special::ALL {
        let (mut rig, swap) = before_special(NO_PRESSURE, special);
        click_pair(&mut rig, swap);
        wait_for(&mut rig, "Level");
        rig.wait(60);
        rig.assert_golden(&special.name().to_lowercase());
    }
    let (mut rig, swap) = on_the_brink(NO_PRESSURE, 3, &|game| game.level.number == 16);
    click_pair(&mut rig, swap);
    wait_for(&mut rig, "Level 16. New glyph: moon");
    rig.wait(60);
    both_layouts(&mut rig, "new-glyph");
}

#[test]
fn game_over() {
    let (mut rig, swap) = before_the_end();
    click_pair(&mut rig, swap);
    wait_for(&mut rig, "Score");
    rig.wait(45);
    rig.assert_golden("collapse");
    rig.settle();
    rig.restage(|stage| stage.scene = Scene::Over);
    rig.assert_golden("high-score");
    assert!(rig.resumed().look() == rig.look(), "a finished game reopens as it ended");
    rig.restage(|stage| (stage.best, stage.layout) = (Some(60_000), Layout::Upright));
    rig.assert_golden("your-score-upright");
}

#[test]
fn the_twelve_glyphs_differ_by_shape_alone() {
    for a in 0..12 {
        for b in 0..a {
            let differing = (halved(a) ^ halved(b)).count_ones();
            assert!(differing >= 8, "glyphs {a} and {b} differ in {differing} of 64 places");
            assert_ne!(glyphs::colours(a)[0], glyphs::colours(b)[0]);
        }
    }
}

#[test]
fn the_icon_is_the_top_left_of_the_board() {
    let mut rig = start(NO_PRESSURE, 2);
    rig.restage(|stage| stage.scene = Scene::Replay);
    let (icon, board) = (rig.run.icon(&rig.stage).unwrap(), Plan::of(&rig.stage).board);
    let screen = rig.look();
    for y in 0..60 {
        assert_eq!(icon.span(2, y + 2, 60), screen.span(board.x, board.y + y, 60));
    }
}

#[test]
fn the_title_marks_its_changes_and_has_a_wave_then_a_ting() {
    let (rig, mut effects) = (start(NO_PRESSURE, 1), Effects::default());
    let draw = |age, screen: &mut Screen| {
        (GAME.title.draw)(rig.run.setup(), age, &rig.stage, screen);
    };
    let mut screen = Screen::new(GAME.sizes[0]);
    draw(0, &mut screen);
    for age in 1..150 {
        (GAME.title.animate)(age, &rig.stage, &mut effects);
        while let Some(rect) = effects.damage.pop() {
            screen.clipped(rect, |screen| draw(age, screen));
        }
        let mut fresh = Screen::new(GAME.sizes[0]);
        draw(age, &mut fresh);
        assert!(fresh == screen, "at age {age}");
    }
    assert_eq!(effects.sounds, [sound::WAVE, sound::TING].concat());
}

#[test]
fn every_change_is_marked_across_levels_and_the_end() {
    for (layout, reduced_motion) in [(Layout::Full, false), (Layout::Upright, true)] {
        let brinks = [before_special(TIMED, Special::Live), before_the_end()];
        for (mut rig, swap) in brinks {
            rig.restage(|stage| (stage.layout, stage.reduced_motion) = (layout, reduced_motion));
            click_pair(&mut rig, swap);
            rig.restage(|stage| stage.scene = Scene::Replay);
            for _ in 0..600 {
                rig.bot(1);
                rig.look();
            }
        }
    }
}

#[test]
fn every_change_is_marked_under_random_input() {
    let reach = in_special(TIMED, Special::Reach);
    for (mut rig, layout) in [(start(NO_PRESSURE, 4), Layout::Upright), (reach, Layout::Full)] {
        let (mut rng, before) = (Rng::new(9, 0), commands(&rig));
        rig.restage(|stage| stage.layout = layout);
        for _ in 0..1500 {
            let mut at = Point::new(rng.between(-5, 320), rng.between(-5, 256));
            if rng.below(20) == 0 {
                at = Point::new(i32::MIN, i32::MAX);
            }
            let pointer = if rng.below(2) == 0 { mouse(at) } else { finger(rng.between(1, 2), at) };
            match rng.below(40) {
                0..6 => rig.tap(Button::ALL[rng.index(5)]),
                6..9 => rig.send(InputEvent::PointerDown(pointer, MouseButton::Left)),
                9..11 => rig.send(InputEvent::PointerMove(pointer)),
                11..13 => rig.send(InputEvent::PointerUp(pointer, MouseButton::Left)),
                13 => rig.send(InputEvent::Action(rng.below(3) as u8)),
                14 => rig.send(InputEvent::Cancel),
                15 if !rig.status().over => {
                    let swap = a_move(&rig);
                    click_pair(&mut rig, swap);
                }
                _ => rig.wait(1),
            }
            rig.look();
        }
        assert!(commands(&rig) > before + 5);
    }
}

#[test]
fn nothing_is_seen_or_heard_while_it_claims_to_rest() {
    for mode in [NO_PRESSURE, TIMED] {
        let (mut rig, swap) = on_the_brink(mode, 3, &|game| game.level.number == 13);
        click_pair(&mut rig, swap);
        rig.settle();
        rig.wait(60);
        // A hint flashes until it is used.
        rig.stage.preferences.set(&AUTO_HINT, u32::from(mode == TIMED));
        let mut wakes = 0;
        while let Rest::Ticks(ticks) = rig.run.rest(&rig.stage) {
            rig.effects = Effects::default();
            rig.wait(ticks - 1);
            let Effects { sounds, speech, damage, .. } = &rig.effects;
            assert!(sounds.is_empty() && speech.is_empty() && damage.is_empty());
            rig.wait(1);
            rig.settle();
            wakes += 1;
            assert!(wakes < 200, "{mode} never rests");
        }
        rig.effects = Effects::default();
        rig.wait(5000);
        assert!(rig.effects.damage.is_empty() && rig.effects.sounds.is_empty());
        assert_eq!(rig.status().over, mode == TIMED);
    }
}

#[test]
fn levels_end_with_five_different_wipes() {
    let mut wipes = Vec::new();
    for seed in 0..30 {
        let (mut rig, swap) = on_the_brink(NO_PRESSURE, seed, &|game| game.level.number == 2);
        click_pair(&mut rig, swap);
        while times_heard(&rig, sound::WIPE) == 0 {
            rig.wait(1);
        }
        // Which corners have gone when the first glyphs have.
        rig.wait(21);
        let corners = [0, 7, 56, 63].map(|cell| Plan::of(&rig.stage).cell(cell).inset(2));
        let screen = rig.look();
        let gone = corners.map(|rect| {
            (rect.y..rect.bottom()).all(|y| screen.span(rect.x, y, 16).iter().all(|&it| it == 0))
        });
        if !wipes.contains(&gone) {
            wipes.push(gone);
        }
    }
    assert_eq!(wipes.len(), 5, "{wipes:?}");
}

#[test]
fn speed_and_plain_cascades_change_only_how_long_a_move_takes() {
    let play = |preference: Preference, value| {
        let mut rig = start(NO_PRESSURE, 1);
        rig.stage.preferences.set(&preference, value);
        let swap = a_move(&rig);
        click_pair(&mut rig, swap);
        assert_eq!(rig.run.hides_pointer(&rig.stage), preference == HIDE_POINTER);
        let mut ticks = 0;
        while rig.run.is_busy() {
            rig.wait(1);
            ticks += 1;
        }
        assert!(!rig.run.hides_pointer(&rig.stage));
        (ticks, rules_of(&rig))
    };
    let usual = play(HIDE_POINTER, 1);
    let (slow, fast, plain) = (play(SPEED, 1), play(SPEED, 24), play(CASCADES, 0));
    assert!(slow.0 > 2 * usual.0 && 2 * fast.0 < usual.0 && plain.0 < usual.0);
    assert!([slow, fast, plain].iter().all(|other| other.1 == usual.1));
}

#[test]
fn best_follows_a_score_that_has_beaten_it() {
    let (mut rig, _) = on_the_brink(NO_PRESSURE, 1, &|game| game.score > 30);
    let (score, display) = (rig.status().score, Plan::of(&rig.stage).level);
    let [beaten, equalled, ahead] = [3, score, score + 1].map(|best| {
        rig.restage(|stage| stage.best = Some(best));
        rig.pixels(display)
    });
    assert!(beaten == equalled && beaten != ahead);
}

#[test]
fn no_button_is_lit_once_the_game_is_over() {
    const PURPLE: u8 = 4;
    let (mut rig, swap) = before_the_end();
    rig.restage(|stage| stage.layout = Layout::Upright);
    let buttons = Tool::ALL.map(|tool| Plan::of(&rig.stage).tool(tool));
    assert!(buttons.iter().all(|&rect| rig.pixels(rect).contains(&PURPLE)));
    click_pair(&mut rig, swap);
    rig.settle();
    assert!(buttons.iter().all(|&rect| !rig.pixels(rect).contains(&PURPLE)));
}

#[test]
fn a_card_names_the_key_in_use_if_it_can() {
    let (mut rig, swap) = before_special(NO_PRESSURE, Special::Stray);
    click_pair(&mut rig, swap);
    wait_for(&mut rig, "Level");
    let [space, other, fire, long, foreign] =
        ["Space", "B", "Fire", "Numpad Multiply", "Ж"].map(|name| {
            let keys = KeyNames::new([("Space", name.into())]);
            rig.restage(|stage| (stage.device, stage.keys) = (Device::Keyboard, keys));
            rig.look().clone()
        });
    assert!(space != other && other != fire && long == fire && foreign == fire);
}

#[test]
fn moves_by_key_ask_for_few_frames_and_repaint_little() {
    let mut rig = start(NO_PRESSURE, 1);
    rig.look();
    rig.tap(Button::Left);
    let step = rig.marked_pixels();
    assert!(step <= 42 * 22, "{step} pixels");
    let (mut frames, mut pixels) = (0, 0);
    for _ in 0..8 {
        let swap = a_move(&rig);
        by_stick(&mut rig, swap);
        rig.marked_pixels();
        while rig.run.rest(&rig.stage) == Rest::Ticks(1) {
            rig.wait(1);
            (frames, pixels) = (frames + 1, pixels + rig.marked_pixels());
        }
    }
    assert!(frames <= 8 * 60 && pixels < 3_200 * frames, "{frames} frames, {pixels} pixels");
}

#[test]
fn a_finger_may_just_miss_a_button_but_a_mouse_may_not() {
    for touch in [true, false] {
        let mut rig = start(NO_PRESSURE, 1);
        let hint = Plan::of(&rig.stage).tool(Tool::Hint);
        let pointer = Pointer { id: 1, touch, at: hint.origin() - Point::new(4, 4) };
        rig.send(InputEvent::PointerDown(pointer, MouseButton::Left));
        rig.send(InputEvent::PointerUp(pointer, MouseButton::Left));
        assert_eq!(hint_shows(&rig), touch);
    }
}
