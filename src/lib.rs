//! Five home-computer games as one embeddable WebAssembly module.
//!
//! The public surface is the `<type-in-arcade>` element; the modules are visible only so that
//! tests can reach them. `docs/architecture.md` says which may import which.

#[doc(hidden)]
pub mod cabinet;
#[doc(hidden)]
pub mod devices;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod storage;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
