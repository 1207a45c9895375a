use crate::prelude::*;

#[tokio::test]
async fn hiding_renaming_merging_and_banning_can_each_be_undone() {
    let (rig, games) = (Rig::new().await, ladder());
    rig.send(1, "Ann", &games[0]).await.json();
    let anns = rig.send(1, "Ann", &games[4]).await.id();
    let bobs = rig.send(2, "Bob", &games[2]).await.id();
    let cats = rig.send(3, "Cat", &games[3]).await.id();
    let (ann, bob, cat) =
        (rig.sender_of(&anns).await, rig.sender_of(&bobs).await, rig.sender_of(&cats).await);
    let (before, summary) = (rig.backup().await, rig.get("v1/summary").await.json());

    for (path, id, field, done, undone, places) in [
        (
            "score",
            json!(anns),
            "hidden",
            json!(true),
            json!(false),
            &["1 Cat", "2 Bob", "3 Ann"][..],
        ),
        ("player", ann.clone(), "renamed", json!("Anne"), json!(""), &["1 Anne", "2 Cat", "3 Bob"]),
        ("player", ann.clone(), "shownAs", bob, json!(0), &["1 Bob", "2 Cat"]),
        ("player", cat, "banned", json!(true), json!(false), &["1 Ann", "2 Bob"]),
    ] {
        rig.as_owner(path, json!({ "id": id, field: done })).await.json();
        assert_eq!(rig.places(CASCADE).await, places);
        assert_eq!(rig.places(&format!("{CASCADE}&month=2027-01")).await, places);
        let (list, only) =
            if path == "score" { ("scores", "hidden") } else { ("players", "changed") };
        assert_eq!(rig.as_owner(list, json!({ "only": only })).await.json()[list][0]["id"], id);
        rig.as_owner(path, json!({ "id": id, field: undone })).await.json();
        assert_eq!((&rig.backup().await, &rig.get("v1/summary").await.json()), (&before, &summary));
    }
}

#[tokio::test]
async fn what_is_hidden_is_gone_from_every_public_answer() {
    let (rig, game) = (Rig::new().await, &ladder()[1]);
    let id = rig.send(1, "Rude", game).await.id();
    assert!(rig.get("v1/summary").await.text().contains("Rude"));
    rig.as_owner("score", json!({ "id": id, "hidden": true })).await.json();
    assert!(!rig.get("v1/summary").await.text().contains("Rude"));
    assert_eq!(rig.get(&format!("v1/replays/{id}")).await.outcome(), "404 not-found");
    assert_eq!(rig.send(1, "Rude", game).await.json()["place"], json!(null));
    assert!(rig.rows(CASCADE).await.is_empty());
}

#[tokio::test]
async fn the_owners_name_and_ban_outlast_whatever_the_player_does() {
    let (rig, games) = (Rig::new().await, ladder());
    let id = rig.send(1, "Rude", &games[0]).await.id();
    let player = rig.change_sender(&id, json!({ "renamed": "Polite" })).await.json()["id"].clone();
    rig.send(1, "Ruder", &games[1]).await.json();
    assert_eq!(rig.places(CASCADE).await, ["1 Polite"]);

    let second = rig.send(2, "Other", &games[2]).await.id();
    rig.change_sender(&second, json!({ "shownAs": player })).await.json();
    rig.change_sender(&id, json!({ "banned": true })).await.json();
    for _ in ["before deleting", "after"] {
        for player in [1, 2] {
            assert_eq!(rig.send(player, "New", &games[3]).await.outcome(), "403 banned");
        }
        assert!(rig.rows(CASCADE).await.is_empty());
        rig.post("v1/player/delete", json!({ "key": key(1) })).await.json();
    }
    assert!(!rig.backup().await.contains("Rude"));
}

