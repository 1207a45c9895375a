//! Random histories, beside a plain model of what the tables should then be.

use crate::prelude::*;
use engine_rules::Rng;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const PLAYERS: u32 = 5;

struct Score {
    id: String,
    key: u32,
    /// The queries of the tables that it is in.
    tables: Vec<String>,
    points: u32,
    is_hidden: bool,
}

#[derive(Default)]
struct Model {
    scores: Vec<Score>,
    /// By key. The hall's own answers say whether each change was allowed.
    shown_as: BTreeMap<u32, u32>,
    banned: Vec<u32>,
}

impl Model {
    fn person(&self, key: u32) -> u32 {
        self.shown_as.get(&key).copied().unwrap_or(key)
    }

    /// Each row's place and id.
    fn table(&self, query: &str) -> Vec<(usize, &str)> {
        let is_shown = |it: &&Score| {
            let is_banned =
                [it.key, self.person(it.key)].iter().any(|key| self.banned.contains(key));
            it.tables.iter().any(|table| table == query) && !it.is_hidden && !is_banned
        };
        let mut rows: Vec<_> = self.scores.iter().filter(is_shown).collect();
        if !query.starts_with("day") {
            rows.sort_by_key(|it| Reverse(it.points));
        }
        let mut met = BTreeSet::new();
        rows.retain(|it| met.insert(self.person(it.key)));
        rows.sort_by_key(|it| Reverse(it.points));
        let place = |row: &Score| 1 + rows.iter().filter(|it| it.points > row.points).count();
        rows.iter().map(|row| (place(row), &*row.id)).collect()
    }

    fn any_score_of(&self, key: u32) -> Option<&str> {
        self.scores.iter().find(|it| it.key == key).map(|it| &*it.id)
    }
}

async fn step(rig: &Rig, model: &mut Model, chance: &mut Rng, round: &str, month: &str) {
    let (player, other) = (chance.below(PLAYERS), chance.below(PLAYERS));
    let own = model.any_score_of(player).map(String::from);
    match (chance.below(12), own) {
        (0, Some(_)) => {
            let index = chance.index(model.scores.len());
            let score = &mut model.scores[index];
            score.is_hidden = !score.is_hidden;
            rig.as_owner("score", json!({ "id": score.id, "hidden": score.is_hidden }))
                .await
                .json();
        }
        (1, Some(own)) => {
            let is_banned = !model.banned.contains(&player);
            rig.change_sender(&own, json!({ "banned": is_banned })).await.json();
            model.banned.retain(|&key| key != player);
            model.banned.extend(is_banned.then_some(player));
        }
        (2 | 3, Some(own)) => {
            let Some(theirs) = model.any_score_of(other) else { return };
            let merged =
                rig.change_sender(&own, json!({ "shownAs": rig.sender_of(theirs).await })).await;
            if merged.status == 200 {
                model
                    .shown_as
                    .insert(player, if other == player { player } else { model.person(other) });
            }
        }
        (4, Some(_))
            if !model.banned.contains(&player) && !model.banned.contains(&model.person(player)) =>
        {
            rig.post("v1/player/delete", json!({ "key": key(player) })).await.json();
            model.scores.retain(|it| it.key != player);
            model.shown_as.retain(|&key, &mut person| key != player && person != player);
        }
        (kind, _) => {
            let (seed, purpose, tables) = match kind % 3 {
                0 => (TODAY, json!({ "day": TODAY }), vec![format!("day={TODAY}")]),
                1 => (500, json!({ "round": round }), vec![format!("round={round}")]),
                _ => (
                    1000 + chance.below(1 << 20),
                    json!({}),
                    vec![CASCADE.into(), format!("{CASCADE}&month={month}")],
                ),
            };
            let game = played(seed, chance.below(8));
            let answer = rig.send_for(player, "Same", &game, purpose).await;
            if answer.status == 200 && model.scores.iter().all(|it| it.id != answer.id()) {
                model.scores.push(Score {
                    id: answer.id(),
                    key: player,
                    tables,
                    points: game.score(),
                    is_hidden: false,
                });
            }
        }
    }
}

#[tokio::test]
async fn tables_follow_any_history_of_scores_and_moderation() {
    for seed in 0..4 {
        let (rig, mut model, mut chance) = (Rig::new().await, Model::default(), Rng::new(seed, 1));
        let round = rig
            .as_owner("round", json!({ "round": played(500, 1).round("Cup", 0).to_text() }))
            .await
            .id();
        let mut queries = vec![CASCADE.into(), format!("day={TODAY}"), format!("round={round}")];
        for month in ["2027-01", "2027-02"] {
            queries.push(format!("{CASCADE}&month={month}"));
            for _ in 0..40 {
                step(&rig, &mut model, &mut chance, &round, month).await;
                assert_agrees(&rig, &model, &queries).await;
            }
            rig.restore(rig.backup().await).await.json();
            assert_agrees(&rig, &model, &queries).await;
            rig.wait(31 * DAY);
        }
        assert!(model.scores.len() > 5);
    }
}

async fn assert_agrees(rig: &Rig, model: &Model, queries: &[String]) {
    for query in queries {
        let rows = rig.rows(query).await;
        let found = rows
            .iter()
            .map(|row| (row["place"].as_u64().unwrap() as usize, row["id"].as_str().unwrap()));
        assert_eq!(found.collect::<Vec<_>>(), model.table(query), "{query}");
        let mut asked: Value = query.split('&').filter_map(|it| it.split_once('=')).collect();
        asked["key"] = json!(key(model.scores.len() as u32 % PLAYERS));
        let own = rig.post("v1/player/place", asked).await.json();
        assert!(own["row"].is_null() || rows.contains(&own["row"]), "{own}");
        assert!(own["next"].is_null() || rows.contains(&own["next"]), "{own}");
    }
}
