//! A game's own icon in the browser's tab.

use super::instance::Instance;
use super::{dom, surface};
use crate::engine::Screen;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[derive(Default)]
pub struct TabIcon {
    /// The game's icon, and the address of the site's own, while the one has replaced the other.
    icon: Option<(Screen, String)>,
}

impl TabIcon {
    pub fn show(&mut self, icon: Option<(Screen, &[u32])>) {
        if icon.as_ref().map(|it| &it.0) == self.icon.as_ref().map(|it| &it.0) {
            return;
        }
        let link: Element = dom::find(dom::document().unchecked_ref(), "link[rel=icon]");
        if !link.is_object() {
            return;
        }
        let own = self
            .icon
            .take()
            .map(|it| it.1)
            .or_else(|| link.get_attribute("href"))
            .unwrap_or_default();
        let drawn = icon
            .as_ref()
            .map(|(screen, palette)| surface::png_address(&screen.to_picture(palette)));
        dom::set(&link, "href", drawn.as_ref().unwrap_or(&own));
        self.icon = icon.map(|it| (it.0, own));
    }
}

impl Instance {
    /// On our own site only: an embed leaves its host's icon alone.
    pub fn update_icon(&mut self) {
        if self.page.is_our_site() && !self.cabinet.run.game.busy() {
            let icon = self
                .cabinet
                .run
                .game
                .icon(&self.cabinet.stage)
                .filter(|_| !self.cabinet.phase.is_title());
            self.tab_icon.show(icon.map(|screen| (screen, self.cabinet.game().palette)));
        }
    }
}
