//! A menu's or a toolbar's items as elements.

use super::dom;
use crate::cabinet::menus::{Item, Kind};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

/// Items on the page. They are changed in place where possible, which keeps the focus and a
/// click or a drag that is under way.
pub struct List {
    container: Element,
    /// The attribute that holds an item's index.
    marker: &'static str,
    items: Vec<(Kind, HtmlElement)>,
}

impl List {
    pub fn new(container: Element, marker: &'static str) -> Self {
        Self { container, marker, items: Vec::new() }
    }

    pub fn element(&self, index: usize) -> Option<&HtmlElement> {
        self.items.get(index).map(|item| &item.1)
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.container.set_text_content(None);
    }

    pub fn draw(&mut self, frame: &Element, items: &[Item], first_index: usize) {
        if !self.items.iter().map(|drawn| drawn.0).eq(items.iter().map(|item| item.kind)) {
            self.clear();
            for item in items {
                let pattern: Element =
                    dom::find(frame, &format!(".patterns>.{}", class_of(item.kind)));
                let element = dom::call(&pattern, "cloneNode", &JsValue::TRUE).unwrap_or_default();
                dom::call(&self.container, "append", &element);
                fill_field(element.unchecked_ref(), item);
                self.items.push((item.kind, element.unchecked_into()));
            }
        }
        for (index, (item, (_, element))) in items.iter().zip(&self.items).enumerate() {
            dom::set(element, self.marker, &format!("{}", first_index + index));
            fill(element, item);
        }
    }

    /// Shows which items cannot be chosen, and which has the cursor.
    pub fn mark(&self, items: &[Item], guarded: bool, cursor: Option<usize>) {
        for (index, (item, (_, element))) in items.iter().zip(&self.items).enumerate() {
            let is_control =
                matches!(item.kind, Kind::Button | Kind::Primary | Kind::Letter | Kind::Icon);
            dom::set_flag(element, "aria-disabled", is_control && (item.act.is_none() || guarded));
            dom::set_flag(element, "data-current", cursor == Some(index));
        }
    }
}

fn class_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Text => "text",
        Kind::Pair => "pair",
        Kind::OwnPair => "own",
        Kind::Button => "button",
        Kind::Primary => "primary",
        Kind::Row => "row",
        Kind::Stepper => "stepper",
        Kind::Letter => "letter",
        Kind::Link => "link",
        Kind::Line => "line",
        Kind::Paste => "paste",
        Kind::Icon => "icon",
        Kind::Slider => "slider",
    }
}

/// A field gets its text once, as after that it is the player's.
fn fill_field(element: &Element, item: &Item) {
    if matches!(item.kind, Kind::Link | Kind::Line) {
        dom::find::<HtmlInputElement>(element, "input,textarea").set_value(&item.value);
    }
}

fn fill(element: &Element, item: &Item) {
    match item.kind {
        Kind::Letter => {
            dom::set(element, "aria-label", &item.label);
            dom::set(
                element,
                "aria-valuetext",
                if item.value == " " { "blank" } else { &item.value },
            );
            dom::set_text(element, &item.value);
        }
        Kind::Icon => {
            dom::set(element, "aria-label", &item.label);
            dom::set(element, "title", &item.label);
            dom::set(&dom::find(element, "use"), "href", &format!("#{}", item.value));
        }
        Kind::Slider => {
            dom::set(element, "aria-valuetext", &item.label);
            dom::set(element, "max", &item.value);
            element.unchecked_ref::<HtmlInputElement>().set_value(&format!("{}", item.number));
        }
        _ => {
            for (selector, text) in [("b", &item.label), ("i", &item.value)] {
                let part: Element = dom::find(element, selector);
                if part.is_object() {
                    dom::set_text(&part, text);
                }
            }
        }
    }
}
