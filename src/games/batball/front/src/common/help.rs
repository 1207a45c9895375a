//! What the modes' cards share: the controls, and the size of a legend.

use engine_front::Help;
use engine_rules::Point;

/// For `..CONTROLS`.
pub const CONTROLS: Help = Help {
    keyboard: "{KeyZ} or {ArrowLeft}|Move left\n{KeyX} or {ArrowRight}|Move right\n{Space}|Serve",
    mouse: "Move|The bat follows\nClick|Serve",
    touch: "Drag anywhere|Move the bat\nTap|Serve",
    pad: "Left, right|Move the bat\nFire|Serve",
    ..Help::NONE
};

/// Room for a capsule, with black all round.
pub const LEGEND_SIZE: Point = Point::new(13, 13);
