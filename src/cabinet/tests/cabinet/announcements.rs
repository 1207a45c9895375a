//! What a screen reader is told as a game goes on.

use crate::prelude::*;

/// What has been said since this was last asked.
fn heard(tab: &mut Tab) -> String {
    std::mem::take(&mut tab.speech).join(". ")
}

#[test]
fn a_sprint_tells_the_board_each_words_fate_and_what_was_missed_through_a_reload() {
    let profile = Profile::new();
    let mut tab = profile.open("game=scramble&mode=sprint&minutes=2&seed=1985");
    tab.follow(&["Play", "Start"]);
    tab.wait(A_MOMENT);
    let (first_row, total) = (tab.detail("grid")[0].clone(), tab.detail("findable"));
    let first_row = first_row.as_str().unwrap();
    assert_says(&heard(&mut tab).replace(' ', ""), &format!("Row1:{first_row}"));

    tab.type_line("PREDICT");
    assert_says(&heard(&mut tab), "PREDICT, 9 points. Score 9. You need 25 more for bronze");
    tab.type_line(first_row);
    assert_says(&heard(&mut tab), &format!("{first_row} is not in the dictionary. 2 seconds lost"));
    tab.lose_focus();

    let mut tab = profile.resume("scramble");
    tab.wait(A_MOMENT);
    assert_says(&heard(&mut tab), "Found PREDICT");
    tab.type_line("PREDICT");
    assert_says(&heard(&mut tab), "PREDICT, already found");
    tab.wait_until("time to run out", |tab| tab.detail("stage") == "result");
    let result = heard(&mut tab);
    assert_says(&result, &format!("You found 1 of {total}. Score 9"));
    assert_says(&result, "You missed ");
}

#[test]
fn batball_tells_of_a_miss() {
    let mut tab = Profile::new().start("game=batball&mode=classic&seed=1");
    tab.key_down("KeyZ", false);
    tab.press("Space");
    tab.wait_until("a miss", |tab| tab.detail("misses") == 1);
    assert_says(&heard(&mut tab), "misses 1");
}
