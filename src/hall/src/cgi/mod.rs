//! Running as CGI: one request from the environment, through the same router, to standard output.

mod beside;
mod folder;
mod problem;
mod protocol;

use crate::hall::{Config, Hall};
use crate::http::{router, with_common_headers};
use crate::refusal::{Refusal, Result};
use crate::store::{Engine, Journal};
use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Redirect, Response};
use beside::OwnSettings;
use percent_encoding::utf8_percent_encode;
use protocol::{IN_PATHS, variable};
use std::sync::Arc;
use std::time::Duration;
use tower::ServiceExt;

/// How long the rest of a refused request may take to arrive.
const DISCARDING_TIME: Duration = Duration::from_secs(10);

pub fn is_wanted() -> bool {
    variable("GATEWAY_INTERFACE").is_some()
}

pub fn run() -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(respond());
    // A thread may still be waiting for input or for a lock, which nobody wants now.
    runtime.shutdown_background();
    outcome
}

async fn respond() -> Result<()> {
    let (body, reading) = protocol::input();
    let response = match protocol::request(body) {
        Ok(Some(request)) => answer(request).await,
        Ok(None) => to_folder(),
        Err(refusal) => refusal.into_response(),
    };
    // Apache loses the answer of a program that ends with its input unread.
    _ = tokio::time::timeout(DISCARDING_TIME, reading).await;
    Ok(protocol::write(response).await?)
}

async fn answer(request: Request) -> Response {
    let path = request.uri().path();
    let is_page = path == "/" || path.ends_with(".html");
    let router = match start(is_page).await {
        Ok(hall) => router(hall),
        Err(refusal) if is_page => return problem::page(&refusal),
        Err(refusal) => {
            let why = refusal.in_full();
            with_common_headers(Router::new().fallback(async move || Refusal::NotSetUp(why)))
        }
    };
    let Ok(response) = router.oneshot(request).await;
    response
}

/// The database is opened for a page too, since that is where the owner will see what is wrong.
async fn start(is_page: bool) -> Result<Arc<Hall>> {
    let program = folder::program_folder()?;
    let settings = OwnSettings::read(&program)?;
    let folder = folder::data_folder(&program, settings.data.as_deref())?;
    let hall = Hall::new(Config {
        room: Config::bytes_in(settings.megabytes),
        trusts_proxy: settings.trusts_proxy,
        is_short_lived: true,
        // Only the file names the owner, so a restored backup cannot bring back a key that is lost.
        owner: Some(beside::owners_hash(&program)?.unwrap_or_default()),
        ..Config::new(Engine::Sqlite { folder, journal: Journal::Rollback })
    })?;
    if is_page {
        hall.prepare().await?;
    }
    Ok(hall)
}

/// The site's addresses are relative, so `hall.cgi` must become `hall.cgi/`.
fn to_folder() -> Response {
    let script = variable("SCRIPT_NAME").unwrap_or_default();
    let name = script.rsplit('/').next().unwrap_or_default();
    let query = variable("QUERY_STRING").map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::temporary(&format!("./{}/{query}", utf8_percent_encode(name, IN_PATHS)))
        .into_response()
}
