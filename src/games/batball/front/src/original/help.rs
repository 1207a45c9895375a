//! How to play.

use crate::common::help::{CONTROLS, LEGEND_SIZE};
use crate::common::view::palette::{BLACK, RED};
use crate::common::view::sprites::{self, CHARACTER};
use batball_rules::common::{Block, Kind};
use engine_front::{Help, Legend, Screen};

pub const ARCADE_HELP: Help = Help {
    aim: "Knock out every block. The ends of the bat send the ball wide.",
    legend: &[
        Legend {
            size: LEGEND_SIZE,
            draw: |_, screen| draw_block(Kind::Framed, screen),
            caption: "It takes two hits.",
        },
        Legend {
            size: LEGEND_SIZE,
            draw: |_, screen| draw_block(Kind::Bomb, screen),
            caption: "It blows up its neighbours.",
        },
    ],
    ..CONTROLS
};

pub static CLASSIC_HELP: Help =
    Help { aim: "Knock out all 200 blocks, with as few misses as you can.", ..CONTROLS };

fn draw_block(kind: Kind, screen: &mut Screen) {
    screen.clear(BLACK);
    let character = screen.bounds().part(3, 3, CHARACTER, CHARACTER);
    sprites::block(screen, character, Block { kind, colour: RED });
}
