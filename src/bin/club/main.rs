//! The organiser's module, which only `verify.js` loads, and only for rounds.

#[cfg(target_arch = "wasm32")]
mod exports;

fn main() {}
