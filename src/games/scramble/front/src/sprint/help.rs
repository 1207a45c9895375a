//! The card of controls.

use engine_front::Help;

macro_rules! card {
    ($controls:literal) => {
        concat!(
            "Link 3 to 10 touching letters, diagonals too. Long words score most. ",
            "A wrong word costs two seconds, or a point when untimed.\n",
            $controls,
            "\nAfter three words, each letter shows how many more start on it."
        )
    };
}

pub static HELP: Help = Help {
    aim: "",
    legend: &[],
    keyboard: card!(
        "Type, then {Enter}|Enter a word\n\
        {Arrows}, {Enter}|Move and mark; again on a marked letter enters the word\n\
        {Slash}|Read the board aloud"
    ),
    mouse: card!(
        "Drag, let go|Enter a word\n\
        Click|Mark a letter; again on a marked letter enters the word"
    ),
    touch: card!(
        "Drag, let go|Enter a word\n\
        Tap|Mark a letter; again on a marked letter enters the word"
    ),
    pad: card!(
        "Stick, fire|Move and mark\n\
        Fire on a marked letter|Enter the word\n\
        Down off the board|The Done key"
    ),
};
