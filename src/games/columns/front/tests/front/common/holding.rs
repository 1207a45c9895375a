//! Keys and sticks that stay down while something else happens.

use crate::helpers::{arcade_rig, duel_rig, falling, rig, rules};
use columns_rules::duel;
use engine_front::Button::*;
use engine_front::*;
use testing::rig::Rig;

fn every_mode() -> [Rig; 3] {
    [rig(1), arcade_rig(1), duel_rig("computer", 1)]
}

fn hold_for(rig: &mut Rig, button: Button, ticks: u32) {
    rig.hold(0, button);
    rig.wait(ticks);
    rig.release(0, button);
}

fn has_landed(rig: &Rig) -> bool {
    rig.detail()["well"][17] != "......"
}

#[test]
fn a_held_direction_reaches_the_wall_whatever_a_stick_brushes_on_the_way() {
    for brushed in [Up, Down, Left] {
        for mut rig in every_mode() {
            rig.restage(|stage| stage.device = Device::Pad);
            rig.wait(12);
            rig.hold(0, Right);
            rig.wait(3);
            hold_for(&mut rig, brushed, 3);
            rig.wait(30);
            assert_eq!((falling(&rig, "x"), has_landed(&rig)), (5.into(), false), "{brushed:?}");
        }
    }
}

#[test]
fn a_stick_that_rolls_through_a_diagonal_plunges_as_it_leaves_it() {
    for (mut rig, plunge) in every_mode().into_iter().zip([Down, Up, Up]) {
        rig.restage(|stage| stage.device = Device::Pad);
        rig.hold(0, Right);
        rig.wait(12);
        rig.hold(0, plunge);
        rig.wait(20);
        assert!(!has_landed(&rig));
        rig.release(0, Right);
        rig.wait(20);
        assert!(has_landed(&rig));
    }
}

#[test]
fn a_key_plunges_at_once_though_another_is_down() {
    let mut rig = rig(1);
    rig.hold(0, Right);
    hold_for(&mut rig, Down, 20);
    assert!(has_landed(&rig));
}

#[test]
fn a_direction_held_through_a_pause_carries_on() {
    for mut rig in every_mode() {
        rig.hold(0, Right);
        rig.wait(2);
        rig.send(InputEvent::Cancel);
        rig.wait(25);
        assert_eq!(falling(&rig, "x"), 5);
    }
}

#[test]
fn down_held_for_one_column_leaves_the_next_alone_until_it_is_pressed_again() {
    for is_plunged in [false, true] {
        for mut rig in [arcade_rig(1), duel_rig("computer", 1)] {
            rig.hold(0, Down);
            rig.wait(12);
            if is_plunged {
                rig.tap(Up);
            }
            while !has_landed(&rig) {
                rig.wait(1);
            }
            rig.wait(12);
            assert_eq!(falling(&rig, "y"), 0);
            hold_for(&mut rig, Down, 10);
            assert_eq!(falling(&rig, "y"), 5);
        }
    }
}

#[test]
fn down_held_as_a_round_is_won_does_not_drop_the_next_rounds_column() {
    let is_between = |rig: &Rig| rules::<duel::Game>(rig).is_round_over();
    let mut rig = duel_rig("player", 1);
    while !is_between(&rig) {
        rig.send(InputEvent::Press { seat: 1, button: Up });
    }
    rig.hold(0, Down);
    while is_between(&rig) {
        rig.wait(1);
    }
    rig.wait(12);
    assert_eq!(falling(&rig, "y"), 0);
}
