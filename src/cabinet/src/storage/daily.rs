//! The best result of each day's deal: `daily:<YYYYMMDD>:<table>`.
//!
//! A record ends with how far ahead of UTC the player's clock was. One without that was made when
//! days went by UTC.

use super::store::Store;
use crate::clock::Clock;
use engine_rules::{Setup, whole_number};
use formats::date::Day;
use formats::mark::Mark;

fn from_record(body: &str) -> Option<Mark> {
    Mark::read(&mut body.split('.'))
}

fn key(date: u32, setup: &Setup) -> String {
    format!("daily:{date}:{}", setup.table())
}

/// The day's best in this table.
pub fn best(store: &Store, day: Day, setup: &Setup) -> Option<Mark> {
    store.read(&key(day.number(), setup), from_record)
}

/// Whether this is today's seed; or yesterday's, for a game that ran past midnight; or tomorrow's,
/// for one that was begun where that day had come.
pub fn is_current(today: Day, seed: u32) -> bool {
    [today.before(), today, today.after()].map(Day::number).contains(&seed)
}

/// Keeps the result if it is the best of its day's deal.
pub fn enter(store: &Store, clock: &dyn Clock, setup: &Setup, mark: &Mark) {
    let offset = clock.utc_offset_minutes(clock.time_ms());
    merge(store, &key(setup.seed, setup), &format!("{}.{offset}", mark.write()));
}

/// Whether the record was better than ours, or None if it cannot be read.
pub(super) fn merge(store: &Store, key: &str, body: &str) -> Option<bool> {
    let mark = from_record(body)?;
    let is_better = store.read(key, from_record).is_none_or(|best| mark.beats(&best));
    if is_better {
        store.put(key, body);
    }
    Some(is_better)
}

/// Days in a row with a finished deal. Today does not break it until it has passed.
pub fn streak(store: &Store, clock: &dyn Clock) -> u32 {
    let date = |key: &String| whole_number::<u32>(key.split(':').nth(1)?);
    let dates: Vec<_> = store.keys("daily:").iter().filter_map(date).collect();
    let was_played = |day: &Day| dates.contains(&day.number());
    let today = clock.today();
    let is_unbroken = |day: &Day| was_played(day) || was_skipped_by_utc(store, clock, *day);
    let earlier = (0..today.0).rev().map(Day).take_while(is_unbroken).filter(was_played).count();
    let includes_today = was_played(&today);
    // Tomorrow has been played by a traveller, or on an evening in the west when days went by UTC.
    let includes_tomorrow = was_played(&today.after()) && (includes_today || earlier == 0);
    earlier as u32 + u32::from(includes_today) + u32::from(includes_tomorrow)
}

/// East of Greenwich, a morning's game was filed under the day before when days went by UTC. So one
/// date can be missing between the last such record and the first by the player's own date.
fn was_skipped_by_utc(store: &Store, clock: &dyn Clock, day: Day) -> bool {
    let offsets = |day: Day| {
        let offset = |body: &str| body.split('.').nth(3).and_then(whole_number::<i32>);
        store.read_all(&format!("daily:{}:", day.number()), |_, body| Some(offset(body)))
    };
    let (before, mut after) = (offsets(day.before()), offsets(day.after()));
    if after.is_empty() && day.after() == clock.today() {
        after.push(Some(clock.utc_offset_minutes(clock.time_ms())));
    }
    let is_east = |offset: &Option<i32>| offset.is_some_and(|minutes| minutes > 0);
    !before.is_empty() && before.iter().all(Option::is_none) && after.iter().any(is_east)
}
