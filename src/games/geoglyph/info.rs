//! What the cabinet knows of geoGlyph.

use super::controls::{HINT, READ_OUT};
use super::rules::options::{GLYPHS, NO_PRESSURE, TIMED};
use super::{GeoGlyphFront, own_glyphs, preferences, view};
use crate::engine::{Control, GameInfo, Help, Mode, Point, TitleScreen};

const MODES: &[Mode] = &[
    Mode::new::<GeoGlyphFront>(NO_PRESSURE, "No Pressure"),
    Mode::new::<GeoGlyphFront>(TIMED, "Timed"),
];

const TITLE: TitleScreen =
    TitleScreen { animate: view::title::animate, ..TitleScreen::still(view::title::draw) };

pub static GAME: GameInfo = GameInfo {
    name: "geoGlyph",
    author: "Sean Huxter",
    machine: "Commodore 64 with GEOS, 2009",
    about: "Swap neighbouring glyphs to make lines of three or more, and fill the bar to finish the \
            level. Every fourth level bends the rules, and every sixteenth adds a glyph. The game \
            ends when no move is left or, in Timed, when the bar runs dry. Sean Huxter wrote the \
            original as a GEOS desk accessory, and kept a diary of the nine months that it took.",
    options: &[&GLYPHS],
    preferences: preferences::ALL,
    keys: &[
        ("KeyH", Control::Action(HINT), "Hint"),
        ("KeyR", Control::Action(READ_OUT), "Read out row and column"),
    ],
    help: Help {
        keyboard: "Swap glyphs to make lines of three or more, and fill the bar.\n\
                   Arrows|Move the cursor\n\
                   Space, then an arrow|Swap that way\n\
                   H|Hint, for a few points\n\
                   R|Read the row and column to a screen reader",
        mouse: "Swap glyphs to make lines of three or more, and fill the bar.\n\
                Click two neighbours|Swap them\n\
                Drag a glyph|Swap that way\n\
                ?|Hint, for a few points",
        touch: "Swap glyphs to make lines of three or more, and fill the bar.\n\
                Swipe a glyph|Swap that way\n\
                Tap two neighbours|Swap them\n\
                ?|Hint, for a few points",
        pad: "Swap glyphs to make lines of three or more, and fill the bar.\n\
              Stick|Move the cursor\n\
              Fire, then a direction|Swap that way\n\
              Move off the board|Reach Hint and the other buttons",
    },
    skin: include_str!("skin.css"),
    palette: &view::paint::PALETTE,
    sizes: [Point::new(320, 200), Point::new(168, 256)],
    document: Some(own_glyphs::DOCUMENT),
    fire_on_release: true,
    tune: Some(&super::tune::TUNE),
    ..GameInfo::new("geoglyph", MODES, TITLE)
};
