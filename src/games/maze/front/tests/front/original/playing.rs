//! Whole walks: the clock, ranks, the bot, and resuming.

use crate::*;
use cabinet::Run;
use formats::follower::Follower;
use formats::simulation::Simulation;
use proptest::prelude::*;
use testing::seeded;

#[test]
fn a_wall_on_either_side_blocks_and_so_does_an_open_rim() {
    for (cell, walls) in [(Point::new(1, 0), 0x1), (Point::new(2, 0), 0x2)] {
        let mut maze = Maze::blank(16);
        maze.set_walls(cell, walls);
        maze.set_walls(Point::new(1, 0), maze.walls(Point::new(1, 0)) & !Side::Up.bit());
        let mut rig = walk_in(&maze);
        assert!(rig.apply(Side::Right as u32));
        rig.wait(4);
        assert!(!rig.apply(Side::Right as u32));
        assert!(!rig.apply(Side::Up as u32));
        assert!(rig.apply(Side::Down as u32));
    }
}

#[test]
fn the_clock_starts_at_the_first_step_and_steps_are_four_ticks_apart() {
    let mut rig = start("explore", &[]);
    rig.wait(100);
    assert_eq!((rig.status().score, rig.run.is_real_time()), (0, false));
    assert!(rig.apply(Side::Down as u32));
    rig.wait(3);
    assert!(!rig.apply(Side::Down as u32));
    rig.wait(1);
    assert!(rig.apply(Side::Down as u32));
    assert_eq!((rig.status().score, rig.run.is_real_time()), (4, true));
}

#[test]
fn lower_times_rank_first_and_unfinished_runs_last() {
    let finished = |pace| {
        let mut rig = start("explore", &[]);
        while !rig.status().over {
            assert!(rig.apply(best_way(&rig, &Maze::repaired()) as u32));
            rig.wait(pace);
        }
        rig
    };
    let (quick, slow) = (finished(4), finished(5));
    assert_eq!(quick.status().score, 201 * 4);
    assert_eq!(quick.outcome(), "Out by the shortest way");
    assert!(!quick.run.is_real_time());
    assert!(quick.rank() < slow.rank());
    assert!(slow.rank() < start("explore", &[]).rank());
    let detail = GAME.rules.modes[0].rank_detail;
    assert_eq!(detail(&start("explore", &[]).rank()).as_deref(), Some("never finished"));
    assert_eq!((detail(&quick.rank()), detail(&[])), (None, None));
    assert_eq!([804, 3603].map(GAME.rules.modes[0].score_text), ["0:13.40", "1:00.05"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn illegal_commands_change_nothing(
        mode in 0..4_usize,
        codes in prop::collection::vec(prop_oneof![4 => 0..16_u32, 1 => any::<u32>()], 200),
    ) {
        let mut rig = start(GAME.modes[mode].id, &[("size", "16")]);
        for code in codes {
            let before = (rig.detail(), rig.status());
            let legal = rig.apply(code);
            prop_assert_eq!(legal, before != (rig.detail(), rig.status()));
            rig.wait(code % 4);
        }
    }

    #[test]
    fn the_bot_finishes_any_maze(seed: u32) {
        let mut rig = walk_in(&ragged(seed));
        rig.bot(100_000);
        prop_assert_eq!(point(&rig, "walker"), (15, 15));
    }

    #[test]
    fn a_resumed_run_ends_as_an_unbroken_one(seed: u32, mode in 0..3_usize, share in 0..100_u32) {
        let options = [("size", "16"), ("hex", &hex::export(&ragged(seed)))];
        let mut whole = Rig::new(&GAME, setup(&GAME, ["explore", "generated", "custom"][mode], &options, seed));
        whole.bot(100_000);
        let source = whole.run.recording();
        let mut part = Simulation::new(source.setup.clone());
        Follower::of(&source).advance(&mut part, source.ticks * share / 100).unwrap();
        let saved = Run::showing(&GAME, part, &source.log, &whole.stage).recording().to_text();
        prop_assert!(whole.run.is_over());
        whole.assert_continues(Rig::from_text(&GAME, &saved).run.simulation().clone());
    }
}

#[test]
fn the_bot_takes_some_wrong_turnings() {
    let mut rig = start("explore", &[]);
    rig.bot(100_000);
    let steps = rig.detail()["steps"].as_u64().unwrap();
    assert!((230..600).contains(&steps), "{steps} steps");
    assert_eq!(rig.outcome(), format!("Out in {steps} steps"));
}
