//! The shape of the source: who may import whom, and what every game has.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::path::{Path, PathBuf};
use type_in_arcade::games::GAMES;

/// Each may use itself and those before it.
const LAYERS: [&str; 4] = ["engine", "games", "cabinet", "web"];
const ROOMS: [&str; 5] = ["rules", "controls", "view", "sound", "bot"];
const BROWSER: [&str; 5] = ["web_sys", "js_sys", "wasm_bindgen", "serde_wasm_bindgen", "getrandom"];
const IMPURE: [&str; 9] =
    ["f32", "f64", "Screen", "Effects", "Stage", "Input", "view", "sound", "controls"];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The words of each source file in or at `module`, comments and strings aside.
fn sources(module: &str) -> Vec<(PathBuf, Vec<String>)> {
    let (mut unvisited, mut found) =
        (vec![src().join(module), src().join(module).with_extension("rs")], Vec::new());
    while let Some(path) = unvisited.pop() {
        if path.is_dir() {
            unvisited.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.is_file() && path.extension().is_some_and(|it| it == "rs") {
            found.push((path.clone(), words(&fs::read_to_string(path).unwrap())));
        }
    }
    assert!(!found.is_empty(), "there is no src/{module}");
    found
}

/// Names and marks, with `::` as a word of its own.
fn words(source: &str) -> Vec<String> {
    let code: Vec<_> = source.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join("\n").replace("'\"'", "").replace("\\\"", "");
    let mut code = code.split('"').step_by(2).collect::<Vec<_>>().join(" ");
    for mark in ["::", "{", "}", ";"] {
        code = code.replace(mark, &format!(" {mark} "));
    }
    let apart = |it: char| !it.is_alphanumeric() && !"_:{};".contains(it);
    code.split(apart).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Every name in a path that starts at `crate` or `super`, braces included.
fn imported(words: &[String]) -> Vec<&str> {
    let (mut names, mut within, mut depth) = (Vec::new(), false, 0);
    for pair in words.windows(2) {
        let (before, word) = (pair[0].as_str(), pair[1].as_str());
        within = ["crate", "super"].contains(&before) && word == "::"
            || within && (depth > 0 || before == "::" || word == "::");
        if within {
            depth += i32::from(word == "{") - i32::from(word == "}");
            names.push(word);
        }
    }
    names
}

#[track_caller]
fn assert_never_imports(module: &str, forbidden: &[&str]) {
    for (path, words) in sources(module) {
        let found = imported(&words).into_iter().find(|name| forbidden.contains(name));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn imports_are_found_however_they_are_written() {
    for source in [
        "use crate::web::Canvas;",
        "use crate::{engine::{A, B}, web};",
        "f(super::super::web::g())",
    ] {
        assert!(imported(&words(source)).contains(&"web"), "{source}");
    }
    assert!(
        !imported(&words("use crate::a; let web = \"crate::web\"; // crate::web")).contains(&"web")
    );
}

#[test]
fn imports_point_one_way() {
    for (index, layer) in LAYERS.iter().enumerate() {
        assert_never_imports(layer, &LAYERS[index + 1..]);
    }
}

#[test]
fn no_game_imports_another_and_the_cabinet_singles_out_none() {
    let ids: Vec<_> = GAMES.iter().map(|game| game.id).collect();
    for id in &ids {
        let others: Vec<_> = ids.iter().copied().filter(|other| other != id).collect();
        assert_never_imports(&format!("games/{id}"), &others);
    }
    for layer in ["cabinet", "web"] {
        assert_never_imports(layer, &ids);
    }
}

#[test]
fn only_the_web_layer_names_the_browser() {
    for (path, words) in LAYERS[..3].iter().flat_map(|layer| sources(layer)) {
        assert_eq!(
            words.iter().find(|word| BROWSER.contains(&word.as_str())),
            None,
            "in {}",
            path.display()
        );
    }
}

#[test]
fn every_folder_is_a_listed_game_with_the_same_rooms() {
    let folders = fs::read_dir(src().join("games"))
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), GAMES.len());
    for game in GAMES {
        for room in ROOMS {
            sources(&format!("games/{}/{room}", game.id));
        }
    }
}

#[test]
fn every_game_calls_the_same_things_by_the_same_names() {
    for game in GAMES {
        let words: Vec<_> =
            sources(&format!("games/{}", game.id)).into_iter().flat_map(|file| file.1).collect();
        for phrase in ["impl Rules for Game", "type Command Command", "type Event Event"] {
            let wanted: Vec<_> = phrase.split(' ').collect();
            assert!(words.windows(wanted.len()).any(|it| it == wanted), "{}: {phrase}", game.id);
        }
    }
}

#[test]
fn rules_know_nothing_of_floats_pixels_or_input() {
    for (path, words) in GAMES.iter().flat_map(|game| sources(&format!("games/{}/rules", game.id)))
    {
        assert_eq!(
            words.iter().find(|word| IMPURE.contains(&word.as_str())),
            None,
            "in {}",
            path.display()
        );
    }
}
