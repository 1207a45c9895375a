//! How to play a match.

use engine_front::Help;

pub const HELP: Help = Help {
    aim: "Make words of 3 to 10 touching letters, diagonals too. Long words score most. \
        They are judged when the turn ends.",
    legend: &[],
    keyboard: "Type, then {Enter}|Enter a word\n\
        {Arrows}, {Enter}|Move and mark; again on a marked letter enters the word\n\
        Down off the board|The Done key\n\
        {ArrowLeft}, {ArrowRight}|At the review, accept or reject",
    mouse: "Drag, let go|Enter a word\n\
        Click|Mark a letter; again on a marked letter enters the word\n\
        Done|End the turn, then accept or reject each word",
    touch: "Drag, let go|Enter a word\n\
        Tap|Mark a letter; again on a marked letter enters the word\n\
        Done|End the turn, then accept or reject each word",
    pad: "Stick, fire|Move and mark\n\
        Fire on a marked letter|Enter the word\n\
        Down off the board|The Done key\n\
        Left, right|At the review, accept or reject",
};

pub static HELP_FOR_TWO: Help = Help {
    keyboard: "{KeyW} {KeyA} {KeyS} {KeyD}, {Space}|Player 1 moves and marks\n\
        {Arrows}, {Enter}|Player 2 moves and marks\n\
        Mark a marked letter|Enter the word\n\
        Down off the board|The Done key\n\
        {KeyA}, {KeyD} / {ArrowLeft}, {ArrowRight}|At the review, accept or reject",
    ..HELP
};
