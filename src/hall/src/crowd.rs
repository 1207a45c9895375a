//! How much each address has open at once, so that one cannot take all of the hall's connections.

use crate::limiter::network_of;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// It allows for fifty browsers behind one router.
const MOST_OF_AN_ADDRESS: usize = 300;

/// It counts against its address until it is dropped.
pub type Share = Arc<()>;

#[derive(Default)]
pub struct Crowd(Mutex<HashMap<IpAddr, Weak<()>>>);

impl Crowd {
    /// Nothing, if the address has too many already.
    pub fn admit(&self, address: IpAddr) -> Option<Share> {
        let mut addresses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        addresses.retain(|_, shares| shares.strong_count() > 0);
        let shares = addresses.entry(network_of(address)).or_default();
        let share = shares.upgrade().unwrap_or_default();
        *shares = Arc::downgrade(&share);
        (Arc::strong_count(&share) <= MOST_OF_AN_ADDRESS).then_some(share)
    }
}
