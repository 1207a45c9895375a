//! `localStorage`, the date and fresh seeds.

use super::dom;
use crate::cabinet::records::Platform;
use web_sys::Storage;

pub struct Browser;

/// Even reading the property can throw.
fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

impl Platform for Browser {
    fn keys(&self) -> Option<Vec<String>> {
        let storage = storage()?;
        let mut keys = Vec::new();
        for index in 0..storage.length().ok()? {
            keys.push(dom::call(&storage, "key", &index.into())?.as_string().unwrap_or_default());
        }
        Some(keys)
    }

    fn get(&self, key: &str) -> Option<String> {
        dom::call(storage()?.as_ref(), "getItem", &key.into())?.as_string()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        dom::call(&storage().into(), "removeItem", &key.into());
    }

    fn time_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.time_ms() as u32)
    }
}
