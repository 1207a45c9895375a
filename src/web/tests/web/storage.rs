//! The real `localStorage`.

use crate::site::overview;
use crate::{clear_storage, get, script};
use cabinet::storage::Backend;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;
use web::Browser;

#[wasm_bindgen_test]
fn values_are_set_listed_and_removed() {
    clear_storage();
    assert!(Browser.set("key", "välue"));
    assert_eq!(script("return localStorage.getItem('key')", &JsValue::NULL), "välue");
    assert_eq!(
        (Browser.keys(), Browser.get("key")),
        (Some(vec!["key".into()]), Some("välue".into()))
    );
    Browser.remove("key");
    assert_eq!((Browser.keys(), Browser.get("key")), (Some(Vec::new()), None));
}

#[wasm_bindgen_test]
fn a_value_past_the_quota_is_refused_and_the_old_one_stays() {
    assert!(Browser.set("key", "old"));
    assert!(!Browser.set("key", &"x".repeat(12_000_000)));
    assert_eq!(Browser.get("key").as_deref(), Some("old"));
}

#[wasm_bindgen_test]
fn storage_that_throws_when_it_is_so_much_as_named_counts_as_blocked() {
    assert!(!Browser.is_blocked());
    let real = script(
        "const real = Object.getOwnPropertyDescriptor(window, 'localStorage');
         Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } });
         return real",
        &JsValue::NULL,
    );
    Browser.remove("key");
    let is_blocked = Browser.is_blocked();
    let answers = (Browser.keys(), Browser.get("key"), Browser.set("key", "value"));
    script("Object.defineProperty(window, 'localStorage', it)", &real);
    assert!(is_blocked);
    assert_eq!(answers, (None, None, false));
}

#[wasm_bindgen_test]
fn pinned_records_open() {
    clear_storage();
    for (key, value) in include_str!("../../../../tests/fixtures/kept/storage.txt")
        .lines()
        .filter_map(|it| it.split_once(' '))
    {
        assert!(Browser.set(key, value));
    }
    assert_eq!(get(&overview(), "unfinished.length"), 5);
    assert_eq!(get(&overview(), "best.0.score"), "84");
}
