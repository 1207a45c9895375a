use crate::prelude::*;

#[tokio::test]
async fn a_round_takes_any_number_of_tries_from_its_opening_until_its_last_day_ends() {
    let (rig, [worst, middling, best]) = (Rig::new().await, ladder_on(500));
    let round = worst.round("Winter Cup", 2027_0109).to_text();
    let send = async |player, name, game| {
        rig.send_for(player, name, game, json!({ "round": round })).await
    };
    assert_eq!(send(1, "Ann", &worst).await.outcome(), "404 unknown-round");
    let id = rig.as_owner("round", json!({ "round": format!("{round}.discord") })).await.id();

    send(1, "Ann", &worst).await.json();
    send(2, "Bob", &middling).await.json();
    let other_seed = played(501, 1);
    assert_eq!(send(2, "Bob", &other_seed).await.outcome(), "422 wrong-game");
    rig.set_time(start_of(2027_0110) - 1);
    let last = send(1, "Ann", &best).await.id();
    rig.wait(1);
    assert_eq!(send(2, "Bob", &best).await.outcome(), "409 round-over");
    assert_eq!(send(1, "Ann", &best).await.id(), last);

    for name in [&id, &round] {
        assert_eq!(rig.places(&format!("round={name}")).await, ["1 Ann", "2 Bob"]);
    }
    let facts = json!({
        "id": id, "text": round, "name": "Winter Cup", "lastDay": "2027-01-09", "season": null, "open": false
    });
    assert_eq!(rig.get(&format!("v1/scores?round={id}")).await.json()["round"], facts);
    assert!(rig.rows(CASCADE).await.is_empty());
}

#[tokio::test]
async fn replays_of_a_game_that_can_be_learnt_are_withheld_until_the_round_closes() {
    let rig = Rig::new().await;
    for (game, while_open) in
        [(pinned("maze-quest"), "403 withheld"), (pinned("columns-arcade"), "200")]
    {
        let round = game.round("For ever", 0).to_text();
        rig.as_owner("round", json!({ "round": round })).await.json();
        let send =
            async |player| rig.send_for(player, "Ann", &game, json!({ "round": round })).await;
        let replay = format!("v1/replays/{}", send(1).await.id());
        rig.wait(400 * DAY);
        assert_eq!(rig.get(&replay).await.outcome(), while_open);

        rig.as_owner("round", json!({ "round": round, "closed": true })).await.json();
        assert_eq!(rig.get(&replay).await.text(), game.text);
        assert_eq!(send(2).await.outcome(), "409 round-over");
        rig.as_owner("round", json!({ "round": round, "closed": false })).await.json();
        send(2).await.json();
    }
}

#[tokio::test]
async fn the_owner_adds_entries_from_a_thread_once_each_even_late() {
    let (rig, [worst, middling, best]) = (Rig::new().await, ladder_on(500));
    let round = worst.round("Cup", TODAY);
    let paste = async |game: &Game, name| {
        rig.as_owner("entry", json!({ "entry": game.entry(&round, name) })).await
    };
    assert_eq!(paste(&worst, "Zoë").await.outcome(), "404 unknown-round");
    let id = rig.as_owner("round", json!({ "round": round.to_text() })).await.id();
    let sent = rig.send_for(1, "Bob", &middling, json!({ "round": id })).await.id();
    rig.as_owner("settings", json!({ "holdNames": true })).await.json();
    rig.wait(2 * DAY);

    assert_eq!(paste(&worst, "Zoë").await.json()["isNew"], true);
    assert_eq!(paste(&worst, "ZOE\u{308}").await.json()["isNew"], false);
    assert_eq!(paste(&best, "zoë").await.json()["isNew"], true);
    assert_eq!(paste(&middling, "BOB").await.json(), json!({ "id": sent, "isNew": false }));
    assert_eq!(paste(&best.changed(|it| it.ticks -= 1), "Cat").await.outcome(), "422 unfinished");
    assert_eq!(rig.places(&format!("round={id}")).await, ["1 Zoë", "2 Bob"]);
}

#[tokio::test]
async fn a_season_adds_up_its_rounds_by_player_in_the_order_of_their_last_days() {
    let rig = Rig::new().await;
    let rounds = [
        (600, 2027_0301, "Spring", vec![(1, 0), (2, 2), (3, 2)]),
        (601, 2027_0201, "SPRING", vec![(1, 2), (2, 1)]),
        (602, 0, "spring", vec![]),
        (603, 0, "Autumn", vec![(3, 1)]),
    ];
    for (seed, last_day, season, entries) in rounds {
        let games = ladder_on(seed);
        let round = games[0].round(&format!("Round {seed}"), last_day).to_text();
        rig.as_owner("round", json!({ "round": round, "season": season })).await.json();
        for (player, game) in entries {
            let name = ["Ann", "Bob", "Ann"][player as usize - 1];
            rig.send_for(player, name, &games[game], json!({ "round": round })).await.json();
        }
    }
    let season = rig.get("v1/seasons?name=Spring").await.json();
    let names: Vec<_> = season["rounds"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["Round 601", "Round 600"]);
    assert_eq!(
        season["rows"],
        json!([
            { "place": 1, "name": "Bob", "mark": null, "total": 18, "points": [8, 10] },
            { "place": 2, "name": "Ann", "mark": 1, "total": 16, "points": [10, 6] },
            { "place": 3, "name": "Ann", "mark": 3, "total": 10, "points": [null, 10] },
        ])
    );
    assert_eq!(rig.get("v1/summary").await.json()["seasons"], json!(["Autumn", "spring"]));
    assert_eq!(rig.get("v1/seasons?name=").await.outcome(), "404 not-found");
}
