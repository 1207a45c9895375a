//! How to play, for each device.

use engine_front::Help;

pub const HELP: Help = Help {
    aim: "",
    legend: &[],
    keyboard: "Line up three of a colour: across, down or diagonally.\n\
        {ArrowLeft}, {ArrowRight}|Move\n{ArrowUp} or {Space}|Rotate the colours\n\
        {ArrowDown}|Plunge, for more points\n{KeyL}|Go up a level\n{KeyP}|Pause, for one point",
    mouse: "Line up three of a colour: across, down or diagonally.\n\
        Left button|Move left\nRight button|Move right\nMiddle or wheel|Rotate the colours\n\
        The buttons steer wherever you point. PLUNGE earns more, and PAUSE costs a point.",
    touch: "Line up three of a colour: across, down or diagonally.\n\
        Drag|Move\nTap|Rotate the colours\nFlick down|Plunge, for more points\n\
        PAUSE costs a point.",
    pad: "Line up three of a colour: across, down or diagonally.\n\
        Left, right|Move\nUp or fire|Rotate the colours\nDown|Plunge, for more points",
};
