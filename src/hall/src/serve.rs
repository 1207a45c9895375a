//! Serving connections, within bounds that no visitor can push.

use crate::crowd::Share;
use crate::hall::Hall;
use crate::http::{Peer, router};
use axum::extract::Request;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

/// Within the 1,024 files that a process may usually have open. More wait to be accepted.
const MOST_CONNECTIONS: usize = 900;
/// For a request's head, which also bounds each connection's buffer.
const MOST_HEAD: usize = 16_384;
/// How long a connection may be idle, or take over a request's head.
const HEAD_TIME: Duration = Duration::from_secs(15);
/// How long a visitor may go without taking any of an answer.
const WRITE_TIME: Duration = Duration::from_secs(30);

/// It never ends. Dropping it at any moment loses nothing that was acknowledged.
pub async fn serve(hall: Arc<Hall>, listener: TcpListener) {
    let (router, places) = (router(hall.clone()), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(MOST_HEAD);
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(why) => {
                tracing::warn!("A connection could not be accepted: {why}");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // Every connection is a proxy's, if there is one, so then the gate counts requests instead.
        let share = if hall.config.trusts_proxy {
            Some(Share::default())
        } else {
            hall.crowd.admit(peer.ip())
        };
        let Some(share) = share else { continue };
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(WRITE_TIME));
        let service = router.clone().map_request(move |mut request: Request<_>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            request
        });
        let (stream, service) = (TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service));
        let connection = http.serve_connection(stream, service);
        tokio::spawn(async move {
            // A visitor who breaks off is no news.
            _ = connection.await;
            drop((place, share));
        });
    }
}
