//! A game that could be begun.

use crate::engine::Setup;
use crate::formats::address::Seed;
use crate::formats::date::Day;
use crate::formats::purpose::Purpose;

#[derive(Clone)]
pub struct Offer {
    /// Its seed is not yet chosen.
    pub setup: Setup,
    pub seed: Seed,
    pub purpose: Purpose,
    /// The id of a save that is holding this game's place, as one does for a second turn.
    pub run: Option<u32>,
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
    pub fn exactly(setup: Setup, purpose: Purpose) -> Self {
        let (seed, revision) = (Seed::Fixed(setup.seed), Some(setup.revision));
        Self::under(setup, seed, revision).with_purpose(purpose)
    }

    /// The same seed and revision, for another mode or other options. No contest goes with it.
    pub fn with_setup(&self, setup: Setup) -> Self {
        Self::under(setup, self.seed, self.revision)
    }

    pub fn with_purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    pub fn in_place_of(self, run: u32) -> Self {
        Self { run: Some(run), ..self }
    }

    /// The seed that a game begun today would have, unless it is left to chance.
    pub fn seed_on(&self, today: Day) -> Option<u32> {
        match self.seed {
            Seed::Fresh => None,
            Seed::Fixed(seed) => Some(seed),
            Seed::Daily => Some(today.number()),
        }
    }

    /// Whether somebody else chose this very game, so that its mode and options are not for changing.
    pub fn is_fixed(&self) -> bool {
        self.purpose.rival().is_some() || self.purpose == Purpose::Shared
    }

    fn under(mut setup: Setup, seed: Seed, revision: Option<u32>) -> Self {
        setup.revision = revision.unwrap_or(u32::MAX).min(setup.mode.revision);
        let purpose = match seed {
            Seed::Fresh => Purpose::Free,
            Seed::Fixed(_) => Purpose::Seeded,
            Seed::Daily => Purpose::Daily,
        };
        Self { setup, seed, purpose, run: None, revision }
    }
}
