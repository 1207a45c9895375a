//! SQLite's data folder.

use crate::refusal::{Refusal, Result};
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::time::Duration;

/// It is written once there is a database, and so tells a lost one from a first start.
const ABOUT: &str = "about.txt";
const ABOUT_TEXT: &str = "This folder holds a Type-In Arcade hall of fame. \
                          Keep it outside any folder that a web server serves.\n";

/// Makes the folder and an empty file for the database, for this user alone, unless they are there.
pub fn make(folder: &Path, file: &Path) -> Result<()> {
    if file.exists() {
        return Ok(());
    }
    // Another process may be starting too, so the file is looked for again.
    if folder.join(ABOUT).exists() && !file.exists() {
        return Err(Refusal::NotSetUp(format!(
            "The database {} is missing. Put it back, or delete {ABOUT} beside it to begin an \
             empty hall of fame.",
            file.display()
        )));
    }
    let make_all = || -> io::Result<()> {
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        OpenOptions::new().append(true).create(true).mode(0o600).open(file)?;
        fs::write(folder.join(ABOUT), ABOUT_TEXT)
    };
    make_all().map_err(|why| {
        Refusal::NotSetUp(format!(
            "The hall of fame cannot write in {}. Make that folder, and let the program’s user \
             write in it. The system says: {why}.",
            folder.display()
        ))
    })
}

/// Processes that wait for SQLite's lock try it less and less often, so in a crowd the earliest starve.
/// They queue for this first, and hold it until they have SQLite's. It is only for fairness, so one
/// that cannot have it goes on without.
pub async fn wait_in_line(folder: &Path, patience: Duration) -> Option<File> {
    let folder = File::open(folder).ok()?;
    let waiting = tokio::task::spawn_blocking(|| folder.lock().ok().map(|()| folder));
    tokio::time::timeout(patience, waiting).await.ok()?.ok()?
}

/// What tells a file from another that has taken its name.
pub fn file_number(file: &Path) -> Result<u64> {
    let found = fs::metadata(file);
    Ok(found.map_err(|why| Refusal::unavailable(format!("{}: {why}", file.display())))?.ino())
}
