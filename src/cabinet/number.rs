//! Reading whole numbers. One parser for every width weighs less than the library's one for each.

/// Decimal digits with an optional minus sign, if they fit in `T`.
pub fn number<T: TryFrom<i64>>(text: &str) -> Option<T> {
    widest(text)?.try_into().ok()
}

fn widest(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    // Eighteen digits cannot overflow.
    let sound = (1..=18).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
    sound.then(|| sign * digits.bytes().fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0')))
}

#[test]
fn reads_only_whole_numbers_that_fit() {
    assert_eq!(number("4294967295"), Some(u32::MAX));
    assert_eq!(number("-12"), Some(-12));
    for text in ["", "-", "-1", "+1", "1.5", "4294967296", "99999999999999999999"] {
        assert_eq!(number::<u32>(text), None, "{text}");
    }
}
