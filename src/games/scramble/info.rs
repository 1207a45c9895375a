//! What the cabinet knows of Scramble.

use super::keys::Key;
use super::rules::options::{COMPUTER, MINUTES, SOLO, STRENGTH, TARGET, VERSUS};
use super::{ScrambleFront, controls, dictionary, view};
use crate::engine::{
    AssetInfo, AssetUse, Control, GameInfo, Help, Mode, Origin, Players, Refusal, TitleScreen,
};

const MODES: &[Mode] = &[
    Mode { refereed: false, ..Mode::new::<ScrambleFront>(SOLO, "Solo") },
    Mode {
        refereed: false,
        players: Players::Two,
        ..Mode::new::<ScrambleFront>(VERSUS, "Two players")
    },
    Mode {
        origin: Origin::Variation,
        refereed: false,
        asset: AssetUse::Needed,
        ..Mode::new::<ScrambleFront>(COMPUTER, "Computer")
    },
];

const TITLE: TitleScreen = TitleScreen {
    draw: view::title::draw,
    animate: view::title::animate,
    control: controls::title,
};

pub static GAME: GameInfo = GameInfo {
    name: "Scramble",
    author: "F. Neil Simms",
    machine: "Atari 8-bit, 1985",
    about: "Link touching letters into words, then judge them together. F. Neil Simms wrote it \
        in BASIC for two joysticks, and Antic printed it in January 1985. The dictionary is from \
        SCOWL, copyright Kevin Atkinson, with words from UKACD, copyright J Ross Beresford.",
    options: &[&TARGET, &MINUTES, &STRENGTH],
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
    skin: include_str!("skin.css"),
    palette: &view::PALETTE,
    sizes: view::layout::SIZES,
    asset: Some(AssetInfo {
        file: "dictionary.txt",
        name: "dictionary",
        without: "You judge the words yourselves, as in 1985.",
        check: |file| dictionary::check(file).map_err(Refusal::from),
    }),
    fire_on_release: true,
    tune: Some(&super::tune::TUNE),
    ..GameInfo::new("scramble", MODES, TITLE)
};
