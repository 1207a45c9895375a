//! Links that have been through e-mail, forums and worse.

use crate::prelude::*;

/// A challenge, a replay and a carried game.
fn links() -> Vec<String> {
    fixtures::read("kept/links.txt").lines().take(3).map(String::from).collect()
}

#[track_caller]
fn refusal(link: &str) -> String {
    let profile = Profile::new();
    let mut tab = profile.open(link);
    assert_eq!(tab.errors(), ["bad-link"], "{link:.200}");
    assert_eq!((tab.phase().as_str(), profile.disk().writes), ("title", 0));
    tab.message().into()
}

#[test]
fn a_link_cut_anywhere_in_its_seal_says_that_it_is_cut_short() {
    for link in links() {
        let start = link.rfind(['=', '~']).unwrap() + 1;
        for end in start..link.len() {
            assert_says(&refusal(&link[..end]), "cut short");
        }
    }
}

#[test]
fn a_link_altered_anywhere_in_its_body_says_so() {
    for link in links() {
        for place in link.rfind("columns.1").unwrap()..link.len() {
            let other = if link[place..].starts_with('7') { "8" } else { "7" };
            assert_says(
                &refusal(&format!("{}{other}{}", &link[..place], &link[place + 1..])),
                "altered",
            );
        }
    }
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    for (field, kind, end) in [("replay", 'r', "0."), ("challenge", 'c', "none")] {
        let link = |version, setup| {
            format!("{field}={}", sealed(kind, version, &format!("{setup}.5.{end}")))
        };
        assert_eq!(Profile::new().open(&link(1, "columns.1.classic.")).message(), "");
        assert_says(&refusal(&link(9, "columns.1.classic.")), "newer version");
        for setup in [
            "pong.1.classic.",
            "columns.99.classic.",
            "columns.1.zen.",
            "columns.1.classic.speed-3",
        ] {
            assert_says(&refusal(&link(1, setup)), "newer version");
        }
    }
}

#[test]
fn a_link_past_a_limit_names_the_limit() {
    let replay =
        |end: &str| format!("replay={}", sealed('r', 1, &format!("columns.1.classic..5.{end}")));
    assert_says(&refusal(&replay("5184001.")), "24 hours");
    for length in [500_000, 5_000_000] {
        assert_says(&refusal(&replay(&format!("0.{}", "_".repeat(length)))), "500 KB");
    }
    assert_says(&refusal(&format!("challenge={}", sealed('c', 1, &"x".repeat(13_000)))), "12 KB");
}

#[test]
fn a_replay_that_breaks_the_rules_or_outlasts_its_game_is_refused() {
    let (mut illegal, mut overlong) =
        (columns_after(1, 600).recording(), pinned("columns-classic"));
    illegal.log.push(600, u32::MAX);
    overlong.ticks += 1;
    for recording in [illegal, overlong] {
        assert_says(&refusal(&format!("replay={}", recording.to_text())), "breaks the rules");
    }
}

#[test]
fn a_link_that_is_wrapped_or_punctuated_still_opens() {
    for link in &links()[..2] {
        let seen = |link: &str| {
            let mut tab = Profile::new().open(link);
            (tab.errors(), tab.lines(), tab.snapshot(), tab.recording())
        };
        let clean = seen(link);
        for mark in [
            ".",
            ")",
            "]",
            ").",
            ",",
            "!",
            "?",
            ">",
            "\"",
            "%29",
            "[/url]",
            "…",
            "&utm_source=mail",
        ] {
            assert_eq!(seen(&format!("{link}{mark}")), clean, "{mark}");
        }
        for wrap in ["\n", "\r\n", " ", "\n> ", "%0D%0A", "%20", "%0A%3E%20"] {
            for width in [5, 40, 72] {
                let lines: Vec<_> =
                    link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
                assert_eq!(seen(&lines.join(wrap)), clean, "{wrap:?} at {width}");
            }
        }
    }
}

#[test]
fn a_plain_address_takes_any_letter_case_and_a_full_stop() {
    let mut tab = Profile::new().open("game=MAZE&mode=generated&size=16&seed=42.");
    tab.choose("Other modes");
    assert!(tab.shows("Size: 16"));
    assert_eq!(tab.snapshot().number("seed"), 42);
}

#[test]
fn a_bad_address_names_the_bad_value_and_the_good_ones() {
    assert_says(&refusal("game=%3Cb%3Ex"), "“<b>x”. Choose from: columns");
    assert_says(&refusal("game=maze&size=17"), "16, 32, 64");
    assert_says(&refusal("mode=timed"), "needs a game");
    assert_says(&refusal("game=maze&document=XYZ"), "damaged");
}

#[test]
fn an_exhibit_opens_however_its_link_is_written_but_not_at_a_kiosk() {
    let looks_inside = |link| Profile::new().open(link).asks_to_look_inside("maze");
    for link in
        ["game=maze&inside", "inside&game=maze", "game=maze&amp;inside=1", "game=MAZE&inside)."]
    {
        assert!(looks_inside(link), "{link}");
    }
    assert!(!looks_inside("game=maze") && !looks_inside("game=maze&inside&kiosk"));
    assert_says(&refusal("inside"), "“Inside the program” needs a game");
}
