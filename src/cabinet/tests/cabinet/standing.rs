//! No button gives an edge, and none takes a claim away unasked.

use crate::prelude::*;
use crate::sprints::*;

/// The day's first attempt, paused with one word found.
fn attempting() -> Tab {
    let mut tab = on_a_sprint_day().start_sprint("seed=daily");
    tab.wait(A_MOMENT);
    tab.type_line(&best_words(SPRINT_DAY)[0]);
    tab.lose_focus();
    tab
}

fn today(profile: &Profile) -> Value {
    profile.overview()["daily"]["calendar"].list().last().unwrap().clone()
}

#[track_caller]
fn assert_goes_on_only_as_practice(tab: &mut Tab) {
    assert_eq!((tab.heading(), &*tab.cursor()), ("Go on as practice?", "No"));
    tab.choose("Yes");
    assert!(tab.is_practice() && tab.phase() == "playing");
}

#[test]
fn looking_ahead_asks_first_and_makes_the_game_practice_in_every_tab() {
    let mut tab = attempting();
    let (profile, score) = (tab.profile.clone(), tab.score());
    let mut other = profile.resume("scramble");
    other.lose_focus();
    tab.follow(&["Practice", "Practise from here"]);
    assert!(tab.shows("becomes practice too") && tab.shows("ends your first attempt"));
    tab.choose("No");
    assert_eq!(today(&profile)["unfinished"], true);
    tab.follow(&["Practise from here", "Yes"]);
    tab.end_sprint();
    other.choose("Resume");
    assert!(other.is_practice() && profile.resume("scramble").is_practice());
    assert_eq!(today(&profile)["score"], score.to_string());
    assert!(today(&profile)["medal"].is_null());
}

#[test]
fn taking_over_a_link_to_an_unfinished_game_is_looking_ahead_too() {
    let (profile, run) = (Profile::new(), columns_after(1, 900));
    profile.take_over(1, &run);
    let mut tab = profile.open(&format!("replay={}", run.recording().to_text()));
    tab.follow(&["Menu", "Practise from here", "Yes, as practice"]);
    assert!(profile.open("game=columns&continue=1").is_practice());
}

#[test]
fn practising_a_friends_replay_of_todays_game_gives_up_its_medal() {
    let replay = attempting().recording().unwrap();
    let mut tab = on_a_sprint_day().open(&format!("replay={replay}"));
    tab.follow(&["Menu", "Practise from here"]);
    assert!(tab.shows("You have not yet played today’s game."));
    tab.choose("Yes");
    assert_eq!(today(&tab.profile)["score"], "0");
}

#[test]
fn a_race_on_an_open_rounds_deal_says_first_that_it_is_outside_it() {
    let mut tab = Profile::new().start_sprint("seed=7");
    tab.visit(&sprint_round(7, TODAY));
    tab.follow(&["Play", "Start"]);
    tab.end_sprint();
    tab.follow(&["Watch the replay", "Menu", "Play it as a challenge"]);
    assert!(tab.shows("This game will not count for Cup."));
    tab.follow(&["Go to the contest", "Play"]);
    assert!(tab.phase() == "playing" && tab.caption().starts_with("Cup"));
}

#[test]
fn a_game_lost_in_its_own_tab_is_practice_in_the_first_whether_or_not_they_share_storage() {
    for is_shared in [true, false] {
        let mut tab = Profile::new().take_over(1, &columns_after(1, 900));
        tab.choose("Open in its own tab");
        let there = if is_shared { tab.profile.clone() } else { Profile::numbered(2) };
        let mut own = there.open(&tab.opened_tab());
        own.lose_as("ANN");
        assert_eq!(own.table().len(), 1);
        tab.choose("Resume");
        tab.follow(&["No", "Open in its own tab"]);
        assert!(Profile::numbered(3).open(&tab.opened_tab()).is_practice());
        tab.choose("Resume");
        assert_goes_on_only_as_practice(&mut tab);
    }
}

#[test]
fn time_spent_in_another_tab_is_not_given_back_though_no_move_was_made() {
    let mut tab = Profile::new().start_sprint("seed=7");
    tab.choose("Open in its own tab");
    let mut own = tab.profile.clone().open(&tab.opened_tab());
    own.wait(1000);
    own.lose_focus();
    tab.choose("Resume");
    assert!(tab.tick() == own.tick() && tab.tick() > 800 && !tab.is_practice());
}

