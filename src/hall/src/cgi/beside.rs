//! The two small files that an owner may upload beside the program. Neither holds a secret, as the
//! web server may well serve them.

use crate::hall::Config;
use crate::refusal::{Refusal, Result};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

pub const SETTINGS: &str = "hall-settings.txt";
const OWNER: &str = "hall-owner.txt";
const MOST_BYTES: u64 = 20_000;
const HASH_DIGITS: usize = 64;

pub struct OwnSettings {
    pub data: Option<PathBuf>,
    pub megabytes: u32,
    pub trusts_proxy: bool,
}

impl OwnSettings {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut settings =
            Self { data: None, megabytes: Config::USUAL_MEGABYTES, trusts_proxy: false };
        let text = text_of(folder, SETTINGS)?.unwrap_or_default().replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            if !line.is_empty() && !line.starts_with('#') {
                settings.take(line).ok_or_else(|| {
                    Refusal::NotSetUp(format!(
                        "Line {number} of {SETTINGS} cannot be read. Each line is one of these: \
                         “data = /a/folder”, “room = 1000” in megabytes, or “trust-proxy = yes”."
                    ))
                })?;
            }
        }
        Ok(settings)
    }

    fn take(&mut self, line: &str) -> Option<()> {
        let (name, value) = line.split_once('=')?;
        let value = value.trim().trim_matches(['"', '“', '”']);
        match (&*name.trim().to_lowercase(), &*value.to_lowercase()) {
            (_, "") => return None,
            ("data", _) => self.data = Some(value.into()),
            ("room", number) => self.megabytes = number.parse().ok().filter(|&it| it > 0)?,
            ("trust-proxy", answer @ ("yes" | "no")) => self.trusts_proxy = answer == "yes",
            _ => return None,
        }
        Some(())
    }
}

/// The hash of the owner's key, if their file is there.
pub fn owners_hash(folder: &Path) -> Result<Option<String>> {
    let Some(text) = text_of(folder, OWNER)? else { return Ok(None) };
    let mut hashes =
        text.split(|it: char| !it.is_ascii_hexdigit()).filter(|it| it.len() == HASH_DIGITS);
    match (hashes.next(), hashes.next()) {
        (Some(hash), None) => Ok(Some(hash.to_lowercase())),
        _ => Err(Refusal::NotSetUp(format!(
            "{OWNER} is not as the set-up page made it. Upload it again, or delete it and make another."
        ))),
    }
}

fn text_of(folder: &Path, name: &str) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    match File::open(folder.join(name))
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
    {
        // An upload that is under way, or has failed, must not send scores to another folder.
        Ok(0) => Err(Refusal::NotSetUp(format!("{name} is empty. Upload it again, or delete it."))),
        // This honours a byte-order mark, and Windows often saves text as UTF-16.
        Ok(_) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into())),
        Err(why) if why.kind() == ErrorKind::NotFound => Ok(None),
        Err(why) => Err(Refusal::NotSetUp(format!(
            "{name} cannot be read. Set its permissions to 644. The system says: {why}."
        ))),
    }
}
