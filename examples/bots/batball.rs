pub const TRIALS: &[crate::Trial] = &[];
