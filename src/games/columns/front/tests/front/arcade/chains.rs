//! What is made of a chain.

use crate::helpers::{arcade_rig, assert_golden_both_ways, bot_until, rules};
use columns_front::GAME;
use columns_rules::arcade::Game;
use columns_rules::common::shaft::{DROP_TICKS, FLASH_TICKS};
use engine_rules::{Rect, TICKS_PER_SECOND};
use testing::rig::Rig;

/// The bot makes a chain of five links in this game.
const SEED: u32 = 639;
const LINK_TICKS: u32 = FLASH_TICKS + DROP_TICKS;
/// To the right of the well, where there is nothing to read.
const ROCK: Rect = Rect::new(199, 60, 121, 196);

/// One tick before the first link is lit.
fn before_the_chain(reduced_motion: bool) -> Rig {
    let mut scout = arcade_rig(SEED);
    bot_until(&mut scout, |rig| rules::<Game>(rig).longest_chain == 5);
    let mut rig = arcade_rig(SEED);
    rig.restage(|stage| stage.reduced_motion = reduced_motion);
    rig.bot(scout.run.ticks() - 4 * LINK_TICKS - 1);
    rig
}

/// How many pixels of the rock have changed, at the end of each link.
fn reach_of_each_link(mut rig: Rig) -> [usize; 5] {
    let before = rig.pixels(ROCK);
    [(); 5].map(|()| {
        rig.bot(LINK_TICKS);
        rig.pixels(ROCK).iter().zip(&before).filter(|(now, then)| now != then).count()
    })
}

#[test]
fn each_link_reaches_further_unless_motion_is_reduced() {
    let reach = reach_of_each_link(before_the_chain(false));
    assert!(reach[0] == 0 && reach.is_sorted_by(|one, next| one < next), "{reach:?}");
    assert_eq!(reach_of_each_link(before_the_chain(true)), [0; 5]);
}

#[test]
fn the_picture_flashes_no_more_than_three_times_a_second() {
    let mut rig = before_the_chain(false);
    let (mut flashes, mut extreme, mut is_rising) = (Vec::new(), i64::MAX, false);
    for tick in 0..10 * TICKS_PER_SECOND {
        rig.bot(1);
        let rgba = rig.look().to_picture(GAME.palette).rgba;
        let light = rgba.iter().map(|&it| i64::from(it)).sum::<i64>() / (rgba.len() as i64 / 4);
        // A turn of 1% in the brightness of the whole picture counts.
        let gain = if is_rising { light - extreme } else { extreme - light };
        let has_turned = gain < -7;
        if gain > 0 || has_turned {
            extreme = light;
        }
        if has_turned {
            is_rising = !is_rising;
            flashes.extend(is_rising.then_some(tick));
        }
    }
    assert!(!flashes.is_empty());
    assert!(flashes.windows(4).all(|four| four[3] - four[0] >= TICKS_PER_SECOND), "{flashes:?}");
}

#[test]
fn the_third_link() {
    let mut rig = before_the_chain(false);
    rig.bot(2 * LINK_TICKS + 16);
    assert_golden_both_ways(&mut rig, "arcade");
}
