//! The one owner of an element's callbacks. When the wrapper aborts its signal, on removal or
//! after a panic, every listener, observer and sound ends without Rust having to run.

use super::dom;
use super::instance::Instance;
use js_sys::{Function, Promise};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, AddEventListenerOptions, EventTarget, HtmlElement, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    /// What the element's JavaScript lends to the module.
    pub type Wrapper;

    #[wasm_bindgen(method, getter)]
    pub fn element(this: &Wrapper) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    pub fn shadow(this: &Wrapper) -> ShadowRoot;
    /// The empty box to fill.
    #[wasm_bindgen(method, getter)]
    pub fn frame(this: &Wrapper) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    fn signal(this: &Wrapper) -> AbortSignal;
    /// Wraps a callback so that it does nothing once the signal is aborted, and so that a panic
    /// in it is shown in the element and not thrown at the page.
    #[wasm_bindgen(method)]
    fn guard(this: &Wrapper, callback: &JsValue) -> Function;
    /// The bytes of a file beside the module.
    #[wasm_bindgen(method, js_name = fetchAsset)]
    pub fn fetch_asset(this: &Wrapper, file: &str) -> Promise;

    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, kept: &Function, broken: &Function);
}

pub type Handler = fn(&mut Instance, JsValue);

pub struct Lifetime {
    pub signal: AbortSignal,
    handlers: Rc<RefCell<Vec<Handler>>>,
    guarded: Function,
    /// Every callback is this one closure, bound to the index of a handler.
    _closure: Closure<dyn Fn(u32, JsValue)>,
}

impl Lifetime {
    pub fn new(wrapper: &Wrapper, instance: Weak<RefCell<Instance>>) -> Self {
        let handlers = Rc::new(RefCell::new(Vec::<Handler>::new()));
        let known = handlers.clone();
        let closure = Closure::<dyn Fn(u32, JsValue)>::new(move |index: u32, argument| {
            let handler = known.borrow().get(index as usize).copied();
            if let (Some(instance), Some(handler)) = (instance.upgrade(), handler) {
                Instance::enter(&instance, |instance| handler(instance, argument));
            }
        });
        let guarded = wrapper.guard(closure.as_ref());
        Self { signal: wrapper.signal(), handlers, guarded, _closure: closure }
    }

    pub fn callback(&self, handler: Handler) -> Function {
        let mut handlers = self.handlers.borrow_mut();
        let known = handlers.iter().position(|&other| std::ptr::fn_addr_eq(other, handler));
        let index = known.unwrap_or_else(|| {
            handlers.push(handler);
            handlers.len() - 1
        });
        self.guarded.bind1(&JsValue::NULL, &(index as u32).into()).unchecked_into()
    }

    /// Listens for each of the events named in `kinds`, which spaces separate.
    pub fn listen(&self, target: &EventTarget, kinds: &str, handler: Handler) {
        for kind in kinds.split(' ') {
            self.add_listener(target, kind, &self.callback(handler), &self.signal);
        }
    }

    pub fn when_settled(&self, promise: &JsValue, kept: Handler, broken: Handler) {
        promise.unchecked_ref::<Thenable>().then(&self.callback(kept), &self.callback(broken));
    }

    /// Calls a method of `object` at the end.
    pub fn end_with(&self, object: &JsValue, method: &str) {
        let bound = dom::get(object, method).unchecked_ref::<Function>().bind0(object);
        self.add_listener(&self.signal, "abort", bound.unchecked_ref(), &JsValue::UNDEFINED);
    }

    fn add_listener(&self, target: &EventTarget, kind: &str, callback: &Function, until: &JsValue) {
        let options = AddEventListenerOptions::new();
        dom::assign(&options, "signal", until);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            kind, callback, &options,
        );
    }
}
