//! Facts about the page and the browser.

use crate::devices::key_caps::KeyCaps;
use crate::engine::{Device, Layout};

/// Those that never change.
#[derive(Clone, Default)]
pub struct Host {
    /// A fragment added to this makes a link.
    pub link_base: String,
    /// Whether there is a front page to leave to, in place of the chooser.
    pub has_front_page: bool,
    /// Whether the game has its tab to itself already.
    pub has_own_tab: bool,
}

impl Host {
    pub(super) fn link(&self, fragment: &str) -> String {
        format!("{}{fragment}", self.link_base)
    }
}

/// Those that messages keep up to date.
#[derive(Default)]
pub struct Conditions {
    pub layout: Layout,
    /// What the player used last.
    pub device: Device,
    pub key_caps: KeyCaps,
    pub reduced_motion: bool,
    pub pads_denied: bool,
    pub sound_blocked: bool,
    pub full_screen: bool,
}
