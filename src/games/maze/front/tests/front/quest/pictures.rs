//! Golden pictures of the quest.

use super::*;

fn assert_golden_in_both(rig: &mut Rig, name: &str) {
    for layout in LAYOUTS {
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden(&named(name, layout));
    }
}

#[test]
fn each_floor() {
    let (mut rig, _) = played_until(1, |_| true);
    assert_golden_in_both(&mut rig, "quest-start");
    let (mut rig, _) = played_until(1, |it| {
        it.level == 2 && it.keys != 0 && it.creatures_in_sight().next().is_some()
    });
    assert_golden_in_both(&mut rig, "quest-play");
    for layout in LAYOUTS {
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden_title(&named("quest-title", layout), 0);
    }
    let (mut rig, _) = played_until(1, |it| it.level == 3 && it.gems_found() == 2);
    rig.assert_golden("quest-gem");
}

#[test]
fn the_tally_and_daylight() {
    let mut rig = Rig::new(&GAME, quest_setup(1));
    while !rig.run.is_busy() {
        rig.bot(1);
    }
    rig.wait(120);
    rig.assert_golden("quest-tally");
    rig.bot(100_000);
    rig.restage(|stage| stage.scene = Scene::Over);
    assert_golden_in_both(&mut rig, "quest-daylight");
}

#[test]
fn the_lamp_running_out() {
    let (mut rig, _) = played_until(1, |it| it.turn > 30 && !it.floor.is_on_a_beat(it.walker));
    while !rig.status().over {
        assert!(rig.apply(Command::Wait.encode()));
        rig.wait(8);
        if rig.detail()["lamp"] == 14 {
            rig.assert_golden("quest-low");
        }
    }
    rig.settle();
    rig.assert_golden("quest-dark");
}

#[test]
fn the_way_to_a_cell_that_was_picked() {
    let (mut rig, _) = played_until(1, |_| true);
    rig.restage(|stage| stage.device = Device::Mouse);
    rig.click(on_screen(&rig, Point::new(3, 0)), MouseButton::Left);
    rig.assert_golden("quest-route");
}

#[test]
fn the_legend() {
    start("quest", &[]).assert_golden_legend("quest-legend");
}
