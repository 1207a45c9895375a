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
            unfinished.push(
                Value::MAP
                    .with("game", game.id)
                    .with("name", game.name)
                    .with("mode", save.recording.setup.mode.name)
                    .with("score", (game.score_text)(save.score))
                    .with("date", Day::at(save.time_ms).text())
                    .with("link", format!("#game={}&continue={}", game.id, save.id)),
            );
        }
        if let Some(top) = scores::table(store, &Setup::new(game, 0)).first() {
            best.push(
                Value::MAP
                    .with("game", game.id)
                    .with("name", top.mark.name.as_str())
                    .with("score", (game.score_text)(top.mark.score)),
            );
        }
    }
    let (unfinished, best) = (Value::List(unfinished), Value::List(best));
    Value::MAP.with("daily", today(store)).with("unfinished", unfinished).with("best", best)
}

fn today(store: &mut Store) -> Value {
    let game = GAMES[store.today().0 as usize % GAMES.len()];
    let mut setup = Setup::new(game, 0);
    setup.mode = &game.modes[game.daily_mode];
    Value::MAP
        .with("game", game.id)
        .with("name", game.name)
        .with("link", format!("#{}", title_fragment(&setup, Seed::Daily)))
        .with("best", daily::best(store, &setup).map(|mark| (game.score_text)(mark.score)))
        .with("streak", daily::streak(store))
}
