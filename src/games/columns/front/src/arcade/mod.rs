//! The `arcade` mode, which players know as Cascade: one shaft of jewels, played for medals.

mod front;
mod help;
mod view;

pub use front::MODE;
