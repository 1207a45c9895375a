//! Which element has the pads, and the sound with them. They are page-wide, so only one can.

use std::cell::RefCell;
use web_sys::AbortSignal;

thread_local! {
    /// An element is known by its signal, which also tells when it has gone or crashed.
    static HOLDER: RefCell<Option<AbortSignal>> = const { RefCell::new(None) };
}

/// One element's claim to them.
pub struct Claim(AbortSignal);

impl Claim {
    pub fn new(signal: AbortSignal) -> Self {
        Self(signal)
    }

    pub fn is_held(&self) -> bool {
        HOLDER.with_borrow(|holder| holder.as_ref() == Some(&self.0))
    }

    pub fn take(&self) {
        HOLDER.set(Some(self.0.clone()));
    }

    pub fn take_if_free(&self) {
        if HOLDER.with_borrow(|holder| holder.as_ref().is_none_or(AbortSignal::aborted)) {
            self.take();
        }
    }

    pub fn release(&self) {
        if self.is_held() {
            HOLDER.set(None);
        }
    }
}
