//! The recording format.

use catalogue_rules::CATALOGUE;
use formats::log::Log;
use formats::result::verify;
use proptest::prelude::*;
use testing::fixtures;

/// Browsers and Node check themselves against the same file.
#[test]
fn pinned_recordings_give_their_pinned_results() {
    let mut lines = Vec::new();
    for (name, text) in fixtures::recordings() {
        let result = verify(CATALOGUE, &text, Some(crate::dictionary())).unwrap();
        assert!(result.over, "{name}");
        assert_eq!(result.recording.as_ref(), Some(&text), "{name}");
        let json = serde_json::to_string(&result).unwrap();
        let json = json.replace(&format!(",\"recording\":{text:?}"), "");
        lines.push(format!("  {name:?}: {json}"));
    }
    fixtures::assert_pinned(
        "recordings/expected.json",
        &format!("{{\n{}\n}}\n", lines.join(",\n")),
    );
}

#[test]
fn every_recorded_mode_is_pinned() {
    for game in CATALOGUE.games() {
        for mode in game.modes.iter().filter(|mode| (game.id, mode.id) != ("maze", "window")) {
            let text = fixtures::recording(&format!("{}-{}", game.id, mode.id));
            let table = verify(CATALOGUE, &text, Some(crate::dictionary())).unwrap().table;
            assert!(table.starts_with(&format!("{}/{}", game.id, mode.id)), "{table}");
        }
    }
}

#[test]
fn hollow_wins_are_told_apart_by_refereed_and_completed() {
    for (case, refereed, completed) in [
        ("scramble-nonsense", false, true),
        ("scramble-idle-computer", false, true),
        ("maze-never-moved", true, false),
    ] {
        let result =
            verify(CATALOGUE, &fixtures::read(&format!("cases/{case}.txt")), None).unwrap();
        assert_eq!((result.over, result.refereed, result.completed), (true, refereed, completed));
    }
}

proptest! {
    #![proptest_config(testing::seeded(256))]

    #[test]
    fn a_log_reads_back_what_was_written(
        commands in prop::collection::vec((0..100_000u32, prop_oneof![0..9u32, any::<u32>()]), 0..40),
    ) {
        let (mut log, mut written) = (Log::default(), Vec::new());
        for (wait, code) in commands {
            log.push(log.last_tick() + wait, code);
            written.push((written.last().map_or(0, |&(tick, _)| tick) + wait, code));
        }
        prop_assert_eq!(log.commands().map(|it| (it.tick, it.code)).collect::<Vec<_>>(), written);
        prop_assert_eq!(Log::parse(&log.to_text()), Some(log));
    }
}
