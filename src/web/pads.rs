//! Reading the Gamepad API, and deciding which element does.

use super::dom;
use super::instance::Instance;
use crate::cabinet::devices::pad_layout::{FULL, Reading};
use crate::cabinet::devices::pads::Pads;
use js_sys::Array;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Gamepad, GamepadButton};

thread_local! {
    /// Pads are page-wide, so only one element has them, and the sound with them. An element is
    /// known by its signal, which also tells when it has gone.
    static ACTIVE: RefCell<Option<AbortSignal>> = const { RefCell::new(None) };
    /// Seats on their way from one reader to the next, so that nobody has to join twice.
    static HANDED_ON: RefCell<Pads> = const { RefCell::new(Pads { sticks: Vec::new() }) };
}

pub fn hand_on(pads: Pads) {
    if pads.has_players() {
        HANDED_ON.set(pads);
    }
}

pub fn take_over(pads: &mut Pads) {
    let handed_on = HANDED_ON.take();
    if handed_on.has_players() {
        *pads = handed_on;
    }
}

impl Instance {
    pub fn is_active(&self) -> bool {
        ACTIVE.with_borrow(|active| active.as_ref() == Some(&self.lifetime.signal))
    }

    pub fn set_active(&self, active: bool) {
        if active != self.is_active() {
            ACTIVE.set(active.then(|| self.lifetime.signal.clone()));
        }
    }

    /// A player with only a stick cannot focus anything, so an element in view takes free pads.
    pub fn claim_if_free(&self) {
        if ACTIVE.with_borrow(|active| active.as_ref().is_none_or(AbortSignal::aborted)) {
            self.set_active(true);
        }
    }
}

/// Every connected device, or nothing if the API is missing or denied.
pub fn read_all() -> Option<Vec<Reading>> {
    let slots = dom::window().navigator().get_gamepads().ok()?;
    let mut readings = Vec::new();
    for index in 0..slots.length() {
        if let Some(reading) = read_pad(index, slots.get(index)) {
            readings.push(reading);
        }
    }
    Some(readings)
}

/// One slot of `getGamepads()`. It is read by property, as it may be any pad-shaped object.
pub fn read_pad(index: u32, slot: JsValue) -> Option<Reading> {
    if !slot.is_object() || dom::get(&slot, "connected") == false {
        return None;
    }
    let pad: Gamepad = slot.unchecked_into();
    let list = |name| {
        Some(dom::get(&pad, name))
            .filter(JsValue::is_object)
            .map_or_else(Array::new, JsCast::unchecked_into)
    };
    let (axes, buttons) = (list("axes"), list("buttons"));
    // A hat rests above 1, but no sound axis is beyond 4.
    let axis = |index| {
        (axes.get(index).as_f64().unwrap_or(0.0).clamp(-4.0, 4.0) * f64::from(FULL)).round() as i32
    };
    let down = |&index: &u32| {
        Some(buttons.get(index))
            .is_some_and(|it| it.is_object() && it.unchecked_ref::<GamepadButton>().pressed())
    };
    Some(Reading {
        index,
        id: dom::text(&pad, "id"),
        standard: dom::get(&pad, "mapping") == "standard",
        axes: (0..axes.length().min(64)).map(axis).collect(),
        buttons: (0..buttons.length().min(64)).filter(down).map(|index| 1 << index).sum(),
    })
}
