//! A profile's backup, out and in, by the buttons that a player uses.

use super::{Profile, Tab};

pub fn import(profile: &Profile, file: &[u8]) -> Tab {
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "Your data", "Import a file"]);
    tab.pick_file(file);
    tab
}

pub fn export(profile: &Profile) -> String {
    let mut tab = profile.open("game=columns");
    tab.follow(&["More", "Your data", "Export everything"]);
    tab.downloaded_text()
}
