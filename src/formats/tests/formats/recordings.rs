//! The recording format.

use catalogue_rules::CATALOGUE;
use engine_rules::{Keeping, Setup};
use formats::log::Log;
use formats::result::verify;
use proptest::prelude::*;
use std::collections::BTreeSet;
use testing::fixtures;

/// Browsers and Node check themselves against the same file.
#[test]
fn pinned_recordings_give_their_pinned_results() {
    let mut lines = Vec::new();
    for (name, text) in fixtures::recordings() {
        let result = crate::verified(&text);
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

/// Free text, such as a maze, can make a game of a mode that records nothing without it.
fn can_be_recorded(setup: &Setup) -> bool {
    setup.keeping() != Keeping::Nothing || setup.options().any(|(it, _)| it.choices().is_empty())
}

#[test]
fn every_revision_of_every_recorded_mode_is_pinned() {
    let pinned = fixtures::recordings();
    for &game in CATALOGUE.games() {
        let setups = game.modes.iter().map(|mode| Setup::new(game, 0).in_mode(mode));
        for Setup { mode, .. } in setups.filter(can_be_recorded) {
            let stem = format!("{}-{}", game.id, mode.id);
            let named = pinned.iter().filter(|(name, _)| name.starts_with(&stem));
            let revisions: BTreeSet<_> = named
                .map(|(_, text)| crate::parsed(text).setup)
                .filter(|it| (it.game.id, it.mode.id) == (game.id, mode.id))
                .map(|it| it.revision)
                .collect();
            assert_eq!(
                revisions,
                (1..=mode.revision).collect(),
                "revisions in recordings/{stem}*.txt"
            );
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
