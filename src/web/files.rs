//! Files and the clipboard: assets, imports, exports and copied links.

use super::instance::Instance;
use super::{dom, surface};
use crate::cabinet::files::{File, Wanted};
use crate::engine::Picture;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, HtmlInputElement, ImageBitmap, Url};

/// A small file can unpack into an enormous picture, and no game wants one.
const MOST_PIXELS: u64 = 512 * 512;

#[derive(Default)]
pub struct Files {
    asset: &'static str,
    wanted: Option<Wanted>,
    /// The last download's address, which must outlive its click.
    download: Option<String>,
}

impl Drop for Files {
    fn drop(&mut self) {
        if let Some(address) = &self.download {
            let _ = Url::revoke_object_url(address);
        }
    }
}

impl Instance {
    pub fn watch_files(&mut self) {
        self.lifetime.listen(&self.picker(), "change", |instance, _| instance.read_picked());
    }

    pub fn load_asset(&mut self, file: &'static str) {
        self.files.asset = file;
        self.lifetime.when_settled(
            &self.wrapper.fetch_asset(file),
            |instance, buffer| {
                instance.cabinet.asset_arrived(instance.files.asset, Ok(bytes_of(&buffer)))
            },
            |instance, error| {
                let why = dom::text(&error, "message");
                instance.cabinet.asset_arrived(instance.files.asset, Err(why));
            },
        );
    }

    pub fn pick_file(&mut self, wanted: Wanted) {
        self.files.wanted = Some(wanted);
        let picker = self.picker();
        dom::set(
            &picker,
            "accept",
            if let Wanted::Picture { .. } = wanted { "image/*" } else { "" },
        );
        // Or the same file could not be picked twice.
        picker.set_value("");
        picker.click();
    }

    pub fn save_text(&mut self, name: &str, text: &str) {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
        if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
            download(name, &address);
            if let Some(earlier) = self.files.download.replace(address) {
                let _ = Url::revoke_object_url(&earlier);
            }
        }
    }

    /// Plain http has no clipboard API, so the link is selected and copied the old way first.
    pub fn copy(&mut self, text: &str) {
        let field = self.view.part(".items textarea");
        dom::focus_without_scrolling(&field);
        field.unchecked_ref::<HtmlInputElement>().select();
        if dom::call(&dom::document(), "execCommand", &"copy".into())
            .is_some_and(|done| done == true)
        {
            self.take_focus();
            return self.copied(JsValue::NULL);
        }
        match dom::call(
            &dom::get(&dom::window().navigator(), "clipboard"),
            "writeText",
            &text.into(),
        ) {
            Some(promise) => self.lifetime.when_settled(&promise, Self::copied, Self::not_copied),
            None => self.not_copied(JsValue::NULL),
        }
    }

    fn copied(&mut self, _: JsValue) {
        self.cabinet.notify("The link is copied.");
    }

    fn not_copied(&mut self, _: JsValue) {
        self.cabinet.tell("This browser would not copy the link. It is selected, for you to copy.");
    }

    fn picker(&self) -> HtmlInputElement {
        self.view.part("[type=file]").unchecked_into()
    }

    fn read_picked(&mut self) {
        let (Some(wanted), Some(file)) =
            (self.files.wanted, self.picker().files().and_then(|files| files.get(0)))
        else {
            return;
        };
        if let Err(why) = wanted.check_size(dom::number(&file, "size") as usize) {
            return self.deliver(Err(why));
        }
        if let Wanted::Picture { .. } = wanted {
            let Ok(promise) = dom::window().create_image_bitmap_with_blob(&file) else { return };
            self.lifetime.when_settled(&promise, Self::picture_decoded, |instance, _| {
                instance
                    .deliver(Err("That file is not a picture such as a PNG, GIF or BMP.".into()));
            });
        } else {
            self.lifetime.when_settled(
                &file.array_buffer(),
                |instance, buffer| instance.deliver(Ok(File::Bytes(bytes_of(&buffer)))),
                |instance, _| instance.deliver(Err("That file could not be read.".into())),
            );
        }
    }

    fn picture_decoded(&mut self, bitmap: JsValue) {
        let bitmap: ImageBitmap = bitmap.unchecked_into();
        let (width, height) = (bitmap.width(), bitmap.height());
        let small = Some(&bitmap).filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS);
        let picture = small.and_then(surface::pixels_of).map(File::Picture);
        self.deliver(picture.ok_or_else(|| {
            format!("That picture is {width}×{height} pixels, which is far too large.")
        }));
    }

    fn deliver(&mut self, file: Result<File, String>) {
        if let Some(wanted) = self.files.wanted.take() {
            self.cabinet.file_arrived(wanted, file);
        }
    }
}

pub fn save_picture(name: &str, picture: &Picture) {
    download(name, &surface::png_address(picture));
}

fn bytes_of(buffer: &JsValue) -> Vec<u8> {
    Uint8Array::new(buffer).to_vec()
}

fn download(name: &str, address: &str) {
    let link: HtmlElement = dom::create("a");
    dom::set(&link, "href", address);
    dom::set(&link, "download", name);
    link.click();
}
