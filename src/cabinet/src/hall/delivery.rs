//! What is becoming of a game that has just ended.

use super::answer::Placing;
use crate::storage::hall::Unsent;

pub struct Delivery {
    pub run: u32,
    /// The score as it was first sent, once it has been.
    pub score: Option<Unsent>,
    pub progress: Progress,
}

pub enum Progress {
    /// The player is being asked whether to send it.
    Asking,
    Waiting,
    Placed(Box<Placing>),
    /// For this cause.
    NotTaken(String),
}

impl Delivery {
    pub fn is_of(&self, score: &Unsent) -> bool {
        self.score.as_ref().is_some_and(|it| it.id() == score.id())
    }

    pub fn waiting_score(&self) -> Option<&Unsent> {
        self.score.as_ref().filter(|_| matches!(self.progress, Progress::Waiting))
    }
}
