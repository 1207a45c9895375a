//! The page around the element: its address, visibility, full screen and tab icon.

use super::instance::Instance;
use super::{dom, surface};
use crate::cabinet::address::{Address, title_fragment};
use crate::cabinet::flow::{self, Host};
use crate::engine::{Device, Screen};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

/// On somebody else's page, only a fragment that starts with this is ours.
const MARKER: &str = "type-in-arcade&";
/// A page shrunk by more than this has no viewport tag, and its buttons are too small to press.
const MOST_SHRINKING: f64 = 1.4;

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
    /// Covering the window, where real full screen is not to be had.
    filling: bool,
    offered_full_screen: bool,
    /// The tab's icon, and the address of the site's own, while a game has replaced it.
    icon: Option<(Screen, String)>,
}

impl Page {
    pub fn new(element: &Element) -> Self {
        let owner = match element.get_attribute("data-page").as_deref() {
            Some("site") => Owner::Site,
            Some("frame") => Owner::Frame,
            _ => Owner::SomeoneElse,
        };
        Self { owner, on_screen: true, filling: false, offered_full_screen: false, icon: None }
    }

    pub fn host(&self) -> Host {
        Host {
            link_base: self.link_base(),
            has_front_page: self.owner == Owner::Site,
            has_own_tab: self.owner != Owner::SomeoneElse && !is_framed(),
            ..Host::default()
        }
    }

    /// Links lead back to this very page, since it is the only one that is sure to exist.
    fn link_base(&self) -> String {
        let address = location("href");
        let marker = if self.owner == Owner::SomeoneElse { MARKER } else { "" };
        format!("{}#{marker}", address.split('#').next().unwrap_or_default())
    }

    pub fn show_icon(&mut self, icon: Option<(Screen, &[u32])>) {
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

fn location(part: &str) -> String {
    dom::text(&dom::get(&dom::window(), "location"), part)
}

fn is_framed() -> bool {
    dom::get(&dom::window(), "parent") != JsValue::from(dom::window())
}

/// How many times smaller than life the page is shown.
fn shrinking() -> f64 {
    let window = dom::window();
    let width = |object: &JsValue, name| dom::number(object, name).max(1.0);
    let by_scale = 1.0 / dom::number(&dom::get(&window, "visualViewport"), "scale").max(0.1);
    // A frame is not told its page's scale, but cannot be wider than the phone unless it is shrunk.
    let screen = dom::get(&window, "screen");
    let by_width =
        width(&window, "innerWidth") / width(&screen, "width").max(width(&screen, "height") * 0.45);
    if is_framed() { by_width } else { by_scale }
}

impl Instance {
    pub fn watch_page(&mut self) {
        let (window, document) = (dom::window(), dom::document());
        self.lifetime
            .listen(&document, "visibilitychange", |instance, _| instance.update_visibility());
        self.lifetime
            .listen(&document, "fullscreenchange", |instance, _| instance.note_full_screen());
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

    pub fn toggle_full_screen(&mut self) {
        if self.page.filling {
            self.fill_window(false);
            let base = self.page.link_base();
            if location("href").starts_with(&base) && base.ends_with(MARKER) {
                replace_address(base.split('#').next().unwrap_or_default());
            }
        } else if self.cabinet.host.full_screen {
            dom::call(&dom::document(), "exitFullscreen", &JsValue::UNDEFINED);
        } else if let Some(promise) =
            dom::call(&self.view.frame, "requestFullscreen", &JsValue::UNDEFINED)
        {
            self.lifetime.when_settled(
                &promise,
                |_, _| {},
                |instance, _| instance.do_without_full_screen(),
            );
        } else {
            self.do_without_full_screen();
        }
    }

    /// On the first tap of a game that is too small, offers full screen in place of that tap.
    pub fn offer_full_screen(&mut self) -> bool {
        let first_tap = self.last_pointer == Device::Touch
            && !std::mem::replace(&mut self.page.offered_full_screen, true);
        let small = first_tap && !self.cabinet.host.full_screen && shrinking() > MOST_SHRINKING;
        if small {
            dom::set_style(&self.view.frame, "--magnify", &shrinking().into());
            self.cabinet.open_page(flow::Page::FullScreen);
        }
        small
    }

    /// On our own site only: an embed leaves its host's icon alone.
    pub fn update_icon(&mut self) {
        if self.page.owner == Owner::Site && !self.cabinet.run.game.busy() {
            let icon = self
                .cabinet
                .run
                .game
                .icon(&self.cabinet.stage)
                .filter(|_| !self.cabinet.phase.is_title());
            self.page.show_icon(icon.map(|screen| (screen, self.cabinet.game().palette)));
        }
    }

    /// An iPhone has no full screen for elements, and a frame may not be allowed it.
    fn do_without_full_screen(&mut self) {
        if is_framed() { self.cabinet.open_own_tab() } else { self.fill_window(true) }
    }

    fn fill_window(&mut self, filling: bool) {
        self.page.filling = filling;
        dom::set_style(&self.view.frame, "--magnify", &shrinking().max(1.0).into());
        dom::set_flag(&self.view.frame, "data-filling", filling);
        // The top layer is above the host's headers, and outside any box that would trap it.
        dom::set(&self.view.frame, "popover", if filling { "manual" } else { "" });
        if filling {
            dom::call(&self.view.frame, "showPopover", &JsValue::UNDEFINED);
        }
        self.note_full_screen();
    }

    fn note_full_screen(&mut self) {
        self.cabinet.host.full_screen =
            self.page.filling || dom::get(&self.wrapper.shadow(), "fullscreenElement").is_object();
        self.cabinet.panel.outdate();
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
