//! Judging words, with the dictionary and without.

use crate::play::*;
use crate::shared::unpacked;

/// Player one enters a word of 4 letters, a non-word of 5 and a word of 6, and the review begins.
pub fn in_review(mode: &str, asset: Asset) -> Rig {
    let mut rig = start_with(mode, &[("minutes", "0")], SEED, asset);
    let (short, long) = (common(&rig, 4)[0], common(&rig, 6)[0]);
    for cells in [short.cells(), &NONSENSE, long.cells()] {
        enter_by_stick(&mut rig, 0, cells);
    }
    finish_round(&mut rig);
    rig
}

#[test]
fn in_versus_the_players_decide_and_either_stick_will_do() {
    let mut rig = in_review("versus", ready());
    for (seat, button, score) in
        [(1, Button::Right, 0), (0, Button::Left, 4), (1, Button::Left, 10)]
    {
        rig.wait(600);
        press(&mut rig, seat, button);
        assert_eq!(rig.status().score, score);
    }
    assert_eq!(stage(&rig), "result");
}

#[test]
fn a_friend_who_answers_a_moment_later_does_not_judge_the_next_word() {
    let mut rig = in_review("versus", ready());
    press(&mut rig, 0, Button::Left);
    rig.wait(8);
    press(&mut rig, 1, Button::Left);
    assert_eq!(rig.status().score, 2);
}

#[test]
fn down_and_fire_take_the_dictionarys_opinion_on_the_rest() {
    let mut rig = in_review("versus", ready());
    rig.tap(Button::Down);
    heard(&mut rig);
    rig.tap(Button::Fire);
    assert_eq!((stage(&rig).as_str(), rig.status().score), ("result", 8));
    assert_eq!(rig.effects.speech.len(), 1, "only the result is announced");
}

#[test]
fn alone_the_dictionary_decides_unless_paused_or_overruled() {
    let mut rig = in_review("solo", ready());
    wait_for(&mut rig, "result");
    assert_eq!(rig.status().score, 8);

    let mut rig = in_review("solo", ready());
    rig.wait(160);
    rig.tap(Button::Fire);
    rig.wait(1000);
    rig.tap(Button::Left);
    rig.wait(1000);
    assert_eq!(rig.status().score, 6);
    rig.tap(Button::Fire);
    wait_for(&mut rig, "result");
    assert_eq!(rig.status().score, 12);
}

#[test]
fn either_fire_pauses_the_repeats() {
    for seat in 0..2 {
        let mut rig = start("versus");
        (0..2).for_each(|_| enter_by_stick(&mut rig, 0, &NONSENSE));
        finish_round(&mut rig);
        press(&mut rig, seat, Button::Fire);
        rig.wait(500);
        assert_eq!(words(&rig, 0).len(), 2);
        press(&mut rig, 1 - seat, Button::Fire);
        rig.wait(75);
        assert_eq!(words(&rig, 0).len(), 1);
    }
}

#[test]
fn without_a_dictionary_the_players_judge() {
    for mode in ["solo", "versus"] {
        let mut rig = in_review(mode, Asset::Failed);
        act(&mut rig, Key::TakeRest);
        rig.wait(1000);
        let rest = rig.run.actions().into_iter().find(|it| it.id == Key::TakeRest as u8);
        assert_eq!((rig.status().score, rest.unwrap().enabled), (0, false));
        for key in [Key::Accept, Key::Accept, Key::Reject, Key::Next] {
            click_key(&mut rig, key);
        }
        assert_eq!((rig.status().score, rig.status().level), (6, 2));
    }
}

#[test]
fn a_dictionary_that_arrives_mid_review_takes_over() {
    let mut rig = in_review("solo", Asset::Loading);
    rig.wait(30);
    assert_eq!(rig.run.rest(&rig.stage), Rest::UntilInput);
    rig.restage(|stage| stage.asset = ready());
    assert_ne!(rig.run.rest(&rig.stage), Rest::UntilInput);
    wait_for(&mut rig, "result");
    assert_eq!(rig.status().score, 8);
}

#[test]
fn a_game_saved_mid_review_resumes_there_even_without_the_dictionary() {
    let mut rig = in_review("versus", ready());
    rig.tap(Button::Left);
    rig.stage.asset = Asset::Failed;
    let mut resumed = rig.resumed();
    assert_eq!(state(&resumed).phase, Phase::Judging(Slot { player: 0, index: 1 }));
    resumed.tap(Button::Right);
    resumed.tap(Button::Left);
    assert_eq!(resumed.status().score, 8);
}

#[test]
fn missed_words_are_the_longest_common_ones_that_nobody_entered() {
    let kinds = unpacked(FILE);
    for seed in 0..6 {
        let mut rig = start_with("versus", &[], seed, ready());
        let best: Vec<_> = (3..=10).rev().flat_map(|length| common(&rig, length)).collect();
        enter_by_stick(&mut rig, 0, best[0].cells());
        enter_by_stick(&mut rig, 1, best[2].cells());
        finish_round(&mut rig);
        heard(&mut rig);
        act(&mut rig, Key::TakeRest);
        for path in best[1..2].iter().chain(&best[3..12]) {
            let word = spell(&rig, path);
            assert_eq!(kinds[&word], Kind::Common);
            assert!(heard(&mut rig).contains(&format!("Nobody found {word},")));
            rig.tap(Button::Down);
        }
    }
}

#[test]
fn the_actions_at_hand_are_those_that_apply() {
    let at_hand = |rig: &Rig| -> Vec<_> {
        rig.run.actions().iter().filter(|it| it.at_hand).map(|it| it.name).collect()
    };
    assert_eq!(at_hand(&start("computer")), ["Done", "Read the board"]);
    assert_eq!(at_hand(&start("versus")), ["Player 1 done", "Player 2 done", "Read the board"]);
    let mut rig = in_review("solo", ready());
    assert_eq!(at_hand(&rig), ["Accept", "Dictionary decides the rest", "Reject"]);
    wait_for(&mut rig, "result");
    assert_eq!(at_hand(&rig), ["Next missed word", "Next turn", "Read the board"]);
}
