//! Short links, and links to a hall's rows.

use super::*;

/// Makes the short link that is being waited for, and gives a friend's tab that has opened it.
fn shorten_and_open(tab: &mut Tab) -> Tab {
    tab.answer("v1/health", json!({"page": null}));
    let text = tab.answer("v1/links", json!({"id": "c0ffee"}))["text"].clone();
    assert!(tab.link().unwrap().len() < 80 && tab.cursor() == "Copy");
    let mut friend = visitor().open(&tab.link().unwrap());
    friend.answer("v1/links/c0ffee", text);
    friend
}

#[test]
fn a_challenge_is_a_short_link_with_its_ghost_however_long_the_game() {
    for padding in [0, 20_000] {
        let mut run = columns_held(1);
        pad_out(&mut run, padding);
        let mut tab = member().take_over(1, &run);
        tab.choose("Unpause");
        tab.lose_as("Zoë");
        tab.choose("Challenge a friend");
        let mut friend = shorten_and_open(&mut tab);
        assert!(friend.shows(&format!("To beat: {}, by Zoë", tab.score())), "{:?}", friend.lines());
        friend.play();
        assert_eq!(friend.snapshot()["ghost"]["name"], "Zoë");
    }
}

#[test]
fn a_player_who_has_not_said_yes_asks_for_a_short_link() {
    let mut tab = played(&visitor(), "");
    tab.follow(&["No, thanks", "Share the replay"]);
    assert!(tab.asked.is_empty() && tab.link().unwrap().contains("replay="));
    tab.choose("Make a short link");
    let mut friend = shorten_and_open(&mut tab);
    assert!(friend.recording() == tab.recording() && friend.caption().contains("Zoë"));
}

#[test]
fn a_hall_that_is_down_or_full_leaves_the_long_link() {
    let mut tab = played(&member(), "");
    tab.choose("Challenge a friend");
    tab.refuse("v1/health", 0, "slow", 0);
    assert!(tab.shows("slow") && tab.link().unwrap().starts_with("challenge="));
    tab.choose("Make a short link");
    tab.answer("v1/health", json!({}));
    tab.refuse("v1/links", 503, "full", 60);
    assert!(tab.shows("full") && tab.link().unwrap().starts_with("challenge="));
}

#[test]
fn a_short_link_leads_to_the_owners_page_if_that_is_a_web_page() {
    for (page, start) in [
        ("https://club.example/play", "https://club.example/play#"),
        ("javascript:alert(1)", "https://example.org/arcade/#"),
    ] {
        let mut tab = played(&member(), "");
        tab.choose("Challenge a friend");
        tab.answer("v1/health", json!({"page": page}));
        tab.answer("v1/links", json!({"id": "c0ffee"}));
        assert!(tab.post().ends_with(&format!("\n{start}link=c0ffee")), "{}", tab.post());
    }
}

#[test]
fn a_link_names_no_hall_and_no_path() {
    for link in ["row=../owner/backup", "link=%2e%2e", "row=", "link=c0ffee&hall=x&row=zz"] {
        let tab = visitor().open(link);
        assert!(tab.asked.is_empty() && tab.errors() == ["bad-link"], "{link}");
    }
    let tab = visitor().open("type-in-arcade&amp;row=5F0C&amp;hall=https://example.net/).");
    assert_eq!(tab.urls(), [format!("{HALL}v1/replays/5f0c")]);
}

#[test]
fn a_link_can_be_tried_again_and_a_late_answer_interrupts_nothing() {
    let recording = Value::from(fixtures::recording("maze-quest"));
    let mut tab = visitor().open("row=5f0c&by=Zo%C3%AB");
    tab.refuse("v1/replays/", 0, "unreachable", 0);
    tab.choose("Try again");
    tab.answer("v1/replays/", recording.clone());
    assert!(tab.phase() == "replay" && tab.caption().contains("Zoë"));

    tab.visit("row=5f0c");
    tab.refuse("v1/replays/", 403, "withheld", 0);
    assert!(tab.message().contains("withheld") && tab.errors() == ["bad-link"]);

    tab.visit("row=5f0c");
    tab.start("game=columns").unwrap();
    tab.answer("v1/replays/", recording);
    assert_eq!(tab.phase(), "playing");
}
