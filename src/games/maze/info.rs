//! What the cabinet knows of Through the Square Window.

use super::controls::BEARINGS;
use super::preferences::BREADCRUMBS;
use super::rules::options::{
    self, CUSTOM, EXPLORE, GENERATED, HEX, Options, PRINTED, SIZE, WINDOW,
};
use super::rules::{Kind, Maze, hex};
use super::{MazeFront, view};
use crate::engine::{
    Button, Control, DocumentInfo, DocumentKind, GameInfo, Help, Keeping, Likeness, Mode, Origin,
    Point, Screen, Setup, TitleScreen,
};

/// A mode whose score is a time.
const fn timed(id: &'static str, name: &'static str) -> Mode {
    Mode { seeded: false, score_text: view::time_text, ..Mode::new::<MazeFront>(id, name) }
}

const NEW_MAZE: Mode =
    Mode { origin: Origin::Variation, seeded: true, ..timed(GENERATED, "A new maze") };
const MODES: &[Mode] = &[
    timed(EXPLORE, "The 1984 maze"),
    timed(WINDOW, "The routine as published"),
    NEW_MAZE,
    Mode { origin: Origin::Variation, ..timed(CUSTOM, "Your own maze") },
];

pub static GAME: GameInfo = GameInfo {
    name: "Through the Square Window",
    author: "Toni Baker",
    machine: "ZX Spectrum, 1984",
    about: "In June 1984 Your Spectrum printed Toni Baker's routine for scrolling a small window \
            over a large maze, and 1,024 bytes of maze to type in. A reader, John Durst, suspected \
            misprints. There were six, and they are mended here. The walker, the generated mazes \
            and the painting tools are ours.",
    daily_mode: &NEW_MAZE,
    options: &[&SIZE, &PRINTED, &HEX],
    preferences: &[BREADCRUMBS],
    keys: &[
        ("Digit5", Control::Button(Button::Left), "Left"),
        ("Digit6", Control::Button(Button::Down), "Down"),
        ("Digit7", Control::Button(Button::Up), "Up"),
        ("Digit8", Control::Button(Button::Right), "Right"),
        ("KeyW", Control::Action(BEARINGS), "Where am I?"),
    ],
    help: Help {
        keyboard: "Find the way from S to F.\n\
                   Arrows or 5 6 7 8|Move; hold two to slide round corners\n\
                   Space|Run to the next junction",
        mouse: "Find the way from S to F.\n\
                Press and hold|Move towards the pointer\n\
                Right click, or click the walker|Run to the next junction",
        touch: "Find the way from S to F.\n\
                Press, or swipe and hold|Move that way\n\
                Flick|Run to the next junction",
        pad: "Find the way from S to F.\n\
              Stick|Move; a diagonal slides round corners\n\
              Fire|Run to the next junction",
    },
    skin: include_str!("skin.css"),
    palette: &view::PALETTE,
    sizes: view::SIZES,
    whole_mouse: true,
    keeping,
    document: Some(DocumentInfo {
        name: "maze",
        advice: "Hex for 16 × 16, 32 × 32 or 64 × 64 cells, row by row. A cell is 90 plus its \
                 walls: 1 right, 2 left, 4 top, 8 bottom.",
        limit: hex::LIMIT,
        check: |text| hex::from_digits(text).is_some(),
        likeness: |_| Likeness { screen: Screen::new(Point::new(1, 1)), caption: String::new() },
        kind: DocumentKind::Text {
            read: |text| Ok(hex::to_digits(&hex::import(text)?)),
            write: |kept| {
                hex::export(&kept.and_then(hex::from_digits).unwrap_or_else(Maze::repaired))
            },
        },
    }),
    ..GameInfo::new("maze", MODES, TitleScreen::still(view::title::draw))
};

fn keeping(setup: &Setup) -> Keeping {
    let options = Options::of(setup);
    match options.kind() {
        Kind::Walk if options.mode == options::Mode::Custom => Keeping::Recorded,
        Kind::Walk => Keeping::Ranked,
        Kind::Window | Kind::Editor => Keeping::Nothing,
    }
}
