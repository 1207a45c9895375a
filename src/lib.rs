//! Five home-computer games as one embeddable WebAssembly module.
//!
//! Imports point one way: `web → cabinet → games → engine`. The public surface is the
//! `<type-in-arcade>` element; the modules are visible only so that tests can reach them.

#[doc(hidden)]
pub mod cabinet;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod games;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
