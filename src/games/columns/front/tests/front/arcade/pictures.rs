//! How Cascade looks.

use crate::helpers::{arcade_rig, assert_golden_both_ways, bot_until};

#[test]
fn main_screens() {
    let mut rig = arcade_rig(11);
    bot_until(&mut rig, |rig| rig.status().score > 24_000 && rig.detail()["next"] == "***");
    rig.wait(20);
    assert_golden_both_ways(&mut rig, "arcade-calm");
    bot_until(&mut rig, |rig| rig.detail()["well"].to_string().contains('*'));
    rig.wait(11);
    rig.assert_golden("arcade-star");
    rig.wait(20_000);
    rig.assert_golden("arcade-over");
}

#[test]
fn legend() {
    arcade_rig(1).assert_golden_legend("arcade-legend");
}
