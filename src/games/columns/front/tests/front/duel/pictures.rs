//! How a duel looks.

use crate::helpers::{assert_golden_both_ways, bot_until, duel_rig};
use engine_front::Scene;

#[test]
fn main_screens() {
    let mut rig = duel_rig("computer", 4);
    bot_until(&mut rig, |rig| rig.status().level == 2 && rig.detail().to_string().contains('#'));
    rig.assert_golden_title("duel-title", u32::MAX);
    rig.restage(|stage| stage.scene = Scene::Playing);
    rig.effects.speech.clear();
    bot_until(&mut rig, |rig| rig.effects.speech.iter().any(|it| it.ends_with("coming")));
    assert_golden_both_ways(&mut rig, "duel");

    let mut rig = duel_rig("player", 4);
    bot_until(&mut rig, |rig| rig.status().score == 1);
    rig.wait(60);
    assert_golden_both_ways(&mut rig, "duel-round");
}

#[test]
fn legend() {
    duel_rig("computer", 1).assert_golden_legend("duel-legend");
}
