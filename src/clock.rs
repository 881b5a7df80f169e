//! Wall-clock time, as seconds since 1970 in UTC.

use std::time::SystemTime;

pub const DAY: u64 = 24 * 60 * 60;

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

/// Formats as RFC 3339, such as `2027-01-02T08:00:00Z`.
pub fn timestamp(seconds: u64) -> String {
    let (hour, minute, second) = (seconds % DAY / 3600, seconds % 3600 / 60, seconds % 60);
    format!("{}T{hour:02}:{minute:02}:{second:02}Z", date(seconds))
}

/// Formats as `2027-01-02`.
pub fn date(seconds: u64) -> String {
    // The calendar repeats every 400 years, which bounds the loop whatever the input.
    const CYCLE_DAYS: u64 = 146_097;
    let (mut year, mut month) = (1970 + seconds / DAY / CYCLE_DAYS * 400, 1);
    let mut day = seconds / DAY % CYCLE_DAYS;
    while day >= days_in(year, month) {
        day -= days_in(year, month);
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
    format!("{year}-{month:02}-{:02}", day + 1)
}

pub fn days_in(year: u64, month: u64) -> u64 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
