//! Challenges, taking turns and today's game.

use crate::prelude::*;

fn challenge(bot_ticks: u32) -> (String, u32) {
    let mut tab = Profile::new().take_over(1, &columns_after(77, bot_ticks));
    tab.lose_as("ANN");
    tab.choose("Challenge a friend");
    (tab.link().unwrap(), tab.score())
}

#[test]
fn a_friend_gets_the_same_game_sees_the_target_and_is_told_who_won() {
    let (link, score) = challenge(1500);
    let (target, friend) = (format!("To beat: {score}, by ANN"), Profile::numbered(2));
    let mut tab = friend.open(&link);
    assert!(tab.shows(&target));
    tab.play();
    tab.make_a_move();

    let mut tab = friend.open(&link);
    tab.choose("Resume saved game");
    assert_eq!((tab.snapshot().number("seed"), tab.caption()), (77, target.as_str()));
    tab.lose_as("BOB");
    assert!(tab.shows(&format!("ANN wins, {score} against")));
    tab.choose("Play again");
    assert_eq!((tab.snapshot().number("seed"), tab.caption()), (77, target.as_str()));
}

#[test]
fn the_verdict_goes_by_rank_so_the_quicker_walk_wins() {
    let run = resumed(&pinned("maze-generated"));
    for (time, verdict) in [(600, "You win"), (541, "A draw"), (500, "ANN wins")] {
        let save = format!("0~0~challenge.{time}.0_{time}.ANN~{}", run.recording().to_text());
        let mut tab = Profile::new().open(&format!("game=maze&continue=1&resume={save}"));
        tab.wait_until("the end", |tab| !tab.heading().is_empty());
        assert!(tab.shows(verdict), "{:?}", tab.lines());
    }
}

#[test]
fn a_challenge_does_not_attach_itself_to_a_save_of_another_mode() {
    let profile = Profile::new();
    profile.take_over(1, &played_to(&pinned("batball-classic"), 900));
    let mut tab = profile
        .open(&format!("challenge={}", sealed('c', 1, "batball.1.arcade..5.challenge.84.-84.ANN")));
    tab.follow(&["More", "Saved games", "Classic"]);
    tab.press("Escape");
    assert!(!tab.shows("A challenge!") || tab.snapshot().text("mode") == "arcade");
}

#[test]
fn two_players_take_turns_on_one_seed_and_both_enter_the_table() {
    let mut tab = Profile::new().open("game=columns");
    tab.follow(&["More", "Take turns"]);
    tab.type_line("ANN");
    tab.type_line("BOB");
    assert_says(tab.heading(), "ANN’s turn");
    tab.choose("Start");
    tab.score_and_lose_as("");
    assert_eq!(tab.cursor(), "BOB’s turn");
    tab.follow(&["BOB’s turn", "Start"]);
    assert_says(tab.caption(), "BOB’s turn. To beat:");
    tab.score_and_lose_as("");
    let ends = tab.events("arcade-end");
    assert_eq!(ends[0].number("seed"), ends[1].number("seed"));
    assert!(tab.shows("A draw") && tab.shows("1. ANN") && tab.shows("2. BOB"));
}

#[test]
fn only_the_four_one_player_games_offer_turns() {
    for game in CATALOGUE.games() {
        let mut tab = Profile::new().open(&format!("game={}", game.id));
        tab.choose("More");
        assert_eq!(tab.shows("Take turns"), game.id != "scramble");
    }
}

#[test]
fn todays_seed_is_the_date_when_the_game_starts() {
    let mut tab = Profile::new().open("game=columns&seed=daily");
    assert_eq!(tab.snapshot().number("seed"), TODAY);
    tab.profile.disk().time_ms += DAY_MS / 2;
    tab.play();
    assert_eq!(tab.snapshot().number("seed"), TODAY + 1);
}

#[test]
fn todays_best_only_rises_and_is_gone_tomorrow() {
    let (profile, mut best) = (Profile::new(), 0);
    profile.take_over(9, &columns_after(1, 4000)).lose();
    for (id, ticks) in [(1, 900), (2, 2700), (3, 1800)] {
        let mut tab = profile.take_over(id, &columns_after(TODAY, ticks));
        tab.lose();
        best = best.max(tab.score());
        assert!(
            profile.open("game=columns&seed=daily").shows(&format!("Your best on it is {best}."))
        );
    }
    profile.disk().time_ms += DAY_MS;
    assert!(!profile.open("game=columns&seed=daily").shows("Your best"));
}

#[test]
fn a_streak_counts_days_in_a_row_even_past_midnight_and_a_months_end() {
    let profile = Profile::new();
    let streak = || profile.overview().field("daily").number("streak");
    profile.disk().time_ms -= 2 * DAY_MS;
    for day in 1..=3 {
        assert_eq!(streak(), day - 1);
        let mut tab = profile.start("game=columns&seed=daily");
        profile.disk().time_ms += DAY_MS;
        tab.lose();
    }
    assert_eq!(streak(), 3);
    profile.disk().time_ms += DAY_MS;
    assert_eq!(streak(), 0);
}

#[test]
fn every_game_has_its_day_and_its_link_opens() {
    let profile = Profile::new();
    let mut games: Vec<String> = Vec::new();
    for _ in CATALOGUE.games() {
        let mut tab = profile.open(&profile.overview().field("daily").text("link")[1..]);
        assert!(tab.shows("Today’s game"));
        assert!(!games.contains(&tab.heading().into()));
        games.push(tab.heading().into());
        assert_eq!(tab.phase(), "title");
        profile.disk().time_ms += DAY_MS;
    }
}
