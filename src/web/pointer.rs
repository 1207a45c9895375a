//! The mouse and fingers, on the play area.

use super::dom;
use super::instance::Instance;
use crate::engine::{Device, InputEvent, MouseButton, Pointer};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

/// Each `MouseEvent.button` in order, with its bit in `buttons`.
const BUTTONS: [(MouseButton, u16); 3] =
    [(MouseButton::Left, 1), (MouseButton::Middle, 4), (MouseButton::Right, 2)];
/// A trackpad sends a notch of the wheel as many small movements.
const NOTCH_PIXELS: f64 = 50.0;

impl Instance {
    pub fn watch_pointer(&mut self) {
        let (frame, picture) = (&self.view.frame, &self.view.picture);
        self.lifetime.listen(frame, "pointerdown pointerup", Self::note_gesture);
        self.lifetime.listen(
            picture,
            "pointerdown pointermove pointerup pointerleave",
            Self::pointer_changed,
        );
        self.lifetime.listen(picture, "pointercancel", Self::pointer_cancelled);
        self.lifetime.listen(
            picture,
            "mousedown mouseup auxclick contextmenu",
            Self::cancel_browser_action,
        );
        // Despite `touch-action`, Chromium turns a swipe into an unseen fling that eats the next tap.
        self.lifetime.listen(picture, "touchmove", |instance, event| {
            let event: Event = event.unchecked_into();
            if instance.cabinet.phase.is_live() && event.cancelable() {
                event.prevent_default();
            }
        });
        self.lifetime.listen(picture, "wheel", Self::wheel_turned);
    }

    fn note_gesture(&mut self, event: JsValue) {
        self.last_pointer = device_of(event.unchecked_ref());
        self.wake_audio();
    }

    fn pointer_changed(&mut self, event: JsValue) {
        let event: PointerEvent = event.unchecked_into();
        let pointer = self.pointer_of(&event);
        self.catch_up();
        // A second button arrives as a move, so a press is told by `buttons` and not by the event.
        let changed = BUTTONS
            .get(event.button() as usize)
            .filter(|_| dom::get(&event, "type") != "pointerleave");
        let game_event = match changed {
            Some(&(button, bit)) if event.buttons() & bit != 0 => {
                dom::call(&self.view.picture, "setPointerCapture", &pointer.id.into());
                self.cabinet.set_device(device_of(&event));
                // A finger that is only scrolling past an idle game should not take the focus.
                if !pointer.touch || self.cabinet.phase.is_live() {
                    self.take_focus();
                }
                InputEvent::PointerDown(pointer, button)
            }
            Some(&(button, _)) => InputEvent::PointerUp(pointer, button),
            None if pointer.touch && event.buttons() == 0 => return,
            None => InputEvent::PointerMove(pointer),
        };
        if changed.is_none_or(|it| it.0 == MouseButton::Left) || self.cabinet.game().whole_mouse {
            self.cabinet.send(game_event);
        }
    }

    fn pointer_cancelled(&mut self, _: JsValue) {
        self.cabinet.send(InputEvent::Cancel);
    }

    /// Stops selection, and in a three-button game the menu, autoscroll and paste too.
    fn cancel_browser_action(&mut self, event: JsValue) {
        let left = event.unchecked_ref::<MouseEvent>().button() == 0;
        if left || (self.cabinet.game().whole_mouse && !self.cabinet.phase.is_title()) {
            event.unchecked_ref::<Event>().prevent_default();
        }
    }

    fn wheel_turned(&mut self, event: JsValue) {
        let event: WheelEvent = event.unchecked_into();
        if !self.cabinet.game().whole_mouse || !self.cabinet.phase.is_live() || event.ctrl_key() {
            return;
        }
        event.prevent_default();
        self.wheel += event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { NOTCH_PIXELS };
        if self.wheel.abs() >= NOTCH_PIXELS {
            self.catch_up();
            self.cabinet.send(InputEvent::Wheel(if std::mem::take(&mut self.wheel) > 0.0 {
                1
            } else {
                -1
            }));
        }
    }

    fn pointer_of(&self, event: &PointerEvent) -> Pointer {
        // web-sys would round these to whole CSS pixels.
        let at = self.canvas.locate(dom::number(event, "clientX"), dom::number(event, "clientY"));
        Pointer { id: event.pointer_id(), touch: device_of(event) == Device::Touch, at }
    }
}

fn device_of(event: &PointerEvent) -> Device {
    if dom::get(event, "pointerType") == "mouse" { Device::Mouse } else { Device::Touch }
}
