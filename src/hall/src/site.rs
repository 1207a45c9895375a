//! The built site, which the program carries so that its script, rules and referee are one version.

use rust_embed::Embed;
use std::borrow::Cow;

/// Finds a file by its path from the top of the site.
pub type Site = fn(&str) -> Option<SiteFile>;

pub struct SiteFile {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: String,
    /// It changes when the bytes do.
    pub version: String,
}

/// A debug build reads these from the checkout as it runs, so its tests need no site.
#[derive(Embed)]
#[folder = "../../dist"]
#[cfg_attr(debug_assertions, allow_missing = true)]
struct Dist;

pub fn built_site(path: &str) -> Option<SiteFile> {
    let file = Dist::get(path)?;
    Some(SiteFile {
        content_type: file.metadata.mimetype().into(),
        version: hex::encode(&file.metadata.sha256_hash()[..12]),
        bytes: file.data,
    })
}
