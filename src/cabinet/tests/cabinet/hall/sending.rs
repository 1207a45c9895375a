//! A score is stored first, and sent until the hall answers it.

use super::*;

#[test]
fn the_answer_gives_a_place_and_a_rival_and_moves_no_button() {
    let mut tab = played(&member(), "");
    let (before, recording) = (tab.lines(), tab.recording().unwrap());
    assert_eq!((tab.profile.records("unsent:").len(), &*tab.cursor()), (1, "Play again"));
    let body = tab.answer("v1/scores", second());
    assert_eq!(body, json!({"key": body["key"], "name": "Zoë", "recording": recording}));
    assert!(body.text("key").len() == 32 && u128::from_str_radix(body.text("key"), 16).is_ok());
    let changed: Vec<_> = tab.lines().into_iter().zip(&before).filter(|it| it.0 != *it.1).collect();
    assert_eq!((changed.len(), tab.lines().len()), (1, before.len()));
    assert!(
        tab.shows("Number 2 in the hall of fame") && tab.shows("Next to catch: Bob, with 1038")
    );
    assert!(tab.profile.records("unsent:").is_empty() && tab.asked.is_empty() && tab.is_asleep());
}

#[test]
fn the_players_own_table_is_never_under_the_halls_place() {
    let mut tab = played(&member(), "");
    tab.answer("v1/scores", second());
    assert!(tab.shows("Number 2") && !tab.shows("1. Zoë"), "{:?}", tab.lines());
    tab.follow(&["More", "Your data", "Hall of fame", "Stop sending my scores"]);
    assert!(played(&tab.profile, "").shows("1. Zoë"));
}

#[test]
fn a_held_name_is_said_to_be_waiting() {
    let (mut tab, mut answer) = (played(&member(), ""), second());
    answer["held"] = true.into();
    tab.answer("v1/scores", answer);
    assert!(tab.shows("You will be number 2") && tab.shows("approved"), "{:?}", tab.lines());
}

#[test]
fn a_temporary_failure_keeps_the_score_and_any_other_refusal_ends_it() {
    let profile = member();
    for (status, code, is_kept, line) in [
        (0, "unreachable", true, "unreachable"),
        (0, "not-a-hall", true, "not-a-hall"),
        (507, "of-a-newer-hall", true, "of-a-newer-hall"),
        (429, "too-many", true, "too-many"),
        (408, "too-slow", true, "too-slow"),
        (422, "newer", true, "older than this arcade"),
        (404, "unknown-request", true, "older than this arcade"),
        (422, "older", false, "Reload the page"),
        (409, "copied", false, "copied"),
        (418, "of-a-newer-hall", false, "of-a-newer-hall"),
    ] {
        let mut tab = played(&profile, "");
        let first = tab.refuse("v1/scores", status, code, 0);
        assert!(tab.shows(line) && tab.shows("sent later") == is_kept, "{:?}", tab.lines());
        assert_eq!((tab.message(), tab.errors().len()), ("", 0));
        let mut reloaded = profile.open("game=maze");
        assert_eq!(sent(&reloaded).len(), usize::from(is_kept), "{code}");
        if is_kept {
            assert_eq!(reloaded.answer("v1/scores", second()), first);
        }
    }
}

#[test]
fn an_answer_with_no_id_is_no_answer() {
    let mut tab = played(&member(), "");
    tab.answer("v1/scores", json!({"id": "../../x", "place": 1}));
    assert!(tab.shows("sent later") && tab.profile.records("unsent:").len() == 1);
}

#[test]
fn it_backs_off_honours_retry_after_and_sleeps_meanwhile() {
    let mut tab = played(&member(), "");
    let mut seconds_until_again = |retry_after| {
        tab.refuse("v1/scores", 503, "busy", retry_after);
        let (wakes, mut seconds) = (tab.wakes, 0);
        while tab.asked.is_empty() {
            tab.frame(SECOND);
            seconds += 1;
        }
        assert_eq!(tab.wakes, wakes + 1);
        seconds
    };
    let waits = [0, 0, 0, 102, 0].map(&mut seconds_until_again);
    assert!(waits[0] < waits[1] && waits[1] < waits[2] && waits[2] < waits[4], "{waits:?}");
    // A test's clock gains a fiftieth on its frames.
    assert_eq!(waits[3], 100);

    tab.refuse("v1/scores", 429, "too-many", 3600);
    tab.choose("Play again");
    finish(&mut tab);
    assert!(tab.asked.is_empty() && tab.profile.records("unsent:").len() == 2);
    tab.profile.disk().time_ms -= DAY_MS;
    tab.frame(1);
    assert_eq!(sent(&tab).len(), 1, "a clock that goes back must not hold it up");
}

