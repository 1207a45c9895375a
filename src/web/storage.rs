//! `localStorage`, the date and fresh seeds.

use super::dom;
use crate::storage::Platform;
use web_sys::Storage;

pub struct Browser;

/// Even reading the property can throw.
fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

impl Platform for Browser {
    fn keys(&self) -> Option<Vec<String>> {
        let storage = storage()?;
        // Another tab may remove a key meanwhile.
        let keys = (0..storage.length().ok()?).filter_map(|index| storage.key(index).transpose());
        keys.collect::<Result<_, _>>().ok()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn time_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.time_ms() as u32)
    }
}
