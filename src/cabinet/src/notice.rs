//! The one line of news at the top of the picture, or during play on the bar.

#[derive(Clone, Debug, Default)]
pub struct Notice {
    /// Empty when there is none.
    pub text: String,
    pub stay: Stay,
    /// Counts notices, so that the same one can be shown twice.
    pub number: u32,
}

/// How long a notice stays, unless it is dismissed or replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stay {
    /// It fades by itself.
    Briefly,
    /// What was wrong with something that the player gave: until they change it, or the screen.
    UntilChanged,
    /// Until another game or address is opened.
    #[default]
    WhileHere,
    /// Through a change of game, as news of storage must.
    Always,
}
