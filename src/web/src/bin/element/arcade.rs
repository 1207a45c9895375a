//! What the module gives to the element's JavaScript.

use cabinet::{Begun, Cabinet, Message};
use catalogue_front::FRONTS;
use formats::address::{Address, given};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web::{Instance, Wrapper, to_js, with_options};

/// One element's cabinet.
#[wasm_bindgen]
pub struct Arcade(Rc<RefCell<Instance>>);

#[wasm_bindgen]
impl Arcade {
    /// It shows nothing until it is told to `open` or `visit`.
    #[wasm_bindgen(constructor)]
    pub fn new(wrapper: Wrapper) -> Self {
        Self(Instance::create(wrapper, FRONTS))
    }

    /// Shows what the element's attributes ask for.
    pub fn open(&self) {
        Instance::enter(&self.0, Instance::open_attributes);
    }

    /// Shows what the page's address asks for.
    pub fn visit(&self) {
        Instance::enter(&self.0, Instance::open_link);
    }

    /// True if the game has begun, false if it waits for an asset or an answer, or else what is wrong.
    pub fn start(
        &self,
        game: &str,
        mode: &str,
        seed: &str,
        revision: &str,
        options: JsValue,
    ) -> JsValue {
        let wish = Address {
            game: given(game),
            mode: given(mode),
            seed: given(seed),
            revision: given(revision),
            ..Address::default()
        };
        let start = |instance: &mut Instance| instance.start(&with_options(wish, &options)?);
        match Instance::enter(&self.0, start) {
            Some(Ok(begun)) => matches!(begun, Begun::Now).into(),
            Some(Err(error)) => error.to_string().into(),
            None => JsValue::UNDEFINED,
        }
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&self, paused: bool) {
        self.tell(Message::SetPaused(paused));
    }

    #[wasm_bindgen(js_name = setMuted)]
    pub fn set_muted(&self, muted: bool) {
        self.tell(Message::SetMuted(muted));
    }

    #[wasm_bindgen(js_name = setHall)]
    pub fn set_hall(&self, address: &str) {
        self.tell(Message::SetHall(given(address)));
    }

    /// The ticket of the receipt that will follow, or else what is wrong.
    #[wasm_bindgen(js_name = sendScore)]
    pub fn send_score(&self, name: &str) -> JsValue {
        match Instance::enter(&self.0, |instance| instance.send_score(name)) {
            Some(Ok(ticket)) => ticket.into(),
            Some(Err(error)) => error.to_string().into(),
            None => JsValue::UNDEFINED,
        }
    }

    /// After a crash: continues the newest save of the game with this id.
    pub fn recover(&self, game: String) {
        self.tell(Message::Recover(game));
    }

    pub fn focus(&self) {
        Instance::enter(&self.0, Instance::take_focus);
    }

    pub fn snapshot(&self) -> JsValue {
        self.ask(|cabinet| to_js(&cabinet.snapshot()))
    }

    pub fn recording(&self) -> JsValue {
        self.ask(|cabinet| to_js(&cabinet.recording()))
    }

    pub fn scores(&self) -> JsValue {
        self.ask(|cabinet| to_js(&cabinet.scores()))
    }

    pub fn controls(&self) -> JsValue {
        self.ask(|cabinet| to_js(&cabinet.controls()))
    }

    /// The post, null if there is no finished game, or else an `Error` that says what is wrong.
    pub fn entry(&self, name: &str) -> JsValue {
        self.ask(|cabinet| match cabinet.entry(name) {
            Ok(post) => to_js(&post),
            Err(why) => JsError::from(why).into(),
        })
    }

    /// Saves and lets go. The wrapper then aborts its signal and frees this.
    pub fn close(&self) {
        if let Ok(mut instance) = self.0.try_borrow_mut() {
            instance.close();
        }
    }
}

impl Arcade {
    fn tell(&self, message: Message) {
        Instance::enter(&self.0, |instance| instance.tell(message));
    }

    fn ask(&self, question: impl FnOnce(&Cabinet) -> JsValue) -> JsValue {
        Instance::enter(&self.0, |instance| question(instance.cabinet_now()))
            .unwrap_or(JsValue::NULL)
    }
}
