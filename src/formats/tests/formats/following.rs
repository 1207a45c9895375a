//! Following a game whose log is still growing.

use catalogue_rules::CATALOGUE;
use engine_rules::Rng;
use formats::follower::{Follower, OutOfOrder, replay};
use formats::result::GameResult;
use formats::simulation::Simulation;
use testing::fixtures;
use testing::rig::json;

#[test]
fn a_game_that_arrives_in_pieces_ends_as_its_recording_does() {
    for (name, text) in fixtures::recordings() {
        let whole = crate::parsed(&text);
        let commands: Vec<_> = whole.log.commands().map(|it| (it.tick, it.code)).collect();
        let (mut follower, mut game) = (Follower::default(), Simulation::new(whole.setup.clone()));
        let (mut rest, mut rng) = (&commands[..], Rng::new(1984, 0));
        while !rest.is_empty() || follower.ticks() < whole.ticks {
            // A piece may end between two commands of one tick, or hold none.
            let piece = rest.split_off(..rng.index(5).min(rest.len())).unwrap();
            let reached = rest.first().map_or(whole.ticks, |&(tick, _)| tick);
            follower.extend(piece, reached).unwrap();
            follower.advance(&mut game, u32::MAX).unwrap();
            assert_eq!((game.ticks(), follower.due(&game)), (reached, None), "{name}");
        }
        let result = |game: &Simulation| json(GameResult::of(game, &whole));
        assert_eq!(result(&game), result(&replay(&whole).unwrap()), "{name}");
    }
}

#[test]
fn moves_in_the_past_or_beyond_the_present_are_refused_whole() {
    let mut follower = Follower::default();
    follower.extend(&[], 10).unwrap();
    for (commands, ticks) in
        [(&[(9, 0)][..], 20), (&[(12, 0), (11, 0)], 20), (&[(12, 0), (21, 0)], 20), (&[], 9)]
    {
        assert_eq!(follower.extend(commands, ticks), Err(OutOfOrder));
    }
    let mut game = Simulation::new(engine_rules::Setup::new(CATALOGUE.first(), 1));
    follower.advance(&mut game, u32::MAX).unwrap();
    assert_eq!((game.ticks(), game.place()), (10, Default::default()));
}
