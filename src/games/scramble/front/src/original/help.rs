//! The card of controls.

use engine_front::Help;

pub const HELP: Help = Help {
    aim: "",
    legend: &[],
    keyboard: "Make words of 3 to 10 touching letters, diagonals too.\n\
        Type, then {Enter}|Enter a word\n\
        {Arrows}, {Enter}|Move and mark; again on a marked letter enters the word\n\
        Down off the board|The Done key\n\
        {ArrowLeft}, {ArrowRight}|At the review, accept or reject",
    mouse: "Make words of 3 to 10 touching letters, diagonals too.\n\
        Drag, let go|Enter a word\n\
        Click|Mark a letter; again on a marked letter enters the word\n\
        Done|End the round, then accept or reject each word",
    touch: "Make words of 3 to 10 touching letters, diagonals too.\n\
        Drag, let go|Enter a word\n\
        Tap|Mark a letter; again on a marked letter enters the word\n\
        Done|End the round, then accept or reject each word",
    pad: "Make words of 3 to 10 touching letters, diagonals too.\n\
        Stick, fire|Move and mark\n\
        Fire on a marked letter|Enter the word\n\
        Down off the board|The Done key\n\
        Left, right|At the review, accept or reject",
};

pub static HELP_FOR_TWO: Help = Help {
    keyboard: "Make words of 3 to 10 touching letters, diagonals too.\n\
        {KeyW} {KeyA} {KeyS} {KeyD}, {Space}|Player 1 moves and marks\n\
        {Arrows}, {Enter}|Player 2 moves and marks\n\
        Mark a marked letter|Enter the word\n\
        Down off the board|The Done key\n\
        {KeyA}, {KeyD} / {ArrowLeft}, {ArrowRight}|At the review, accept or reject",
    ..HELP
};
