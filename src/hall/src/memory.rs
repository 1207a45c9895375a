//! The cap on the memory that large requests and answers hold at once.

use crate::refusal::{Refusal, Result};
use axum::body::Bytes;
use std::sync::Arc;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Nearly every game is smaller than this. Such bodies are bounded by the number of connections, so
/// that no flood of large ones can keep them out.
pub const SMALL: usize = 16_000;
/// A request's text is copied a few times as it is read, so it costs several times its share of this.
const MOST_HELD: usize = 8_000_000;

pub struct Memory(Arc<Semaphore>);

/// Memory that is given back when this is dropped.
pub type Held = OwnedSemaphorePermit;

impl Memory {
    pub fn new() -> Self {
        Self(Semaphore::new(MOST_HELD).into())
    }

    pub fn hold(&self, bytes: usize) -> Result<Held> {
        let counted = if bytes > SMALL { bytes.try_into().unwrap_or(u32::MAX) } else { 0 };
        self.0.clone().try_acquire_many_owned(counted).map_err(|_| Refusal::Busy)
    }

    /// An answer that counts until the last of it has been sent.
    pub fn answer(&self, text: String) -> Result<Bytes> {
        Ok(Bytes::from_owner(HeldText { _held: self.hold(text.len())?, text }))
    }
}

struct HeldText {
    text: String,
    _held: Held,
}

impl AsRef<[u8]> for HeldText {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}
