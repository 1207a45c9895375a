//! An open deal's answers stay hidden, whichever way it is reached, and so does a board whose clock
//! stands.

use crate::prelude::*;
use crate::sprints::*;
use formats::date::Day;
use formats::entry::Entry;
use formats::purpose::Purpose;
use formats::round::Round;

/// The pinned Sprint, as a game of a round that has this last day.
fn sprint_entry(last_day: Option<Day>) -> Entry {
    let game = pinned("scramble-sprint");
    let round = Round::new(game.setup, "Cup", last_day).unwrap();
    Entry { round, name: "ANN".into(), ticks: game.ticks, log: game.log }
}

/// A tab in the round's game, at this tick of it.
fn in_round(profile: &Profile, entry: &Entry, tick: u32) -> Tab {
    let purpose = Purpose::Round(entry.round.terms.clone()).write();
    let mut game = entry.recording();
    game.setup.supply(DICTIONARY.into()).unwrap();
    let game = played_to(&game, tick).recording().to_text();
    profile.open(&format!("game=scramble&continue=1&resume=0~0~{purpose}~{game}"))
}

fn race(mut tab: Tab) -> Tab {
    tab.follow(&["Menu", "Play it as a challenge", "Start"]);
    if tab.offers("Yes, play outside it") {
        tab.choose("Yes");
    }
    tab
}

#[test]
fn only_once_a_round_has_ended_does_any_route_to_its_deal_tell_the_answers() {
    let routes: [fn(&Profile, &Entry) -> Tab; 5] = [
        |profile, entry| in_round(profile, entry, entry.ticks / 2),
        |profile, entry| race(profile.open(&format!("entry={}", entry.to_text()))),
        |profile, entry| {
            let mut tab = in_round(profile, entry, entry.ticks);
            tab.wait_until("the end", |tab| !tab.heading().is_empty() || !tab.press("Enter"));
            tab.wait(A_MOMENT);
            tab.choose("Watch the replay");
            race(tab)
        },
        // Only the seed, in a later visit and with another clock.
        |profile, entry| {
            profile.open(&format!("round={}", entry.round.to_text()));
            profile.start_sprint(&format!("minutes=3&seed={}", entry.round.setup.seed))
        },
        // Practice, in a later visit.
        |profile, entry| {
            let mut tab = in_round(profile, entry, entry.ticks / 2);
            tab.follow(&["Menu", "Practice", "Practise from here", "Yes"]);
            tab.lose_focus();
            let mut later = profile.resume("scramble");
            assert_eq!(later.snapshot()["practice"], true);
            later
        },
    ];
    let today = Day::from_number(TODAY).unwrap();
    for (number, route) in routes.into_iter().enumerate() {
        let tells = |last_day| route(&Profile::new(), &sprint_entry(Some(last_day))).end_sprint();
        assert_eq!([tells(today), tells(today.before())], [false, true], "route {number}");
    }
}

#[test]
fn the_days_answers_wait_for_the_first_attempt() {
    let profile = on_a_sprint_day();
    let longer = || profile.start_sprint("minutes=3&seed=daily").end_sprint();
    let mut run_out = Profile::numbered(1).start_sprint(&format!("seed={SPRINT_DAY}"));
    run_out.end_sprint();
    let replay = format!("replay={}", run_out.recording().unwrap());
    let end_of_replay = || {
        let mut tab = profile.open(&replay);
        tab.adjust("Replay at", i32::MAX);
        picture(&mut tab)
    };
    let before = (longer(), end_of_replay());
    assert!(profile.start_sprint("seed=daily").end_sprint());
    assert!(!before.0 && longer() && before.1 != end_of_replay());
}

fn picture(tab: &mut Tab) -> Screen {
    assert!(tab.canvas_is_true());
    tab.canvas.clone()
}

/// Whether the picture is a pause's: in play, in a countdown, in a rewind and among the saves.
fn hides_its_board(game: &str, mode: &str) -> [bool; 4] {
    let whole = pinned(&format!("{game}-{mode}"));
    let moves = whole.log.commands();
    let begun =
        moves.map(|it| played_to(&whole, it.tick)).find(|run| run.simulation().rules().has_begun());
    let profile = Profile::new();
    let mut tab = profile.take_over(1, &begun.unwrap());
    tab.wait(300);
    tab.choose("Menu");
    let paused = picture(&mut tab);
    tab.choose("Resume");
    let counting_down = picture(&mut tab);
    tab.wait(A_MOMENT);
    let playing = picture(&mut tab);
    tab.follow(&["Menu", "Practice"]);
    tab.adjust("Replay at", i32::MAX);
    let rewinding = picture(&mut tab);
    tab.follow(&["Back", "Leave to the title", "More", "Saved games"]);
    let front = FRONTS.of(whole.setup.game);
    let as_listed =
        |screen: &Screen| screen.to_picture(front.palette).widened(front.pixel_width as u32);
    let listed = tab.pictures()[0].clone();
    let (hidden, shown) = (as_listed(&paused), as_listed(&playing));
    let unlike =
        |a: &Picture, b: &Picture| a.rgba.iter().zip(&b.rgba).filter(|(a, b)| a != b).count();
    // Clocks and scores differ a little from one picture to the next, and a board differs a lot.
    let is_hidden = |it: &Picture| unlike(it, &hidden) < unlike(it, &shown);
    [as_listed(&playing), as_listed(&counting_down), as_listed(&rewinding), listed]
        .each_ref()
        .map(is_hidden)
}

#[test]
fn a_timed_puzzle_is_hidden_in_a_countdown_a_rewind_and_its_saves_picture() {
    for (game, mode) in [("scramble", "sprint"), ("scramble", "versus"), ("geoglyph", "timed")] {
        assert_eq!(hides_its_board(game, mode), [false, true, true, true], "{mode}");
    }
    assert_eq!(hides_its_board("geoglyph", "blast"), [false; 4]);
}
