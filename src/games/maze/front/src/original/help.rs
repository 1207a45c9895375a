//! "How to play", for the walk, the published window and the editor.

use super::editor::LEGEND;
use engine_front::Help;

pub const HELP: Help = Help {
    aim: "Find the way from S to F. The clock starts at your first step.",
    legend: &[],
    keyboard: "{Arrows} or {Digit5} {Digit6} {Digit7} {Digit8}|Move; hold two to slide round corners\n\
               {Space}|Run to the next junction",
    mouse: "Press and hold|Move towards the pointer\n\
            Right click, or click the walker|Run to the next junction",
    touch: "Press, or swipe and hold|Move that way\n\
            Flick|Run to the next junction",
    pad: "Stick|Move; a diagonal slides round corners\n\
          Fire|Run to the next junction",
};

pub static WINDOW_HELP: Help = Help {
    aim: "The routine as published has no walker and no score. Trace the way from S to F by eye.",
    legend: &[],
    keyboard: "{Arrows} or {Digit5} {Digit6} {Digit7} {Digit8}|Move the window; two make a diagonal",
    mouse: "Hold a drawn key, or beside the window|Move the window",
    touch: "Hold a drawn key, or swipe and hold|Move the window",
    pad: "Stick|Move the window",
};

pub static EDITOR_HELP: Help = Help {
    aim: "Make a maze with a way from S to F, then play it or share it. Whatever you paint is kept.",
    legend: LEGEND,
    keyboard: "{Arrows}|Move the cursor, or paint with the pen down\n\
               {Space}|Pen down or up; twice for the tools\n\
               0 to F|Type a cell’s walls; minus steps back\n\
               T, U, Z, L|Try the maze, undo, zoom, go to a line",
    mouse: "Drag|Draw walls, or dig corridors\n\
            Click|Switch one wall\n\
            Right drag|Move the view",
    touch: "Drag|Draw, dig or move the view\n\
            Tap|Switch one wall",
    pad: "Stick|Move the cursor, or paint with the pen down\n\
          Fire|Pen down or up; twice for the tools",
};
