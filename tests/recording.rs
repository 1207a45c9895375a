//! The recording format.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::prelude::*;
use support::{fixtures, json::json};
use type_in_arcade::cabinet::log::{Cursor, Log};
use type_in_arcade::cabinet::run::Run;
use type_in_arcade::engine::Value;
use type_in_arcade::games::GAMES;

/// Browsers and Node check themselves against the same file.
#[test]
fn pinned_recordings_give_their_pinned_results() {
    let mut lines = Vec::new();
    for (name, text) in fixtures::recordings() {
        let result = Run::from_text(&text).unwrap().result();
        assert_eq!(result.get("over"), &true.into(), "{name}");
        assert_eq!(result.get("recording"), &text.into(), "{name}");
        let Value::Map(mut fields) = result else { panic!("a result is a map") };
        fields.retain(|field| field.0 != "recording");
        lines.push(format!("  {name:?}: {}", json(&Value::Map(fields))));
    }
    fixtures::assert_pinned(
        "recordings/expected.json",
        &format!("{{\n{}\n}}\n", lines.join(",\n")),
    );
}

#[test]
fn every_recorded_mode_is_pinned() {
    for game in GAMES {
        for mode in game.modes.iter().filter(|mode| (game.id, mode.id) != ("maze", "window")) {
            let run = Run::from_text(&fixtures::recording(&format!("{}-{}", game.id, mode.id)));
            let table = run.unwrap().setup().table();
            assert!(table.starts_with(&format!("{}/{}", game.id, mode.id)), "{table}");
        }
    }
}

proptest! {
    #![proptest_config(support::seeded(256))]

    #[test]
    fn a_log_reads_back_what_was_written(
        commands in prop::collection::vec((0..100_000u32, prop_oneof![0..9u32, any::<u32>()]), 0..40),
    ) {
        let (mut log, mut tick) = (Log::default(), 0);
        for (wait, code) in &commands {
            tick += wait;
            log.push(tick, *code);
        }
        let mut text = String::new();
        log.write_to(&mut text);
        prop_assert_eq!(Log::parse(&text), Some(log.clone()));
        let (mut cursor, mut tick) = (Cursor::default(), 0);
        for (wait, code) in commands {
            let entry = log.read(cursor).unwrap();
            tick += wait;
            prop_assert_eq!((entry.tick, entry.code), (tick, code));
            cursor = entry.next;
        }
        prop_assert_eq!(log.read(cursor), None);
    }
}
