//! The best result of each day's game: `daily:<YYYYMMDD>:<table>`.

use super::store::Store;
use crate::engine::Setup;
use crate::formats::contest::Mark;

pub(super) fn from_record(body: &str) -> Option<Mark> {
    Mark::read(&mut body.split('.'))
}

fn key(date: u32, setup: &Setup) -> String {
    format!("daily:{date}:{}", setup.table())
}

/// Today's best in this table.
pub fn best(store: &Store, setup: &Setup) -> Option<Mark> {
    store.read(&key(store.today().number(), setup), from_record)
}

/// Keeps the result if its seed is today's, or yesterday's for a game that ran past midnight.
pub fn enter(store: &Store, setup: &Setup, mark: &Mark) {
    let (today, key) = (store.today(), key(setup.seed, setup));
    if [today.number(), today.before().number()].contains(&setup.seed)
        && store.read(&key, from_record).is_none_or(|best| mark.beats(&best))
    {
        store.put(&key, &mark.write());
    }
}

/// Days in a row with a finished daily game. Today does not break it until it has passed.
pub fn streak(store: &Store) -> u32 {
    let keys = store.keys("daily:");
    let (today, mut streak) = (store.today(), 0);
    let mut day = today;
    while day.0 > 0 {
        let prefix = format!("daily:{}:", day.number());
        if keys.iter().any(|key| key.starts_with(&prefix)) {
            streak += 1;
        } else if day != today {
            break;
        }
        day = day.before();
    }
    streak
}
