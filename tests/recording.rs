//! The recording format.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use proptest::prelude::*;
use type_in_arcade::cabinet::log::{Cursor, Log};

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
