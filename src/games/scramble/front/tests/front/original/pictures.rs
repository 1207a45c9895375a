//! Golden pictures of every screen, in both layouts.

use crate::play::*;

pub fn in_both_layouts(rig: &mut Rig, name: &str) {
    for (layout, suffix) in [(Layout::Upright, "-upright"), (Layout::Full, "")] {
        rig.restage(|stage| stage.layout = layout);
        rig.assert_golden(&format!("{name}{suffix}"));
    }
}

/// The bot plays until player one has `count` words and `letters` marks.
fn midway(mode: &str, count: usize, letters: usize) -> Rig {
    let mut rig = start_with(mode, &[], SEED, ready());
    while words(&rig, 0).len() < count || marked(&rig, 0).len() < letters {
        assert!(!rig.run.is_over());
        rig.bot(10);
    }
    rig
}

#[test]
fn title() {
    let mut rig = midway("solo", 0, 4);
    rig.assert_golden_title("title", u32::MAX);
    rig.assert_golden_title("title-sliding", 52);
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden_title("title-upright", u32::MAX);
}

#[test]
fn finding() {
    let mut rig = midway("versus", 6, 6);
    rig.assert_golden("play");
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden("versus-upright");
    let mut rig = midway("solo", 6, 6);
    rig.assert_golden("solo");
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden("play-upright");

    let mut rig = start_with("computer", &[], SEED, ready());
    while marked(&rig, 1).len() < 3 {
        rig.wait(10);
    }
    walk(&mut rig, 0, Point::new(2, 5));
    in_both_layouts(&mut rig, "computer");
}

#[test]
fn review_and_result() {
    let mut rig = start("versus");
    let found = [5, 7, 4, 6, 8].map(|length| common(&rig, length)[0]);
    for cells in [found[0].cells(), &[5, 6, 7], found[1].cells(), &NONSENSE] {
        enter_by_stick(&mut rig, 0, cells);
    }
    for path in &found {
        enter_by_stick(&mut rig, 1, path.cells());
    }
    enter_by_stick(&mut rig, 1, found[0].cells());
    finish_round(&mut rig);
    rig.assert_golden("repeat");
    rig.wait(75);
    [Button::Left, Button::Right, Button::Left].into_iter().for_each(|button| rig.tap(button));
    in_both_layouts(&mut rig, "review");
    act(&mut rig, Key::TakeRest);
    in_both_layouts(&mut rig, "result");
}

#[test]
fn a_pause_hides_the_letters_and_the_words() {
    for layout in [Layout::Full, Layout::Upright] {
        let [mut one, mut other] = [1, 2].map(|seed| {
            let mut rig = start_with("solo", &[], seed, ready());
            enter_by_stick(&mut rig, 0, &NONSENSE);
            mark_by_stick(&mut rig, 0, &[5, 6]);
            rig.wait(30);
            rig.restage(|stage| stage.layout = layout);
            rig
        });
        assert!(one.look() != other.look());
        for rig in [&mut one, &mut other] {
            rig.restage(|stage| stage.scene = Scene::Paused);
        }
        assert!(one.look() == other.look());
    }
}

#[test]
fn letters_turn_up_one_by_one_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut rig = start("solo");
        rig.restage(|stage| stage.reduced_motion = reduced_motion);
        let first = rig.look().clone();
        rig.wait(30);
        assert_eq!(first == *rig.look(), reduced_motion);
    }
}

#[test]
fn the_computers_letters_are_hidden_until_the_review() {
    let [one, other] = [1, 2].map(|seed| {
        let mut rig = start_with("computer", &[], seed, ready());
        rig.wait(30);
        let [own, computers] = Plan::of(&state(&rig), &rig.stage).boards.map(Option::unwrap);
        let finding = [own, computers].map(|board| rig.pixels(board.rect));
        finish_round(&mut rig);
        (finding, rig.pixels(computers.rect))
    });
    assert!(one.0[0] != other.0[0] && one.0[1] == other.0[1] && one.1 != other.1);
}
