//! A day's own game, as it stands for this player.

use crate::par::Par;
use crate::storage::attempts::Attempt;
use formats::date::Day;
use std::rc::Rc;

pub struct DaysGame {
    pub day: Day,
    pub is_today: bool,
    pub attempt: Option<Attempt>,
    /// None until any asset that the rules read has come.
    pub par: Option<Rc<Par>>,
    /// Whether par's replay would give away what somebody can still gain by.
    pub hides_answers: bool,
}

impl DaysGame {
    pub fn is_finished(&self) -> bool {
        matches!(self.attempt, Some(Attempt::Finished { .. }))
    }
}
