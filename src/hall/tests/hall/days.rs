use crate::prelude::*;

#[tokio::test]
async fn only_a_players_first_game_of_a_day_counts() {
    let (rig, [worst, middling, best]) = (Rig::new().await, ladder_on(TODAY));
    let (today, query) = (json!({ "day": TODAY }), format!("day={TODAY}"));
    let first = rig.send_for(1, "Ann", &worst, today.clone()).await.id();
    rig.send_for(2, "Bob", &middling, json!({ "day": "2027-01-07" })).await.json();
    assert_eq!(rig.send_for(1, "Ann", &best, today.clone()).await.outcome(), "409 not-first");
    assert_eq!(rig.places(&query).await, ["1 Bob", "2 Ann"]);
    assert_eq!(rig.places(&format!("{query}&{CASCADE}")).await.len(), 2);
    assert!(rig.rows(&format!("{query}&table=maze/quest")).await.is_empty());
    assert!(rig.rows(CASCADE).await.is_empty());

    // A second key is no second attempt, once the owner knows whose it is.
    let second = rig.send_for(3, "Ann", &best, today).await.id();
    rig.change_sender(&second, json!({ "shownAs": rig.sender_of(&first).await })).await.json();
    assert_eq!(rig.places(&query).await, ["1 Bob", "2 Ann"]);
}

#[tokio::test]
async fn a_day_is_open_and_its_replays_withheld_while_it_is_that_date_anywhere() {
    let (rig, game) = (Rig::new().await, played(TODAY, 1));
    let send = async |player| rig.send_for(player, "Ann", &game, json!({ "day": TODAY })).await;
    rig.set_time(start_of(TODAY) - 14 * HOUR - 1);
    assert_eq!(send(1).await.outcome(), "409 day-over");
    rig.wait(1);
    let id = send(1).await.id();
    let replay = format!("v1/replays/{id}");

    rig.set_time(start_of(TODAY) + DAY + 12 * HOUR - 1);
    send(2).await.json();
    assert_eq!(rig.get(&replay).await.outcome(), "403 withheld");
    assert_eq!(rig.rows(&format!("day={TODAY}")).await[0]["replay"], false);
    assert_eq!(rig.as_owner("replay", json!({ "id": id })).await.text(), game.text);

    rig.wait(1);
    assert_eq!(send(3).await.outcome(), "409 day-over");
    assert_eq!(send(1).await.id(), id);
    assert_eq!(rig.get(&replay).await.text(), game.text);
    assert_eq!(rig.rows(&format!("day={TODAY}")).await[0]["replay"], true);
}

#[tokio::test]
async fn a_day_takes_only_its_own_game() {
    let rig = Rig::new().await;
    for game in [played(TODAY + 5, 1), pinned("columns-classic"), pinned("maze-explore")] {
        assert_eq!(
            rig.send_for(1, "Ann", &game, json!({ "day": TODAY })).await.outcome(),
            "422 wrong-game"
        );
    }
    assert_eq!(rig.as_owner("players", json!({})).await.json()["players"], json!([]));
}
