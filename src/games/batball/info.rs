//! What the cabinet knows of BatBall.

use super::{BatBallFront, view};
use crate::engine::{Button, Control, GameInfo, Help, Mode, boot};

pub static GAME: GameInfo = GameInfo {
    name: "BatBall",
    author: "Dominic Ford",
    machine: "BBC Micro and Electron",
    about: "Dominic Ford wrote BatBall for EUG 39, to show how fast sprites could be moved from \
        BASIC. Classic is his listing, step for step. Arcade is our own game with the same bat and \
        ball: aim with the bat, set off the stars, and catch the last blocks as they fall.",
    modes: &[
        Mode { id: "arcade", name: "Arcade", players: 1 },
        Mode { id: "classic", name: "Classic", players: 1 },
    ],
    keys: &[
        ("KeyZ", Control::Button(Button::Left), "Left"),
        ("KeyX", Control::Button(Button::Right), "Right"),
    ],
    help: Help {
        keyboard: "Z X or ← →|Move the bat\nSpace|Serve\nIn Arcade, the bat's ends send the ball wide.",
        mouse: "Move|The bat follows\nClick|Serve\nIn Arcade, the bat's ends send the ball wide.",
        touch: "Drag below the bat|Move it\nTap|Serve\nIn Arcade, the bat's ends send the ball wide.",
        pad: "Left, right|Move the bat\nFire|Serve\nIn Arcade, the bat's ends send the ball wide.",
    },
    palette: &view::PALETTE,
    sizes: view::SIZES,
    pixel_width: 2,
    ..GameInfo::new("batball", boot::<BatBallFront>)
};
