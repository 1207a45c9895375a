//! All records as one file, and merging such a file in.

use super::documents::{self, Document};
use super::saves::Save;
use super::scores::{self, Score};
use super::store::{sealed, unseal};
use super::{Store, daily};
use crate::cabinet::number;
use crate::games;

const HEADING: &str = "Type-In Arcade backup ";
const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 5 << 20;

/// A heading, a line for each record, and an end line that counts them.
pub fn export(store: &mut Store) -> String {
    let (mut text, mut count) = (format!("{HEADING}{VERSION}\n"), 0);
    for key in store.keys("") {
        if let Some(body) = store.get(&key).filter(|body| is_sound(&key, body)) {
            // The key is sealed in too, so that damage to it is noticed.
            text += &sealed(&format!("{key}~{body}"));
            text.push('\n');
            count += 1;
        }
    }
    text + &format!("end {count}\n")
}

/// Adds what is new and returns how many records that was. A faulty file changes nothing.
pub fn import(store: &mut Store, text: &str) -> Result<usize, String> {
    let records = parse(text)?;
    let own_documents = store.keys("document:");
    let merged =
        records.iter().filter(|(key, body)| merge(store, key, body, &own_documents)).count();
    scores::keep_within_budget(store);
    Ok(merged)
}

fn parse(text: &str) -> Result<Vec<(String, String)>, String> {
    let lines =
        &mut text.split('\n').map(str::trim_ascii).zip(1u32..).filter(|it| !it.0.is_empty());
    match lines.next().and_then(|(line, _)| number(line.strip_prefix(HEADING)?)) {
        Some(1..=VERSION) => {}
        None | Some(0) => return Err("That file is not a Type-In Arcade backup.".into()),
        Some(_) => return Err("That backup is from a newer version of the arcade.".into()),
    }
    let mut records = Vec::new();
    for (line, place) in lines {
        let refusal = |why: &str| format!("That backup cannot be read at line {place}. {why}");
        if let Some(count) = line.strip_prefix("end ") {
            let whole = number(count) == Some(records.len());
            return if whole { Ok(records) } else { Err(refusal("Some lines are missing.")) };
        }
        match unseal(line).map_err(|why| refusal(&why))?.split_once('~') {
            Some((key, body)) if is_sound(key, body) => records.push((key.into(), body.into())),
            _ => return Err(refusal("It holds values that this version does not know.")),
        }
    }
    Err("That backup is cut short: its end is missing.".into())
}

fn is_sound(key: &str, body: &str) -> bool {
    // These would not come back out of a sealed line as they went in.
    if key.bytes().any(|it| !it.is_ascii_graphic() || matches!(it, b'~' | b'>')) {
        return false;
    }
    match key.split(':').next() {
        Some("score") => Score::from_record(key, body).is_some(),
        Some("save") => Save::from_record(key, body).is_some(),
        Some("document") => Document::from_record(key, body).is_some(),
        Some("daily") => daily::from_record(body).is_some(),
        // Each setting's range is checked when it is read.
        Some("setting") => key.len() + body.len() < 200,
        _ => false,
    }
}

/// Stores a record unless the one here is as good. True if it was stored.
fn merge(store: &mut Store, key: &str, body: &str, own_documents: &[String]) -> bool {
    if let Some(document) =
        Document::from_record(key, body).filter(|_| key.starts_with("document:"))
    {
        let id = key.split(':').nth(1);
        let behind = own_documents.iter().any(|own| own.split(':').nth(1) == id);
        let game = games::find(id.unwrap_or_default());
        return game.is_ok_and(|game| documents::merge(store, game, &document, behind));
    }
    let better = |ours: &str| match key.split(':').next()? {
        "score" => {
            Some(Score::from_record(key, body)?.mark.beats(&Score::from_record(key, ours)?.mark))
        }
        "save" => {
            Some(Save::from_record(key, body)?.is_further_than(&Save::from_record(key, ours)?))
        }
        "daily" => Some(daily::from_record(body)?.beats(&daily::from_record(ours)?)),
        _ => None,
    };
    let wanted = store.get(key).is_none_or(|ours| better(&ours) == Some(true));
    if wanted {
        store.put(key, body);
    }
    wanted
}
