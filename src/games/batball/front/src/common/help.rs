//! How to steer the bat, for each device.

/// Every mode has the same controls, under its own advice.
macro_rules! card {
    ($advice:literal) => {
        engine_front::Help {
            aim: "",
            legend: &[],
            keyboard: concat!(
                $advice,
                "\n{KeyZ} {KeyX} or {ArrowLeft}, {ArrowRight}|Move the bat\n{Space}|Serve"
            ),
            mouse: concat!($advice, "\nMove|The bat follows\nClick|Serve"),
            touch: concat!($advice, "\nDrag anywhere|Move the bat\nTap|Serve"),
            pad: concat!($advice, "\nLeft, right|Move the bat\nFire|Serve"),
        }
    };
}
pub(crate) use card;
