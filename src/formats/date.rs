//! UTC calendar dates.

use std::fmt;
use time::{Date, Duration, UtcDateTime};

const DAY_MS: u64 = 86_400_000;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn at(time_ms: u64) -> Self {
        Self(u32::try_from(time_ms / DAY_MS).unwrap_or(u32::MAX))
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// YYYYMMDD, which is also the day's seed.
    pub fn number(self) -> u32 {
        let (year, month, day) = self.date().to_calendar_date();
        year.unsigned_abs() * 10_000 + u32::from(u8::from(month)) * 100 + u32::from(day)
    }

    /// A wild stored time gives the last day of 9999.
    fn date(self) -> Date {
        UtcDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(self.0.into()))
    }
}

/// YYYY-MM-DD.
impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number();
        write!(formatter, "{}-{:02}-{:02}", number / 10_000, number / 100 % 100, number % 100)
    }
}

#[test]
fn knows_leap_years_and_midnight() {
    assert_eq!(Day(0).to_string(), "1970-01-01");
    assert_eq!(Day::at(951_782_400_000).number(), 2000_0229);
    assert_eq!(Day::at(1_798_761_599_999).to_string(), "2026-12-31");
    assert_eq!(Day::at(1_798_761_600_000).to_string(), "2027-01-01");
    assert_eq!(Day::at(u64::MAX).to_string(), "9999-12-31");
}
