//! Golden pictures of a sprint, from its title to its missed words.

use super::*;
use crate::original::pictures::in_both_layouts;

#[test]
fn from_the_first_letter_to_the_missed_words() {
    let (mut rig, game) = sprint("2");
    in_both_layouts(&mut rig, "sprint-start");
    for word in [3, 4, 5].iter().flat_map(|&length| of_length(&game, length).into_iter().take(4)) {
        type_word(&mut rig, &word);
        rig.wait(200);
    }
    type_text(&mut rig, &of_length(&game, 6)[0][..5]);
    in_both_layouts(&mut rig, "sprint");
    type_text(&mut rig, &"\x08".repeat(5));
    type_word(&mut rig, &of_length(&game, game.longest)[0]);
    rig.wait(12);
    in_both_layouts(&mut rig, "sprint-longest");
    press_done_twice(&mut rig);
    in_both_layouts(&mut rig, "sprint-medal");
    rig.wait(200);
    in_both_layouts(&mut rig, "sprint-missed");
}

#[test]
fn the_card_shows_a_word_and_a_clue() {
    sprint("2").0.assert_golden_legend("sprint-legend");
}

#[test]
fn title() {
    let (mut rig, _) = sprint("2");
    rig.bot(130);
    rig.assert_golden_title("sprint-title", u32::MAX);
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden_title("sprint-title-upright", u32::MAX);
}

#[test]
fn a_pause_hides_the_letters() {
    let (mut rig, game) = sprint("2");
    type_text(&mut rig, &of_length(&game, 5)[0]);
    let mut other = start_with("sprint", &[], 2, ready());
    let [one, other] = [&mut rig, &mut other].map(|rig| {
        rig.restage(|stage| stage.scene = Scene::Paused);
        rig.pixels(Plan::of(&rig.stage).play())
    });
    assert!(one == other);
}

/// For each missed word in turn, how many of the list's pixels are pink, and how many white.
fn ink_of_missed_words(seed: u32, layout: Layout) -> Vec<[usize; 2]> {
    const PINK_AND_WHITE: [u8; 2] = [4, 5];
    let mut rig = start_with("sprint", &[], seed, ready());
    rig.restage(|stage| stage.layout = layout);
    rig.wait(30);
    press_done_twice(&mut rig);
    rig.wait(150);
    let list = Plan::of(&rig.stage).list;
    // A tall list has its tally below this.
    let words = list.inset(1).row(0, list.inset(1).height.min(85));
    let count = |_| {
        rig.tap(Button::Down);
        let pixels = rig.pixels(words);
        PINK_AND_WHITE.map(|ink| pixels.iter().filter(|&&pixel| pixel == ink).count())
    };
    (0..8).map(count).collect()
}

#[test]
fn a_phone_lists_every_missed_word_or_scrolls_to_the_one_that_is_shown() {
    assert_eq!(ink_of_missed_words(4, Layout::Upright), ink_of_missed_words(4, Layout::Full));
    let shown = |layout| Vec::from_iter(ink_of_missed_words(60, layout).iter().map(|ink| ink[1]));
    assert_eq!(shown(Layout::Upright), shown(Layout::Full));
    assert!(!shown(Layout::Full).contains(&0));
}
