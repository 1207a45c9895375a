//! The bot's game, which is today's par.

use super::*;
use cabinet::Par;

/// The rules as the bot leaves them, and how long it took.
fn par(minutes: &str, seed: u32) -> (Game, u32) {
    let setup = start_with("sprint", &[("minutes", minutes)], seed, ready()).run.setup().clone();
    let recording = Par::of(&GAME, &setup).unwrap().recording;
    let replayed = Rig::from_text(&GAME, &recording.to_text());
    (replayed.run.simulation().rules().typed::<Game>().unwrap().0.clone(), recording.ticks)
}

#[test]
fn it_usually_earns_bronze_with_short_common_words_at_a_persons_pace() {
    let games = Vec::from_iter((0..15).map(|seed| par("2", seed).0));
    let earned = |game: &&Game| game.medals.earned(game.score()) == Some(Medal::Bronze);
    assert!(games.iter().filter(earned).count() >= 10);
    for game in games {
        let (words, letters) =
            (game.scored().len(), game.scored().map(|it| it.len()).sum::<usize>());
        assert!(game.is_over() && game.score() < game.medals.gold);
        assert!((15..=30).contains(&words) && game.found() == words && letters < 5 * words);
    }
}

#[test]
fn untimed_it_is_done_within_six_minutes() {
    let (game, ticks) = par("0", SEED);
    assert!(game.is_over() && game.score() > 0 && ticks < 6 * 60 * TICKS_PER_SECOND);
}
