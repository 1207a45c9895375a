//! The page that says why the hall cannot start, and what to do.

use crate::refusal::Refusal;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, RETRY_AFTER};
use axum::response::{Html, IntoResponse, Response};

const PAGE: &str = include_str!("problem.html");
const DATABASE_ADVICE: &str = "Try again in a minute. If this stays, see that your hosting account \
                               has free space, and that the program may write in its data folder.";

pub fn page(refusal: &Refusal) -> Response {
    let advice = if let Refusal::Unavailable { .. } = refusal { DATABASE_ADVICE } else { "" };
    let text = format!("{}\n{advice}", refusal.in_full());
    let page = PAGE.replace("WHAT_TO_DO", &text.lines().map(paragraph).collect::<String>());
    let headers = [(RETRY_AFTER, "60"), (CACHE_CONTROL, "no-store")];
    (StatusCode::SERVICE_UNAVAILABLE, headers, Html(page)).into_response()
}

/// A line that the owner is to copy stands out.
fn paragraph(line: &str) -> String {
    let tag = if line.starts_with("data = ") { "pre" } else { "p" };
    format!("<{tag}>{}</{tag}>", line.replace('&', "&amp;").replace('<', "&lt;"))
}
