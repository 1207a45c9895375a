//! The games, and the one list of them. No game imports another.

pub mod batball;
pub mod columns;
pub mod geoglyph;
pub mod maze;
pub mod scramble;

use crate::engine::{GameInfo, Setup};

/// In the order that the chooser shows them.
pub static GAMES: &[&GameInfo] =
    &[&columns::GAME, &maze::GAME, &batball::GAME, &geoglyph::GAME, &scramble::GAME];

/// The game with this id, in any letter case.
pub fn find(id: &str) -> Result<&'static GameInfo, String> {
    Ok(GAMES[Setup::choose("game", id, &mut GAMES.iter().map(|game| game.id))?])
}
