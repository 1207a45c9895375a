use crate::prelude::*;
use formats::date::Day;

#[tokio::test]
async fn every_pinned_game_is_ranked_at_its_pinned_result_or_refused_for_its_reason() {
    let rig = Rig::new().await;
    let expected: Value = serde_json::from_str(&fixture("recordings/expected.json")).unwrap();
    let mut taken = 0;
    for (name, result) in expected.as_object().unwrap() {
        let game = pinned(name);
        let (answer, setup) = (rig.send(1, "Ann", &game).await, game.recording().setup);
        let outcome = match () {
            () if !setup.mode.refereed => "422 not-refereed",
            () if setup.mode.id == "custom" => "422 no-table",
            () if setup.revision < setup.mode.revision => "422 older",
            () => "200",
        };
        assert_eq!(answer.outcome(), outcome, "{name}");
        if outcome == "200" {
            let [row] = &rig.rows(&format!("table={}", setup.table())).await[..] else {
                panic!("{name}")
            };
            assert_eq!(
                (&row["score"], &row["rank"]),
                (&result["score"], &result["rank"]),
                "{name}"
            );
            assert_eq!(rig.get(&format!("v1/replays/{}", answer.id())).await.text(), game.text);
            taken += 1;
        }
    }
    assert!(taken >= 12, "{taken}");
}

#[tokio::test]
async fn a_table_has_each_players_best_and_an_answer_names_the_next_to_catch() {
    let (rig, games) = (Rig::new().await, ladder());
    let anns = rig.send(1, "Ann", &games[4]).await.json();
    assert_eq!(
        (&anns["place"], &anns["isBest"], &anns["next"]),
        (&json!(1), &json!(true), &json!(null))
    );
    rig.send(2, "Bob", &games[2]).await.json();

    let cats = rig.send(3, "Cat", &games[1]).await.json();
    assert_eq!(cats["place"], 3);
    assert_eq!((&cats["next"]["name"], &cats["next"]["place"]), (&json!("Bob"), &json!(2)));
    let worse = rig.send(3, "Cat", &games[0]).await.json();
    assert_eq!((&worse["isBest"], &worse["row"]), (&json!(false), &cats["row"]));

    assert_eq!(rig.send(3, "Cat", &games[5]).await.json()["place"], 1);
    assert_eq!(rig.places(CASCADE).await, ["1 Cat", "2 Ann", "3 Bob"]);
    let top = &rig.rows(CASCADE).await[0];
    assert_eq!((&top["score"], &top["date"]), (&json!(games[5].score()), &json!("2027-01-07")));
    let bobs = rig
        .post("v1/player/place", json!({ "key": key(2), "table": "columns/arcade" }))
        .await
        .json();
    assert_eq!((&bobs["place"], &bobs["next"]["name"]), (&json!(3), &json!("Ann")));
}

#[tokio::test]
async fn a_game_sent_again_has_the_same_id_and_changes_nothing() {
    let (rig, game) = (Rig::new().await, &ladder()[1]);
    let id = rig.send(1, "Ann", game).await.id();
    rig.post("v1/player/name", json!({ "key": key(1), "name": "Annie" })).await.json();
    let before = rig.backup().await;
    rig.wait(40 * DAY);
    let (start, end) = game.text.split_at(30);
    let wrapped = Game { text: format!("> {start}\r\n> {end}.\n") };
    assert_eq!(
        [rig.send(1, "Ann", game).await.id(), rig.send(1, "Ann", &wrapped).await.id()],
        [&*id; 2]
    );
    assert_eq!(rig.backup().await, before);
}

#[tokio::test]
async fn a_seed_belongs_to_the_first_key_even_after_its_scores_are_deleted() {
    let (rig, [worse, game, better]) = (Rig::new().await, ladder_on(77));
    rig.send(1, "Ann", &game).await.json();
    assert_eq!(rig.send(2, "Bob", &game).await.outcome(), "409 copied");
    assert_eq!(rig.send(2, "Bob", &better).await.outcome(), "409 copied");
    rig.post("v1/player/delete", json!({ "key": key(1) })).await.json();
    assert_eq!(rig.send(2, "Bob", &game).await.outcome(), "409 copied");
    rig.send(1, "Ann", &worse).await.json();
    assert_eq!(rig.places(CASCADE).await, ["1 Ann"]);
}

