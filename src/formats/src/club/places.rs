//! Places in a table.

use engine_rules::sort_by;
use std::cmp::Ordering;

/// Each row with its place, from 1, the least first. Ties keep their order and share a place, so
/// that places run 1, 2, 2, 4.
pub fn placed<T>(mut rows: Vec<T>, compare: impl Fn(&T, &T) -> Ordering) -> Vec<(usize, T)> {
    sort_by(&mut rows, &compare);
    let place = |row| 1 + rows.partition_point(|other| compare(other, row).is_lt());
    let places: Vec<_> = rows.iter().map(place).collect();
    places.into_iter().zip(rows).collect()
}
