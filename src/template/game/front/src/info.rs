//! What a player needs of Example, besides its rules.

use crate::original::{self, view};
use crate::{title, tune};
use engine_front::{GameFront, Help, TitleScreen};

pub static GAME: GameFront = GameFront {
    author: "The author",
    machine: "Any micro",
    about: "Catch every drop.",
    help: Help {
        aim: "Move the cup under each drop.",
        legend: &[view::DROP_LEGEND],
        keyboard: "{ArrowLeft}, {ArrowRight}|Move the cup",
        mouse: "Click beside the cup|Move that way",
        touch: "Tap beside the cup|Move that way",
        pad: "Left, right|Move the cup",
    },
    tune: Some(&tune::TUNE),
    skin: include_str!("skin.css"),
    palette: &view::PALETTE,
    sizes: [view::SIZE; 2],
    ..GameFront::new(&example_rules::GAME, original::MODES, TitleScreen::still(title::draw))
};
