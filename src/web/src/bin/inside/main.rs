//! The module of "Inside the program". It links none of the cabinet, so it has no way to reach storage.

#![no_main]

mod exports;
