//! Lamplight.

use super::*;

/// The sum of red, green and blue over a part of the picture.
fn brightness(rig: &mut Rig, area: Rect) -> u32 {
    let pixels = rig.pixels(area).into_iter();
    pixels.flat_map(|ink| GAME.palette[usize::from(ink)].to_le_bytes()).map(u32::from).sum()
}

#[test]
fn a_wall_grows_dimmer_away_from_the_lamp_but_can_be_seen_to_the_end() {
    let (mut rig, window) = (Rig::new(&GAME, quest_setup(1)), Plan::of(Layout::Full).window);
    let mut rim: Vec<_> =
        (1..24).map(|x| brightness(&mut rig, window.part(8 * x - 4, 0, 8, 4))).collect();
    rim.dedup();
    assert!(rim.len() >= 4 && rim.is_sorted_by(|a, b| a > b), "{rim:?}");
    assert!(rim[rim.len() - 1] >= 8 * 0xd7);
}

/// How often the window turns from growing dimmer to growing brighter, in five seconds of waiting
/// as fast as the rules allow.
fn flickers(reduced_motion: bool) -> usize {
    let mut rig = Rig::new(&GAME, quest_setup(1));
    rig.restage(|stage| stage.reduced_motion = reduced_motion);
    // No creature comes so near to S.
    let area = Plan::of(Layout::Full).window.part(0, 0, 40, 40);
    let mut levels = Vec::new();
    for _ in 0..5 * TICKS_PER_SECOND {
        rig.apply(Command::Wait.encode());
        rig.wait(1);
        levels.push(brightness(&mut rig, area));
    }
    levels.dedup();
    levels.windows(3).filter(|it| it[1] < it[0] && it[1] < it[2]).count()
}

#[test]
fn the_flame_flickers_under_three_times_a_second_and_not_at_all_under_reduced_motion() {
    assert!((5..15).contains(&flickers(false)), "{}", flickers(false));
    assert_eq!(flickers(true), 0);
}
