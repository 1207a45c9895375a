//! The names of a hall's tables, as a query gives them.

use crate::standing::ranking::Ranking;
use engine_rules::Setup;
use formats::date::Day;
use formats::round::Round;

pub fn all_time(setup: &Setup) -> String {
    format!("table={}", setup.table())
}

/// For the month that this day is in.
pub fn month(setup: &Setup, day: Day) -> String {
    let date = day.to_string();
    format!("{}&month={}", all_time(setup), date.rsplit_once('-').unwrap_or_default().0)
}

pub fn day(day: Day) -> String {
    format!("day={day}")
}

pub fn round(round: &Round) -> String {
    format!("round={}", round.to_text())
}

pub fn of(ranking: &Ranking, setup: &Setup) -> String {
    match ranking {
        Ranking::FreePlay => all_time(setup),
        Ranking::FirstAttempt(date) => day(*date),
        Ranking::Round(it) => round(it),
    }
}

/// The same as the fields of a body.
pub fn fields(listing: &str) -> impl Iterator<Item = (&str, &str)> {
    listing.split('&').filter_map(|part| part.split_once('='))
}