#[test]
fn one_score_that_keeps_failing_holds_up_no_other() {
    let profile = member();
    (0..2).for_each(|_| drop(played(&profile, "")));
    let mut tab = profile.open("");
    let stuck = tab.refuse("v1/scores", 500, "fault", 0);
    tab.wait(6 * SECOND);
    assert_ne!(tab.refuse("v1/scores", 403, "banned", 0), stuck);
    assert_says(tab.message(), "An earlier score was not taken. The cause is banned.");
    assert_eq!(sent(&tab), [&stuck]);
}

#[test]
fn an_ending_learns_its_place_even_if_another_tab_took_its_score() {
    let mut tab = played(&member(), "");
    tab.refuse("v1/scores", 0, "slow", 0);
    tab.profile.clone().open("").answer("v1/scores", second());
    tab.wait(6 * SECOND);
    tab.answer("v1/scores", second());
    assert!(tab.shows("Number 2"));
}

#[test]
fn a_score_and_a_key_are_only_for_their_own_hall_and_a_change_of_hall_loses_no_game() {
    let mut tab = played(&member(), "");
    let first = tab.refuse("v1/scores", 0, "slow", 0);
    tab.choose("Play again");
    tab.make_a_move();
    let game = tab.recording();
    tab.set_hall(Some("https://example.net/"));
    assert_eq!((tab.recording(), tab.phase(), tab.asked.len()), (game, "playing".into(), 0));
    finish(&mut tab);
    tab.choose("Yes, as Zoë");
    assert_ne!(tab.answer("https://example.net/v1/scores", second())["key"], first["key"]);
    assert!(tab.asked.is_empty());
    tab.set_hall(Some(HALL));
    assert_eq!(sent(&tab), [&first]);
}

#[test]
fn with_storage_blocked_a_score_is_still_sent() {
    let profile = visitor();
    profile.disk().blocked = true;
    let mut tab = played(&profile, "");
    tab.choose("Yes, as Zoë");
    tab.answer("v1/scores", second());
    assert!(tab.shows("Number 2") && tab.asked.is_empty());
}

#[test]
fn when_too_much_waits_beaten_scores_make_room_and_otherwise_the_player_is_told() {
    let long_game = |profile: &Profile, seed| {
        let mut run = columns_held(seed);
        pad_out(&mut run, 400_000);
        let mut tab = profile.take_over(seed, &run);
        tab.choose("Unpause");
        tab.lose_as("Zoë");
        tab
    };
    let profile = member();
    let scores = [1, 2, 3].map(|seed| long_game(&profile, seed).score());
    let best = |text: &String| text.contains(&format!("~{}.", scores.iter().max().unwrap()));
    let waiting: Vec<_> =
        profile.records("unsent:").iter().map(|it| profile.items()[it].clone()).collect();
    assert!(waiting.len() == 2 && waiting.iter().any(best), "{scores:?}");

    let profile = member();
    let mut tab = profile.open("kiosk=columns");
    for visitor in 0..=200 {
        tab.start("game=columns&mode=classic").unwrap();
        tab.lose();
        let outcome = tab.send_score(&format!("V{visitor}"));
        assert_eq!(outcome.is_err_and(|why| why.contains("Too many")), visitor == 200);
    }
}

#[test]
fn a_script_sends_one_game_and_is_told_how_it_fared() {
    assert_says(&played(&Profile::new(), "").send_score("Al").unwrap_err(), "no hall");
    let profile = visitor();
    assert_says(&profile.start("game=columns").send_score("Al").unwrap_err(), "No game");
    assert_says(&played(&profile, "&seed=5").send_score("Al").unwrap_err(), "only free play");

    let mut tab = profile.start("game=columns");
    tab.lose_as("");
    assert!(tab.score() == 0 && tab.offers("Play again") && tab.asked.is_empty());
    assert_says(&tab.send_score(" ").unwrap_err(), "1 to 20 characters");
    tab.send_score("Al").unwrap();
    tab.refuse("v1/scores", 503, "busy", 0);
    tab.send_score("Al").unwrap();
    assert_eq!(tab.answer("v1/scores", second())["name"], "Al");
    let later = Err("The cause is busy. The score will be sent later.".into());
    assert_eq!(tab.receipts, [later, Ok(("5f0c".into(), Some(2)))]);

    let mut tab = played(&profile, "");
    assert!(tab.offers("Yes, as Al") && tab.asked.is_empty(), "a script's send is no yes");
    tab.send_score("Al").unwrap();
    assert_eq!(tab.cursor(), "Play again");
}

#[test]
fn with_no_hall_nothing_is_asked_or_shown_even_to_a_member_with_a_score_waiting() {
    let profile = played(&member(), "").profile;
    profile.disk().hall = None;
    let mut tab = played(&profile, "");
    for path in [&["Challenge a friend"][..], &["Back", "High scores"], &["Back", "Your data"]] {
        assert!(!tab.shows("all of fame") && !tab.shows("Everyone"), "{:?}", tab.lines());
        tab.follow(path);
    }
    tab.visit(&format!("round={}", columns_round()));
    tab.visit("row=5f0c");
    assert_says(tab.message(), "this page has none");
    assert!(tab.asked.is_empty());
}
