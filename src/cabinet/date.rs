//! UTC calendar dates.

const DAY_MS: u64 = 86_400_000;

/// Days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    pub fn at(time_ms: u64) -> Self {
        // The year 9999, so that a wild stored time cannot overflow the calendar.
        Self((time_ms / DAY_MS).min(2_932_896) as u32)
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// YYYYMMDD, which is also the day's seed.
    pub fn number(self) -> u32 {
        let (mut year, mut month, mut day) = (1970, 1, self.0);
        loop {
            let length = match month {
                2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day < length {
                return year * 10_000 + month * 100 + day + 1;
            }
            day -= length;
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
    }

    /// YYYY-MM-DD.
    pub fn text(self) -> String {
        let number = self.number();
        format!("{}-{:02}-{:02}", number / 10_000, number / 100 % 100, number % 100)
    }
}

#[test]
fn knows_leap_years_and_midnight() {
    assert_eq!(Day(0).text(), "1970-01-01");
    assert_eq!(Day::at(951_782_400_000).number(), 2000_0229);
    assert_eq!(Day::at(1_798_761_599_999).text(), "2026-12-31");
    assert_eq!(Day::at(1_798_761_600_000).text(), "2027-01-01");
    assert_eq!(Day::at(u64::MAX).text(), "9999-12-31");
}
