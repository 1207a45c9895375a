//! The game that `scripts/new-game` makes, in a cabinet beside the others.

use crate::browser::{Profile, Tab, export, import};
use catalogue_front::FRONTS;
use catalogue_rules::CATALOGUE;
use engine_front::Fronts;
use engine_rules::Catalogue;
use example_front::GAME;
use formats::date::Day;
use serde_json::Value;
use testing::fixtures;

fn with_one_more_game(profile: Profile) -> Profile {
    let fronts = [FRONTS.games(), &[&GAME]].concat().leak();
    let games = fronts.iter().map(|front| front.rules).collect::<Vec<_>>().leak();
    let catalogue = Catalogue::new(games).with_schedule(CATALOGUE.schedule());
    profile.disk().fronts = Fronts::new(catalogue, fronts);
    profile
}

fn new_profile() -> Profile {
    with_one_more_game(Profile::new())
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("{value} is not a number"))
}

fn catch_drops(tab: &mut Tab, score: i64) {
    tab.wait_until("enough drops", |tab| {
        let snapshot = tab.snapshot();
        let detail = &snapshot["detail"];
        match number(&detail["drop"]["x"]) - number(&detail["cup"]) {
            0 => {}
            distance => drop(tab.press(if distance < 0 { "ArrowLeft" } else { "ArrowRight" })),
        }
        assert!(tab.canvas_is_true());
        number(&snapshot["score"]) == score
    });
}

#[test]
fn its_place_in_the_catalogue_gives_it_menus_saves_a_table_and_replays() {
    let profile = new_profile();
    let mut tab = profile.open("");
    tab.follow(&["Example", "Play"]);
    assert!(tab.shows("Move the cup") && tab.pictures().len() == 1);
    tab.choose("Start");
    catch_drops(&mut tab, 3);
    tab.set_visible(false);
    assert_eq!(tab.sounds, 3);

    let mut tab = profile.open("game=example");
    tab.choose("Resume saved game: Classic, 3");
    catch_drops(&mut tab, 5);
    tab.wait_until("a miss", |tab| tab.heading() == "Game over");
    let score = number(&tab.snapshot()["score"]);
    tab.wait(60);
    tab.type_line("ADA");
    assert!(score >= 5 && tab.shows(&format!("1. ADA: {score}")));

    tab.choose("Share the replay");
    let mut friend = new_profile().open(&tab.link().unwrap());
    friend.wait_until("the end", |tab| tab.heading() == "End of the replay");
    assert_eq!(number(&friend.snapshot()["score"]), score);
}

#[test]
fn its_sequel_has_music_that_stops_for_a_pause_quickens_in_danger_and_ends_with_it() {
    assert_eq!(GAME.tune.unwrap().faulty_bar(), None);
    let mut tab = new_profile().start("game=example&mode=relaxed&seed=1");
    assert_eq!(tab.music(), Some(false));
    tab.set_paused(true);
    assert_eq!(tab.music(), None);
    tab.set_paused(false);
    assert_eq!(tab.music(), Some(false));
    tab.wait_until("the last life", |tab| tab.music() == Some(true));
    tab.wait_until("silence", |tab| tab.music().is_none());
    assert_eq!(tab.snapshot()["phase"], "over");
}

/// Release f699018 made this profile in a browser, by finishing today's game five days running.
#[test]
fn a_released_profile_keeps_its_days_medals_under_the_same_games() {
    let stored = || Profile::from_lines(&fixtures::read("kept/days-2.txt"));
    let imported = import(&new_profile(), export(&stored()).as_bytes()).profile;
    for profile in [stored(), with_one_more_game(stored()), imported] {
        profile.disk().time_ms = u64::from(Day::from_number(2026_1231).unwrap().0) * 86_400_000;
        let daily = &profile.overview()["daily"];
        let played =
            daily["calendar"].as_array().unwrap().iter().filter(|day| day["score"].is_string());
        let told = |day: &Value| {
            ["date", "name", "score", "medal"]
                .map(|field| day[field].as_str().unwrap_or("-"))
                .join(" ")
        };
        assert_eq!(
            played.map(told).collect::<Vec<_>>(),
            [
                "2026-12-26 geoGlyph 7030 -",
                "2026-12-27 Scramble 91 silver",
                "2026-12-28 Columns 103843 silver",
                "2026-12-29 Through the Square Window 5571 bronze",
                "2026-12-30 BatBall 8330 -",
            ]
        );
        assert_eq!((&daily["game"], number(&daily["streak"])), (&"geoglyph".into(), 5));
        assert_eq!(profile.open("game=maze&mode=quest").table(), [("Zoë".into(), 5571)]);
    }
}
