//! The target that Trunk builds. Cargo skips link-time optimisation for a `cdylib` that is an
//! `rlib` too, so the module is this program, which only links the library's exports.

use type_in_arcade as _;

fn main() {}
