//! The module of `verify.js`: it checks recordings, and makes and judges rounds.

#[cfg(target_arch = "wasm32")]
mod recordings;
#[cfg(target_arch = "wasm32")]
mod rounds;

fn main() {}
