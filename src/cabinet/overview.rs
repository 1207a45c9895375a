//! What the site's front page says of this visitor: today's game, unfinished runs, best scores.

use super::address::{Seed, title_fragment};
use super::date::Day;
use super::records::{Store, daily, saves, scores};
use crate::engine::{Setup, Value};
use crate::games::GAMES;

pub fn overview(store: &mut Store) -> Value {
    let (mut unfinished, mut best) = (Vec::new(), Vec::new());
    for &game in GAMES {
        for save in saves::list(store, game) {
            unfinished.push(Value::Map(vec![
                ("game", game.id.into()),
                ("name", game.name.into()),
                ("mode", save.recording.setup.mode.name.into()),
                ("score", (game.score_text)(save.score).into()),
                ("date", Day::at(save.time_ms).text().into()),
                ("link", format!("#game={}&continue={}", game.id, save.id).into()),
            ]));
        }
        if let Some(top) = scores::table(store, &Setup::new(game, 0)).first() {
            best.push(Value::Map(vec![
                ("game", game.id.into()),
                ("name", top.mark.name.as_str().into()),
                ("score", (game.score_text)(top.mark.score).into()),
            ]));
        }
    }
    let (unfinished, best) = (Value::List(unfinished), Value::List(best));
    Value::Map(vec![("daily", today(store)), ("unfinished", unfinished), ("best", best)])
}

fn today(store: &mut Store) -> Value {
    let game = GAMES[store.today().0 as usize % GAMES.len()];
    let mut setup = Setup::new(game, 0);
    setup.mode = &game.modes[game.daily_mode];
    Value::Map(vec![
        ("game", game.id.into()),
        ("name", game.name.into()),
        ("link", format!("#{}", title_fragment(&setup, Seed::Daily)).into()),
        ("best", daily::best(store, &setup).map(|mark| (game.score_text)(mark.score)).into()),
        ("streak", daily::streak(store).into()),
    ])
}
