//! What the cabinet knows of BatBall.

use super::rules::mode::{ARCADE, CLASSIC};
use super::{BatBallFront, view};
use crate::engine::{Button, Control, GameInfo, Help, Mode, Origin, TitleScreen};

const MODES: &[Mode] = &[
    Mode { origin: Origin::Variation, ..Mode::new::<BatBallFront>(ARCADE, "Arcade") },
    Mode::new::<BatBallFront>(CLASSIC, "Classic"),
];

const TITLE: TitleScreen =
    TitleScreen { animate: view::title::animate, ..TitleScreen::still(view::title::draw) };

pub static GAME: GameInfo = GameInfo {
    name: "BatBall",
    author: "Dominic Ford",
    machine: "BBC Micro and Electron",
    about: "Dominic Ford wrote BatBall for EUG 39, to show how fast sprites could be moved from \
        BASIC. Classic is his listing, step for step. Arcade is our own game with the same bat and \
        ball: aim with the bat, set off the stars, and catch the last blocks as they fall.",
    keys: &[
        ("KeyZ", Control::Button(Button::Left), "Left"),
        ("KeyX", Control::Button(Button::Right), "Right"),
    ],
    help: Help {
        keyboard: "Knock out the blocks. In Arcade, the bat's ends send the ball wide.\n\
            Z X or arrows|Move the bat\nSpace|Serve",
        mouse: "Knock out the blocks. In Arcade, the bat's ends send the ball wide.\n\
            Move|The bat follows\nClick|Serve",
        touch: "Knock out the blocks. In Arcade, the bat's ends send the ball wide.\n\
            Drag anywhere|Move the bat\nTap|Serve",
        pad: "Knock out the blocks. In Arcade, the bat's ends send the ball wide.\n\
            Left, right|Move the bat\nFire|Serve",
    },
    palette: &view::PALETTE,
    sizes: view::SIZES,
    pixel_width: 2,
    ending_actions: &[super::controls::FINISH],
    ..GameInfo::new("batball", MODES, TITLE)
};
