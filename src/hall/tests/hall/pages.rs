use crate::prelude::*;
use axum::http::Request;
use hall::SiteFile;

fn site(path: &str) -> Option<SiteFile> {
    let content_type = match path {
        "index.html" | "games/maze.html" | "type-in-arcade.html" => "text/html",
        "pkg/core/verify-7609042b21ea.bin" => "application/octet-stream",
        _ => return None,
    };
    let bytes = b"<head></head>"[..].into();
    Some(SiteFile { bytes, content_type: content_type.into(), version: "1a2b".into() })
}

#[tokio::test]
async fn pages_know_their_hall_and_only_hashed_files_are_kept_for_ever() {
    let rig = Rig::with(|config| config.site = site).await;
    let told =
        |address| format!("<head><meta name=\"type-in-arcade-hall\" content=\"{address}\"></head>");
    for (path, text, caching) in [
        ("", told("./"), "no-cache"),
        ("games/maze.html?from=forum", told("../"), "no-cache"),
        ("type-in-arcade.html", "<head></head>".into(), "no-cache"),
        (
            "pkg/core/verify-7609042b21ea.bin",
            "<head></head>".into(),
            "public, max-age=31536000, immutable",
        ),
    ] {
        let answer = rig.get(path).await;
        assert_eq!(
            (answer.text(), answer.headers["cache-control"].to_str().unwrap()),
            (&*text, caching)
        );
        assert_eq!(answer.headers["access-control-allow-origin"], "*");
        let again =
            Request::get(format!("/{path}")).header("if-none-match", &answer.headers["etag"]);
        assert_eq!(rig.ask(again, ()).await.status, 304);
    }
    assert_eq!(rig.get("v1/health").await.headers["cache-control"], "no-store");
}

#[tokio::test]
async fn nothing_outside_the_site_is_served() {
    let rig = Rig::new().await;
    for path in ["../Cargo.toml", "%2e%2e/Cargo.toml", "/etc/passwd", "hall.sqlite", "pkg/"] {
        assert_eq!(rig.get(path).await.status, 404, "{path}");
    }
}
