//! All that the cabinet knows of a game before it runs.

use super::{Control, Picture, Playable, Point, Setup, digits};

pub struct GameInfo {
    /// Lower-case letters. It appears in addresses, recordings and storage keys.
    pub id: &'static str,
    pub name: &'static str,
    pub author: &'static str,
    /// The machine and, where known, the year.
    pub machine: &'static str,
    /// A few sentences for the Info screen.
    pub about: &'static str,
    /// The newest rules revision. Every one from 1 up must stay playable.
    pub revision: u32,
    /// The default comes first, and is the one played behind the title.
    pub modes: &'static [Mode],
    /// The mode that is today's game on the front page. Its seed must matter.
    pub daily_mode: usize,
    pub options: &'static [OptionInfo],
    pub preferences: &'static [Preference],
    /// The game's own keys: `KeyboardEvent.code`, control and name. They overrule the defaults.
    pub keys: &'static [(&'static str, Control, &'static str)],
    pub help: Help,
    /// 0xRRGGBB. Colour 0 also surrounds the picture.
    pub palette: &'static [u32],
    /// The screen's size in the full layout and the upright one.
    pub sizes: [Point; 2],
    /// How many times wider than tall a pixel is.
    pub pixel_width: i32,
    /// Whether the right and middle buttons and the wheel are the game's rather than the page's.
    pub whole_mouse: bool,
    /// Whether a stick's fire counts as it comes up, so that holding it for the menu is no move.
    pub fire_on_release: bool,
    pub keeping: fn(&Setup) -> Keeping,
    /// A score as people read it.
    pub score_text: fn(u32) -> String,
    pub asset: Option<AssetInfo>,
    pub document: Option<DocumentInfo>,
    /// Always `boot::<TheGamesFront>`.
    pub boot: fn(&Setup) -> Box<dyn Playable>,
}

impl GameInfo {
    /// What most games want, for `..GameInfo::new(…)`.
    pub const fn new(id: &'static str, boot: fn(&Setup) -> Box<dyn Playable>) -> Self {
        Self {
            id,
            name: id,
            author: "",
            machine: "",
            about: "",
            revision: 1,
            modes: &[Mode { id: "classic", name: "Classic", players: 1 }],
            daily_mode: 0,
            options: &[],
            preferences: &[],
            keys: &[],
            help: Help { keyboard: "", mouse: "", touch: "", pad: "" },
            palette: &[0x000000, 0xffffff],
            sizes: [Point::new(320, 256); 2],
            pixel_width: 1,
            whole_mouse: false,
            fire_on_release: false,
            keeping: |_| Keeping::Ranked,
            score_text: digits,
            asset: None,
            document: None,
            boot,
        }
    }
}

pub struct Mode {
    pub id: &'static str,
    pub name: &'static str,
    /// How many people play at once: 1 or 2.
    pub players: usize,
}

/// Something that changes the rules, so is fixed at the start and recorded.
pub struct OptionInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// The modes that it affects. Others accept it and leave it out.
    pub modes: &'static [&'static str],
    pub default: &'static str,
    pub values: Values,
}

pub enum Values {
    /// Each value with its name in menus, in menu order.
    Listed(&'static [(&'static str, &'static str)]),
    /// Free text, which the function refuses or reduces to letters and digits. Never in menus.
    Text(fn(&str) -> Result<String, String>),
}

/// A live setting, never recorded. One from 0 to 1 is shown as off and on.
pub struct Preference {
    pub id: &'static str,
    pub name: &'static str,
    pub least: u32,
    pub most: u32,
    pub step: u32,
    pub default: u32,
}

impl Preference {
    pub const fn switch(id: &'static str, name: &'static str, on: bool) -> Self {
        Self { id, name, least: 0, most: 1, step: 1, default: on as u32 }
    }
}

/// The card of controls for each device: lines of `control|what it does`, or a plain sentence.
pub struct Help {
    pub keyboard: &'static str,
    pub mouse: &'static str,
    pub touch: &'static str,
    pub pad: &'static str,
}

/// What is kept of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// Recorded, saved and entered in a table.
    Ranked,
    /// Recorded and saved, with no table.
    Recorded,
    /// It has no score or ending.
    Nothing,
}

/// A file beside the module, loaded when the game is opened.
pub struct AssetInfo {
    pub file: &'static str,
    /// What to call it in messages.
    pub name: &'static str,
    /// What follows for the player if it fails to load.
    pub without: &'static str,
    /// The modes that cannot start without it.
    pub needed_by: &'static [&'static str],
    pub check: fn(&[u8]) -> Result<(), String>,
}

/// Something that players make, kept as one line of letters and digits.
pub struct DocumentInfo {
    /// What to call it in menus, in lower case.
    pub name: &'static str,
    /// What a file must hold.
    pub advice: &'static str,
    /// The largest file accepted, in bytes.
    pub limit: usize,
    /// Whether stored text is a sound document.
    pub check: fn(&str) -> bool,
    pub kind: DocumentKind,
}

/// How a document is read from a file, and written to one. `None` writes a template.
pub enum DocumentKind {
    Text { read: fn(&str) -> Result<String, String>, write: fn(Option<&str>) -> String },
    Picture { read: fn(&Picture) -> Result<String, String>, write: fn(Option<&str>) -> Picture },
}
