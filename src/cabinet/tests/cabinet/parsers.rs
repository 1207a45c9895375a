//! Seeded cousins of the fuzzers in `fuzz/`: sound samples, damaged at random.

use crate::prelude::*;
use crate::targets;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;

const SPLINTERS: &[&str] = &[
    "",
    "0",
    "7",
    "-1",
    "4294967295",
    "4294967296",
    "-2147483648",
    "18446744073709551615",
    ".",
    "~",
    "_",
    "-",
    ":",
    "&",
    "=",
    "%",
    "%ff",
    " ",
    "\n",
    "\0",
    "é",
    "<b>",
    "AAAAAAAAAAAA",
    "____________",
    "z",
    "maze",
    "custom",
];

/// Replaces a few runs of bytes, each of a given length or else up to the end of its field.
fn damaged(sample: &[u8], edits: &[(Index, Option<usize>, &str)]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for (place, length, splinter) in edits {
        let mut start = place.index(bytes.len() + 1);
        if length.is_none() {
            start -= bytes[..start]
                .iter()
                .rev()
                .take(12)
                .take_while(|it| it.is_ascii_alphanumeric())
                .count();
        }
        let field = || bytes[start..].iter().take_while(|it| it.is_ascii_alphanumeric()).count();
        let end = (start + length.unwrap_or_else(field)).min(bytes.len());
        bytes.splice(start..end, splinter.bytes());
    }
    bytes
}

fn check(target: fn(&[u8]), cases: u32, samples: &[String]) {
    let edit = (any::<Index>(), prop::option::of(0..4usize), prop::sample::select(SPLINTERS));
    let inputs = (prop::sample::select(samples.to_vec()), prop::collection::vec(edit, 1..4));
    let outcome = TestRunner::new(testing::seeded(cases)).run(&inputs, |(sample, edits)| {
        target(&damaged(sample.as_bytes(), &edits));
        Ok(())
    });
    outcome.unwrap();
}

fn kept(names: &[&str]) -> Vec<String> {
    names.iter().map(|name| fixtures::read(&format!("kept/{name}.txt"))).collect()
}

fn lines_of(names: &[&str]) -> Vec<String> {
    kept(names).iter().flat_map(|text| text.lines()).map(String::from).collect()
}

#[test]
fn resealing_lets_damage_through_to_the_parser() {
    for name in ["kept/links.txt", "kept/storage.txt", "kept/backup.txt"] {
        assert_eq!(targets::resealed(&fixtures::read(name)), fixtures::read(name));
    }
    let damaged = fixtures::read("kept/storage.txt").replace(".2009.2000.", ".2009.2001.");
    assert_eq!(Profile::from_lines(&targets::resealed(&damaged)).resume("geoglyph").tick(), 2001);
}

fn recordings(cases: u32) {
    let samples: Vec<_> = fixtures::recordings().into_iter().map(|pinned| pinned.1).collect();
    check(targets::recording, cases, &samples);
}

fn rounds(cases: u32) {
    check(targets::round, cases, &lines_of(&["round"]));
}

fn entries(cases: u32) {
    check(targets::entry, cases, &lines_of(&["entry", "entry-2"]));
}

fn threads(cases: u32) {
    let entry = fixtures::read("kept/entry.txt");
    let (start, end) = entry.split_at(200);
    let page = format!("<p>Mine:</p>\n{entry}<blockquote>{start}<br>\n&gt; {end}</blockquote>");
    check(targets::thread, cases, &[page]);
}

fn links(cases: u32) {
    check(targets::link, cases, &lines_of(&["links", "links-2"]));
}

fn stored_records(cases: u32) {
    let names =
        ["storage", "storage-2", "acts-2", "club-2", "contests-2", "key-sets", "standing-3"];
    check(targets::records, cases, &lines_of(&names));
}

fn backups(cases: u32) {
    check(targets::backup, cases, &kept(&["backup", "backup-2", "keys-2-backup"]));
}

fn maze_hex(cases: u32) {
    let printed = include_str!("../../../games/maze/rules/src/common/maze-as-printed.hex");
    check(
        targets::maze,
        cases,
        &[
            printed.into(),
            pinned("maze-custom").setup.parameters().value("hex").unwrap().to_string(),
        ],
    );
}

fn dictionaries(cases: u32) {
    check(targets::dictionary, cases, &[String::from_utf8_lossy(&DICTIONARY[..600]).into()]);
}

/// Each gets a test of so many cases, and a quick one of a tenth as many.
macro_rules! tests {
    ($($name:ident: $cases:literal,)*) => {$(
        mod $name {
            #[test]
            fn briefly() {
                super::$name($cases / 10);
            }

            #[test]
            #[ignore = "long"]
            fn at_length() {
                super::$name($cases);
            }
        }
    )*};
}

tests! {
    recordings: 1500,
    rounds: 1000,
    entries: 500,
    threads: 500,
    links: 1000,
    stored_records: 1500,
    backups: 500,
    maze_hex: 1000,
    dictionaries: 2000,
}
