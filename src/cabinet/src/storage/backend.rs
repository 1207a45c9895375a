//! What a store needs of the storage beneath it.

use super::by_key::ByKey;
use std::cell::RefCell;
use std::rc::Rc;

pub trait Backend {
    /// Every key in storage, ours or not, or nothing if storage is blocked.
    fn keys(&self) -> Option<Vec<String>>;
    fn is_blocked(&self) -> bool {
        self.keys().is_none()
    }
    fn get(&self, key: &str) -> Option<String>;
    /// False if storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// Where refused writes wait. Every store of one page is given the same.
    fn backlog(&self) -> Backlog;
}

/// Writes that storage refused, and removals that wait for them, by key. They last for the visit,
/// and its exports are as if they had been made.
#[derive(Clone, Default)]
pub struct Backlog {
    pub(super) writes: Rc<RefCell<ByKey<RefusedWrite>>>,
    pub(super) removals: Rc<RefCell<ByKey<WaitingRemoval>>>,
}

pub(super) struct RefusedWrite {
    pub value: String,
    /// What storage held under its key then. If that has changed, another tab has been there.
    pub over: Option<String>,
}

/// A record that stays in storage until what replaces it is there.
pub(super) struct WaitingRemoval {
    /// The record. If that changes, another tab has been there, and it is not removed.
    pub value: String,
    /// The keys of the refused writes that replace it.
    pub successors: Vec<String>,
}