#[test]
fn a_backup_of_a_moment_that_was_played_past_does_not_count() {
    let profile = Profile::new();
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    let backup = export(&profile);
    tab.make_a_move();
    tab.follow(&["Menu", "Leave to the title", "More", "Saved games", "Delete", "Yes"]);
    let mut importer = import(&profile, backup.as_bytes());
    importer.follow(&["A saved game of Columns", "Done"]);
    let mut brought_back = profile.open("game=columns&continue=1");
    assert_eq!(brought_back.heading(), "Go on as practice?");
    brought_back.choose("No");

    let old = columns_after(1, 900).recording().to_text();
    assert_goes_on_only_as_practice(
        &mut profile.open(&format!("game=columns&continue=1&resume=0~0~none~{old}")),
    );
}

#[test]
fn a_backup_tells_this_browser_what_another_has_played_past() {
    for finishes in [true, false] {
        let [mut here, mut there] =
            [1, 2].map(|it| Profile::numbered(it).take_over(1, &columns_after(1, 900)));
        here.wait(A_MOMENT);
        here.press("KeyL");
        here.lose_focus();
        there.wait(A_MOMENT + 40);
        there.press("KeyL");
        if finishes {
            there.lose()
        } else {
            there.lose_focus()
        }
        let mut tab = import(&here.profile, export(&there.profile).as_bytes());
        tab.follow(&["Back", "Saved games"]);
        assert_eq!(tab.lines().iter().filter(|it| it.starts_with("Practice")).count(), 1);
        here.choose("Resume");
        assert_eq!(here.heading() == "Go on as practice?", finishes);
    }
}

#[test]
fn a_save_that_may_be_of_a_finished_game_is_listed_and_comes_back_as_practice() {
    let (profile, game) = (Profile::new(), pinned("columns-classic"));
    let mut tab = profile.take_over(1, &played_to(&game, 600));
    let backup = export(&profile);
    tab.lose_as("ANN");
    assert!(!import(&profile, backup.as_bytes()).shows("A saved game"), "the replay proves it");

    // With the replay gone, nothing shows that the save did not go another way.
    profile.disk().items.retain(|key, _| !key.contains(":score:"));
    let mut importer = import(&profile, backup.as_bytes());
    assert_eq!(profile.saved_games().len(), 0);
    importer.choose("A saved game of Columns");
    let mut resumed = profile.resume("columns");
    assert!(resumed.is_practice() && resumed.tick() == 600);
    assert!(!import(&profile, backup.as_bytes()).shows("A saved game"), "it is here already");
}

#[test]
fn an_import_ends_a_first_attempt_unasked_only_if_it_is_that_attempts_own_end() {
    for is_same_run in [true, false] {
        let here = attempting().profile;
        let there = Profile::numbered(2);
        there.disk().time_ms = here.disk().time_ms;
        let mut tab = if is_same_run {
            import(&there, export(&here).as_bytes());
            there.resume("scramble")
        } else {
            there.start_sprint("seed=daily")
        };
        tab.end_sprint();
        // Holding a copy of our unfinished save does not make its attempt ours.
        import(&there, export(&here).as_bytes());
        let mut importer = import(&here, export(&there).as_bytes());
        assert_eq!(today(&here)["unfinished"], !is_same_run);
        if !is_same_run {
            assert!(importer.shows("would end your own first attempt"));
            importer.choose("Its result");
        }
        assert_eq!(today(&here)["score"], tab.score().to_string());
    }
}

#[test]
fn a_save_left_behind_with_autosave_off_is_no_second_try() {
    let profile = Profile::new();
    profile.open("game=columns").follow(&["More", "Options", "Save games as I play"]);
    let mut tab = profile.take_over(1, &columns_after(1, 900));
    tab.wait(A_MOMENT);
    tab.press("KeyL");
    tab.wait(200);
    assert_goes_on_only_as_practice(&mut profile.resume("columns"));
}

#[test]
fn a_game_with_no_clock_stays_stopped_after_a_no() {
    let (profile, game) = (Profile::new(), pinned("geoglyph-no-pressure"));
    let mut tab = profile.take_over(1, &played_to(&game, 500));
    tab.choose("Open in its own tab");
    tab.follow(&["Resume", "No"]);
    assert_eq!(tab.heading(), "Paused");
}

#[test]
fn any_second_game_on_the_days_deal_asks_before_it_ends_the_first_attempt() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.choose("New game"),
        |tab| assert_eq!(tab.start(&format!("{SPRINT}&seed=daily")), Ok(false)),
        |tab| {
            tab.visit(&format!("{SPRINT}&seed={SPRINT_DAY}"));
            tab.follow(&["Play", "Start"]);
        },
        |tab| tab.follow(&["Leave to the title", "More", "Saved games", "Delete"]),
    ];
    for way in ways {
        let mut tab = attempting();
        let score = tab.score();
        way(&mut tab);
        assert!(tab.shows("This ends your first attempt") && tab.cursor() == "No");
        assert_eq!(today(&tab.profile)["unfinished"], true);
        tab.choose("Yes");
        assert!(!tab.shows("Yes"), "it asks once");
        assert_eq!(today(&tab.profile)["score"], score.to_string());
    }
}

