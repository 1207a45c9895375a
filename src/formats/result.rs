//! A game's start and its result, as the API gives them.

use super::contest::Mark;
use super::recording::{Recording, RecordingError};
use super::simulation::Simulation;
use crate::engine::{Catalogue, Data, Fields, OptionValue, Setup};
use serde::Serialize;

/// The detail of `arcade-start`.
#[derive(Clone, Debug, Serialize)]
pub struct GameStart {
    pub game: &'static str,
    pub mode: &'static str,
    pub options: Fields<OptionValue>,
    pub seed: u32,
}

impl GameStart {
    pub fn of(setup: &Setup) -> Self {
        let (game, mode) = (setup.game.id, setup.mode.id);
        Self { game, mode, options: setup.option_fields(), seed: setup.seed }
    }
}

#[derive(Serialize)]
pub struct GameResult {
    #[serde(flatten)]
    pub start: GameStart,
    pub revision: u32,
    pub score: u32,
    pub rank: Vec<i32>,
    pub table: String,
    pub ticks: u32,
    pub over: bool,
    pub recording: Option<String>,
    /// The game's own fields.
    #[serde(flatten)]
    pub extras: Fields<Data>,
}

impl GameResult {
    /// The result of a game that has been played up to the end of `recording`.
    pub fn of(simulation: &Simulation, recording: &Recording) -> Self {
        Self {
            over: simulation.is_over(),
            recording: Some(recording.to_text()),
            extras: simulation.rules().extras(),
            ..Self::remembered(simulation.setup(), &simulation.mark(""), simulation.ticks())
        }
    }

    /// What can be said of a finished game without its recording.
    pub fn remembered(setup: &Setup, mark: &Mark, ticks: u32) -> Self {
        Self {
            start: GameStart::of(setup),
            revision: setup.revision,
            score: mark.score,
            rank: mark.rank.clone(),
            table: setup.table(),
            ticks,
            over: true,
            recording: None,
            extras: Fields::default(),
        }
    }
}

/// Plays a recording unseen, and gives its result.
pub fn verify(catalogue: Catalogue, text: &str) -> Result<GameResult, RecordingError> {
    let recording = Recording::parse(catalogue, text)?;
    Ok(GameResult::of(&Simulation::of(&recording)?, &recording))
}
