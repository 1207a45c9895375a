//! What games are made from. Nothing here knows a particular game, the cabinet or the browser.
//!
//! Each `#[inline]`, here and in the games, was chosen by measuring the gzipped module.

mod checksum;
mod damage;
mod effects;
mod font;
mod game;
mod geometry;
mod info;
mod input;
mod playable;
mod rng;
mod screen;
mod setup;
mod sound;
mod stage;
mod text;
mod value;

pub use checksum::checksum;
pub use damage::Damage;
pub use effects::{Effects, Request};
pub use font::{Font, Pen};
pub use game::{Action, Code, Front, Rest, Rules, Status, TICKS_PER_SECOND};
pub use geometry::{Point, Rect};
pub use info::{
    AssetInfo, DocumentInfo, DocumentKind, GameInfo, Help, Keeping, Mode, OptionInfo, Preference,
    Values,
};
pub use input::{Button, Control, Device, Input, InputEvent, MouseButton, Pointer, Repeat};
pub use playable::{Playable, boot};
pub use rng::Rng;
pub use screen::{Picture, Screen, bits};
pub use setup::{Setup, quoted};
pub use sound::{Voice, Wave};
pub use stage::{Asset, Layout, Scene, Stage};
pub use text::{append, append_formatted, counted, digits, hex_number, minutes_and_seconds};
pub use value::Value;
