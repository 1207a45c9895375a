//! What the module gives to the element's JavaScript, to `verify.js` and to the site.

use super::instance::Instance;
use super::lifetime::Wrapper;
use super::storage::Browser;
use super::{dom, pads};
use crate::cabinet::address::Address;
use crate::cabinet::devices::BUTTON_NAMES;
use crate::cabinet::devices::pads::{PadEvent, Pads};
use crate::cabinet::records::{Store, settings};
use crate::cabinet::run::Run;
use crate::engine::{Button, Value};
use js_sys::Array;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// The result of a recording. It touches no browser API, so Node can call it.
#[wasm_bindgen]
pub fn verify(recording: &str) -> Result<JsValue, JsError> {
    Ok(dom::to_js(&Run::from_text(recording).map_err(|why| JsError::new(&why))?.result()))
}

/// What the site's front page says of this visitor.
#[wasm_bindgen]
pub fn overview() -> JsValue {
    dom::to_js(&crate::cabinet::overview::overview(&mut Store::new(Box::new(Browser))))
}

/// One element's cabinet.
#[wasm_bindgen]
pub struct Arcade(Rc<RefCell<Instance>>);

#[wasm_bindgen]
impl Arcade {
    #[wasm_bindgen(constructor)]
    pub fn new(wrapper: Wrapper) -> Self {
        Self(Instance::create(wrapper))
    }

    /// Shows what the element's attributes ask for.
    pub fn open(&self) {
        self.with(&mut |instance| {
            let element = instance.wrapper.element();
            let text = |name| element.get_attribute(name).unwrap_or_default();
            let (game, mode, seed, replay) =
                (text("game"), text("mode"), text("seed"), text("replay"));
            let mut address = Address { game, mode, seed, replay, ..Address::default() };
            let options = if address.replay.is_empty() {
                address.add_options(&text("options"))
            } else {
                Ok(())
            };
            instance.cabinet.open(options.map(|()| address), "bad-attribute");
        });
    }

    /// Shows what the page's address asks for.
    pub fn visit(&self) {
        self.with(&mut Instance::visit);
    }

    /// True if the game has begun, false if it is waiting for its asset, or else what is wrong.
    /// `options` is text as in the attribute, or a list of names and values in turn.
    pub fn start(&self, game: String, mode: String, seed: String, options: JsValue) -> JsValue {
        let mut wish = Address { game, mode, seed, ..Address::default() };
        let mut outcome =
            wish.add_options(&options.as_string().unwrap_or_default()).map(|()| false);
        if options.is_object() {
            let list: Array = options.unchecked_into();
            let text = |index| list.get(index).as_string().unwrap_or_default();
            wish.options =
                (0..list.length() / 2).map(|pair| (text(2 * pair), text(2 * pair + 1))).collect();
        }
        self.with(&mut |instance| {
            outcome = outcome.clone().and_then(|_| instance.cabinet.start(&wish))
        });
        outcome.map_or_else(|why| why.into(), JsValue::from)
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&self, paused: bool) {
        self.with(&mut |instance| instance.cabinet.set_paused(paused));
    }

    /// The `muted` attribute, which is the site owner's choice and so is not remembered.
    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(&self, muted: bool) {
        self.with(&mut |instance| {
            let cabinet = &mut instance.cabinet;
            let remembered = settings::preferences(&mut cabinet.store, None)[settings::SOUND];
            cabinet.shared[settings::SOUND] = if muted { 0 } else { remembered };
            cabinet.panel.outdate();
        });
    }

    pub fn recover(&self, game: &str) {
        self.with(&mut |instance| instance.cabinet.recover(game));
    }

    pub fn focus(&self) {
        self.with(&mut Instance::take_focus);
    }

    pub fn snapshot(&self) -> JsValue {
        self.ask(|instance| instance.cabinet.snapshot())
    }

    pub fn recording(&self) -> JsValue {
        self.ask(|instance| instance.cabinet.recording().into())
    }

    pub fn scores(&self) -> JsValue {
        self.ask(|instance| instance.cabinet.scores())
    }

    /// Saves and lets go. The wrapper then aborts its signal and frees this.
    pub fn close(&self) {
        if let Ok(mut instance) = self.0.try_borrow_mut() {
            instance.close();
        }
    }
}

impl Arcade {
    fn with(&self, work: &mut dyn FnMut(&mut Instance)) {
        Instance::enter(&self.0, |instance| {
            instance.catch_up();
            work(instance);
        });
    }

    fn ask(&self, question: fn(&mut Instance) -> Value) -> JsValue {
        let mut answer = Value::Null;
        self.with(&mut |instance| answer = question(instance));
        dom::to_js(&answer)
    }
}

/// Sticks for the site's front page, where there is no element to read them.
#[wasm_bindgen]
pub struct PadMenu {
    pads: Pads,
    store: Store,
}

#[wasm_bindgen]
impl PadMenu {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self { pads: Pads::default(), store: Store::new(Box::new(Browser)) }
    }

    /// The names of the buttons pressed since the last poll, or null if there is no pad.
    pub fn poll(&mut self, now_ms: f64) -> JsValue {
        pads::take_over(&mut self.pads);
        let readings = pads::read_all().unwrap_or_default();
        let mut names = Vec::new();
        for event in self.pads.poll(&mut self.store, &readings, now_ms) {
            match event {
                PadEvent::Press { button, .. } | PadEvent::Repeat(button) => {
                    names.push(BUTTON_NAMES[button as usize].into())
                }
                PadEvent::Menu => names.push(BUTTON_NAMES[Button::Fire as usize].into()),
                PadEvent::Joined { .. } => names.push("Join".into()),
                _ => {}
            }
        }
        dom::to_js(&if readings.is_empty() { Value::Null } else { Value::List(names) })
    }
}

impl Drop for PadMenu {
    fn drop(&mut self) {
        pads::hand_on(std::mem::take(&mut self.pads));
    }
}
