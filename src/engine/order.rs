//! Sorting. The standard library's sort adds over a kilobyte to the download at each use.

use std::cmp::Ordering;

/// Equal items keep their order. It inserts each in its place, so it suits up to a few thousand.
pub fn sorted_by<T>(
    items: impl IntoIterator<Item = T>,
    compare: impl Fn(&T, &T) -> Ordering,
) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let place = sorted.partition_point(|earlier| compare(earlier, &item).is_le());
        sorted.insert(place, item);
    }
    sorted
}

/// [`sorted_by`] a key, least first.
pub fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    sorted_by(items, |one, other| key(one).cmp(&key(other)))
}

#[test]
fn agrees_with_the_standard_stable_sort() {
    let mut rng = super::Rng::new(1, 0);
    for length in 0..60 {
        let mut items: Vec<_> = (0..length).map(|index| (rng.between(0, 9), index)).collect();
        let sorted = sorted_by_key(items.clone(), |item| item.0);
        items.sort_by_key(|item| item.0);
        assert_eq!(sorted, items);
    }
}
