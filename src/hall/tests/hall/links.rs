use crate::prelude::*;

#[tokio::test]
async fn a_challenge_or_a_replay_comes_back_by_an_id_that_only_this_hall_could_give() {
    let (rig, other) = (Rig::new().await, Rig::new().await);
    let links = fixture("kept/links-2.txt");
    let challenge = links.lines().find_map(|line| line.strip_prefix("challenge=")).unwrap();
    for text in [challenge, &pinned("columns-duel").text, &pinned("maze-custom").text] {
        let keep =
            async |rig: &Rig, text: &str| rig.post("v1/links", json!({ "text": text })).await.id();
        let id = keep(&rig, text).await;
        assert_eq!(keep(&rig, &format!("{text} <script>")).await, id);
        assert_ne!(keep(&other, text).await, id);
        let found = rig.get(&format!("v1/links/{id}")).await;
        assert_eq!(found.text(), text);
        assert_eq!(found.headers["content-type"], "text/plain; charset=utf-8");
        assert_eq!(rig.get(&format!("v1/replays/{id}")).await.outcome(), "404 not-found");
    }
    assert_eq!(rig.get("v1/summary").await.json()["tables"], json!([]));
    for text in ["", "https://example.org/", "c", &challenge[..40]] {
        assert_eq!(rig.post("v1/links", json!({ "text": text })).await.outcome(), "422 damaged");
    }
}
