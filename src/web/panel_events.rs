//! Clicks and typing in the menus and the toolbar.

use super::dom;
use super::instance::Instance;
use crate::cabinet::number;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, MouseEvent};

/// The index of the item that an event happened in.
pub fn index_of(event: &Event, marker: &str) -> Option<usize> {
    number(&dom::closest(event, &format!("[{marker}]"))?.get_attribute(marker)?)
}

impl Instance {
    pub fn watch_panel(&mut self) {
        let frame = &self.view.frame;
        self.lifetime.listen(frame, "click", Self::clicked);
        self.lifetime.listen(frame, "mousedown", Self::pressed);
        self.lifetime.listen(frame, "input", Self::edited);
        self.lifetime.listen(frame, "contextmenu auxclick mouseup", |instance, event| {
            // The end of a three-button game can put the menu under a finger that is still clicking.
            if instance.cabinet.guard > 0
                || dom::closest(event.unchecked_ref(), ".letter").is_some()
            {
                event.unchecked_ref::<Event>().prevent_default();
            }
        });
    }

    fn clicked(&mut self, event: JsValue) {
        let event: MouseEvent = event.unchecked_into();
        self.catch_up();
        // A click with no count came from a key or a screen reader.
        if event.detail() > 0 {
            self.cabinet.set_device(self.last_pointer);
            if self.offer_full_screen() {
                return;
            }
        }
        if dom::closest(&event, ".message button").is_some() {
            self.cabinet.tell("");
            self.take_focus();
        } else if let Some(link) = dom::closest(&event, ".link textarea") {
            link.unchecked_ref::<HtmlInputElement>().select();
        } else if dom::closest(&event, "button").is_some() {
            let step = if dom::closest(&event, ".back").is_some() { -1 } else { 1 };
            match (index_of(&event, "data-item"), index_of(&event, "data-tool")) {
                (Some(index), _) => self.cabinet.choose(index, step),
                (_, Some(index)) => self.cabinet.choose_tool(index, step),
                _ => {}
            }
        }
    }

    fn pressed(&mut self, event: JsValue) {
        let event: MouseEvent = event.unchecked_into();
        if dom::closest(&event, "input,textarea,label").is_some() {
            return;
        }
        // The focus stays with the game or the menu, so that keys still work after any click.
        event.prevent_default();
        if let Some(index) = index_of(&event, "data-item") {
            self.cabinet.point_at(index);
            if dom::closest(&event, ".letter").is_some() && event.button() < 3 {
                // As in Columns: left goes back, middle clears, right goes forward.
                self.cabinet.choose(index, i32::from(event.button()) - 1);
            }
        }
        self.take_focus();
    }

    fn edited(&mut self, event: JsValue) {
        let event: Event = event.unchecked_into();
        let Some(field) = dom::closest(&event, "input,textarea") else { return };
        let text = dom::text(&field, "value");
        match index_of(&event, "data-tool") {
            Some(index) => self.cabinet.choose_tool(index, number(&text).unwrap_or(0)),
            None => self.cabinet.set_field(text),
        }
    }
}
