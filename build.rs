//! Squeezes the element's HTML and CSS, which are compiled into the module. It needs no Node, so
//! that plain `trunk serve` works.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    let html = without(&read("cabinet.html")?, "<!--", "-->");
    let css =
        without(&(read("cabinet.css")? + &read("menus.css")? + &read("skins.css")?), "/*", "*/");
    let mut css = css.split_whitespace().collect::<Vec<_>>().join(" ");
    for mark in ["{", "}", ";", ",", ">"] {
        css = css.replace(&format!(" {mark}"), mark).replace(&format!("{mark} "), mark);
    }
    fs::write(Path::new(&out).join("cabinet.css"), css.replace(": ", ":").replace(";}", "}"))?;
    fs::write(Path::new(&out).join("cabinet.html"), html.lines().map(str::trim).collect::<String>())
}

fn read(name: &str) -> io::Result<String> {
    let path = format!("www/element/{name}");
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

/// `text` without its comments.
fn without(text: &str, open: &str, close: &str) -> String {
    text.split(close).map(|piece| piece.split(open).next().unwrap_or_default()).collect()
}
