//! The page around the element: whose it is, its address, and whether it is in sight.

use super::dom;
use super::instance::Instance;
use crate::cabinet::address::{Address, title_fragment};
use crate::cabinet::flow::Host;
use crate::engine::Device;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

/// On somebody else's page, only a fragment that starts with this is ours.
const MARKER: &str = "type-in-arcade&";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Site,
    /// Our own `embed.html`.
    Frame,
    SomeoneElse,
}

pub struct Page {
    owner: Owner,
    on_screen: bool,
}

impl Page {
    pub fn new(element: &Element) -> Self {
        let owner = match element.get_attribute("data-page").as_deref() {
            Some("site") => Owner::Site,
            Some("frame") => Owner::Frame,
            _ => Owner::SomeoneElse,
        };
        Self { owner, on_screen: true }
    }

    pub fn host(&self) -> Host {
        Host {
            link_base: self.link_base(),
            has_front_page: self.is_our_site(),
            has_own_tab: self.owner != Owner::SomeoneElse && !is_framed(),
            ..Host::default()
        }
    }

    pub fn is_our_site(&self) -> bool {
        self.owner == Owner::Site
    }

    /// Takes a link of ours off the address of somebody else's page.
    pub fn forget_link(&self) {
        let base = self.link_base();
        if location("href").starts_with(&base) && base.ends_with(MARKER) {
            replace_address(base.split('#').next().unwrap_or_default());
        }
    }

    /// Links lead back to this very page, since it is the only one that is sure to exist.
    fn link_base(&self) -> String {
        let address = location("href");
        let marker = if self.owner == Owner::SomeoneElse { MARKER } else { "" };
        format!("{}#{marker}", address.split('#').next().unwrap_or_default())
    }
}

fn location(part: &str) -> String {
    dom::text(&dom::get(&dom::window(), "location"), part)
}

pub fn is_framed() -> bool {
    dom::get(&dom::window(), "parent") != JsValue::from(dom::window())
}

impl Instance {
    pub fn watch_page(&mut self) {
        let (window, document) = (dom::window(), dom::document());
        self.lifetime
            .listen(&document, "visibilitychange", |instance, _| instance.update_visibility());
        self.lifetime.listen(&window, "gamepadconnected", |instance, _| instance.expect_pads());
        self.lifetime.listen(&window, "pagehide", |instance, _| {
            instance.catch_up();
            instance.cabinet.lose_focus();
        });
        if let Ok(observer) =
            IntersectionObserver::new(&self.lifetime.callback(Self::crossed_the_edge))
        {
            observer.observe(&self.view.stage);
            self.lifetime.end_with(&observer, "disconnect");
        }
        if let Ok(Some(query)) = window.match_media("(prefers-reduced-motion:reduce)") {
            self.cabinet.set_reduced_motion(query.matches());
            self.lifetime.listen(&query, "change", |instance, event| {
                instance.cabinet.set_reduced_motion(dom::get(&event, "matches") == true);
            });
        }
        if window
            .match_media("(pointer:coarse)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
        {
            self.cabinet.set_device(Device::Touch);
        }
        self.update_visibility();
    }

    /// Shows what the page's address asks for.
    pub fn visit(&mut self) {
        let hash = location("hash");
        let address = Address::from_fragment(hash.trim_start_matches('#'));
        let carried =
            address.as_ref().is_ok_and(|it| !it.run.is_empty() || !it.document.is_empty());
        self.cabinet.open(address, "bad-link");
        if carried {
            // Reloading must not take the game back to where the link had it.
            let fragment = title_fragment(&self.cabinet.offer.setup, self.cabinet.offer.seed);
            replace_address(&format!("{}{fragment}", self.page.link_base()));
        }
        if self.page.owner == Owner::SomeoneElse {
            self.fill_window(true);
            self.take_focus();
        }
    }

    pub fn open_tab(&mut self, address: &str) {
        if !matches!(dom::window().open_with_url_and_target(address, "_blank"), Ok(Some(_))) {
            self.cabinet
                .tell("This browser or page did not allow a new tab. Copy the link instead.");
            self.cabinet.share("Open in its own tab", &self.cabinet.own_tab_fragment(), None);
        }
    }

    fn crossed_the_edge(&mut self, entries: JsValue) {
        let latest: IntersectionObserverEntry =
            entries.unchecked_into::<Array>().pop().unchecked_into();
        self.page.on_screen = latest.is_intersecting();
        self.update_visibility();
    }

    fn update_visibility(&mut self) {
        let visible = self.page.on_screen
            && dom::get(&dom::document(), "visibilityState") != "hidden"
            && dom::get(&dom::document(), "hidden") != true;
        self.catch_up();
        self.cabinet.set_visible(visible);
        if !visible {
            self.set_active(false);
        } else if self.wrapper.shadow().active_element().is_some() {
            self.set_active(true);
        }
    }
}

fn replace_address(address: &str) {
    if let Ok(history) = dom::window().history() {
        let _ = history.replace_state_with_url(
            &history.state().unwrap_or(JsValue::NULL),
            "",
            Some(address),
        );
    }
}
