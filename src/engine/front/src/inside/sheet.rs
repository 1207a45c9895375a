//! All that "Inside the program" says at one moment. `www/element/inside` shows it as HTML.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Sheet {
    /// What the last step did, in a sentence or two. Screen readers hear it.
    pub account: String,
    /// No step can follow until the reader resets or changes something.
    pub stopped: bool,
    /// Up to six figures that stay in view beside the picture.
    pub readings: Vec<Reading>,
    /// Up to four of the machine's keys, which stay in view too.
    pub keys: Vec<Key>,
    /// The article, which scrolls. The first should be the one that changes at each step.
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reading {
    pub name: String,
    pub value: String,
}

impl Reading {
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Key {
    pub id: &'static str,
    pub label: &'static str,
    /// Values of `KeyboardEvent.code`. Not Space, Enter, Tab or Escape, which work the page.
    pub codes: &'static [&'static str],
    /// Whether it is held, if it is of the kind that can be. A real key holds it; a click, a tap or a
    /// stick latches it, to leave a hand free for stepping. The other kind acts as it goes down.
    pub down: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Section {
    pub heading: &'static str,
    pub items: Vec<Item>,
}

/// In any text, whatever is between backticks is shown as code.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Item {
    /// A paragraph.
    Text {
        text: String,
    },
    /// A program's steps, or any list in which some lines are lit.
    Lines {
        lines: Vec<Line>,
    },
    Grid(Grid),
    Button {
        id: String,
        label: String,
    },
    Switch {
        id: String,
        label: String,
        on: bool,
    },
    /// A number to type, with buttons that move it by `by`.
    Field {
        id: &'static str,
        label: &'static str,
        value: String,
        by: f32,
    },
}

impl Item {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    pub fn button(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self::Button { id: id.into(), label: label.into() }
    }

    pub fn switch(id: impl Into<String>, label: impl Into<String>, on: bool) -> Self {
        Self::Switch { id: id.into(), label: label.into(), on }
    }

    /// A field for a whole number.
    pub fn field(id: &'static str, label: &'static str, value: impl ToString) -> Self {
        Self::Field { id, label, value: value.to_string(), by: 1.0 }
    }
}

/// How much a line or a cell had to do with the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Light {
    #[default]
    Off,
    /// Looked at, to no effect.
    Tested,
    Fired,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    /// A line number, a label or a figure, in the margin.
    pub label: String,
    pub text: String,
    pub light: Light,
}

impl Line {
    pub fn new(label: impl Into<String>, text: impl Into<String>, light: Light) -> Self {
        Self { label: label.into(), text: text.into(), light }
    }
}

/// A table of short cells: an array, a board, or the bits of a byte.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grid {
    pub caption: String,
    pub columns: Vec<String>,
    /// Each row's heading, and its cells.
    pub rows: Vec<(String, Vec<Cell>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cell {
    pub text: String,
    /// Its background, as 0xRRGGBB. The text must say as much as the colour does.
    pub colour: Option<u32>,
    pub light: Light,
}

impl Cell {
    pub fn new(text: impl ToString, light: Light) -> Self {
        Self { text: text.to_string(), colour: None, light }
    }
}
