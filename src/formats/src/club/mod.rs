//! The organiser's side of a contest: making rounds, judging their entries, adding up seasons and
//! writing what is posted.

mod files;
mod organising;
mod places;
mod posts;
mod referee;
mod season;
mod signs;
mod standings;
mod table;
mod unicode;
mod verdict;

pub use crate::thread::ThreadError;
pub use files::{table_csv, table_page};
pub use organising::{Choice, Summary, WishError, choices, make_round};
pub use posts::{TablePost, hall_opening_post, opening_post, table_post, table_text};
pub use referee::Referee;
pub use season::{Placing, SeasonRow, SeasonTable, season_order, sort_rounds};
pub use signs::{is_faster_than_hands, untimed_moves};
pub use standings::{EntryFault, Findings, Note, Reason, Refused, Row, Standings};
pub use table::Table;
pub use unicode::{Identity, Unicode, is_invisible};
