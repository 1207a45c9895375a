//! "How to play".

use super::view::LEGEND;
use engine_front::Help;

pub static HELP: Help = Help {
    aim: "Escape three floors before your lamp goes out. Every step burns oil, and nothing moves until you do.",
    legend: LEGEND,
    keyboard: "{Arrows}|Step\n\
               {Space}|Run, or wait if a creature is near\n\
               {Digit0}|Wait",
    mouse: "Click a place|Walk there\n\
            Right click|Run, or wait if a creature is near",
    touch: "Tap a place|Walk there\n\
            Swipe|Step that way\n\
            Tap yourself|Run, or wait if a creature is near",
    pad: "Stick|Step\n\
          Fire|Run, or wait if a creature is near",
};
