//! A member's side of a forum's round.

use crate::prelude::*;
use formats::date::Day;
use formats::entry::Entry;
use formats::recording::Recording;
use formats::round::Round;

fn round_named(name: &str) -> String {
    let setup = Setup::new(CATALOGUE.find("columns").unwrap(), 7);
    format!("round={}", Round::new(setup, name, Day::from_number(TODAY + 13)).unwrap().to_text())
}

fn play(tab: &mut Tab, first_key: &str) -> u32 {
    tab.start("").unwrap();
    tab.press(first_key);
    tab.lose();
    tab.wait(A_MOMENT);
    tab.score()
}

#[test]
fn the_title_the_bar_and_the_end_name_the_round_and_its_last_day() {
    let (profile, words) = (Profile::new(), "Winter Cup, until 2026-03-14");
    let mut tab = profile.open(&round_named("Winter Cup"));
    assert!(tab.shows(words) && tab.caption() == words && !tab.offers("Other modes"));
    play(&mut tab, "ArrowLeft");
    assert!(tab.shows(words) && tab.caption() == words);
    profile.disk().time_ms += 14 * DAY_MS;
    let mut tab = profile.open(&round_named("Winter Cup"));
    assert!(tab.shows("which ended on 2026-03-14") && tab.shows("You can still play it."));
    tab.play();
    assert_eq!(tab.phase(), "playing");
}

#[test]
fn a_member_cannot_drift_off_the_seed() {
    let profile = Profile::new();
    let mut tab = profile.open(&round_named("Cup"));
    tab.start("game=maze&seed=1").unwrap();
    tab.make_a_move();
    let is_the_round =
        |tab: &mut Tab| tab.snapshot()["seed"] == 7 && tab.caption().starts_with("Cup");
    assert!(is_the_round(&mut tab));
    tab.follow(&["Menu", "New game", "Yes"]);
    assert!(is_the_round(&mut tab));
    tab.follow(&["Menu", "All games", "Columns"]);
    assert!(is_the_round(&mut tab));
    let mut elsewhere = profile.resume("columns");
    elsewhere.lose();
    elsewhere.wait(A_MOMENT);
    elsewhere.choose("Play again");
    assert!(is_the_round(&mut elsewhere));
}

#[test]
fn the_entry_is_the_best_finished_game_kept_apart_from_other_scores() {
    let profile = Profile::new();
    let mut tab = profile.open(&round_named("Cup"));
    assert_eq!(tab.entry("Ann"), Ok(None));
    let best = ["KeyL", "ArrowUp", "ArrowLeft"].map(|key| play(&mut tab, key)).into_iter().max();
    assert_eq!((tab.table().len(), tab.events("arcade-end").len()), (0, 3));
    assert_says(&tab.entry(" ").unwrap_err(), "1 to 20 characters");

    let moved = import(&Profile::new(), export(&profile).as_bytes()).profile;
    let post = moved.open(&round_named("Cup")).entry("Zoë").unwrap().unwrap();
    let [line, sealed] = post.lines().collect::<Vec<_>>()[..] else { panic!("{post}") };
    assert_eq!(line, format!("Cup: Zoë scored {} in Columns", best.unwrap()));
    let recording = Entry::parse(CATALOGUE, sealed).unwrap().recording().to_text();
    assert_eq!(Some(verified(&recording).number("score")), best);
    assert_says(Profile::new().open(&format!("entry={sealed}")).caption(), "Zoë’s game in Cup");
    assert_eq!(moved.open(&round_named("Another")).entry("Zoë"), Ok(None));
}

#[test]
fn names_stay_text_in_each_form_of_post() {
    let mut tab = Profile::new().open(&round_named("[b]Cup[/b]"));
    play(&mut tab, "ArrowLeft");
    tab.choose("Copy my entry");
    tab.type_line("");
    assert_says(tab.message(), "needs a name");
    tab.type_line("*[url]<i>_");
    let seen = |tab: &mut Tab| tab.post().replace('\u{2060}', "");
    assert!(seen(&mut tab).starts_with("[b]［b］Cup［/b］[/b]: *［url］＜i>_ scored"));
    assert!(tab.post().ends_with("\n[/code]"));
    tab.choose("The forum");
    assert!(seen(&mut tab).starts_with(r"**\[b\]Cup\[/b\]**: \*\[url\]\<i\>\_ scored"));
    assert!(tab.post().ends_with("\n```") && tab.offers("Save as a file"));
}

#[test]
fn an_entry_suits_the_forum_that_the_rounds_link_named_though_the_member_came_back_by_a_save() {
    let profile = Profile::new();
    let mut tab = profile.open(&format!("{}.discord", round_named("Cup")));
    tab.start("").unwrap();
    tab.make_a_move();
    tab.choose("Menu");
    let mut tab = profile.resume("columns");
    tab.lose();
    tab.wait(A_MOMENT);
    tab.choose("Copy my entry");
    tab.type_line("Ann");
    assert!(tab.post().starts_with("**Cup**: Ann scored") && tab.post().ends_with("\n```"));
}

#[test]
fn an_entry_that_its_forum_would_refuse_is_offered_as_a_file() {
    let game = Recording::parse(CATALOGUE, &fixtures::recording("batball-arcade")).unwrap();
    let (profile, round) = (Profile::new(), Round::new(game.setup.clone(), "Cup", None).unwrap());
    let best = sealed('s', 2, &format!("9.-9.~{}", game.to_text()));
    profile.disk().items.insert(format!("type-in-arcade:round:{}", round.id()), best);
    let mut tab = profile.open(&format!("round={}.discord", round.to_text()));
    tab.choose("Copy my entry");
    tab.type_line("Ann");
    assert!(tab.shows("too long for a post") && tab.offers("Save as a file"));
    assert!(tab.post().ends_with("attached file."));
    tab.choose("The forum");
    assert!(tab.post().ends_with("\n```"));
}

#[test]
fn a_damaged_round_says_so() {
    let link = round_named("Cup");
    assert_says(Profile::new().open(&link[..link.len() - 3]).message(), "contest is cut short");
}

#[test]
fn the_picture_shows_a_members_best_in_the_contest() {
    let picture_after = |has_played: bool| {
        let profile = Profile::new();
        let mut tab = profile.open(&round_named("Cup"));
        if has_played {
            tab.play();
            tab.score_and_lose_as("ANN");
            assert_eq!(profile.records("score:").len(), 0);
        }
        tab.start("").unwrap();
        assert!(tab.canvas_is_true());
        tab.canvas
    };
    assert!(picture_after(true) != picture_after(false));
}
