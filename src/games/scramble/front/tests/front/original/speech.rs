//! Playing by ear.

use crate::play::*;

#[test]
fn a_match_can_be_won_from_announcements_alone() {
    let mut rig = start("solo");
    act(&mut rig, Key::Read);
    let board = heard(&mut rig);
    assert!(board.starts_with("Turn 1. You 0, playing to 25. Row 1: "), "{board}");
    let rows = board.split("Row ").skip(1).flat_map(|row| row[3..12].bytes().step_by(2));
    let grid = Grid(rows.collect::<Vec<_>>().try_into().unwrap());
    rig.tap(Button::Left);
    assert_eq!(heard(&mut rig), format!("{}, row 3, column 2", char::from(grid.letter(11))));

    let found = solve(FILE, &grid);
    let paths: Vec<_> = found.iter().map(|it| it.path).filter(|it| it.len() == 6).take(5).collect();
    for path in &paths {
        let word = grid.spell(path);
        mark_by_stick(&mut rig, 0, path.cells());
        let spelt: Vec<_> = word.chars().map(String::from).collect();
        assert!(heard(&mut rig).ends_with(&format!("Marked {}", spelt.join(" "))));
        rig.tap(Button::Fire);
        assert_eq!(heard(&mut rig), format!("Entered {word}"));
    }
    finish_round(&mut rig);
    assert!(heard(&mut rig).contains("Done key | You: done | The turn is over"));
    wait_for(&mut rig, "result");
    let review = heard(&mut rig);
    assert!(review.starts_with(&format!("{} accepted, 6 points. You 6 | ", grid.spell(&paths[0]))));
    assert!(review.ends_with("You win in turn 1. Fire to finish"), "{review}");
    rig.tap(Button::Fire);
    assert!(rig.run.is_over());
}

#[test]
fn each_word_put_to_the_players_is_read_with_the_dictionarys_opinion() {
    let mut rig = crate::original::review::in_review("versus", ready());
    let all = words(&rig, 0);
    assert!(heard(&mut rig).ends_with(&format!("Player 1: {}, in the dictionary", all[0])));
    rig.tap(Button::Right);
    let expected = format!("{} rejected | Player 1: {}, not in the dictionary", all[0], all[1]);
    assert_eq!(heard(&mut rig), expected);
    assert!(rig.resumed().run.describe().contains(&all[1]));
}

#[test]
fn the_clock_speaks_only_as_time_runs_short() {
    let mut rig = start_with("solo", &[], SEED, ready());
    rig.wait(3 * 3600 - 1);
    assert_eq!(heard(&mut rig), "60 seconds left | 30 seconds left | 10 seconds left");
}
