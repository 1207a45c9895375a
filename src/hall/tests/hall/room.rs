use crate::prelude::*;
use hall::{Engine, Journal};

const ROOM: u64 = 600_000;

async fn small_hall() -> Rig {
    Rig::with(|config| config.room = ROOM).await
}

async fn used(rig: &Rig) -> u64 {
    rig.as_owner("overview", json!({})).await.json()["used"].as_u64().unwrap()
}

#[tokio::test]
async fn bettered_replays_go_first_and_then_scores_wait_for_room() {
    let (rig, games) = (small_hall().await, ladder());
    let replay = async |id: &str| rig.as_owner("replay", json!({ "id": id })).await.outcome();
    let bettered = rig.send(1, "Ann", &games[0]).await.id();
    rig.send(1, "Ann", &games[1]).await.json();
    let months_best = rig.send(1, "Ann", &games[2]).await.id();
    let hidden = rig.send(1, "Ann", &games[5]).await.id();
    rig.as_owner("score", json!({ "id": hidden, "hidden": true })).await.json();
    rig.wait(40 * DAY);
    let best = rig.send(1, "Ann", &games[3]).await.id();

    let (game, mut player) = (pinned("maze-explore"), 10);
    while rig.send(player, "Many", &game).await.outcome() == "200" {
        player += 1;
    }
    assert_eq!(rig.send(player, "Many", &game).await.outcome(), "503 full");
    assert!((ROOM / 2 - 10_000..=ROOM / 2).contains(&used(&rig).await));
    assert_eq!(replay(&bettered).await, "404 not-found");
    assert_eq!(
        [replay(&months_best).await, replay(&hidden).await, replay(&best).await],
        ["200"; 3]
    );

    rig.post("v1/player/delete", json!({ "key": key(10) })).await.json();
    rig.send(9, "Late", &game).await.json();
    let counted = used(&rig).await;
    rig.restore(rig.backup().await).await.json();
    assert_eq!(used(&rig).await, counted);
}

#[tokio::test]
async fn links_cannot_take_the_room_that_scores_need() {
    let (rig, game) = (small_hall().await, pinned("batball-classic"));
    let keep = async |seed| {
        rig.post("v1/links", json!({ "text": game.changed(|it| it.setup.seed = seed).text })).await
    };
    let (first, mut seed) = (keep(0).await.id(), 1);
    while keep(seed).await.outcome() == "200" {
        seed += 1;
    }
    assert_eq!(keep(seed).await.outcome(), "503 full");
    assert_eq!(keep(0).await.id(), first);
    assert!(used(&rig).await <= ROOM / 8);
    rig.send(1, "Ann", &game).await.json();
}

#[tokio::test]
async fn the_room_that_is_counted_is_at_least_what_a_file_takes() {
    let folder = tempfile::tempdir().unwrap();
    let engine = Engine::Sqlite { folder: folder.path().into(), journal: Journal::WriteAhead };
    let rig = Rig::with(|config| config.engine = engine).await;
    let pages = async || {
        let count = sqlx::query_scalar(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        );
        count.fetch_one(&mut rig.database().await).await.map(|bytes: i64| bytes as u64).unwrap()
    };
    let empty = pages().await;
    // A row of just over half a page wastes the most.
    let game = pinned("batball-arcade");
    let round =
        rig.as_owner("round", json!({ "round": game.round("Cup", 0).to_text() })).await.id();
    for player in 0..100 {
        rig.send_for(player, &"🙂".repeat(20), &game, json!({ "round": round })).await.json();
    }
    assert!(pages().await - empty <= used(&rig).await);
}
