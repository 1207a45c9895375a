//! A rank as text that a database can sort.

const DIGITS: usize = 10;

/// Ten decimal digits for each part. With no letters, every collation sorts it alike.
pub fn sort_key(rank: &[i32]) -> String {
    rank.iter().map(|part| format!("{:0DIGITS$}", part.abs_diff(i32::MIN))).collect()
}

pub fn rank_of(sort_key: &str) -> Vec<i32> {
    let part =
        |digits| Some(i32::MIN.wrapping_add_unsigned(str::from_utf8(digits).ok()?.parse().ok()?));
    sort_key.as_bytes().chunks(DIGITS).filter_map(part).collect()
}

/// The least key of the band that this one is in. A band is the ranks that agree in the first six
/// bits of their first part that is not 0, so a table has a few hundred, whatever its scale.
pub fn band_of(key: &str) -> String {
    let mut rank = rank_of(key);
    if let Some(index) = rank.iter().position(|&part| part != 0) {
        let spare_bits = rank[index].unsigned_abs().ilog2().saturating_sub(5);
        rank[index] = rank[index] >> spare_bits << spare_bits;
        rank.truncate(index + 1);
    }
    sort_key(&rank)
}

#[test]
fn bands_are_runs_of_keys_that_begin_at_their_own() {
    let parts = || (-1100..1100).chain([i32::MIN, i32::MIN + 1, i32::MAX]);
    let ranks = parts().flat_map(|part| [vec![part], vec![0, part], vec![part, -3], vec![part, 3]]);
    let mut keys: Vec<_> = ranks.map(|rank| sort_key(&rank)).collect();
    keys.sort();
    for pair in keys.windows(2) {
        let (band, next_band) = (band_of(&pair[0]), band_of(&pair[1]));
        assert!(band <= pair[0] && (next_band == band || next_band > pair[0]), "{pair:?}");
    }
    assert_eq!(band_of(&sort_key(&[-100_001, 7])), band_of(&sort_key(&[-100_002])));
}

#[test]
fn keys_sort_as_ranks_do() {
    let ranks: [&[i32]; 8] =
        [&[i32::MIN], &[-1038], &[-1038, -1], &[-1038, 2], &[-9], &[0], &[7, 0], &[i32::MAX]];
    assert!(ranks.map(sort_key).is_sorted_by(|a, b| a < b));
    assert_eq!(ranks.map(|rank| rank_of(&sort_key(rank))), ranks);
}
