//! How to steer a shaft, for each device.

/// A card for one player, which opens with `$aim`.
macro_rules! card {
    ($aim:literal) => {
        engine_front::Help {
            aim: "",
            legend: &[],
            keyboard: concat!(
                $aim,
                "\n{ArrowLeft}, {ArrowRight}|Move\n{ArrowUp}|Rotate the jewels\n\
                {ArrowDown}|Drop softly\n{Space} or {Enter}|Plunge"
            ),
            mouse: concat!(
                $aim,
                "\nPoint|Move\nClick or wheel up|Rotate the jewels\nWheel down|Drop softly\n\
                Right click|Plunge"
            ),
            touch: concat!(
                $aim,
                "\nDrag|Move\nTap|Rotate the jewels\n\
                Drag slowly down|Drop softly\nFlick down|Plunge"
            ),
            pad: concat!(
                $aim,
                "\nLeft, right|Move\nFire|Rotate the jewels\nDown|Drop softly\nUp|Plunge"
            ),
        }
    };
}
pub(crate) use card;
