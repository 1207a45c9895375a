//! One game from its first tick, and the recording that it leaves.

use super::contest::Mark;
use super::log::Cursor;
use super::recording::{MOST_LOG, MOST_TICKS, Recording};
use crate::engine::{Effects, Input, Keeping, Playable, Setup, Stage, Value};

pub struct Run {
    pub game: Box<dyn Playable>,
    pub recording: Recording,
    keeping: Keeping,
}

impl Run {
    /// A new game. Call [`Run::show`] before it is seen.
    pub fn new(setup: Setup) -> Self {
        let (game, keeping) = ((setup.game.boot)(&setup), setup.keeping());
        Self { game, keeping, recording: Recording::new(setup) }
    }

    /// Plays a recording to its end, unseen. This is resuming, and also verifying.
    pub fn restore(recording: &Recording) -> Result<Self, String> {
        let mut run = Self::new(recording.setup.clone());
        run.follow(recording, &mut Cursor::default(), recording.ticks)?;
        Ok(run)
    }

    pub fn from_text(text: &str) -> Result<Self, String> {
        Self::restore(&Recording::parse(text)?)
    }

    /// Follows `source` from `cursor`, unseen, through every command of tick `until`.
    pub fn follow(
        &mut self,
        source: &Recording,
        cursor: &mut Cursor,
        until: u32,
    ) -> Result<(), String> {
        loop {
            let due = source.log.read(*cursor).filter(|entry| entry.tick <= until);
            let target = due.map_or(until, |entry| entry.tick);
            while self.ticks() < target && self.tick(None) {}
            match due {
                None if self.ticks() >= target => return Ok(()),
                Some(entry) if self.apply(entry.code, None) => *cursor = entry.next,
                _ => {
                    let tick = self.ticks();
                    return Err(format!("This recording breaks the rules at tick {tick}."));
                }
            }
        }
    }

    /// Brings the picture to where the rules stand.
    pub fn show(&mut self, stage: &Stage) {
        self.game.show(&self.recording.setup, stage);
    }

    /// One tick of the player's game.
    pub fn step(&mut self, input: &Input, stage: &Stage, effects: &mut Effects) {
        for code in self.game.control(input, stage, effects) {
            self.apply(code, Some((stage, effects)));
        }
        self.pass_time(stage, effects);
    }

    /// One tick of the bot's game.
    pub fn step_bot(&mut self, stage: &Stage, effects: &mut Effects) {
        if !self.game.busy()
            && !self.is_over()
            && let Some(code) = self.game.bot(stage)
        {
            self.apply(code, Some((stage, effects)));
        }
        self.pass_time(stage, effects);
    }

    pub fn pass_time(&mut self, stage: &Stage, effects: &mut Effects) {
        if !self.game.busy() {
            self.tick(Some((stage, effects)));
        }
        self.game.animate(stage, effects);
    }

    pub fn apply(&mut self, code: u32, seen: Option<(&Stage, &mut Effects)>) -> bool {
        let legal = !self.is_over() && self.game.apply(code, seen);
        if legal && self.keeping != Keeping::Nothing {
            self.recording.log.push(self.recording.ticks, code);
        }
        legal
    }

    fn tick(&mut self, seen: Option<(&Stage, &mut Effects)>) -> bool {
        let going = !self.is_over();
        if going {
            self.game.tick(seen);
            self.recording.ticks = self.recording.ticks.saturating_add(1);
        }
        going
    }

    pub fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    pub fn ticks(&self) -> u32 {
        self.recording.ticks
    }

    pub fn is_over(&self) -> bool {
        self.game.status().over || self.at_limit()
    }

    /// Whether the recording can hold no more, which ends the game.
    pub fn at_limit(&self) -> bool {
        self.keeping != Keeping::Nothing
            && (self.ticks() >= MOST_TICKS || self.recording.log.len() >= MOST_LOG)
    }

    /// The API's result.
    pub fn result(&self) -> Value {
        let (mark, text) = (Mark::of(self, ""), Some(self.recording.to_text()));
        self.with_extras(result_fields(self.setup(), &mark, self.ticks(), self.is_over(), text))
    }

    /// Adds the game's own fields to a result.
    pub fn with_extras(&self, result: Value) -> Value {
        self.game
            .extras()
            .into_iter()
            .fold(result, |result, (name, value)| result.with(name, value))
    }
}

/// The fields that the API gives for a game as it starts.
pub fn setup_fields(setup: &Setup) -> Value {
    Value::MAP
        .with("game", setup.game.id)
        .with("mode", setup.mode.id)
        .with("options", setup.options_value())
        .with("seed", setup.seed)
}

/// The fields of every result.
pub fn result_fields(
    setup: &Setup,
    mark: &Mark,
    ticks: u32,
    over: bool,
    recording: Option<String>,
) -> Value {
    setup_fields(setup)
        .with("revision", setup.revision)
        .with("score", mark.score)
        .with("rank", Value::List(mark.rank.iter().map(|&number| number.into()).collect()))
        .with("table", setup.table())
        .with("ticks", ticks)
        .with("over", over)
        .with("recording", recording)
}
