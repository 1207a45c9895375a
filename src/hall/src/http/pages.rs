//! Serving the site, whose pages are told of their hall.

use super::asked::TheHall;
use crate::site::SiteFile;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

/// It is for playing from a disk, and makes no request.
const SINGLE_FILE: &str = "type-in-arcade.html";

pub async fn file(State(hall): TheHall, uri: Uri, headers: HeaderMap) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|it| !it.is_empty());
    let path = path.unwrap_or("index.html");
    let Some(SiteFile { mut bytes, mut content_type, version }) = (hall.config.site)(path) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let caching = if has_hash(path) { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(CACHE_CONTROL, caching.into()), (ETAG, format!("\"{version}\""))];
    // A server in front may have added to the tag, or made it weak.
    let known = headers.get(IF_NONE_MATCH).and_then(|it| it.to_str().ok());
    if known.is_some_and(|tags| tags.contains(&version)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    if path.ends_with(".html") && path != SINGLE_FILE {
        bytes = with_hall(&String::from_utf8_lossy(&bytes), path).into_bytes().into();
    }
    if content_type.starts_with("text/") {
        content_type += "; charset=utf-8";
    }
    (caching, [(CONTENT_TYPE, content_type)], bytes).into_response()
}

/// The hall's address is relative, so it is right behind any proxy and under any name.
fn with_hall(page: &str, path: &str) -> String {
    let up = "../".repeat(path.matches('/').count());
    let address = if up.is_empty() { "./" } else { &up };
    let told = format!("<meta name=\"type-in-arcade-hall\" content=\"{address}\"></head>");
    page.replacen("</head>", &told, 1)
}

/// Whether a name ends in the twelve digits that the build takes from the file's contents.
fn has_hash(path: &str) -> bool {
    let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    let last = stem.rsplit_once('-').map(|(_, last)| last);
    last.is_some_and(|it| it.len() == 12 && it.bytes().all(|digit| digit.is_ascii_hexdigit()))
}
