//! A hall to test, and ways to ask it things.

use crate::games::Game;
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request, request};
use formats::date::Day;
use hall::{Config, Engine, Hall, Journal, Peer, Replacing, router};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use tempfile::TempDir;
use tower::ServiceExt;

pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
/// The clock starts at noon on this day, whose game is Cascade.
pub const TODAY: u32 = 2027_0107;

pub fn start_of(date: u32) -> u64 {
    Day::from_number(date).unwrap().start_ms()
}

/// A player's key, by number.
pub fn key(player: u32) -> String {
    format!("{player:032x}")
}

pub struct Rig {
    pub hall: Arc<Hall>,
    pub config: Config,
    pub owners_key: String,
    pub address: IpAddr,
    now: Arc<AtomicU64>,
    router: Router,
    _folder: Arc<TempDir>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, 200, "{}", self.text);
        &self.text
    }

    #[track_caller]
    pub fn id(&self) -> String {
        self.json()["id"].as_str().unwrap().into()
    }

    /// Such as "409 copied", or "200". A refusal must have the form that the reference promises.
    #[track_caller]
    pub fn outcome(&self) -> String {
        if self.status == 200 {
            return "200".into();
        }
        let refusal: Value = serde_json::from_str(&self.text).expect(&self.text);
        assert!(refusal["message"].as_str().is_some_and(|it| it.len() < 500), "{refusal}");
        assert_eq!(self.headers.contains_key("retry-after"), [429, 503].contains(&self.status));
        assert_eq!(self.headers["access-control-allow-origin"], "*");
        format!("{} {}", self.status, refusal["code"].as_str().unwrap())
    }
}

async fn new_engine(folder: &TempDir) -> Engine {
    let Ok(server) = std::env::var("HALL_TEST_POSTGRES") else {
        return Engine::Sqlite { folder: folder.path().join("data"), journal: Journal::WriteAhead };
    };
    let name = format!("hall_test_{:x}", getrandom::u64().unwrap());
    let mut admin = PgConnection::connect(&server).await.unwrap();
    admin.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    let mut url = url::Url::parse(&server).unwrap();
    url.set_path(&name);
    Engine::Postgres { url: url.into() }
}

impl Rig {
    pub async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let mut rig = Self::unopened(adjust).await;
        rig.owners_key = rig.hall.make_owners_key(Replacing::Nothing).await.unwrap().unwrap();
        rig
    }

    /// Its database is still empty, and it has no owner.
    pub async fn unopened(adjust: impl FnOnce(&mut Config)) -> Self {
        let (folder, now) =
            (TempDir::new().unwrap(), Arc::new(AtomicU64::new(start_of(TODAY) + 12 * HOUR)));
        let mut config = Config::new(new_engine(&folder).await);
        let clock = now.clone();
        config.clock = Arc::new(move || clock.load(Relaxed));
        adjust(&mut config);
        let hall = Hall::new(config.clone()).unwrap();
        let (router, address) = (router(hall.clone()), Ipv4Addr::new(192, 0, 2, 1).into());
        Self {
            hall,
            config,
            owners_key: String::new(),
            address,
            now,
            router,
            _folder: folder.into(),
        }
    }

    /// Another process, on the same database and clock.
    pub fn another_node(&self) -> Self {
        let hall = Hall::new(self.config.clone()).unwrap();
        Self { router: router(hall.clone()), hall, ..self.from(self.address) }
    }

    /// The same hall, asked from another address.
    pub fn from(&self, address: IpAddr) -> Self {
        Self {
            hall: self.hall.clone(),
            config: self.config.clone(),
            owners_key: self.owners_key.clone(),
            address,
            now: self.now.clone(),
            router: self.router.clone(),
            _folder: self._folder.clone(),
        }
    }

    /// A connection that goes behind the hall's back.
    pub async fn database(&self) -> sqlx::AnyConnection {
        let url = match &self.config.engine {
            Engine::Postgres { url } => url.clone(),
            Engine::Sqlite { folder, .. } => {
                std::fs::create_dir_all(folder).unwrap();
                format!("sqlite:{}/hall.sqlite?mode=rwc", folder.display())
            }
        };
        sqlx::AnyConnection::connect(&url).await.unwrap()
    }

    pub fn wait(&self, ms: u64) {
        self.now.fetch_add(ms, Relaxed);
    }

    pub fn set_time(&self, ms: u64) {
        self.now.store(ms, Relaxed);
    }

    pub async fn ask(&self, request: request::Builder, body: impl Into<Body>) -> Answer {
        let request = request.extension(Peer(self.address)).body(body.into()).unwrap();
        let (head, body) = self.router.clone().oneshot(request).await.unwrap().into_parts();
        let text = String::from_utf8_lossy(&to_bytes(body, usize::MAX).await.unwrap()).into();
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.ask(Request::get(format!("/{path}")), ()).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.ask(Request::post(format!("/{path}")), body.to_string()).await
    }

    pub async fn as_owner(&self, path: &str, mut body: Value) -> Answer {
        body["key"] = json!(self.owners_key);
        self.post(&format!("v1/owner/{path}"), body).await
    }

    pub async fn restore(&self, backup: impl AsRef<[u8]>) -> Answer {
        let key = format!("{}\n", json!({ "key": self.owners_key }));
        self.ask(Request::post("/v1/owner/restore"), [key.as_bytes(), backup.as_ref()].concat())
            .await
    }

    pub async fn backup(&self) -> String {
        self.as_owner("backup", json!({})).await.text().into()
    }

    /// Free play.
    pub async fn send(&self, player: u32, name: &str, game: &Game) -> Answer {
        self.send_for(player, name, game, json!({})).await
    }

    pub async fn send_for(&self, player: u32, name: &str, game: &Game, mut body: Value) -> Answer {
        (body["key"], body["name"]) = (json!(key(player)), json!(name));
        body["recording"] = json!(game.text);
        self.post("v1/scores", body).await
    }

    pub async fn rows(&self, query: &str) -> Vec<Value> {
        self.get(&format!("v1/scores?{query}")).await.json()["rows"].as_array().unwrap().clone()
    }

    /// Each row as its place and name, such as "1 Ann". A mark shows as a star.
    pub async fn places(&self, query: &str) -> Vec<String> {
        let star = |row: &Value| if row["mark"].is_null() { "" } else { "*" };
        let line = |row: &Value| {
            format!("{} {}{}", row["place"], row["name"].as_str().unwrap(), star(row))
        };
        self.rows(query).await.iter().map(line).collect()
    }

    /// The owner's change to the player who sent a score.
    pub async fn change_sender(&self, score: &str, mut change: Value) -> Answer {
        change["id"] = self.sender_of(score).await;
        self.as_owner("player", change).await
    }

    pub async fn sender_of(&self, score: &str) -> Value {
        self.as_owner("score", json!({ "id": score })).await.json()["player"].clone()
    }
}
