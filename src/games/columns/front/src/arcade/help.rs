//! How to play.

use crate::common::help::{CONTROLS, SAMPLE, sample};
use crate::common::view::caption::headline;
use columns_rules::common::STAR;
use engine_front::{Help, Legend};

pub static HELP: Help = Help {
    aim: "Line up jewels of a kind to clear them. Do not let the well overflow.",
    legend: &[
        Legend {
            size: SAMPLE,
            draw: |_, screen| sample(screen, [[0, 0, 1, 0], [0, 1, 0, 0], [1, 4, 4, 4]]),
            caption: "Any line of three goes.",
        },
        Legend {
            size: SAMPLE,
            draw: |_, screen| {
                sample(screen, [[0; 4], [0; 4], [0, 3, 3, 3]]);
                headline(screen, screen.bounds().moved(0, 2), 3, "x2");
            },
            caption: "Chains double the points.",
        },
        Legend {
            size: SAMPLE,
            draw: |_, screen| sample(screen, [[0, STAR, 0, 0], [0, STAR, 0, 5], [5, 5, 2, 3]]),
            caption: "Stars clear a whole colour.",
        },
    ],
    ..CONTROLS
};
