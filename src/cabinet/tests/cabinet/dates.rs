//! Today's game goes by the player's own date, and a round's last day by UTC.

use crate::prelude::*;
use crate::sprints::*;
use formats::date::Day;

/// Each is in minutes ahead of UTC.
const LOS_ANGELES: i32 = -8 * 60;
const AUCKLAND: i32 = 13 * 60;
const ZONES: [i32; 7] = [-12 * 60, LOS_ANGELES, 0, 60, 345, AUCKLAND, 14 * 60];

/// Sets the clock to this hour of this date, in a zone.
fn set_clock(profile: &Profile, zone: i32, day: Day, hour: u64) {
    let mut disk = profile.disk();
    disk.utc_offset_minutes = zone;
    disk.time_ms =
        (day.start_ms() + hour * HOUR_MS).saturating_add_signed(-i64::from(zone) * 60_000);
}

fn day(number: u32) -> Day {
    Day::from_number(number).unwrap()
}

fn streak(profile: &Profile) -> u32 {
    profile.overview()["daily"].number("streak")
}

/// Finishes a game on the day's seed, and gives that seed.
fn keep_the_streak(profile: &Profile) -> u32 {
    let mut tab = profile.start("game=columns&seed=daily");
    tab.lose();
    tab.snapshot().number("seed")
}

#[test]
fn three_days_running_are_a_streak_of_three_at_any_hours() {
    for zone in ZONES {
        let profile = Profile::new();
        for (date, hour) in [(TODAY, 9), (TODAY + 1, 19), (TODAY + 2, 0)] {
            set_clock(&profile, zone, day(date), hour);
            assert_eq!(keep_the_streak(&profile), date);
            let calendar = &profile.overview()["daily"]["calendar"];
            assert_eq!(calendar.list().last().unwrap()["date"], day(date).to_string());
        }
        assert_eq!(streak(&profile), 3, "{zone}");
        set_clock(&profile, zone, day(TODAY + 4), 0);
        assert_eq!(streak(&profile), 0, "{zone}");
    }
}

#[test]
fn a_streak_that_went_by_utc_carries_on_in_any_zone_whatever_hour_it_was_played_at() {
    let kept = [("storage", TODAY, 1), ("storage-2", TODAY, 1), ("days-2", 2026_1230, 5)];
    for ((file, last, days), zone) in kept.into_iter().flat_map(|it| ZONES.map(|zone| (it, zone))) {
        for hour in [0, 23] {
            let profile = Profile::from_lines(&fixtures::read(&format!("kept/{file}.txt")));
            let played_ms = day(last).start_ms() + hour * HOUR_MS;
            let played_on = Day::at(played_ms.saturating_add_signed(i64::from(zone) * 60_000));
            let case = format!("{file} in {zone} at {hour}");
            for (date, hour) in [(played_on, 23), (played_on.after(), 0), (played_on.after(), 22)] {
                set_clock(&profile, zone, date, hour);
                assert_eq!(streak(&profile), days, "{case}");
            }
            // An evening in the west had already been given the next day's game.
            let gain = u32::from(keep_the_streak(&profile) != last);
            set_clock(&profile, zone, played_on.after().after(), 12);
            keep_the_streak(&profile);
            // It does not depend on staying there, or on this browser.
            let moved = import(&Profile::new(), export(&profile).as_bytes()).profile;
            set_clock(&moved, 0, played_on.after().after(), 12);
            assert_eq!([streak(&profile), streak(&moved)], [days + gain + 1; 2], "{case}");
        }
    }
}

#[test]
fn a_streak_that_went_by_utc_is_still_broken_by_days_off() {
    for (zone, date) in [(LOS_ANGELES, 2027_0101), (0, 2027_0101), (AUCKLAND, 2027_0102)] {
        let profile = Profile::from_lines(&fixtures::read("kept/days-2.txt"));
        set_clock(&profile, zone, day(date), 12);
        assert_eq!(streak(&profile), 0, "{zone}");
    }
}

#[test]
fn attempts_that_went_by_utc_keep_their_dates_and_are_not_made_again() {
    for zone in ZONES {
        let profile = Profile::from_lines(&fixtures::read("kept/days-2.txt"));
        set_clock(&profile, zone, day(2026_1230), 12);
        let before = profile.overview()["daily"]["calendar"].clone();
        let medals: Vec<_> =
            before.list().iter().rev().take(5).map(|it| it["medal"].as_str()).collect();
        assert_eq!(medals, [None, Some("bronze"), Some("silver"), Some("silver"), None]);
        profile.start_sprint("seed=20261227").end_sprint();
        assert_eq!(profile.overview()["daily"]["calendar"], before);
    }
}

#[test]
fn a_game_that_runs_past_midnight_keeps_the_streak_by_any_link_and_says_what_is_so() {
    for seed in ["daily".into(), SPRINT_DAY.to_string()] {
        let profile = Profile::new();
        set_clock(&profile, AUCKLAND, day(SPRINT_DAY), 23);
        let mut tab = profile.start_sprint(&format!("seed={seed}"));
        tab.type_line(&best_words(SPRINT_DAY)[0]);
        tab.lose_focus();
        profile.disk().time_ms += HOUR_MS;
        let mut tab = profile.resume("scramble");
        tab.end_sprint();
        assert!(tab.shows("That was yesterday’s game. Today’s game is ready."));
        assert_eq!(profile.overview()["daily"]["streak"], 1);
        tab.choose("Play again");
        assert_eq!(tab.snapshot()["seed"], SPRINT_DAY);
    }
}

#[test]
fn the_next_game_comes_at_the_players_midnight() {
    let profile = Profile::new();
    set_clock(&profile, LOS_ANGELES, day(SPRINT_DAY), 19);
    let mut tab = profile.start_sprint("seed=daily");
    tab.end_sprint();
    assert!(tab.shows("The next game is in 5 h 0 min"), "{:?}", tab.lines());
}

#[test]
fn a_link_from_where_it_is_already_tomorrow_is_tomorrows_first_attempt() {
    let profile = Profile::new();
    let mut tab = profile.open(&format!("{SPRINT}&seed={SPRINT_DAY}"));
    tab.follow(&["Play", "Start"]);
    assert!(tab.shows("This is the game of 2026-03-02"));
    tab.choose("Yes");
    tab.end_sprint();
    profile.disk().time_ms += DAY_MS;
    assert_eq!(profile.overview()["daily"]["calendar"].list().last().unwrap()["score"], "0");
}

#[test]
fn a_round_ends_at_one_moment_for_all_which_each_is_told_by_their_own_clock() {
    for (zone, date, hour, words) in [
        (LOS_ANGELES, TODAY, 15, "Cup, until 2026-03-01 at 15:59"),
        (LOS_ANGELES, TODAY, 16, "Cup, which ended on 2026-03-01 at 15:59"),
        (AUCKLAND, TODAY + 1, 12, "Cup, until 2026-03-02 at 12:59"),
        (AUCKLAND, TODAY + 1, 13, "Cup, which ended on 2026-03-02 at 12:59"),
    ] {
        let profile = Profile::new();
        set_clock(&profile, zone, day(date), hour);
        let mut tab = profile.open(&sprint_round(7, TODAY));
        assert!(tab.shows(words) && tab.caption() == words, "{}", tab.caption());
        tab.start("").unwrap();
        assert_eq!(tab.end_sprint(), words.contains("ended"));
    }
}
