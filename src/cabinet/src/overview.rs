//! What our own site says of this visitor: today's game, unfinished runs and score tables.

use crate::clock::Clock;
use crate::storage::attempts::{self, Attempt};
use crate::storage::saves::{self, Save};
use crate::storage::scores::{self, Score};
use crate::storage::{Store, daily};
use engine_rules::{Catalogue, GameRules, Medal};
use formats::address::{Seed, replay_fragment, title_fragment};
use formats::daily::game_of;
use formats::date::Day;
use serde::Serialize;

/// The rest of a game's saves are in its own list.
const UNFINISHED_SHOWN: usize = 3;
const WHOLE_WEEKS_SHOWN: u32 = 3;

#[derive(Serialize)]
pub struct Overview {
    daily: Today,
    unfinished: Vec<Unfinished>,
    best: Vec<TopScore>,
}

#[derive(Serialize)]
struct Today {
    game: &'static str,
    link: String,
    best: Option<String>,
    streak: u32,
    mode: &'static str,
    /// The last weeks, from a Monday up to today.
    calendar: Vec<CalendarDay>,
}

#[derive(Serialize)]
struct CalendarDay {
    date: String,
    name: &'static str,
    link: String,
    /// Whether the first attempt has been begun, and not finished.
    unfinished: bool,
    /// The first attempt's, if that has been finished or given up.
    score: Option<String>,
    medal: Option<&'static str>,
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
struct TopScore {
    game: &'static str,
    table: String,
    score: String,
}

#[derive(Serialize)]
pub struct Table {
    name: String,
    rows: Vec<ScoreRow>,
}

#[derive(Serialize)]
struct ScoreRow {
    name: String,
    score: String,
    /// To its replay, if that is kept.
    link: Option<String>,
}

pub fn overview(store: &Store, catalogue: Catalogue, clock: &dyn Clock) -> Overview {
    let games = || catalogue.games().iter().copied();
    let latest = games()
        .flat_map(|game| saves::list(store, catalogue, game).into_iter().take(UNFINISHED_SHOWN));
    Overview {
        daily: todays_game(store, catalogue, clock),
        unfinished: latest.map(|save| unfinished(&save, clock)).collect(),
        best: games().filter_map(|game| best(store, catalogue, game)).collect(),
    }
}

/// Each of a game's tables that has a score.
pub fn tables(store: &Store, catalogue: Catalogue, game: &GameRules) -> Vec<Table> {
    let row = |score: &Score| ScoreRow {
        name: score.mark.name.clone(),
        score: score.mark.describe(&score.setup),
        link: score
            .recording
            .as_ref()
            .map(|it| format!("#{}", replay_fragment(it, &score.mark.name))),
    };
    let table = |scores: &Vec<Score>| Table {
        name: scores[0].setup.table_name(),
        rows: scores.iter().map(row).collect(),
    };
    scores::tables(store, catalogue, game).iter().map(table).collect()
}

fn todays_game(store: &Store, catalogue: Catalogue, clock: &dyn Clock) -> Today {
    let today = clock.today();
    let (setup, streak) = (game_of(catalogue, today), daily::streak(store, clock));
    Today {
        game: setup.game.id,
        link: format!("#{}", title_fragment(&setup, Seed::Daily)),
        best: daily::best(store, today, &setup).map(|mark| mark.describe(&setup)),
        streak,
        mode: setup.mode.name,
        calendar: calendar(store, catalogue, today),
    }
}

fn calendar(store: &Store, catalogue: Catalogue, today: Day) -> Vec<CalendarDay> {
    // Day 0 was a Thursday.
    let first = today.0.saturating_sub((today.0 + 3) % 7 + 7 * WHOLE_WEEKS_SHOWN);
    let calendar_day = |day: Day| {
        let setup = game_of(catalogue, day);
        let seed = if day == today { Seed::Daily } else { Seed::Fixed(setup.seed) };
        let attempt = attempts::find(store, day);
        let (score, medal) = match attempt {
            Some(Attempt::Finished { score, medal }) => {
                (Some(setup.score_text(score)), medal.map(Medal::name))
            }
            _ => (None, None),
        };
        CalendarDay {
            date: day.to_string(),
            name: setup.game.name,
            link: format!("#{}", title_fragment(&setup, seed)),
            unfinished: matches!(attempt, Some(Attempt::Begun { .. })),
            score,
            medal,
        }
    };
    (first..=today.0).map(Day).map(calendar_day).collect()
}

fn unfinished(save: &Save, clock: &dyn Clock) -> Unfinished {
    let setup = &save.recording.setup;
    Unfinished {
        game: setup.game.id,
        name: setup.game.name,
        mode: setup.mode.name,
        score: setup.score_text(save.score),
        date: clock.local_day(save.time_ms).to_string(),
        link: format!("#game={}&continue={}", setup.game.id, save.id),
    }
}

/// The top of whichever of the game's tables last had a new score.
fn best(store: &Store, catalogue: Catalogue, game: &'static GameRules) -> Option<TopScore> {
    let tables = scores::tables(store, catalogue, game);
    let top = tables.iter().max_by_key(|table| table.iter().map(|it| it.time_ms).max())?.first()?;
    let (table, score) = (top.setup.table_name(), top.mark.describe(&top.setup));
    Some(TopScore { game: game.id, table, score })
}
