//! The one format for saves, proofs of scores, replays and fixtures. See `docs/formats.md`.

use super::log::Log;
use super::seal;
use crate::cabinet::number;
use crate::engine::{Keeping, Setup, TICKS_PER_SECOND, append};
use crate::games;

const VERSION: u32 = 1;
pub const MOST_TEXT: usize = 500_000;
pub const MOST_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
/// A game ends when its log is this long, which leaves room for the longest header.
pub const MOST_LOG: usize = MOST_TEXT - 5_000;

#[derive(Clone)]
pub struct Recording {
    pub setup: Setup,
    pub ticks: u32,
    pub log: Log,
}

impl Recording {
    pub fn new(setup: Setup) -> Self {
        Self { setup, ticks: 0, log: Log::default() }
    }

    pub fn to_text(&self) -> String {
        let mut body = format!("{}.{}.", write_setup(&self.setup), self.ticks);
        self.log.write_to(&mut body);
        seal::close('r', VERSION, &body)
    }

    /// Reads a recording, which may have been wrapped by e-mail or punctuated by a forum.
    /// Whether its commands are legal is found by playing it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let body = seal::open('r', VERSION, "recording", MOST_TEXT, text)?;
        let damaged = || String::from("This recording is damaged: its moves cannot be read.");
        let fields = &mut body.split('.');
        let setup = read_setup(fields).map_err(|why| format!("This recording {why}"))?;
        let ticks: u32 = fields.next().and_then(number).ok_or_else(damaged)?;
        if ticks > MOST_TICKS {
            return Err("This recording is longer than the limit of 24 hours.".into());
        }
        let log = fields.next().and_then(Log::parse).ok_or_else(damaged)?;
        if log.last_tick() > ticks || fields.next().is_some() {
            return Err(damaged());
        }
        Ok(Self { setup, ticks, log })
    }
}

/// `game.revision.mode.options.seed`, with every option tagged, defaults included.
pub fn write_setup(setup: &Setup) -> String {
    let mut options = String::new();
    for (option, value) in setup.options() {
        let gap = if options.is_empty() { "" } else { "_" };
        append!(options, "{gap}{}-{value}", option.id);
    }
    format!("{}.{}.{}.{options}.{}", setup.game.id, setup.revision, setup.mode.id, setup.seed)
}

/// Reads what [`write_setup`] wrote. An error is the end of a sentence about what held it.
pub fn read_setup(fields: &mut dyn Iterator<Item = &str>) -> Result<Setup, String> {
    // The checksum was right, so a name that we do not know is one that we do not know yet.
    let newer = |why: String| format!("is from a newer version of the arcade. {why}");
    let damaged = || String::from("is damaged: its game cannot be read.");
    let mut field = || fields.next().ok_or_else(damaged);
    let mut setup = Setup::new(games::find(field()?).map_err(newer)?, 0);
    setup.revision = number(field()?).filter(|&it| it > 0).ok_or_else(damaged)?;
    if setup.revision > setup.game.revision {
        return Err(newer(format!("It needs rules revision {}.", setup.revision)));
    }
    setup.set_mode(field()?).map_err(newer)?;
    for pair in field()?.split('_').filter(|pair| !pair.is_empty()) {
        let (id, value) = pair.split_once('-').ok_or_else(damaged)?;
        setup.set_option(id, value).map_err(newer)?;
    }
    setup.seed = number(field()?).ok_or_else(damaged)?;
    if setup.keeping() == Keeping::Nothing {
        return Err("is of a mode that is never recorded.".into());
    }
    Ok(setup)
}
