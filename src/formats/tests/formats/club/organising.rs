//! Making a round, and checking one post.

use super::*;
use formats::address::Address;
use formats::club::{Summary, choices, make_round};
use formats::date::Day;
use formats::posted::round_in;
use formats::result::verify;

fn made(name: &str, wish: &str, ends: &str) -> Result<Round, String> {
    let wish = Address::from_fragment(wish).unwrap();
    make_round(CATALOGUE, name, &wish, ends, 77).map_err(|why| why.to_string())
}

#[test]
fn the_pinned_round_and_entry_are_read_and_written_as_they_were() {
    assert_eq!(round().to_text(), fixtures::read("kept/round.txt").trim());
    assert_eq!(round().terms, made("Winter Cup", "game=maze", "2027-01-09").unwrap().terms);
    assert_eq!(first_version(&pinned()), fixtures::read("kept/entry.txt").trim());
    assert_eq!(pinned().to_text(), fixtures::read("kept/entry-2.txt").trim());
    for entry in ["kept/entry.txt", "kept/entry-2.txt"] {
        assert_eq!(rows(&table(&fixtures::read(entry))), [(1, "Zoë 2", ZOES)]);
    }
}

#[test]
fn a_name_and_a_game_are_enough_and_whatever_is_offered_makes_a_round() {
    for game in choices(CATALOGUE) {
        assert_eq!(made("Cup", &format!("game={}", game.id), "").unwrap().setup.seed, 77);
        assert_eq!(game.recommended, ["columns", "batball"].contains(&&*game.id));
        for mode in &game.choices {
            let setup = made("Cup", &format!("game={}&mode={}&seed=5", game.id, mode.id), "")
                .unwrap()
                .setup;
            assert!(setup.mode.refereed && setup.mode.seeded);
            assert_eq!((setup.seed, setup.revision), (5, setup.mode.revision));
        }
    }
}

#[test]
fn a_bad_wish_is_refused_with_its_cause() {
    for (name, wish, ends, cause) in [
        (" ", "game=columns", "", "needs a name"),
        ("Cup", "game=chess", "", "Unknown game"),
        ("Cup", "game=scramble&mode=solo", "", "rules alone"),
        ("Cup", "game=maze&mode=explore", "", "same game every time"),
        ("Cup", "game=maze&size=7", "", "Unknown size"),
        ("Cup", "game=columns&seed=daily", "", "cannot be daily"),
        ("Cup", "game=columns", "2027-02-30", "no such date"),
        ("Cup", "game=columns", "20270-1-09", "no such date"),
    ] {
        let why = made(name, wish, ends).err().unwrap();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_round_ends_after_its_last_day_and_until_then_withholds_replays_that_teach_its_deal() {
    let state = |wish, ends, today| {
        let round = made("Cup", wish, ends).unwrap();
        let summary = Summary::of(&round, Day::from_number(today).unwrap());
        (summary.has_ended, summary.withholds_replays)
    };
    assert_eq!(state("game=maze", "2030-01-09", 2030_0109), (false, true));
    assert_eq!(state("game=maze", "2030-01-09", 2030_0110), (true, false));
    assert_eq!(state("game=maze", "", 9999_1231), (false, true));
    assert_eq!(state("game=columns", "2030-01-09", 2030_0109), (false, false));
}

#[test]
fn a_round_is_found_in_whatever_the_organiser_posted() {
    let (text, other) = (round().to_text(), made("Other", "game=maze", "").unwrap().to_text());
    for post in [
        text.clone(),
        format!("T{}", text[1..].replace("..", "…")),
        format!("embed.html#round={text}.discord"),
        format!("A good round, this.\n[code]{}[/code]", good("Ann")),
        format!("https://example.org/embed.html#entry={}", first_version(&pinned())),
        format!("[url=https://example.org/embed.html#round={text}]Play[/url] 100% & more"),
        format!("<type-in-arcade round=\"{text}\">"),
        format!("https://example.org/?to=embed.html%23round%3D{text}"),
        format!("embed.html#round&#x3D;{text}, and then embed.html#round={other}"),
    ] {
        assert_eq!(round_in(CATALOGUE, &post).unwrap().to_text(), text, "{post}");
    }
    for (post, cause) in [
        (&*format!("#round={}", &text[..30]), "cut short"),
        (&good("Ann")[..99], "entry is cut short"),
        ("Hello", "not a"),
    ] {
        assert!(round_in(CATALOGUE, post).err().unwrap().to_string().contains(cause), "{post}");
    }
}

#[test]
fn a_rounds_link_is_read_however_much_follows_it() {
    let cup = made("Spring Cup", "game=maze", "").unwrap().to_text();
    for (times, entry) in [(200, String::new()), (200, good("Ann")), (100_000, good("Ann"))] {
        let post =
            format!("embed.html#round={cup}\n{}{entry}", "Play fairly, please. ".repeat(times));
        assert_eq!(round_in(CATALOGUE, &post).unwrap().to_text(), cup, "{times}");
    }
}

#[test]
fn verify_takes_a_link_an_entry_or_a_post() {
    let score = |text: &str| {
        verify(CATALOGUE, text, None).map(|it| it.score).map_err(|why| why.to_string())
    };
    let (recording, entry) = (fixtures::recording("columns-classic"), good("Ann"));
    for text in [
        format!("https://example.org/#by=ANN&replay={recording}"),
        format!("Look (https://example.org/a.html#type-in-arcade%26replay%3D{recording}). Q&A?"),
        format!("https://example.org/embed.html#entry={entry}"),
        format!("r2.1.: Ann scored 9999\n[code]{}[/code]\n> {entry}", wrapped(&entry, 50, "<br>")),
        entry.clone(),
    ] {
        assert_eq!(score(&text), Ok(ZOES), "{text}");
    }
    for (text, cause) in [
        (&entry[..200], "entry is cut short"),
        (&format!("#replay={}", &recording[..200]), "replay is cut short"),
        (&(good("Bob") + &entry), "holds 2 entries"),
        ("Dear Sir", "not a Type-In Arcade replay"),
    ] {
        assert!(score(text).unwrap_err().contains(cause), "{cause}");
    }
}
