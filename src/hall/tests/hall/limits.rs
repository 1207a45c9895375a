use crate::prelude::*;
use axum::body::Body;
use axum::http::Request;
use futures_util::{FutureExt, stream};
use std::convert::Infallible;

/// How many times a key that sends nothing of note is answered, before it is told to wait.
async fn allowed(rig: &Rig, player: impl Fn(u32) -> u32, forwarded: &str) -> u32 {
    for count in 0..1000 {
        let body = json!({ "key": key(player(count)), "name": "Ann", "recording": "" });
        let request = Request::post("/v1/scores").header("x-forwarded-for", forwarded);
        let answer = rig.ask(request, body.to_string()).await;
        if answer.outcome() == "429 too-many" {
            return count;
        }
    }
    panic!("there is no limit");
}

#[tokio::test]
async fn a_key_is_limited_for_a_minute_whether_counted_in_memory_or_in_the_database() {
    for is_short_lived in [false, true] {
        let rig = Rig::with(|config| config.is_short_lived = is_short_lived).await;
        rig.wait(20_000);
        assert_eq!(allowed(&rig, |_| 1, "").await, 80);
        let elsewhere = rig.from("198.51.100.7".parse().unwrap());
        assert_eq!(elsewhere.send(1, "Ann", &ladder()[0]).await.headers["retry-after"], "40");
        let next_process = rig.another_node().send(1, "Ann", &ladder()[0]).await;
        assert_eq!(next_process.status == 429, is_short_lived);
        rig.wait(40_000);
        rig.send(1, "Ann", &ladder()[0]).await.json();
    }
}

/// Two addresses share a slot once in 65,536 minutes, so the tests give a free one two chances.
async fn is_free(rig: &Rig, forwarded: &str) -> bool {
    allowed(rig, |_| 5000, forwarded).await > 0
}

#[tokio::test]
async fn an_address_is_limited_by_its_network_with_room_for_a_club_night() {
    let rig = Rig::new().await;
    let from = |address: &str| rig.from(address.parse().unwrap());
    assert_eq!(allowed(&from("2001:db8:0:1::1"), |count| count, "").await, 600);
    assert!(!is_free(&from("2001:db8:0:1:ffff::2"), "198.51.100.7").await);
    assert!(
        is_free(&from("2001:db8:0:2::1"), "").await || is_free(&from("2001:db8:0:3::1"), "").await
    );

    rig.wait(MINUTE);
    assert_eq!(allowed(&from("192.0.2.9"), |count| count, "").await, 600);
    assert!(!is_free(&from("::ffff:192.0.2.9"), "").await);
    from("192.0.2.9").get("v1/health").await.json();
}

#[tokio::test]
async fn behind_a_trusted_proxy_only_the_address_that_it_added_counts() {
    let rig = Rig::with(|config| config.trusts_proxy = true).await;
    assert_eq!(allowed(&rig, |count| count, "198.51.100.7").await, 600);
    assert!(!is_free(&rig, "203.0.113.1, 198.51.100.7:4711").await);
    assert!(is_free(&rig, "198.51.100.7, 203.0.113.1").await || is_free(&rig, "203.0.113.2").await);
}

#[tokio::test]
async fn a_large_or_long_game_counts_as_many() {
    let rig = Rig::new().await;
    let large = Game { text: "x".repeat(450_000) };
    assert_eq!(rig.send(1, "Ann", &large).await.outcome(), "422 damaged");
    assert_eq!(rig.send(1, "Ann", &large).await.outcome(), "429 too-many");

    rig.wait(MINUTE);
    let long =
        pinned("maze-explore").changed(|it| (it.ticks, it.log) = (432_000, Default::default()));
    for _ in 0..8 {
        assert_eq!(rig.send(1, "Ann", &long).await.outcome(), "422 unfinished");
    }
    assert_eq!(rig.send(1, "Ann", &long).await.outcome(), "429 too-many");
}

#[tokio::test]
async fn large_bodies_that_stall_cannot_keep_out_an_ordinary_score() {
    let rig = Rig::new().await;
    let stalled = || {
        let body = Body::from_stream(stream::pending::<Result<Vec<u8>, Infallible>>());
        Box::pin(rig.ask(Request::post("/v1/scores").header("content-length", 600_000), body))
    };
    let mut waiting: Vec<_> = (0..20).map(|_| stalled()).collect();
    let refused: Vec<_> = waiting.iter_mut().filter_map(|it| it.now_or_never()).collect();
    assert!(
        (1..10).contains(&refused.len()) && refused.iter().all(|it| it.outcome() == "503 busy")
    );
    rig.send(1, "Ann", &ladder()[0]).await.json();

    tokio::time::pause();
    assert_eq!(waiting.swap_remove(0).await.outcome(), "408 too-slow");
    assert!(stalled().now_or_never().is_none());
}
