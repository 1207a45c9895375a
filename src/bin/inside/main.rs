//! The module of "How it works". It links none of the cabinet, so it has no way to reach storage.

#[cfg(target_arch = "wasm32")]
mod exports;

fn main() {}
