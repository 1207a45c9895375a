//! The database. One schema and one set of statements serve SQLite and PostgreSQL.

pub mod bests;
mod database;
mod engine;
mod export;
mod folder;
mod import;
mod intake;
pub mod links;
pub mod players;
pub mod review;
pub mod room;
pub mod rounds;
pub mod rows;
mod schema;
pub mod scores;
mod settings;
mod statement;

pub use database::Database;
pub use engine::{Engine, Journal};
pub use export::export;
pub use import::{Counts, Replacing, import};
pub use intake::Intake;
pub use settings::Settings;
pub(crate) use statement::{Db, Statement, sql};
