//! Where the data goes: never in a folder that the web server serves.

use super::beside::SETTINGS;
use super::protocol::variable;
use crate::refusal::{Refusal, Result};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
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
    let check_private = |folder: &Path, refusal: &str| {
        let sign = if served.iter().any(|root| folder.starts_with(root)) {
            Some("It is part of this site.".into())
        } else {
            sign_of_a_site(folder, owner_of(program))
        };
        sign.map_or(Ok(()), |sign| Err(what_to_make(&format!("{refusal} {sign}"))))
    };
    if let Some(named) = named {
        let folder = program.join(named).canonicalize().ok().filter(|it| it.is_dir());
        let folder = folder.ok_or_else(|| {
            what_to_make(&format!("The folder that {SETTINGS} names is not there."))
        })?;
        let refusal = format!("Visitors might be able to reach the folder that {SETTINGS} names.");
        return check_private(&folder, &refusal).map(|()| folder);
    }
    let user = Some(rustix::process::geteuid().as_raw());
    let home = program.ancestors().filter(|it| owner_of(it) == user).last().ok_or_else(|| {
        what_to_make("The hall of fame has no folder of its own in which to keep its scores.")
    })?;
    check_private(home, "Visitors might be able to reach the top folder of your account.")?;
    let ours = home.join(OURS);
    // If this fails, so will making the database, which says why.
    _ = keep_visitors_out(&ours);
    Ok(ours.join(name_for(program.strip_prefix(home).unwrap_or(program))))
}

fn owner_of(folder: &Path) -> Option<u32> {
    fs::metadata(folder).ok().map(|it| it.uid())
}

/// In case the folder is in some other site that gave no sign of itself.
fn keep_visitors_out(folder: &Path) -> io::Result<()> {
    let rules = folder.join(".htaccess");
    if rules.metadata().is_ok_and(|it| it.len() > 0) {
        return Ok(());
    }
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    fs::write(rules, "Require all denied\n")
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

/// Only the site owner's folders are searched for a front page, as a host may keep one above them.
fn sign_of_a_site(folder: &Path, site_owner: Option<u32>) -> Option<String> {
    if let Some(name) = SITE_FOLDERS.iter().find(|name| folder.iter().any(|part| part == **name)) {
        return Some(format!("It is in {name}, which is a site’s folder."));
    }
    let mut searched = folder.ancestors().filter(|it| *it == folder || owner_of(it) == site_owner);
    let page =
        searched.find_map(|it| FRONT_PAGES.into_iter().find(|page| it.join(page).exists()))?;
    Some(format!("There is an {page} in it or above it, which makes it look like a site."))
}

/// FTP often hides a folder's whole path, so the example does without one.
fn what_to_make(cause: &str) -> Refusal {
    Refusal::NotSetUp(format!(
        "{cause} Nothing has been stored.\n\
         1. Make a folder for the scores outside your site’s, such as hall-data beside public_html. \
         Let programs on your site write in it. If you cannot, ask your host for one.\n\
         2. Upload a text file called {SETTINGS} beside this program, with a line that gives that \
         folder’s path. Write it in full, or from this program’s folder, with ../ for each step up:\n\
         data = ../../hall-data"
    ))
}
