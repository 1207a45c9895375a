//! What the cabinet knows of Scramble.

use super::keys::Key;
use super::{ScrambleFront, dictionary, view};
use crate::engine::{AssetInfo, Control, GameInfo, Help, Mode, OptionInfo, Values, boot};

const EVERY_MODE: &[&str] = &["solo", "versus", "computer"];

pub static GAME: GameInfo = GameInfo {
    name: "Scramble",
    author: "F. Neil Simms",
    machine: "Atari 8-bit, 1985",
    about: "Link touching letters into words, then judge them together. F. Neil Simms wrote it \
        in BASIC for two joysticks, and Antic printed it in January 1985. The dictionary is from \
        SCOWL, copyright Kevin Atkinson, with words from UKACD, copyright J Ross Beresford.",
    modes: &[
        Mode { id: "solo", name: "Solo", players: 1 },
        Mode { id: "versus", name: "Two players", players: 2 },
        Mode { id: "computer", name: "Computer", players: 1 },
    ],
    options: &[
        OptionInfo {
            id: "target",
            name: "Winning score",
            modes: EVERY_MODE,
            default: "50",
            values: Values::Listed(&[("25", "25"), ("50", "50"), ("100", "100"), ("200", "200")]),
        },
        OptionInfo {
            id: "minutes",
            name: "Round",
            modes: EVERY_MODE,
            default: "3",
            values: Values::Listed(&[
                ("1", "1 minute"),
                ("2", "2 minutes"),
                ("3", "3 minutes"),
                ("4", "4 minutes"),
                ("5", "5 minutes"),
                ("0", "Untimed"),
            ]),
        },
        OptionInfo {
            id: "strength",
            name: "Strength",
            modes: &["computer"],
            default: "2",
            values: Values::Listed(&[("1", "Gentle"), ("2", "Fair"), ("3", "Strong")]),
        },
    ],
    keys: &[
        ("F2", Control::Action(Key::Option as u8), "OPTION"),
        ("F3", Control::Action(Key::Select as u8), "SELECT"),
        ("F4", Control::Action(Key::Start as u8), "START"),
        ("Slash", Control::Action(Key::Read as u8), "Read the board"),
    ],
    help: Help {
        keyboard: "Make words of 3 to 10 touching letters, diagonals too.\n\
            Type, then Enter|Enter a word (one player)\n\
            Arrows, Enter|Move and mark; again on a marked letter enters the word\n\
            W A S D, Space|Player 1 of two\n\
            Down off the board|The Done key\n\
            Left, right|At the review, accept or reject",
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
    },
    palette: &view::PALETTE,
    sizes: view::layout::SIZES,
    asset: Some(AssetInfo {
        file: "dictionary.txt",
        name: "dictionary",
        without: "You judge the words yourselves, as in 1985.",
        needed_by: &["computer"],
        check: dictionary::check,
    }),
    fire_on_release: true,
    ..GameInfo::new("scramble", boot::<ScrambleFront>)
};