#[test]
fn the_question_leads_back_to_the_first_attempt() {
    let mut tab = attempting();
    let recording = tab.recording();
    tab.start(&format!("{SPRINT}&seed=daily")).unwrap();
    tab.choose("Resume my first attempt");
    assert_eq!(tab.recording(), recording);
    tab.end_sprint();
    assert!(!tab.shows("Only the first attempt") && tab.shows("The next game is in"));
}

#[test]
fn a_pasted_link_or_a_challenge_says_first_that_it_is_the_first_attempt() {
    let mut friend = attempting();
    friend.choose("Resume");
    friend.end_sprint();
    let game = parsed(&friend.recording().unwrap());
    let purpose =
        formats::purpose::Purpose::Challenge(resumed(&game).simulation().mark("ANN"), None);
    let challenge = formats::challenge::challenge_fragment(&game.setup, &purpose);
    for link in [format!("{SPRINT}&seed={SPRINT_DAY}"), challenge] {
        let mut tab = on_a_sprint_day().open(&link);
        tab.follow(&["Play", "Start"]);
        assert!(tab.shows("This is today’s game, and only your first attempt earns its medal."));
        tab.choose("Yes");
        tab.end_sprint();
        assert_eq!(today(&tab.profile)["score"], "0");
        tab.choose("Play again");
        assert_eq!(tab.phase(), "playing");
    }
}

#[test]
fn the_days_board_cannot_be_studied_for_nothing() {
    let mut tab = on_a_sprint_day().start_sprint("seed=daily");
    tab.wait(500);
    assert_eq!(today(&tab.profile)["unfinished"], false);
    tab.wait(200);
    assert_eq!(today(&tab.profile)["unfinished"], true);
    assert!(tab.profile.resume("scramble").tick() >= 600);
}

#[test]
fn a_first_attempt_is_no_trifle() {
    let profile = Profile::new();
    profile.wait_for_day_of("maze");
    let step_in = |seed: &str| {
        let mut tab = profile.start(&format!("game=maze&mode=quest&seed={seed}"));
        for key in ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"] {
            if tab.detail("steps") == 0 {
                tab.press(key);
                tab.wait(20);
            }
        }
        let seed = tab.snapshot().number("seed");
        tab.press("Escape");
        seed
    };
    let [days_seed, ..] = ["daily", "1", "2", "3", "4"].map(step_in);
    assert_eq!(profile.saved_games().len(), 4);
    assert_eq!(profile.resume("maze").snapshot()["seed"], days_seed);
}

#[test]
fn resume_offers_the_real_game_before_an_idle_one_or_practice() {
    let profile = Profile::new();
    profile.take_over(1, &columns_after(1, 900));
    let mut tab = profile.take_over(2, &columns_after(2, 2000));
    tab.lose_as("ANN");
    tab.follow(&["Practice", "Practise from here"]);
    tab.make_a_move();
    tab.start("game=columns&seed=3").unwrap();
    tab.make_a_move();
    assert_eq!(profile.saved_games().len(), 3);
    assert_eq!(profile.resume("columns").snapshot()["seed"], 1);
}

#[test]
fn practice_is_shown_no_best_of_its_own_and_is_promised_no_score() {
    let picture_of = |game: &str, purpose: &str| {
        let whole = pinned(game);
        let run = played_to(&whole, whole.ticks / 2).recording().to_text();
        let link = format!("game={}&continue=1&resume=0~0~{purpose}~{run}", whole.setup.game.id);
        let mut tab = Profile::new().open(&link);
        tab.choose("Menu");
        assert!(tab.canvas_is_true());
        tab
    };
    for game in ["columns-classic", "geoglyph-timed"] {
        assert!(picture_of(game, "practice").canvas != picture_of(game, "none").canvas, "{game}");
    }
    let mut tab = picture_of("batball-capsules", "practice");
    assert!(!tab.shows("record the score"));
    tab.choose("Finish this practice");
    assert!(tab.shows("its score will not be kept"));
}

#[test]
fn any_table_can_be_cleared_and_its_figures_stay_true() {
    let profile = Profile::new();
    for (id, name) in [(1, "maze-generated"), (2, "maze-explore")] {
        profile.take_over(id, &resumed(&pinned(name))).wait(600);
    }
    let mut tab = profile.open("game=maze");
    tab.follow(&["More", "High scores", "Mode", "Clear these scores", "Yes"]);
    assert_eq!((tab.table().len(), profile.records("score:").len()), (1, 1));
    tab.follow(&["Mode", "Clear these scores", "Yes"]);
    assert!(tab.shows("Games finished: 1") && tab.shows("none yet"), "{:?}", tab.lines());
}
