//! Prints a recording played by a game's bot, for fixtures and benchmarks.
//!
//! ```text
//! cargo run --example recordings -- finished 'game=maze&mode=generated&size=16&seed=7'
//! cargo run --example recordings -- minutes=60 'game=batball&seed=1'
//! cargo run --example recordings -- moves=1000 'game=geoglyph&glyphs=5&seed=1'
//! ```
//!
//! Every game can last an hour but Columns, whose top level beats the bot in about ten minutes.

use std::process::ExitCode;
use type_in_arcade::cabinet::address::{Address, Seed};
use type_in_arcade::cabinet::log::Cursor;
use type_in_arcade::cabinet::run::Run;
use type_in_arcade::engine::{Asset, Code, Effects, Rng, Scene, Setup, Stage, TICKS_PER_SECOND};
use type_in_arcade::games::{batball, scramble::rules::Command};

const USAGE: &str = "Usage: recordings <finished|minutes=N|moves=N> 'game=…&mode=…&seed=…'";
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const MOST_RETRIES: u32 = 400;

fn main() -> ExitCode {
    match record(&std::env::args().skip(1).collect::<Vec<_>>()) {
        Ok(run) => println!("{}", run.recording.to_text()),
        Err(why) => {
            eprintln!("{why}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn record(arguments: &[String]) -> Result<Run, String> {
    let [length, fragment] = arguments else { return Err(USAGE.into()) };
    let address = Address::from_fragment(fragment)?;
    let mut setup = address.default_setup()?.ok_or(USAGE)?;
    address.adjust(&mut setup)?;
    if let Seed::Fixed(seed) = address.parse_seed()? {
        setup.seed = seed;
    }
    let mut player = Player::new(setup);
    match length.split_once('=').map(|(unit, count)| (unit, count.parse::<u32>())) {
        None if length == "finished" => player.finish(),
        Some(("minutes", Ok(minutes))) => player.last(|it| it.run.ticks() / MINUTE >= minutes)?,
        Some(("moves", Ok(moves))) => player.last(|it| it.moves >= moves)?,
        _ => return Err(USAGE.into()),
    }
    Ok(player.run)
}

struct Player {
    run: Run,
    stage: Stage,
    rng: Rng,
    moves: u32,
}

impl Player {
    fn new(setup: Setup) -> Self {
        let asset = Asset::Ready(include_bytes!("../www/dictionary.txt")[..].into());
        let stage = Stage { scene: Scene::Playing, asset, ..Stage::new(setup.game) };
        let (rng, mut run) = (Rng::new(setup.seed, 99), Run::new(setup));
        run.show(&stage);
        Self { run, stage, rng, moves: 0 }
    }

    fn finish(&mut self) {
        while !self.run.is_over() {
            self.step(Self::tire);
        }
    }

    /// Keeps one game going until it is `long_enough`, going back a little whenever it ends.
    fn last(&mut self, long_enough: impl Fn(&Self) -> bool) -> Result<(), String> {
        let (mut furthest, mut retries) = (0, 0);
        while !long_enough(self) {
            self.step(Self::stall);
            // A pause would pass the time, but is not play.
            if self.run.is_over() || self.run.game.status().held {
                retries = if self.run.ticks() > furthest { 1 } else { retries + 1 };
                furthest = furthest.max(self.run.ticks());
                if retries > MOST_RETRIES {
                    return Err(format!("The bot lasts only {} minutes.", furthest / MINUTE));
                }
                let back = 1 + self.rng.below(100 << (retries / 60));
                self.rewind(self.run.ticks().saturating_sub(back))?;
            }
        }
        Ok(())
    }

    fn step(&mut self, adapt: impl FnOnce(&mut Self, Option<u32>) -> Option<u32>) {
        let effects = &mut Effects::default();
        if !self.run.game.busy() {
            let wanted = self.run.game.bot(&self.stage);
            if let Some(code) = adapt(self, wanted) {
                self.moves += u32::from(self.run.apply(code, Some((&self.stage, effects))));
            }
        }
        self.run.pass_time(&self.stage, effects);
    }

    /// BatBall's bot is slow to lose, so after a while it gives up, or else only serves.
    fn tire(&mut self, code: Option<u32>) -> Option<u32> {
        let tired = self.run.setup().game.id == "batball" && self.run.ticks() > 2 * MINUTE;
        match (tired, self.run.setup().mode.id) {
            (false, _) => code,
            (true, "classic") => Some(batball::rules::Command::Finish.encode()),
            (true, _) => Some(batball::rules::Command::Serve.encode()),
        }
    }

    /// Where playing well is what ends a game, it wanders, swaps anything, or rejects every word.
    fn stall(&mut self, code: Option<u32>) -> Option<u32> {
        match self.run.setup().game.id {
            "maze" => Some(self.rng.below(4)),
            "geoglyph" if code.is_some() && self.run.setup().mode.id != "timed" => {
                // At a person's pace, which is about a quarter of the bot's.
                if self.rng.below(4) == 0 {
                    self.move_at_random();
                }
                None
            }
            "scramble" if code == Some(Command::Judge(true).encode()) => {
                Some(Command::Judge(false).encode())
            }
            _ => code,
        }
    }

    /// Goes back to `tick` and makes a move at random, so that things turn out differently.
    fn rewind(&mut self, tick: u32) -> Result<(), String> {
        let mut run = Run::new(self.run.setup().clone());
        run.follow(&self.run.recording, &mut Cursor::default(), tick)?;
        let (log, start) = (&run.recording.log, Cursor::default());
        self.moves = std::iter::successors(log.read(start), |it| log.read(it.next)).count() as u32;
        self.run = run;
        self.move_at_random();
        Ok(())
    }

    /// Leaves out code 0, which is geoGlyph's hint and not a move.
    fn move_at_random(&mut self) {
        let legal = (0..100_000).any(|_| self.run.apply(1 + self.rng.below(4096), None));
        self.moves += u32::from(legal);
        self.run.show(&self.stage);
    }
}