#[tokio::test]
async fn the_seed_of_a_date_or_a_round_is_not_free_play() {
    let rig = Rig::new().await;
    for date in [TODAY, 1999_1231] {
        assert_eq!(rig.send(1, "Ann", &played(date, 1)).await.outcome(), "422 chosen-seed");
    }
    let game = played(5, 1);
    rig.as_owner("round", json!({ "round": game.round("Cup", 0).to_text() })).await.json();
    assert_eq!(rig.send(1, "Ann", &game).await.outcome(), "422 chosen-seed");
    // Where the seed does not matter, it may be anything.
    rig.send(1, "Ann", &pinned("maze-explore").changed(|it| it.setup.seed = TODAY)).await.json();
}

#[tokio::test]
async fn each_month_has_a_table_of_its_own() {
    let (rig, games) = (Rig::new().await, ladder());
    rig.set_time(start_of(2027_0201) - 1);
    rig.send(1, "Ann", &games[3]).await.json();
    rig.wait(1);
    rig.send(1, "Ann", &games[1]).await.json();
    rig.send(2, "Bob", &games[2]).await.json();
    assert_eq!(rig.places(CASCADE).await, ["1 Ann", "2 Bob"]);
    assert_eq!(rig.places(&format!("{CASCADE}&month=2027-01")).await, ["1 Ann"]);
    assert_eq!(rig.places(&format!("{CASCADE}&month=202702")).await, ["1 Bob", "2 Ann"]);
    assert_eq!(Day::at(start_of(2027_0201) - 1).to_string(), rig.rows(CASCADE).await[0]["date"]);
}

#[tokio::test]
async fn ties_share_a_place_with_the_earlier_first_on_any_page() {
    let (rig, games) = (Rig::new().await, ladder_on(TODAY));
    for (player, game) in (1..).zip([1, 0, 2, 1, 1, 0, 2]) {
        rig.send_for(player, &format!("P{player}"), &games[game], json!({ "day": TODAY }))
            .await
            .json();
    }
    let whole = ["1 P3", "1 P7", "3 P1", "3 P4", "3 P5", "6 P2", "6 P6"];
    let query = format!("day={TODAY}");
    assert_eq!(rig.places(&query).await, whole);
    for (index, row) in rig.rows(&query).await.iter().enumerate() {
        let after = format!("{query}&limit=2&after={}", row["id"].as_str().unwrap());
        assert_eq!(rig.places(&after).await, whole[index + 1..whole.len().min(index + 3)]);
        assert_eq!(rig.get(&format!("v1/scores?{after}")).await.json()["more"], index < 4);
    }
    let sixth = rig.post("v1/player/place", json!({ "key": key(6), "day": TODAY })).await.json();
    assert_eq!((&sixth["place"], &sixth["next"]["place"]), (&json!(6), &json!(3)));
}

#[tokio::test]
async fn a_table_may_leave_out_its_defaults() {
    let rig = Rig::new().await;
    for (asked, table) in [
        ("columns", "columns/classic"),
        ("Maze/generated", "maze/generated/size=32"),
        ("geoglyph//glyphs=7", "geoglyph/no-pressure/glyphs=7"),
    ] {
        assert_eq!(rig.get(&format!("v1/scores?table={asked}")).await.json()["table"], table);
    }
}

#[tokio::test]
async fn two_nodes_that_start_together_agree_on_who_has_a_seed() {
    let first = Rig::unopened(|_| {}).await;
    let (second, games) = (first.another_node(), ladder());
    for game in games {
        let (anns, bobs) = tokio::join!(first.send(1, "Ann", game), second.send(2, "Bob", game));
        let mut outcomes = [anns.outcome(), bobs.outcome()];
        outcomes.sort();
        assert_eq!(outcomes, ["200", "409 copied"]);
    }
    let game = played(99, 1);
    let (one, other) = tokio::join!(first.send(3, "Cat", &game), second.send(3, "Cat", &game));
    assert_eq!(one.id(), other.id());
    assert_eq!(first.rows(CASCADE).await, second.rows(CASCADE).await);
}

#[tokio::test]
async fn of_scores_that_arrive_together_a_refused_one_takes_no_other_with_it() {
    let (rig, games) = (Rig::new().await, ladder());
    rig.send(9, "First", &games[0]).await.json();
    let used = async || rig.as_owner("overview", json!({})).await.json()["used"].clone();
    let sending = (0..30).map(|player| rig.send(10 + player, "Ann", &games[player as usize % 6]));
    let answers = futures_util::future::join_all(sending).await;
    let count = |outcome| answers.iter().filter(|it| it.outcome() == outcome).count();
    assert_eq!((count("200"), count("409 copied")), (5, 25));
    assert_eq!(rig.rows(CASCADE).await.len(), 6);

    let counted = used().await;
    assert_eq!(rig.restore(rig.backup().await).await.json(), json!({ "scores": 6, "players": 6 }));
    assert_eq!(used().await, counted);
}
