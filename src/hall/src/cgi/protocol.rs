//! CGI's own forms of a request and a response, from RFC 3875.

use crate::http::Peer;
use crate::refusal::{Refusal, Result};
use axum::body::Body;
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use futures_util::StreamExt;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::io::{self, BufWriter, Write};
use std::net::Ipv4Addr;
use tokio::io::AsyncReadExt;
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
pub fn request() -> Result<Option<Request>> {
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
    let input = |most| Body::from_stream(ReaderStream::new(tokio::io::stdin().take(most)));
    let request = match variable("CONTENT_LENGTH").and_then(|it| it.parse::<u64>().ok()) {
        Some(length) => request.header(CONTENT_LENGTH, length).body(input(length)),
        // Some servers pass on a body that came in chunks without measuring it.
        None if variable("HTTP_TRANSFER_ENCODING").is_some() => request.body(input(u64::MAX)),
        None => request.body(Body::empty()),
    };
    request.map(Some).map_err(|_| Refusal::bad_request("The request’s address cannot be read."))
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
