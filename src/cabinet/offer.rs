//! A game that could be begun.

use crate::engine::Setup;
use crate::formats::address::Seed;
use crate::formats::contest::Contest;
use crate::formats::date::Day;

#[derive(Clone)]
pub struct Offer {
    /// Its seed is not yet chosen.
    pub setup: Setup,
    pub seed: Seed,
    pub contest: Contest,
}

impl Offer {
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self { setup, seed, contest: Contest::None }
    }

    /// The very game that `setup` describes.
    pub fn exactly(setup: Setup, contest: Contest) -> Self {
        Self { seed: Seed::Fixed(setup.seed), setup, contest }
    }

    /// The seed that a game begun today would have, unless it is left to chance.
    pub fn seed_on(&self, today: Day) -> Option<u32> {
        match self.seed {
            Seed::Fresh => None,
            Seed::Fixed(seed) => Some(seed),
            Seed::Daily => Some(today.number()),
        }
    }

    pub fn has_rival(&self) -> bool {
        self.contest.rival().is_some()
    }
}
