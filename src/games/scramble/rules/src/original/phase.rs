//! How far a round has got.

/// Where a word is: in whose list, and how far down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub player: usize,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Finding,
    /// A moment between the round and its review.
    Lull,
    Repeat(Slot),
    Judging(Slot),
    Result,
    Over,
}
