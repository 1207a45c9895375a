//! What a referee knows of BatBall.

use crate::options::{ARCADE, CAPSULES, CLASSIC};
use crate::{capsules, original};
use engine_rules::{GameRules, GhostPicture, Mode, Origin};

const MODES: &[Mode] = &[
    Mode { origin: Origin::Variation, ..Mode::new::<original::Game>(ARCADE, "Smooth") },
    Mode {
        // The seed only picks how each block looks.
        seeded: false,
        rank_detail: misses,
        ..Mode::new::<original::Game>(CLASSIC, "Classic")
    },
    Mode { origin: Origin::Sequel, ..Mode::new::<capsules::Game>(CAPSULES, "Capsules") },
];

pub static GAME: GameRules = GameRules {
    ghost_picture: GhostPicture::InPlay,
    // A mouse aims afresh at every tick.
    fastest_hands: 120,
    ..GameRules::new("batball", "BatBall", MODES)
};

fn misses(rank: &[i32]) -> Option<String> {
    let count = u32::try_from(*rank.get(1)?).ok()?;
    Some(if count == 1 { "1 miss".into() } else { format!("{count} misses") })
}
