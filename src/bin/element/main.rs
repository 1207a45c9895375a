//! The element's module. Exports are here and not in the library, or every module would have them all.

#[cfg(target_arch = "wasm32")]
mod arcade;
#[cfg(target_arch = "wasm32")]
mod pad_menu;
#[cfg(target_arch = "wasm32")]
mod site;

fn main() {}
