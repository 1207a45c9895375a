//! All records as one file, and merging such a file in.

use super::daily;
use super::documents::{self, Document};
use super::saves::Save;
use super::scores::{self, Score};
use super::store::{SEAL, Store};
use crate::engine::{Catalogue, whole_number};
use crate::formats::seal::SealError;

const HEADING: &str = "Type-In Arcade backup ";
const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 5 << 20;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("That file is not a Type-In Arcade backup.")]
    Foreign,
    #[error("That backup is from a newer version of the arcade.")]
    Newer,
    #[error("That backup is cut short: its end is missing.")]
    CutShort,
    #[error("That backup cannot be read at line {line}. Some lines are missing.")]
    LinesMissing { line: u32 },
    #[error("That backup cannot be read at line {line}. {why}")]
    Damaged { line: u32, why: SealError },
    #[error(
        "That backup cannot be read at line {line}. It holds values that this version does not know."
    )]
    Unknown { line: u32 },
}

/// A heading, a line for each record, and an end line that counts them.
pub fn export(store: &Store) -> String {
    let (mut text, mut count) = (format!("{HEADING}{VERSION}\n"), 0);
    for key in store.keys("") {
        if let Some(body) = store.get(&key).filter(|body| is_sound(store.catalogue(), &key, body)) {
            // The key is sealed in too, so that damage to it is noticed.
            text += &SEAL.close(&format!("{key}~{body}"));
            text.push('\n');
            count += 1;
        }
    }
    text + &format!("end {count}\n")
}

/// Adds what is new and returns how many records that was. A faulty file changes nothing.
pub fn import(store: &Store, text: &str) -> Result<usize, BackupError> {
    let records = parse(store.catalogue(), text)?;
    let own_documents = store.keys("document:");
    let merged =
        records.iter().filter(|(key, body)| merge(store, key, body, &own_documents)).count();
    scores::keep_within_budget(store);
    Ok(merged)
}

fn parse(catalogue: Catalogue, text: &str) -> Result<Vec<(String, String)>, BackupError> {
    let mut lines = text.lines().map(str::trim_ascii).zip(1..).filter(|it| !it.0.is_empty());
    match lines.next().and_then(|(text, _)| whole_number(text.strip_prefix(HEADING)?)) {
        Some(1..=VERSION) => {}
        None | Some(0) => return Err(BackupError::Foreign),
        Some(_) => return Err(BackupError::Newer),
    }
    let mut records = Vec::new();
    for (text, line) in lines {
        if let Some(count) = text.strip_prefix("end ") {
            let whole = whole_number(count) == Some(records.len());
            return if whole { Ok(records) } else { Err(BackupError::LinesMissing { line }) };
        }
        match SEAL.open(text).map_err(|why| BackupError::Damaged { line, why })?.split_once('~') {
            Some((key, body)) if is_sound(catalogue, key, body) => {
                records.push((key.into(), body.into()))
            }
            _ => return Err(BackupError::Unknown { line }),
        }
    }
    Err(BackupError::CutShort)
}

fn is_sound(catalogue: Catalogue, key: &str, body: &str) -> bool {
    // These would not come back out of a sealed line as they went in.
    if key.bytes().any(|it| !it.is_ascii_graphic() || matches!(it, b'~' | b'>')) {
        return false;
    }
    match key.split(':').next() {
        Some("score") => Score::from_record(catalogue, key, body).is_some(),
        Some("save") => Save::from_record(catalogue, key, body).is_some(),
        Some("document") => Document::from_record(catalogue, key, body).is_some(),
        Some("daily") => daily::from_record(body).is_some(),
        // Each setting's range is checked when it is read.
        Some("setting") => key.len() + body.len() < 200,
        _ => false,
    }
}

/// Stores a record unless the one here is as good. True if it was stored.
fn merge(store: &Store, key: &str, body: &str, own_documents: &[String]) -> bool {
    let catalogue = store.catalogue();
    if let Some(document) =
        Document::from_record(catalogue, key, body).filter(|_| key.starts_with("document:"))
    {
        let id = key.split(':').nth(1);
        let behind = own_documents.iter().any(|own| own.split(':').nth(1) == id);
        let game = catalogue.find(id.unwrap_or_default());
        return game.is_ok_and(|game| documents::merge(store, game, &document, behind));
    }
    let better = |ours: &str| match key.split(':').next()? {
        "score" => Some(
            Score::from_record(catalogue, key, body)?
                .mark
                .beats(&Score::from_record(catalogue, key, ours)?.mark),
        ),
        "save" => Some(
            Save::from_record(catalogue, key, body)?
                .is_further_than(&Save::from_record(catalogue, key, ours)?),
        ),
        "daily" => Some(daily::from_record(body)?.beats(&daily::from_record(ours)?)),
        _ => None,
    };
    let wanted = store.get(key).is_none_or(|ours| better(&ours) == Some(true));
    if wanted {
        store.put(key, body);
    }
    wanted
}
