//! What is said and kept when a game ends.

use crate::prelude::*;

#[test]
fn every_mode_asks_for_a_name_and_puts_its_verified_result_in_the_table() {
    // Neither a lost duel nor a maze of one's own enters a table.
    let has_table = |name: &str| !["columns-duel", "maze-custom"].contains(&name);
    for (name, text) in fixtures::recordings().into_iter().filter(|it| has_table(&it.0)) {
        let mut tab = Profile::new().finish_pinned(1, &name);
        assert!(
            tab.shows("Your score") && tab.cursor().ends_with(" name"),
            "{name}: {:?}",
            tab.lines()
        );
        tab.type_line("CAZ");
        let (scores, result) = (tab.scores(), verified(&text));
        let [row] = scores.list() else { panic!("{name} should have one row: {scores}") };
        assert_eq!(row["name"], "CAZ", "{name}");
        for field in ["mode", "table", "score", "refereed", "completed"] {
            assert_eq!(row[field], result[field], "{name}");
        }
    }
}

#[test]
fn a_match_of_scramble_names_its_winner_and_can_be_played_again() {
    let mut tab = Profile::new().finish_pinned(1, "scramble-versus");
    assert_says(&tab.heading().to_lowercase(), "player 1 wins");
    tab.type_line("BAZ");
    tab.choose("Play again");
    assert_eq!((tab.phase(), tab.snapshot().text("mode")), ("playing".into(), "versus"));

    let mut tab = Profile::new().open("game=scramble&mode=computer&strength=3&target=25&seed=5");
    tab.play();
    tab.wait_until("the result", |tab| tab.detail("stage") == "result");
    tab.wait(A_MOMENT);
    tab.press("Enter");
    tab.wait_until("the end", |tab| !tab.heading().is_empty());
    assert_says(&tab.heading().to_lowercase(), "computer wins");
}

#[test]
fn a_quest_tells_of_its_lamp_first_and_ends_where_the_oil_runs_out() {
    let mut tab = Profile::new().open("game=maze&mode=quest&seed=1");
    tab.choose("Play");
    assert!(tab.shows("Every step burns oil"));
    tab.choose("Start");
    tab.wait_until("the dark", |tab| {
        tab.press("Digit0");
        !tab.heading().is_empty()
    });
    assert_says(tab.heading(), "Lost in the dark on floor 1");
}

#[test]
fn the_replay_of_a_game_just_ended_comes_to_the_same_end() {
    let mut tab = Profile::new().finish_pinned(1, "columns-classic");
    let end = tab.snapshot();
    tab.type_line("SAM");
    tab.choose("Watch the replay");
    assert_eq!((tab.phase().as_str(), tab.score()), ("replay", 0));
    tab.wait_until("the replay's end", |tab| tab.heading() == "End of the replay");
    for field in ["tick", "score", "level", "detail"] {
        assert_eq!(tab.snapshot()[field], end[field]);
    }
}

#[test]
fn a_short_games_challenge_is_a_short_link_and_whoever_beats_it_is_told_both_scores() {
    let mut setter = Profile::new().start("game=batball&seed=7");
    setter.press("Space");
    setter.wait_until("a score", |tab| tab.score() > 0);
    setter.follow(&["Menu", "Finish and record the score", "Yes"]);
    setter.wait_until("the end", |tab| tab.shows("Your name"));
    setter.wait(A_MOMENT);
    setter.type_line("RICK");
    setter.choose("Challenge a friend");
    let (link, target) = (setter.link().unwrap(), setter.score());
    assert!(link.len() < 100, "{link}");

    let mut friend = Profile::numbered(2).open(&link);
    friend.play();
    friend.wait_until("the end", |tab| {
        tab.press("Space");
        tab.phase() == "over"
    });
    friend.wait_until("the verdict", |tab| !tab.heading().is_empty());
    let verdict = format!("You win, {} against {target}!", friend.score());
    assert!(friend.shows(&verdict), "{:?}", friend.lines());
}

#[test]
fn of_two_who_take_turns_the_higher_score_wins_and_heads_the_table() {
    let mut tab = Profile::new().open("game=batball");
    tab.follow(&["More", "Take turns"]);
    for (question, name) in [("Who goes first?", "ANN"), ("Who goes second?", "BOB")] {
        assert_eq!(tab.heading(), question);
        tab.type_line(name);
    }
    let play_past = |tab: &mut Tab, target| {
        tab.choose("Start");
        tab.wait_until("a higher score", |tab| {
            tab.press("Space");
            tab.score() > target
        });
        tab.follow(&["Menu", "Finish and record the score", "Yes"]);
        tab.wait_until("the end", |tab| !tab.heading().is_empty());
        tab.wait(A_MOMENT);
        tab.score()
    };
    let first = play_past(&mut tab, 0);
    tab.choose("BOB’s turn");
    assert_says(tab.heading(), &format!("To beat: {first}, by ANN"));
    let second = play_past(&mut tab, first);
    assert!(tab.shows(&format!("BOB wins, {second} against {first}!")), "{:?}", tab.lines());
    assert_eq!(tab.table(), [("BOB".into(), second), ("ANN".into(), first)]);
}

#[test]
fn a_rewind_from_the_end_says_that_it_was_practice_and_leaves_the_table_alone() {
    let mut tab = Profile::new().take_over(1, &columns_after(1, 1500));
    tab.lose_as("ANN");
    let table = tab.scores();
    tab.follow(&["Practice", "Practise from here"]);
    tab.lose();
    assert!(tab.shows("That was practice"), "{:?}", tab.lines());
    assert_eq!(tab.scores(), table);
}
