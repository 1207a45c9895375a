//! Real games to send: pinned ones, and any number played at random.

use catalogue_rules::CATALOGUE;
use engine_rules::{Rng, Setup};
use formats::date::Day;
use formats::entry::Entry;
use formats::log::Log;
use formats::recording::Recording;
use formats::round::Round;
use formats::simulation::Simulation;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub const CASCADE: &str = "table=columns/arcade";

#[derive(Clone)]
pub struct Game {
    pub text: String,
}

impl Game {
    pub fn recording(&self) -> Recording {
        Recording::parse(CATALOGUE, &self.text).unwrap()
    }

    pub fn changed(&self, change: impl FnOnce(&mut Recording)) -> Self {
        let mut recording = self.recording();
        change(&mut recording);
        Self { text: recording.to_text() }
    }

    pub fn score(&self) -> u32 {
        formats::follower::replay(&self.recording()).unwrap().status().score
    }

    /// A round on its seed. A `last_day` of 0 is none.
    pub fn round(&self, name: &str, last_day: u32) -> Round {
        Round::new(self.recording().setup, name, Day::from_number(last_day)).unwrap()
    }

    pub fn entry(&self, round: &Round, name: &str) -> String {
        let Recording { ticks, log, .. } = self.recording();
        Entry { round: round.clone(), name: name.into(), ticks, log }.to_text()
    }
}

pub fn fixture(name: &str) -> String {
    let path = format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

pub fn pinned(name: &str) -> Game {
    Game { text: fixture(&format!("recordings/{name}.txt")).trim().into() }
}

/// Cascade, with whatever code `choose` gives at each tick.
fn played_by(seed: u32, mut choose: impl FnMut() -> Option<u32>) -> Game {
    let mut setup = Setup::new(CATALOGUE.find("columns").unwrap(), seed);
    setup.set_mode("arcade").unwrap();
    let (mut game, mut log) = (Simulation::new(setup.clone()), Log::default());
    while !game.is_over() {
        if let Some(code) = choose().filter(|&code| game.apply(code)) {
            log.push(game.ticks(), code);
        }
        game.tick();
    }
    Game { text: Recording { setup, ticks: game.ticks(), log }.to_text() }
}

/// Six random moves a second.
pub fn played(seed: u32, hands: u32) -> Game {
    let mut chance = Rng::new(hands, 0);
    played_by(seed, || Some(chance.below(4)).filter(|_| chance.below(60) < 6))
}

/// It turns its piece at every tick.
pub fn played_too_fast(seed: u32) -> Game {
    played_by(seed, || Some(2))
}

/// Games with different scores, the worst first.
fn in_order<const N: usize>(games: impl Iterator<Item = Game>) -> [Game; N] {
    let mut by_score = BTreeMap::new();
    for game in games.take(1000) {
        by_score.insert(game.score(), game);
        if by_score.len() == N {
            break;
        }
    }
    by_score.into_values().collect::<Vec<_>>().try_into().ok().expect("enough different scores")
}

/// Games on seeds of their own, the worst first.
pub fn ladder() -> &'static [Game; 6] {
    static GAMES: LazyLock<[Game; 6]> =
        LazyLock::new(|| in_order((1..).map(|seed| played(seed, seed))));
    &GAMES
}

/// Games on one seed, the worst first.
pub fn ladder_on(seed: u32) -> [Game; 3] {
    in_order((1..).map(|hands| played(seed, hands)))
}
