//! The program, on the pinned recordings.

use serde_json::Value;
use std::process::{Command, Output};
use std::{fs, io};

const TOP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn path_of(recording: &str) -> String {
    format!("tests/fixtures/recordings/{recording}.txt")
}

fn command<'a>(assets: &str, recordings: impl IntoIterator<Item = &'a str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
    command.current_dir(TOP).arg(assets).args(recordings.into_iter().map(path_of));
    command
}

fn referee<'a>(assets: &str, recordings: impl IntoIterator<Item = &'a str>) -> Output {
    command(assets, recordings).output().unwrap()
}

/// An empty folder for one test.
fn folder(name: &str) -> String {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    folder
}

fn results(output: &Output) -> Vec<Value> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn it_gives_each_its_pinned_result() {
    let expected = fs::read(format!("{TOP}/tests/fixtures/recordings/expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_slice(&expected).unwrap();
    let output = referee("src/games/scramble/assets", expected.keys().map(String::as_str));
    let mut found = results(&output);
    for (result, name) in found.iter_mut().zip(expected.keys()) {
        let result = result.as_object_mut().unwrap();
        assert_eq!(result.remove("file"), Some(path_of(name).into()));
        result.remove("recording");
    }
    assert!(output.status.success() && found.len() > 20);
    assert_eq!(found, expected.values().cloned().collect::<Vec<_>>());
}

#[test]
fn a_file_that_cannot_be_checked_is_named_and_the_rest_are_still_checked() {
    let output = referee("src", ["scramble-sprint", "absent", "columns-classic"]);
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(complaints.contains("scramble-sprint.txt: ") && complaints.contains("dictionary.txt"));
    assert!(complaints.contains("absent.txt: "));
    assert_eq!((output.status.code(), &results(&output)[0]["game"]), (Some(1), &"columns".into()));
}

#[test]
fn a_recording_is_read_from_a_letter_that_windows_saved() {
    let recording =
        fs::read_to_string(format!("{TOP}/tests/fixtures/recordings/columns-classic.txt"));
    let letter = format!("\u{feff}Dear Zoë,\r\n{}\r\nAnn", recording.unwrap());
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/letter.txt");
    fs::write(file, letter.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_referee")).args([TOP, file]).output().unwrap();
    let mut expected = results(&referee("src", ["columns-classic"]));
    expected[0]["file"] = file.into();
    assert_eq!(results(&output), expected);
    assert!(output.status.success());
}

#[test]
fn a_closed_pipe_changes_no_verdict() {
    for (recording, status) in [("columns-classic", 0), ("absent", 1)] {
        let (_, closed) = io::pipe().unwrap();
        let mut command = command("src", [recording]);
        command.stdout(closed.try_clone().unwrap()).stderr(closed);
        assert_eq!(command.status().unwrap().code(), Some(status));
    }
}

#[test]
fn a_dictionary_that_cannot_be_read_is_refused_with_the_systems_reason() {
    let assets = folder("unreadable");
    let dictionary = format!("{assets}/dictionary.txt");
    fs::create_dir(&dictionary).unwrap();
    let complaint = String::from_utf8(referee(&assets, ["scramble-sprint"]).stderr).unwrap();
    assert!(complaint.contains(&fs::read(dictionary).unwrap_err().to_string()), "{complaint}");
}

/// It comes down a pipe, where a second reading would find nothing.
#[cfg(unix)]
#[test]
fn the_dictionary_is_read_once() {
    let assets = folder("piped");
    std::os::unix::fs::symlink("/dev/stdin", format!("{assets}/dictionary.txt")).unwrap();
    let mut dictionary =
        fs::File::open(format!("{TOP}/src/games/scramble/assets/dictionary.txt")).unwrap();
    let (reader, mut writer) = io::pipe().unwrap();
    std::thread::spawn(move || io::copy(&mut dictionary, &mut writer));
    let output = command(&assets, ["scramble-sprint"; 3]).stdin(reader).output().unwrap();
    assert_eq!(results(&output).len(), 3);
}
