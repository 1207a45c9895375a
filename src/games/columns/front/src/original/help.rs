//! How to play, for each device.

use engine_front::Help;

pub const HELP: Help = Help {
    aim: "Line up three of a colour: across, down or diagonally.",
    legend: &[],
    keyboard: "{ArrowLeft}, {ArrowRight}|Move\n{ArrowUp} or {Space}|Rotate the colours\n\
        {ArrowDown}|Plunge, for more points\n{KeyL}|Go up a level\n{KeyP}|Pause, for one point",
    mouse: "Left button|Move left\nRight button|Move right\nMiddle or wheel|Rotate the colours\n\
        The buttons steer wherever you point. PLUNGE earns more, and PAUSE costs a point.",
    touch: "Drag|Move\nTap|Rotate the colours\nFlick down|Plunge, for more points\n\
        PAUSE costs a point.",
    pad: "Left, right|Move\nUp or fire|Rotate the colours\nDown|Plunge, for more points",
};
