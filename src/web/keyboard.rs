//! Keys and focus. It listens on the element, never the window, so the page keeps its own keys.

use super::dom;
use super::instance::Instance;
use wasm_bindgen::prelude::*;
use web_sys::{FocusEvent, KeyboardEvent, Node};

impl Instance {
    pub fn watch_keyboard(&mut self) {
        let frame = &self.view.frame;
        self.lifetime.listen(frame, "keydown", Self::key_down);
        self.lifetime.listen(frame, "keyup", Self::key_up);
        self.lifetime.listen(frame, "focusin", Self::focus_in);
        self.lifetime.listen(frame, "focusout", Self::focus_out);
        // A game played by stick may never have had the focus to lose.
        self.lifetime.listen(&dom::window(), "blur", |instance, _| instance.lose_focus());
    }

    fn key_down(&mut self, event: JsValue) {
        let event: KeyboardEvent = event.unchecked_into();
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        self.wake_audio();
        self.catch_up();
        let (code, key) = (dom::text(&event, "code"), dom::text(&event, "key"));
        // Enter in a one-line field is Done, and a phone's keyboard gives it no code.
        let submits = key == "Enter" && dom::closest(&event, "[type=text]").is_some();
        let taken = (submits || !is_for_its_control(&event, &code))
            && self.cabinet.key_down(&code, &key, event.repeat());
        if taken {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    fn key_up(&mut self, event: JsValue) {
        let event: KeyboardEvent = event.unchecked_into();
        self.catch_up();
        // macOS sends no release for keys let go while Meta is down.
        if dom::get(&event, "key") == "Meta" {
            self.cabinet.release_keys();
        }
        let code = dom::text(&event, "code");
        self.cabinet.key_up(&code);
        // Space clicks a button as it comes up, and the cabinet has already acted on its press.
        if code == "Space" && !is_for_its_control(&event, &code) {
            event.prevent_default();
        }
    }

    fn focus_in(&mut self, event: JsValue) {
        self.set_active(true);
        if let Some(index) = super::panel_events::index_of(event.unchecked_ref(), "data-item") {
            self.cabinet.point_at(index);
        }
    }

    fn focus_out(&mut self, event: JsValue) {
        let next = event.unchecked_ref::<FocusEvent>().related_target();
        if !self.view.frame.contains(next.as_ref().map(JsCast::unchecked_ref::<Node>)) {
            self.lose_focus();
        }
    }

    fn lose_focus(&mut self) {
        self.catch_up();
        self.cabinet.lose_focus();
    }
}

/// Whether the focus is on a field or a toolbar button that has its own use for this key.
fn is_for_its_control(event: &KeyboardEvent, code: &str) -> bool {
    let selector = match code {
        "Escape" => return false,
        "Space" | "Enter" | "NumpadEnter" => "textarea,input,.bar button,.message button",
        _ => "textarea,input",
    };
    dom::closest(event, selector).is_some()
}
