//! Small helpers over web-sys. A browser call that fails leaves things as they were.

use crate::engine::Value;
use js_sys::{Function, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, FocusOptions, HtmlElement, Window};

#[wasm_bindgen]
extern "C" {
    // Found by name and not by `instanceof`, which is quicker and is safe for a module that Node
    // has loaded only to verify.
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// A property, or undefined.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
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
    document().create_element(tag).map_or(JsValue::NULL, JsValue::from).unchecked_into()
}

/// A part of our own template, which is always there.
pub fn find<T: JsCast>(parent: &Element, selector: &str) -> T {
    JsValue::from(parent.query_selector(selector).ok().flatten()).unchecked_into()
}

/// The element that an event happened in, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.unchecked_into();
    Some(target.closest(selector).ok()??.unchecked_into())
}

/// Sets an attribute, or removes it if `value` is empty.
pub fn set(element: &Element, name: &str, value: &str) {
    if value.is_empty() {
        let _ = element.remove_attribute(name);
    } else if element.get_attribute(name).as_deref() != Some(value) {
        let _ = element.set_attribute(name, value);
    }
}

pub fn set_flag(element: &Element, name: &str, on: bool) {
    set(element, name, if on { "true" } else { "" });
}

/// Always as text, never as HTML. Unchanged text is left alone, or it would be read out again.
pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets a custom property to a number, by the one route that a strict CSP leaves open.
pub fn set_number(element: &HtmlElement, name: &str, number: f64) {
    // The browser writes the digits, which saves the module its float formatting.
    let digits = js_sys::Number::from(number).to_string_with_radix(10).map(String::from);
    let _ = element.style().set_property(name, &digits.unwrap_or_default());
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
