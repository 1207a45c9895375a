//! Today's game has somebody to beat.

use crate::prelude::*;
use crate::sprints::*;

/// The number in "Par is 120, which…"
fn par_on(tab: &Tab) -> u32 {
    let lines = tab.lines().join("\n");
    let (_, rest) = lines.split_once("Par is ").unwrap_or_else(|| panic!("no par in {lines}"));
    rest.split(',').next().unwrap().parse().unwrap()
}

fn todays_title(profile: &Profile) -> Tab {
    profile.open(&profile.overview()["daily"].text("link")[1..])
}

#[test]
fn every_days_game_has_a_par_that_is_the_same_for_everybody_and_a_card_with_pictures() {
    for game in CATALOGUE.games() {
        let [one, other] = [1, 2].map(Profile::numbered);
        [&one, &other].iter().for_each(|profile| profile.wait_for_day_of(game.id));
        let mut tab = todays_title(&one);
        let par = par_on(&tab);
        assert!(par > 0 && par == par_on(&todays_title(&other)), "{}", game.id);
        tab.choose("Play");
        assert!(par_on(&tab) == par && !tab.pictures().is_empty(), "{}", game.id);
        tab.choose("Start");
        assert_eq!(tab.caption(), format!("Par is {par}."));
    }
}

#[test]
fn pars_replay_waits_for_the_attempt_to_end_and_comes_to_that_score() {
    let profile = on_a_sprint_day();
    let (mut tab, title) = (profile.start_sprint("seed=daily"), todays_title(&profile));
    tab.wait(A_MOMENT);
    tab.type_line(&best_words(SPRINT_DAY)[0]);
    assert!(!title.offers("Watch par") && !todays_title(&profile).offers("Watch par"));

    tab.end_sprint();
    let (par, score) = (par_on(&title), tab.score());
    assert!(tab.shows(&format!("You were {} short of the par of {par}.", par - score)));
    assert!(tab.offers("Challenge a friend") && todays_title(&profile).offers("Watch par"));
    tab.choose("Watch par");
    let result = verified(&tab.recording().unwrap());
    assert!(result["score"] == par && result["completed"] == true);

    profile.open(&sprint_round(SPRINT_DAY, SPRINT_DAY));
    assert!(!todays_title(&profile).offers("Watch par"), "a contest is open on that board");
}

#[test]
fn the_days_result_is_a_picture_beside_par_with_nothing_of_the_board() {
    let (profile, words) = (on_a_sprint_day(), best_words(SPRINT_DAY));
    let mut tab = profile.start_sprint("seed=daily");
    tab.wait(A_MOMENT);
    words.iter().for_each(|word| tab.type_line(word));
    tab.end_sprint();
    let (score, par) = (tab.score(), par_on(&todays_title(&profile)));
    tab.choose("Share my result");
    let post = tab.post();
    let [_, _, own, bots, _] = post.lines().collect::<Vec<_>>()[..] else { panic!("{post}") };
    assert!(own.ends_with(&format!(" {score}")) && bots.ends_with(&format!("Par {par}")));
    let squares = |line: &str, square| line.matches(square).count();
    assert_eq!(squares(own, '🟩') + squares(own, '⬜'), 10);
    let (ours, theirs) = (squares(own, '🟩'), squares(bots, '🟦'));
    let (shorter, longer) = if score < par { (ours, theirs) } else { (theirs, ours) };
    assert_eq!((shorter as u32, longer), (10 * score.min(par) / score.max(par), 10));
    assert!(words.iter().all(|word| !post.contains(word)));

    let mut later = todays_title(&profile);
    later.choose("Share my result");
    assert_eq!(later.post(), post);
}
