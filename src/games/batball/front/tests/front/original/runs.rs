//! Whole games: resuming, resting and repainting.

use crate::{MODES, repainted, rig, waiting};
use engine_front::*;
use engine_rules::*;

#[test]
fn a_run_resumed_at_any_tick_ends_as_an_unbroken_one_does() {
    for mode in MODES {
        let (mut rig, mut saves) = (rig(mode, 3), Vec::new());
        for _ in 0..60 {
            rig.bot(211);
            saves.push((rig.run.recording().to_text(), rig.detail()));
        }
        rig.assert_resumes_from(&saves);
    }
}

#[test]
fn a_minute_with_a_busy_mouse_records_in_under_two_kilobytes() {
    let mut rig = rig("arcade", 1);
    rig.bot(3_600);
    assert!((500..2_000).contains(&rig.run.recording().to_text().len()));
}

#[test]
fn it_rests_while_waiting_for_a_serve_and_nothing_happens_in_a_rest() {
    for mode in MODES {
        let (mut rig, mut long_rests) = (rig(mode, 2), 0);
        for turn in 0..3_000 {
            rig.look();
            rig.effects.sounds.clear();
            let rest = rig.run.rest(&rig.stage);
            rig.wait(if let Rest::Ticks(ticks) = rest { ticks - 1 } else { 50 });
            assert!(rig.effects.damage.is_empty() && rig.effects.sounds.is_empty());
            if rest == Rest::UntilInput && !rig.status().over {
                assert!(waiting(&rig) && !rig.run.is_real_time());
                long_rests += 1;
                rig.tap(if long_rests % 2 == 0 { Button::Fire } else { Button::Left });
            } else if turn % 400 < 200 && !waiting(&rig) {
                rig.bot(1);
            } else {
                rig.wait(1);
            }
        }
        assert!(long_rests >= 4, "{mode}");
    }
}

#[test]
fn a_usual_tick_of_arcade_repaints_very_little() {
    let mut rig = rig("arcade", 1);
    rig.bot(60);
    let (rects, pixels) = repainted(&mut rig, 3_600);
    assert!(rects < 2 * 3_600 && pixels < 130 * 3_600, "{rects} rects, {pixels} pixels");
}

#[test]
fn every_change_is_marked_in_the_bots_game() {
    for (mode, layout, reduced_motion, ticks) in [
        ("arcade", Layout::Full, false, 11_000),
        ("arcade", Layout::Upright, true, 11_000),
        ("classic", Layout::Upright, false, 1_500),
    ] {
        let mut rig = rig(mode, 1);
        rig.restage(|stage| (stage.layout, stage.reduced_motion) = (layout, reduced_motion));
        for _ in 0..ticks {
            rig.bot(1);
            rig.look();
        }
        assert!(rig.status().score > 5 && (mode == "classic" || rig.status().level > 1));
    }
}

#[test]
fn every_change_is_marked_under_random_input() {
    for (mode, layout) in
        MODES.into_iter().flat_map(|mode| [(mode, Layout::Full), (mode, Layout::Upright)])
    {
        let (mut rig, mut rng) = (rig(mode, 5), Rng::new(5, layout as u32));
        rig.restage(|stage| stage.layout = layout);
        for _ in 0..1_200 {
            let x = [rng.between(-20, 180), i32::MIN, i32::MAX][rng.index(3)];
            let pointer =
                Pointer { id: rng.between(1, 2), touch: rng.below(2) == 0, at: Point::new(x, x) };
            rig.send(match rng.below(12) {
                0..5 => InputEvent::Press { seat: 0, button: Button::ALL[rng.index(5)] },
                5 => InputEvent::PointerDown(pointer, MouseButton::Left),
                6 => InputEvent::PointerUp(pointer, MouseButton::Left),
                7 => InputEvent::Cancel,
                _ => InputEvent::PointerMove(pointer),
            });
            rig.look();
        }
    }
}
