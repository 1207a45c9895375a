//! The editor's tools: buttons on the canvas, and actions in the cabinet's menus.

/// In the order of the buttons. A tool's number is its action's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Dig,
    Move,
    Zoom,
    Undo,
    Line,
    Blank,
    Original,
    Random,
    File,
    Share,
    Play,
}

/// Each tool's label on its button, and its full name.
const NAMES: [(&str, &str); Tool::ALL.len()] = [
    ("Draw", "Draw walls"),
    ("Dig", "Dig corridors"),
    ("Move", "Move the view"),
    ("Zoom", "Zoom"),
    ("Undo", "Undo"),
    ("Line", "Go to a line"),
    ("Blank", "Start from blank"),
    ("1984", "Start from 1984"),
    ("Random", "Start from a random maze"),
    ("File", "Import or export"),
    ("Share", "Share"),
    ("Play", "Play"),
];

impl Tool {
    pub const ALL: [Self; 12] = {
        use Tool::*;
        [Draw, Dig, Move, Zoom, Undo, Line, Blank, Original, Random, File, Share, Play]
    };

    pub fn numbered(number: i32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }

    pub fn label(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }
}
