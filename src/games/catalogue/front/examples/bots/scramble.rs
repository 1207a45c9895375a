//! Sprint. Knowing every word is no skill, so each bot pays a person's time to spot and enter one.

use crate::{Outcome, Skill, Trial};
use cabinet::Par;
use engine_rules::{Rng, Rules, Setup};
use scramble_front::GAME;
use scramble_rules::sprint::{Command, Game};
use scramble_rules::{CELLS, Path};

pub const TRIALS: &[Trial] = &[Trial { name: "scramble sprint", play }];

const DICTIONARY: &[u8] = include_bytes!("../../../../scramble/assets/dictionary.txt");
const MARK_TICKS: u32 = 15;
/// Spotting a fresh word takes this long for each of its letters.
const SPOT_TICKS: u32 = 65;
/// Spotting one that shares a run of three letters with the last takes this long in all.
const RELATIVE_TICKS: u32 = 150;

fn play(skill: Skill, seed: u32) -> Outcome {
    let mut setup = Setup::new(GAME.rules, seed);
    setup.set_mode("sprint").expect("Scramble has this mode");
    setup.supply(DICTIONARY.into()).expect("it is the game's own dictionary");
    let (mut game, mut rng) = (Game::new(setup.parameters()), Rng::new(seed, 99));
    let (mut ticks, events) = (0, &mut Vec::new());
    while !game.is_over() {
        let (path, thought) = match skill {
            Skill::Random => (scribble(&mut rng), 0),
            Skill::Greedy => return par(&setup),
            Skill::Planning => relative(&game, &mut rng).unwrap_or_else(|| spot(&game, &mut rng)),
        };
        for _ in 0..thought + MARK_TICKS * (path.len() as u32 + 1) {
            if !game.is_over() {
                game.tick(events);
                ticks += 1;
            }
        }
        for &cell in path.cells() {
            game.apply(Command::MarkLetter { player: 0, cell }, events);
        }
        game.apply(Command::Enter(0), events);
    }
    Outcome { score: game.score(), ticks }
}

fn par(setup: &Setup) -> Outcome {
    let par = Par::of(&GAME, setup).expect("Sprint has a par");
    Outcome { score: par.mark.score, ticks: par.recording.ticks }
}

/// Any three or four touching letters.
fn scribble(rng: &mut Rng) -> Path {
    let (mut path, length) = (Path::default(), 3 + rng.index(2));
    for _ in 0..1000 {
        if path.len() < length {
            path.push(rng.below(CELLS.into()) as u8);
        }
    }
    path
}

/// The shorter of two words of five letters or more, since short ones catch the eye first.
fn spot(game: &Game, rng: &mut Rng) -> (Path, u32) {
    let words: Vec<_> = game.unfound.iter().filter(|path| path.len() >= 5).collect();
    let two = (0..2).filter_map(|_| words.get(rng.index(words.len())));
    let path = two.min_by_key(|path| path.len()).map_or(Path::EMPTY, |&&path| path);
    (path, SPOT_TICKS * path.len() as u32)
}

/// A word that is built on the last one found, as RATED is on RATE, or CRATE on RATED.
fn relative(game: &Game, rng: &mut Rng) -> Option<(Path, u32)> {
    let last = game.scored().next_back()?;
    let shares_a_run = |path: &&Path| {
        path.cells().windows(3).any(|run| last.cells().windows(3).any(|other| other == run))
    };
    let words: Vec<_> = game.unfound.iter().filter(shares_a_run).collect();
    Some((**words.get(rng.index(words.len()))?, RELATIVE_TICKS))
}
