//! Where the data goes: never in a folder that the web server serves.

use super::beside::SETTINGS;
use super::protocol::variable;
use crate::refusal::{Refusal, Result};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

const OURS: &str = "type-in-arcade-hall";
/// What hosts call a site's top folder. One site may lie inside another, whose root we are not told.
const SITE_FOLDERS: [&str; 5] = ["public_html", "htdocs", "httpdocs", "httpsdocs", "wwwroot"];
const FRONT_PAGES: [&str; 3] = ["index.html", "index.htm", "index.php"];

pub fn program_folder() -> Result<PathBuf> {
    let mut folder = std::env::current_exe()?.canonicalize()?;
    folder.pop();
    Ok(folder)
}

/// `named` is the settings file's, which comes first.
pub fn data_folder(program: &Path, named: Option<&Path>) -> Result<PathBuf> {
    let served = served_folders(program);
    let is_served = |folder: &Path| served.iter().any(|root| folder.starts_with(root));
    if let Some(named) = named {
        let folder = program.join(named).canonicalize().ok().filter(|it| it.is_dir());
        return match folder {
            Some(folder) if !is_served(&folder) && !is_in_a_site(&folder) => Ok(folder),
            Some(_) => Err(what_to_make(&format!(
                "The folder that {SETTINGS} names may be one that the web server serves, where \
                 anybody could fetch the data."
            ))),
            None => Err(what_to_make(&format!("The folder that {SETTINGS} names is not there."))),
        };
    }
    let user = rustix::process::geteuid().as_raw();
    let is_own = |folder: &&Path| fs::metadata(folder).is_ok_and(|it| it.uid() == user);
    let topmost = program.ancestors().filter(is_own).last();
    let home = topmost.filter(|it| !is_served(it) && !is_in_a_site(it)).ok_or_else(|| {
        what_to_make(
            "The hall of fame has found no folder of its own that the web server does not serve.",
        )
    })?;
    Ok(home.join(OURS).join(name_for(program.strip_prefix(home).unwrap_or(program))))
}

/// Two sites of one account each have a hall of their own, named after the program's folder.
fn name_for(folder: &Path) -> String {
    const SEPARATORS: &AsciiSet = &CONTROLS.add(b'+').add(b'%');
    utf8_percent_encode(&folder.to_string_lossy(), SEPARATORS).to_string().replace('/', "+")
}

fn served_folders(program: &Path) -> Vec<PathBuf> {
    let root = variable("DOCUMENT_ROOT").map(PathBuf::from).or_else(root_by_address);
    // Apache gives this too, for a folder that has an address of its own, such as a user's.
    let roots = root.into_iter().chain(variable("CONTEXT_DOCUMENT_ROOT").map(PathBuf::from));
    roots.filter_map(|root| root.canonicalize().ok()).chain([program.into()]).collect()
}

/// For a server that names no root: the program's path, less as much as it shares with its address.
fn root_by_address() -> Option<PathBuf> {
    let mut root = PathBuf::from(variable("SCRIPT_FILENAME")?);
    for part in variable("SCRIPT_NAME")?.rsplit('/') {
        if part.is_empty() || !root.ends_with(part) {
            break;
        }
        root.pop();
    }
    Some(root)
}

fn is_in_a_site(folder: &Path) -> bool {
    folder.iter().any(|part| SITE_FOLDERS.iter().any(|name| part == *name))
        || FRONT_PAGES.iter().any(|page| folder.join(page).exists())
}

fn what_to_make(cause: &str) -> Refusal {
    Refusal::NotSetUp(format!(
        "{cause} Nothing has been stored. Make a folder outside your site’s, such as one beside \
         public_html, and let programs on your site write in it. Then upload a text file called \
         {SETTINGS} beside this program, with one line that gives the folder’s whole path: \
         “data = /home/yourname/hall-data”."
    ))
}
