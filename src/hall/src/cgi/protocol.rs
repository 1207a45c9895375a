//! CGI's own forms of a request and a response, from RFC 3875.

use crate::http::Peer;
use crate::refusal::{Refusal, Result};
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use futures_util::{StreamExt, stream};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::{self, BufWriter, Write};
use std::net::Ipv4Addr;
use tokio::io::AsyncReadExt;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::io::ReaderStream;

pub const IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
/// The only headers that the hall reads.
const HEADERS: [&str; 4] =
    ["if-none-match", "x-forwarded-for", "origin", "access-control-request-method"];

/// An empty variable is one that is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).map(|it| it.to_string_lossy().into_owned()).filter(|it| !it.is_empty())
}

/// Nothing, if the address ends at the program's own name.
pub fn request(body: Body) -> Result<Option<Request>> {
    let Some(path) = variable("PATH_INFO") else { return Ok(None) };
    // The server has decoded the path, but not the query.
    let uri = format!(
        "{}?{}",
        utf8_percent_encode(&path, IN_PATHS),
        variable("QUERY_STRING").unwrap_or_default()
    );
    let method = variable("REQUEST_METHOD").unwrap_or_else(|| "GET".into());
    let peer = variable("REMOTE_ADDR").and_then(|it| it.parse().ok());
    let mut request = Request::builder()
        .method(&*method)
        .uri(uri)
        .extension(Peer(peer.unwrap_or(Ipv4Addr::UNSPECIFIED.into())));
    for name in HEADERS {
        let value = variable(&format!("HTTP_{}", name.to_uppercase().replace('-', "_")));
        if let Some(value) = value.and_then(|it| HeaderValue::try_from(it).ok()) {
            request = request.header(HeaderName::from_static(name), value);
        }
    }
    if let Some(length) = declared_length() {
        request = request.header(CONTENT_LENGTH, length);
    }
    let request = request.body(body).map(Some);
    request.map_err(|_| Refusal::bad_request("The request’s address cannot be read."))
}

fn declared_length() -> Option<u64> {
    variable("CONTENT_LENGTH")?.parse().ok()
}

/// The request's body, and a task that ends when all of it has been read, even if the body is dropped.
pub fn input() -> (Body, JoinHandle<()>) {
    // Some servers pass on a body that came in chunks without measuring it.
    let unmeasured = variable("HTTP_TRANSFER_ENCODING").map(|_| u64::MAX);
    let Some(most) = declared_length().or(unmeasured) else {
        return (Body::empty(), tokio::spawn(async {}));
    };
    let (sender, mut receiver) = mpsc::channel(1);
    let reading = tokio::spawn(async move {
        let mut pieces = ReaderStream::with_capacity(tokio::io::stdin().take(most), 1 << 16);
        while let Some(piece) = pieces.next().await {
            _ = sender.send(piece).await;
        }
    });
    (Body::from_stream(stream::poll_fn(move |context| receiver.poll_recv(context))), reading)
}

pub async fn write(response: Response) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    write!(output, "Status: {}\r\n", response.status())?;
    for (name, value) in response.headers() {
        output.write_all(&[name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat())?;
    }
    output.write_all(b"\r\n")?;
    let mut body = response.into_body().into_data_stream();
    while let Some(bytes) = body.next().await {
        output.write_all(&bytes.map_err(io::Error::other)?)?;
    }
    output.flush()
}
