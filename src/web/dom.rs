//! Small helpers over web-sys. A browser call that fails leaves things as they were.

use crate::engine::Value;
use js_sys::{Function, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, Window};

#[wasm_bindgen]
extern "C" {
    // Found by name and not by `instanceof`, which is quicker and is safe for a module that Node
    // has loaded only to verify.
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static WINDOW: Window;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn now_ms() -> f64;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

/// A property, or undefined.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn assign(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// A property as text, or empty. This weighs less than a binding for each.
pub fn text(object: &JsValue, name: &str) -> String {
    get(object, name).as_string().unwrap_or_default()
}

/// A property as a number, or 0.
pub fn number(object: &JsValue, name: &str) -> f64 {
    get(object, name).as_f64().unwrap_or(0.0)
}

/// Calls a method that some browsers, or plain http, do not have.
pub fn call(object: &JsValue, name: &str, argument: &JsValue) -> Option<JsValue> {
    get(object, name).unchecked_ref::<Function>().call1(object, argument).ok()
}

pub fn to_js(value: &Value) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

pub fn create<T: JsCast>(tag: &str) -> T {
    call(&document(), "createElement", &tag.into()).unwrap_or_default().unchecked_into()
}

/// A part of our own template. It is null if there is none.
pub fn find<T: JsCast>(parent: &Element, selector: &str) -> T {
    call(parent, "querySelector", &selector.into()).unwrap_or_default().unchecked_into()
}

/// The element that an event happened in, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    let found = call(&get(event, "target"), "closest", &selector.into())?;
    found.is_object().then(|| found.unchecked_into())
}

/// Sets an attribute, or removes it if `value` is empty.
pub fn set(element: &Element, name: &str, value: &str) {
    if value.is_empty() {
        call(element, "removeAttribute", &name.into());
    } else if element.get_attribute(name).as_deref() != Some(value) {
        let _ = element.set_attribute(name, value);
    }
}

pub fn set_flag(element: &Element, name: &str, on: bool) {
    set(element, name, if on { "true" } else { "" });
}

/// Always as text, never as HTML. Unchanged text is left alone, or it would be read out again.
pub fn set_text(element: &Element, text: &str) {
    if get(element, "textContent") != text {
        element.set_text_content(Some(text));
    }
}

/// Sets a custom property, by the one route that a strict CSP leaves open. A number stays one, so
/// that the browser writes its digits and the module needs no float formatting.
pub fn set_style(element: &HtmlElement, name: &str, value: &JsValue) {
    let style = get(element, "style");
    let _ =
        get(&style, "setProperty").unchecked_ref::<Function>().call2(&style, &name.into(), value);
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    call(element, "focus", &to_js(&Value::MAP.with("preventScroll", true)));
}
