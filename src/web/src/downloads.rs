//! Files for the player to keep.

use super::{card, dom, surface};
use crate::inbox::Inbox;
use cabinet::{Message, ScoreCard};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, HtmlElement, Url};

pub struct Downloads {
    inbox: Inbox,
    /// The last file's address, which must outlive its click.
    latest: Option<BlobAddress>,
}

struct BlobAddress(String);

impl Drop for BlobAddress {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

impl Downloads {
    pub fn new(inbox: &Inbox) -> Self {
        Self { inbox: inbox.clone(), latest: None }
    }

    pub fn save_text(&mut self, name: &str, text: &str) {
        self.save(name, &text.into());
    }

    pub fn save_png(&mut self, name: &str, png: &[u8]) {
        self.save(name, &Uint8Array::from(png));
    }

    fn save(&mut self, name: &str, contents: &JsValue) {
        // The one constructor takes text and bytes alike.
        let blob = Blob::new_with_str_sequence(&Array::of1(contents));
        if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
            download(name, &address);
            self.latest = Some(BlobAddress(address));
        }
    }

    pub fn save_card(&self, score: &ScoreCard) {
        match card::draw(score).ok().and_then(|canvas| surface::address_of(&canvas)) {
            Some(address) => download(&score.file_name, &address),
            None => self.inbox.send(Message::PictureRefused),
        }
    }
}

fn download(name: &str, address: &str) {
    let link: HtmlElement = dom::create("a");
    dom::set(&link, "href", address);
    dom::set(&link, "download", name);
    link.click();
}
