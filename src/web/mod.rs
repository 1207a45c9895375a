//! The only part that knows the browser.

mod audio;
mod canvas;
mod dom;
mod exports;
mod files;
mod frames;
mod full_screen;
mod instance;
mod keyboard;
mod lifetime;
mod list;
mod pads;
mod page;
mod panel;
mod panel_events;
mod pointer;
mod speech;
mod storage;
mod surface;
mod tab_icon;

pub use canvas::Canvas;
pub use exports::{Arcade, PadMenu, overview, verify};
pub use lifetime::Wrapper;
pub use pads::read_pad;
pub use storage::Browser;

/// A fraction of the standard allocator's size.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
