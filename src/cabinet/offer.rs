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
    /// The revision of the rules that was asked for. With none, the newest is played.
    revision: Option<u32>,
}

impl Offer {
    /// A seed by itself gets revision 1, so that old pages and links deal what they always did.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self::under(setup, seed, matches!(seed, Seed::Fixed(_)).then_some(1))
    }

    /// What an address asks for, which may name a revision.
    pub fn asked(setup: Setup, seed: Seed, revision: Option<u32>) -> Self {
        if revision.is_some() { Self::under(setup, seed, revision) } else { Self::new(setup, seed) }
    }

    /// The very game that `setup` describes.
    pub fn exactly(setup: Setup, contest: Contest) -> Self {
        let (seed, revision) = (Seed::Fixed(setup.seed), Some(setup.revision));
        Self { contest, ..Self::under(setup, seed, revision) }
    }

    /// The same seed and revision, for another mode or other options. No contest goes with it.
    pub fn with_setup(&self, setup: Setup) -> Self {
        Self::under(setup, self.seed, self.revision)
    }

    pub fn with_contest(self, contest: Contest) -> Self {
        Self { contest, ..self }
    }

    fn under(mut setup: Setup, seed: Seed, revision: Option<u32>) -> Self {
        setup.revision = revision.unwrap_or(u32::MAX).min(setup.mode.revision);
        Self { setup, seed, contest: Contest::None, revision }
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
