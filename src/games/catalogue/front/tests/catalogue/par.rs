//! Par, for every mode that can be today's game.

use cabinet::Par;
use catalogue_front::FRONTS;
use testing::rig::{Rig, setup};

#[test]
fn par_is_always_the_same_game_and_its_replay_ends_on_its_score() {
    for scheduled in FRONTS.catalogue().schedule().iter().flat_map(|rota| rota.games) {
        let (game, mode) = (FRONTS.of(scheduled.game), scheduled.mode);
        for seed in [0, 7, 20_270_101] {
            let par = || Par::of(game, &setup(game, mode, &[], seed)).expect(mode);
            let Par { mark, recording, .. } = par();
            assert_eq!(recording.to_text(), par().recording.to_text(), "{mode} {seed}");
            let status = Rig::from_text(game, &recording.to_text()).status();
            assert_eq!((status.over, status.score), (true, mark.score), "{mode} {seed}");
        }
    }
}
