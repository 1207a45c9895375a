//! What the site's front page says of this visitor: today's game, unfinished runs, best scores.

use crate::engine::{GameInfo, Setup};
use crate::formats::address::{Seed, title_fragment};
use crate::formats::date::Day;
use crate::storage::saves::{self, Save};
use crate::storage::{Store, daily, scores};
use serde::Serialize;

#[derive(Serialize)]
pub struct Overview {
    daily: Today,
    unfinished: Vec<Unfinished>,
    best: Vec<Best>,
}

#[derive(Serialize)]
struct Today {
    game: &'static str,
    name: &'static str,
    link: String,
    best: Option<String>,
    streak: u32,
}

#[derive(Serialize)]
struct Unfinished {
    game: &'static str,
    name: &'static str,
    mode: &'static str,
    score: String,
    date: String,
    link: String,
}

#[derive(Serialize)]
struct Best {
    game: &'static str,
    name: String,
    score: String,
}

pub fn overview(store: &Store) -> Overview {
    let games = || store.catalogue().games().iter().copied();
    Overview {
        daily: today(store),
        unfinished: games().flat_map(|game| saves::list(store, game)).map(unfinished).collect(),
        best: games().filter_map(|game| best(store, game)).collect(),
    }
}

fn today(store: &Store) -> Today {
    let games = store.catalogue().games();
    let game = games[store.today().0 as usize % games.len()];
    let setup = Setup::new(game, 0).in_mode(game.daily_mode);
    Today {
        game: game.id,
        name: game.name,
        link: format!("#{}", title_fragment(&setup, Seed::Daily)),
        best: daily::best(store, &setup).map(|mark| (setup.mode.score_text)(mark.score)),
        streak: daily::streak(store),
    }
}

fn unfinished(save: Save) -> Unfinished {
    let Setup { game, mode, .. } = save.recording.setup;
    Unfinished {
        game: game.id,
        name: game.name,
        mode: mode.name,
        score: (mode.score_text)(save.score),
        date: Day::at(save.time_ms).to_string(),
        link: format!("#game={}&continue={}", game.id, save.id),
    }
}

fn best(store: &Store, game: &'static GameInfo) -> Option<Best> {
    let top = scores::table(store, &Setup::new(game, 0)).into_iter().next()?;
    Some(Best {
        game: game.id,
        name: top.mark.name,
        score: (top.setup.mode.score_text)(top.mark.score),
    })
}
