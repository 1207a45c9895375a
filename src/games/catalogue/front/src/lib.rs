//! Every game's front, and its "Inside the program": what a player links.
//!
//! Invariant: only the catalogue names more than one game.

use catalogue_rules::CATALOGUE;
use engine_front::Fronts;
use engine_front::inside::Exhibit;

pub static FRONTS: Fronts = Fronts::new(
    CATALOGUE,
    &[
        &columns_front::GAME,
        &maze_front::GAME,
        &batball_front::GAME,
        &geoglyph_front::GAME,
        &scramble_front::GAME,
    ],
);

/// "Inside the program", for each game that has one.
pub static EXHIBITS: &[&Exhibit] = &[
    &columns_front::inside::EXHIBIT,
    &maze_front::inside::EXHIBIT,
    &batball_front::inside::EXHIBIT,
    &geoglyph_front::inside::EXHIBIT,
    &scramble_front::inside::EXHIBIT,
];
