//! Today's game: its medal, its calendar, and what is kept of it.

use crate::prelude::*;
use testing::rig::{Rig, setup};

/// A profile whose date is one of Columns' days, and that day's seed.
fn on_a_columns_day() -> (Profile, u32) {
    let profile = Profile::new();
    profile.wait_for_day_of("columns");
    let seed = profile.open("game=columns&seed=daily").snapshot().number("seed");
    (profile, seed)
}

/// Lets the bot play Arcade for a while, and then throws the game away.
fn finish(profile: &Profile, id: u32, seed: u32, ticks: u32) -> Tab {
    let mut rig = Rig::new(&columns_front::GAME, setup(&columns_front::GAME, "arcade", &[], seed));
    rig.bot(ticks);
    let purpose = format!("resume=0~0~seeded~{}", rig.run.recording().to_text());
    let mut tab = profile.open(&format!("game=columns&continue={id}&{purpose}"));
    if tab.offers("Yes, give it up") {
        tab.choose("Yes");
    }
    tab.wait_until("the end", |tab| !tab.heading().is_empty() || !tab.press("Space"));
    tab.wait(A_MOMENT);
    if tab.shows("Your name") {
        tab.type_line("ANN");
    }
    tab
}

fn calendar(profile: &Profile) -> Vec<Value> {
    profile.overview()["daily"]["calendar"].list().to_vec()
}

#[test]
fn the_first_attempt_earns_the_medal_and_the_result_to_paste() {
    let (profile, seed) = on_a_columns_day();
    let mut first = finish(&profile, 1, seed, 6000);
    assert!(
        first.shows("A bronze medal")
            && first.shows("more for silver")
            && first.shows("The next game is in")
    );
    let score = first.score();
    let mut second = finish(&profile, 2, seed, 11_000);
    assert!(second.shows("A new best!") && second.shows("Only the first attempt"));
    second.choose("Share my result");
    let post = second.post();
    let link = post.lines().last().unwrap();
    assert_says(&post, &format!("🥉 {score}\n"));
    assert_eq!(Profile::new().open(link.split_once('#').unwrap().1).snapshot()["seed"], seed);

    let moved = import(&Profile::new(), export(&profile).as_bytes()).profile;
    moved.disk().time_ms = profile.disk().time_ms;
    assert_eq!(calendar(&moved).last().unwrap()["medal"], "bronze");
    let mut tab = moved.open("game=columns&mode=arcade");
    tab.follow(&["More", "High scores"]);
    assert!(tab.shows("Games finished: 2") && tab.shows(" bronze"), "{:?}", tab.lines());
    assert_eq!(tab.pictures().len(), 1);
}

#[test]
fn starting_again_does_not_make_a_new_first_attempt() {
    let (profile, seed) = on_a_columns_day();
    profile.start("game=columns&mode=arcade&seed=daily").make_a_move();
    assert!(finish(&profile, 1, seed, 6000).shows("Only the first attempt"));
    let today = calendar(&profile).pop().unwrap();
    assert!(today["score"] == "0" && today["medal"].is_null());
}

#[test]
fn a_missed_day_can_be_played_for_its_medal_but_not_for_the_streak() {
    let (profile, seed) = on_a_columns_day();
    profile.disk().time_ms += DAY_MS;
    let days = calendar(&profile);
    assert_eq!(profile.open(&days[days.len() - 2].text("link")[1..]).snapshot()["seed"], seed);
    finish(&profile, 1, seed, 6000);
    assert_eq!(calendar(&profile)[days.len() - 2]["medal"], "bronze");
    assert_eq!(profile.overview()["daily"]["streak"], 0);
}
