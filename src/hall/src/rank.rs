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

#[test]
fn keys_sort_as_ranks_do() {
    let ranks: [&[i32]; 8] =
        [&[i32::MIN], &[-1038], &[-1038, -1], &[-1038, 2], &[-9], &[0], &[7, 0], &[i32::MAX]];
    assert!(ranks.map(sort_key).is_sorted_by(|a, b| a < b));
    assert_eq!(ranks.map(|rank| rank_of(&sort_key(rank))), ranks);
}
