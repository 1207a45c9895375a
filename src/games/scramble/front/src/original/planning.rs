//! The next command of whoever is not a person: the computer, the dictionary as judge, or the bot.
//!
//! None has a memory. Each move follows from the seed and the rules' state, so it is the same
//! after a resume.

use super::study::Study;
use engine_front::{Asset, Stage};
use engine_rules::{Point, Rng, TICKS_PER_SECOND};
use scramble_rules::dictionary::Kind;
use scramble_rules::options::{RoundLength, Strength, Variant};
use scramble_rules::original::{Command, Game, Phase};
use scramble_rules::{Path, SIDE, place_of};

struct Skill {
    words_a_minute: u32,
    shortest: i32,
    longest: i32,
}

impl Skill {
    /// The bot is brisk, so as to be worth watching.
    const BOT: Self = Self { words_a_minute: 8, shortest: 3, longest: 7 };

    fn of(strength: Strength) -> Self {
        match strength {
            Strength::Gentle => Self { words_a_minute: 3, shortest: 3, longest: 4 },
            Strength::Fair => Self { words_a_minute: 4, shortest: 3, longest: 5 },
            Strength::Strong => Self { words_a_minute: 5, shortest: 4, longest: 7 },
        }
    }
}

/// An untimed round gets as many words as one of this length.
const UNTIMED_MINUTES: u32 = 3;
const MARK_TICKS: u32 = 36;
/// Once its opponent is done the computer rushes, so that ending early robs it of nothing.
const RUSHED_TICKS: u32 = 2;
const STEP_TICKS: u32 = 12;

/// Far above the streams that deal the grids.
const FIRST_STREAM: u32 = 1 << 30;

/// A command, and the reading of the rules' clock at which to give it.
#[derive(Clone, Copy)]
pub struct PlannedCommand {
    pub command: Command,
    pub due: u32,
}

impl PlannedCommand {
    pub fn ticks_away(&self, game: &Game) -> u32 {
        self.due.saturating_sub(game.clock)
    }

    pub fn now(self, game: &Game) -> Option<Command> {
        (self.ticks_away(game) == 0).then_some(self.command)
    }

    /// Where the cursor is on its way to a mark: it sets out just in time.
    pub fn cursor(&self, game: &Game) -> Option<Point> {
        let Command::MarkLetter { player, cell } = self.command else { return None };
        let back = place_of(game.players[player].last_cell) - place_of(cell);
        let steps = (self.ticks_away(game) / STEP_TICKS) as i32;
        let within = |distance: i32| distance.clamp(-steps, steps);
        Some(place_of(cell) + Point::new(within(back.x), within(back.y)))
    }

    /// Ticks until the cursor may step or the command is given.
    pub fn rest(&self, game: &Game) -> u32 {
        let away = self.ticks_away(game);
        let walks = matches!(self.command, Command::MarkLetter { .. });
        let steps = if walks { (away / STEP_TICKS).min(SIDE as u32 - 1) } else { 0 };
        away - steps * STEP_TICKS + 1
    }
}

/// What happens next in a person's game if they do nothing.
pub fn unprompted(game: &Game, study: &Study, stage: &Stage) -> Option<PlannedCommand> {
    match (game.phase, game.options.variant) {
        (Phase::Finding, Variant::Computer) if !matches!(stage.asset, Asset::Loading) => {
            finder(game, study, 1)
        }
        (Phase::Judging(_), Variant::Solo | Variant::Computer) if !game.held => {
            verdict(game, study).filter(|_| study.has_dictionary())
        }
        _ => None,
    }
}

/// The dictionary's verdict on the word that is up. With none, every word passes.
pub fn verdict(game: &Game, study: &Study) -> Option<PlannedCommand> {
    let Phase::Judging(slot) = game.phase else { return None };
    let accepted = study.opinion(game, &game.word(slot).path) != Some(false);
    // A rejection waits longer, to leave time to overrule it. Untimed games are the ones
    // played by ear, so they leave time to hear each word.
    let due = match (game.options.length, accepted) {
        (RoundLength::Minutes(_), true) => 72,
        (RoundLength::Minutes(_), false) => 150,
        (RoundLength::Untimed, true) => 120,
        (RoundLength::Untimed, false) => 330,
    };
    Some(PlannedCommand { command: Command::Judge(accepted), due })
}

/// The next move of a player that finds words at its skill's pace, then says it is done.
pub fn finder(game: &Game, study: &Study, index: usize) -> Option<PlannedCommand> {
    let player = &game.players[index];
    if player.done || !game.is_finding() {
        return None;
    }
    let computer = game.is_computer(index);
    let skill = if computer { Skill::of(game.options.strength) } else { Skill::BOT };
    let rushed = computer && game.players[0].done;
    let count = player.words.len() as u32;
    let mut rng = Rng::new(game.seed, FIRST_STREAM + (game.round << 10) + 2 * count + index as u32);
    let minutes = game.options.length.minutes().unwrap_or(UNTIMED_MINUTES);
    let slot = 60 * TICKS_PER_SECOND / skill.words_a_minute;

    let mut due = player.last_moved + if rushed { RUSHED_TICKS } else { MARK_TICKS };
    let start = count * slot + slot / 8 + rng.below(slot / 4);
    let wanted = count < minutes * skill.words_a_minute;
    let word = wanted.then(|| choose(game, study, index, &skill, &mut rng)).flatten();
    let command = match word {
        None => Command::Done(index),
        Some(word) if !word.cells().starts_with(player.marks.cells()) => Command::Unmark(index),
        Some(word) => {
            due = if rushed { due } else { due.max(start) };
            let next = word.cells().get(player.marks.len());
            next.map_or(Command::Enter(index), |&cell| Command::MarkLetter { player: index, cell })
        }
    };
    Some(PlannedCommand { command, due })
}

/// A common word that the player lacks: of a length within its skill, or else shorter.
fn choose(game: &Game, study: &Study, player: usize, skill: &Skill, rng: &mut Rng) -> Option<Path> {
    let words = study.vocabulary(game, player);
    let longest = rng.between(skill.shortest, skill.longest) as usize;
    for length in (0..=longest).rev() {
        let common =
            words.iter().filter(|found| found.kind == Kind::Common).map(|found| found.path);
        let mut fitting: Vec<_> = common.filter(|path| path.len() == length).collect();
        while !fitting.is_empty() {
            let path = fitting.swap_remove(rng.index(fitting.len()));
            if !game.has_entered(&game.players[player], &path) {
                return Some(path);
            }
        }
    }
    None
}
