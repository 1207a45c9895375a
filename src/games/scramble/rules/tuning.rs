//! Every number that a result depends on, by rules revision.

/// A bag of letters, and how many are drawn from it without replacement.
pub(super) type Bag = (&'static [u8], usize);

pub struct Tuning {
    /// By length.
    pub points: [u8; 11],
    /// The vowels come first.
    pub bags: [Bag; 3],
    /// How many words a player may enter in a round.
    pub most_words: usize,
    /// The lull after a round, in which late pushes of a stick cannot judge a word.
    pub lull_ticks: u32,
    /// How long each repeated word is shown.
    pub repeat_ticks: u32,
}

static FIRST: Tuning = Tuning {
    points: [0, 0, 0, 1, 2, 4, 6, 9, 12, 16, 20],
    bags: [(b"EEEEEAAAAIIIOOOU", 9), (b"SSSTTTRRRNNLLDDCMPHGB", 14), (b"FFFWWWYYYKKVVJQXZ", 2)],
    most_words: 300,
    lull_ticks: 60,
    repeat_ticks: 75,
};

impl Tuning {
    /// There is one revision so far.
    pub fn of(_revision: u32) -> &'static Self {
        &FIRST
    }
}
