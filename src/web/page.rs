//! The page around the element: whose it is, its address, and what its reader prefers.

use super::callback::Listener;
use super::dom;
use super::inbox::Inbox;
use crate::cabinet::{Host, Message};
use crate::engine::Device;
use crate::formats::address::{Address, AddressError};
use wasm_bindgen::JsValue;
use web_sys::{MediaQueryList, MediaQueryListEvent};

/// On somebody else's page, only a fragment that starts with this is ours.
const MARKER: &str = "type-in-arcade&";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Site,
    /// Our own `embed.html`.
    Frame,
    SomeoneElse,
}

pub struct Page {
    inbox: Inbox,
    owner: Owner,
    _motion_listener: Option<Listener>,
}

impl Page {
    pub fn new(inbox: &Inbox) -> Self {
        let owner = match inbox.wrapper().element().get_attribute("data-page").as_deref() {
            Some("site") => Owner::Site,
            Some("frame") => Owner::Frame,
            _ => Owner::SomeoneElse,
        };
        let motion_listener = media("(prefers-reduced-motion: reduce)").map(|query| {
            inbox.send(Message::ReducedMotion(query.matches()));
            Listener::new(inbox, &query, &["change"], |inbox, event: &MediaQueryListEvent| {
                inbox.send(Message::ReducedMotion(event.matches()));
            })
        });
        if media("(pointer: coarse)").is_some_and(|query| query.matches()) {
            inbox.send(Message::Device(Device::Touch));
        }
        Self { inbox: inbox.clone(), owner, _motion_listener: motion_listener }
    }

    pub fn host(&self) -> Host {
        // Links lead back to this very page, since it is the only one that is sure to exist.
        let marker = if self.is_someone_elses() { MARKER } else { "" };
        // A place on somebody's disk is private, and of no use to a friend.
        let page = Some(split_address().0).filter(|page| !is_on_disk(page)).unwrap_or_default();
        Host {
            link_base: format!("{page}#{marker}"),
            has_front_page: self.is_our_site(),
            has_own_tab: !self.is_someone_elses() && !dom::is_framed(),
        }
    }

    pub fn is_our_site(&self) -> bool {
        self.owner == Owner::Site
    }

    pub fn is_someone_elses(&self) -> bool {
        self.owner == Owner::SomeoneElse
    }

    /// Takes a link of ours off the address of somebody else's page.
    pub fn forget_link(&self) {
        let (page, fragment) = split_address();
        if self.is_someone_elses() && fragment.starts_with(MARKER) {
            replace_address(&page);
        }
    }

    pub fn open_tab(&self, address: &str) {
        if !matches!(dom::window().open_with_url_and_target(address, "_blank"), Ok(Some(_))) {
            self.inbox.send(Message::TabRefused);
        }
    }
}

/// What the page's address asks to be shown.
pub fn address() -> Result<Address, AddressError> {
    Address::from_fragment(split_address().1.trim_start_matches('#'))
}

pub fn replace_address(address: &str) {
    if let Ok(history) = dom::window().history() {
        let state = history.state().unwrap_or(JsValue::NULL);
        let _ = history.replace_state_with_url(&state, "", Some(address));
    }
}

pub fn go_home() {
    let _ = dom::window().location().set_hash("");
}

/// Android gives a downloaded page a `content:` address.
fn is_on_disk(page: &str) -> bool {
    page.starts_with("file:") || page.starts_with("content:")
}

/// What comes before the `#`, and what after.
fn split_address() -> (String, String) {
    let whole = dom::window().location().href().unwrap_or_default();
    let (page, fragment) = whole.split_once('#').unwrap_or((&whole, ""));
    (page.into(), fragment.into())
}

fn media(query: &str) -> Option<MediaQueryList> {
    dom::window().match_media(query).ok()?
}