#[tokio::test]
async fn a_merge_cannot_make_a_chain_or_a_circle() {
    let (rig, games) = (Rig::new().await, ladder());
    for (player, name) in (1..).zip(["Ann", "Bob", "Cat"]) {
        rig.send(player, name, &games[player as usize]).await.json();
    }
    let merge = async |id, into| rig.as_owner("player", json!({ "id": id, "shownAs": into })).await;
    merge(2, 1).await.json();
    assert_eq!(merge(1, 2).await.outcome(), "400 bad-request");
    assert_eq!(merge(3, 9).await.outcome(), "404 not-found");
    assert_eq!(merge(3, 2).await.json()["shownAs"], json!({ "id": 1, "name": "Ann" }));
    assert_eq!(rig.places(CASCADE).await, ["1 Ann"]);
}

#[tokio::test]
async fn copied_moves_and_impossible_speed_are_noted_until_seen() {
    let (rig, maze) = (Rig::new().await, pinned("maze-explore"));
    let noted =
        async || rig.as_owner("scores", json!({ "only": "noted" })).await.json()["scores"].clone();
    let first = rig.send(1, "Ann", &maze).await.id();
    rig.send(1, "Ann", &maze.changed(|it| it.setup.seed += 1)).await.json();
    rig.send(1, "Ann", &ladder()[2]).await.json();
    assert_eq!(noted().await, json!([]));

    let delayed = maze.changed(|it| {
        let mut later = formats::log::Log::default();
        it.log.commands().for_each(|command| later.push(command.tick + 1, command.code));
        (it.log, it.ticks) = (later, it.ticks + 1);
    });
    let copy = rig.send(2, "Bob", &delayed).await.id();
    let fast = rig.send(3, "Cat", &played_too_fast(900)).await.id();
    let list = noted().await;
    assert_eq!((&list[0]["id"], &list[0]["note"]), (&json!(fast), &json!({ "kind": "too-fast" })));
    assert_eq!(list[1]["note"], json!({ "kind": "same-moves", "id": first, "name": "Ann" }));

    rig.as_owner("score", json!({ "id": fast, "seen": true })).await.json();
    rig.post("v1/player/delete", json!({ "key": key(1) })).await.json();
    let list = noted().await;
    assert_eq!(
        (&list[0]["id"], &list[0]["note"]["name"], &list[1]),
        (&json!(copy), &json!(null), &json!(null))
    );
    assert_eq!(rig.as_owner("overview", json!({})).await.json()["noted"], 1);
}

#[tokio::test]
async fn long_lists_come_a_page_at_a_time() {
    let (rig, game) = (Rig::new().await, pinned("maze-explore"));
    for player in 1..=53 {
        rig.send(player, &format!("P{player}"), &game).await.json();
    }
    for list in ["scores", "players"] {
        let first = rig.as_owner(list, json!({})).await.json();
        let rest = rig.as_owner(list, json!({ "after": first[list][49]["id"] })).await.json();
        assert_eq!((&first["more"], &first[list][0]["name"]), (&json!(true), &json!("P53")));
        let names: Vec<_> = rest[list].as_array().unwrap().iter().map(|it| &it["name"]).collect();
        assert_eq!(
            (&rest["more"], names),
            (&json!(false), vec![&json!("P3"), &json!("P2"), &json!("P1")])
        );
    }
    assert_eq!(
        rig.as_owner("scores", json!({ "player": 7 })).await.json()["scores"][0]["name"],
        "P7"
    );
}

#[tokio::test]
async fn the_page_where_members_play_is_a_web_address() {
    let rig = Rig::new().await;
    let set = async |page: &str| rig.as_owner("settings", json!({ "page": page })).await;
    set(" https://Club.example/jeux vidéo?p=1#top ").await.json();
    for bad in [
        "javascript:alert(1)",
        "club.example",
        "https://me:secret@club.example/",
        &format!("http://a/{:500}", "x").replace(' ', "x"),
    ] {
        assert_eq!(set(bad).await.outcome(), "400 bad-request");
    }
    for path in ["v1/health", "v1/summary", "v1/scores?table=columns"] {
        assert_eq!(
            rig.get(path).await.json()["page"],
            "https://club.example/jeux%20vid%C3%A9o?p=1"
        );
    }
    assert_eq!(set("").await.json()["page"], json!(null));
}
