//! Full screen, or the nearest thing to it that the browser allows.

use super::dom;
use super::instance::Instance;
use super::page::is_framed;
use crate::cabinet::flow::Page;
use crate::engine::Device;
use wasm_bindgen::prelude::*;

/// A page shrunk by more than this has no viewport tag, and its buttons are too small to press.
const MOST_SHRINKING: f64 = 1.4;

#[derive(Default)]
pub struct FullScreen {
    /// Covering the window, where real full screen is not to be had.
    filling: bool,
    offered: bool,
}

impl Instance {
    pub fn watch_full_screen(&mut self) {
        self.lifetime.listen(&dom::document(), "fullscreenchange", |instance, _| {
            instance.note_full_screen()
        });
    }

    pub fn toggle_full_screen(&mut self) {
        if self.full_screen.filling {
            self.fill_window(false);
            self.page.forget_link();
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
            && !std::mem::replace(&mut self.full_screen.offered, true);
        let small = first_tap && !self.cabinet.host.full_screen && shrinking() > MOST_SHRINKING;
        if small {
            dom::set_style(&self.view.frame, "--magnify", &shrinking().into());
            self.cabinet.open_page(Page::FullScreen);
        }
        small
    }

    /// An iPhone has no full screen for elements, and a frame may not be allowed it.
    fn do_without_full_screen(&mut self) {
        if is_framed() { self.cabinet.open_own_tab() } else { self.fill_window(true) }
    }

    pub fn fill_window(&mut self, filling: bool) {
        self.full_screen.filling = filling;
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
        self.cabinet.host.full_screen = self.full_screen.filling
            || dom::get(&self.wrapper.shadow(), "fullscreenElement").is_object();
        self.cabinet.panel.outdate();
    }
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
