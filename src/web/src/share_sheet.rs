//! The system's own list of places to send a message, where the browser has one.

use super::callback::Pending;
use super::dom;
use super::inbox::Inbox;
use cabinet::Message;
use js_sys::{Error, Promise};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Both throw where there is no sheet. A frame that may not use it is told that it cannot share.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(data: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &JsValue) -> Result<Promise, JsValue>;
}

fn data_of(text: &str) -> JsValue {
    #[derive(Serialize)]
    struct Data<'a> {
        text: &'a str,
    }
    dom::to_js(&Data { text })
}

pub fn is_there() -> bool {
    can_share(&data_of("A challenge")).unwrap_or(false)
}

pub struct ShareSheet {
    inbox: Inbox,
    showing: Option<Pending>,
}

impl ShareSheet {
    pub fn new(inbox: &Inbox) -> Self {
        Self { inbox: inbox.clone(), showing: None }
    }

    pub fn show(&mut self, text: &str) {
        let promise = share(&data_of(text)).unwrap_or_else(|why| Promise::reject(&why));
        self.showing = Some(Pending::new(&self.inbox, &promise, |inbox, outcome| {
            // The player closed the sheet, or tapped twice and has it open already.
            let is_no_fault = |name: String| name == "AbortError" || name == "InvalidStateError";
            if outcome.is_err_and(|why| !is_no_fault(why.unchecked_ref::<Error>().name().into())) {
                inbox.send(Message::ShareSheetRefused);
            }
        }));
    }
}
