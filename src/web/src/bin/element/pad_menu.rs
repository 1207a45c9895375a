//! Sticks for the site's front page and "Inside the program", where there is no cabinet to read them.

use cabinet::storage::Store;
use cabinet::{BUTTON_NAMES, PadEvent, Pads, read_pads};
use engine_front::Button;
use wasm_bindgen::prelude::*;
use web::{gamepads, store, to_js};

#[wasm_bindgen]
pub struct PadMenu {
    pads: Pads,
    store: Store,
}

#[wasm_bindgen]
impl PadMenu {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { pads: Pads::default(), store: store() }
    }

    /// The names of the buttons pressed since the last poll, or null if there is no pad.
    pub fn poll(&mut self, now_ms: f64) -> JsValue {
        if let Some(pads) = gamepads::take_over() {
            self.pads = pads;
        }
        let readings = gamepads::read_all().unwrap_or_default();
        let events = read_pads(&mut self.pads, &self.store, &readings, now_ms);
        let names: Vec<_> = events.into_iter().filter_map(name_of).collect();
        if readings.is_empty() { JsValue::NULL } else { to_js(&names) }
    }
}

impl Drop for PadMenu {
    fn drop(&mut self) {
        gamepads::hand_on(std::mem::take(&mut self.pads));
    }
}

fn name_of(event: PadEvent) -> Option<&'static str> {
    match event {
        PadEvent::Press { button, .. } | PadEvent::Repeat(button) => {
            Some(BUTTON_NAMES[button as usize])
        }
        PadEvent::Menu => Some(BUTTON_NAMES[Button::Fire as usize]),
        PadEvent::Joined { .. } => Some("Join"),
        _ => None,
    }
}
