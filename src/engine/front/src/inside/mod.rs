//! "Inside the program": a game's rules, run a step at a time beside their workings.
//!
//! Only its own module, `src/web/src/bin/inside`, reaches any of this, so a player downloads none of it.

mod sheet;

pub use sheet::{Cell, Grid, Item, Key, Light, Line, Reading, Section, Sheet};

use crate::{GameFront, Screen};
use engine_rules::{Point, Refusal};
use serde::Serialize;
use std::sync::Arc;

/// One game's "Inside the program".
pub struct Exhibit {
    pub game: &'static GameFront,
    /// What is being shown, such as "The main loop".
    pub subject: &'static str,
    pub original: Original,
    /// The time between steps, when running and when slow.
    pub run_ms: u32,
    pub slow_ms: u32,
    /// It is given the game's asset, already checked, or nothing if the game has none.
    pub open: fn(asset: Arc<[u8]>) -> Box<dyn Workings>,
}

/// Where the author explained the program.
#[derive(Serialize)]
pub struct Original {
    /// Author, title, publication and date.
    pub citation: &'static str,
    /// Given only where it has been confirmed.
    pub address: Option<&'static str>,
}

/// A sandbox around a game's own rules. It cannot reach storage, and records nothing.
pub trait Workings {
    /// Does nothing while the sheet says that it has stopped.
    fn step(&mut self);

    /// Goes back to the start, leaving the reader's switches as they are.
    fn reset(&mut self);

    /// A refusal changes nothing, and is shown beside the control. An unknown id is ignored.
    fn obey(&mut self, order: Order) -> Result<(), Refusal>;

    fn sheet(&self) -> Sheet;

    /// In the game's palette. It may be of any size, but always the same one.
    fn picture(&self) -> Screen;
}

/// What the reader has done, to the control of the sheet that has this id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order<'a> {
    Press(&'a str),
    /// A switch, or a key going down or up.
    Switch(&'a str, bool),
    /// Whatever was typed in a field.
    Set(&'a str, &'a str),
    /// A click on the picture. Whatever it does must be possible with the controls too.
    Pick(Point),
}
