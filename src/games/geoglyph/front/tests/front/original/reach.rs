//! Reach as revised: seven shapes in seven colours.

use crate::player::*;
use engine_front::*;
use engine_rules::*;
use formats::follower::Follower;
use formats::recording::Recording;
use formats::simulation::Simulation;
use geoglyph_front::GAME;
use geoglyph_front::Plan;
use geoglyph_front::glyphs;
use geoglyph_rules::common::Event::Stuck;
use geoglyph_rules::common::glyph::{MIXED_KINDS, dealt};
use geoglyph_rules::original::Event::Common;
use geoglyph_rules::original::{Command, Game, Special};
use std::collections::BTreeSet;
use testing::fixtures;
use testing::rig::{self, Rig};

fn before_reach(mode: &str) -> (Rig, Swap) {
    let setup = rig::setup(&GAME, mode, &[], 3);
    let mut swaps = route(&Game::new(setup.parameters()), &|game| game.level.reach()).unwrap();
    let last = swaps.pop().unwrap();
    (rig_after(setup, &swaps), last)
}

fn in_reach(mode: &str) -> Rig {
    let (mut rig, swap) = before_reach(mode);
    click_pair(&mut rig, swap);
    rig.settle();
    rig
}

#[test]
fn both_modes_deal_seven_shapes_in_seven_colours_and_only_from_revision_2() {
    for mode in [NO_PRESSURE, TIMED] {
        let detail = in_reach(mode).detail();
        for part in ["board", "colours"] {
            let rows = detail[part].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
            let letters: BTreeSet<_> = rows.flat_map(str::chars).collect();
            assert_eq!(String::from_iter(letters), "abcdefg");
        }
        let old = in_special(mode, Special::Reach).detail();
        assert!(old["glyphs"] == 12 && old.get("colours").is_none());
    }
}

#[test]
fn all_49_differ_in_name_and_in_black_and_white() {
    let (mut names, mut inks) = (BTreeSet::new(), BTreeSet::new());
    for glyph in (0..MIXED_KINDS).map(|index| dealt(MIXED_KINDS, index)) {
        let mut screen = Screen::new(Point::new(16, 16));
        glyphs::draw(&mut screen, &Stage::default(), glyph, Point::new(8, 8), 16);
        inks.insert(Vec::from_iter(screen.span(0, 0, 256).iter().map(|&colour| colour != 0)));
        names.insert(glyphs::name(glyph));
    }
    assert_eq!((names.len(), inks.len()), (49, 49));
}

#[test]
fn the_hint_shows_where_its_glyph_goes() {
    let (mut rig, swap) = before_reach(NO_PRESSURE);
    click_pair(&mut rig, swap);
    wait_for(&mut rig, "Level");
    rig.wait(60);
    rig.assert_golden("reach-2-card");
    rig.settle();
    let (_, target) = rules_of(&rig).hint().unwrap();
    let corner = Plan::of(&rig.stage).cell(target).origin();
    let before = rig.look().get(corner);
    ask_for_hint(&mut rig);
    assert_ne!(rig.look().get(corner), before);
    both_layouts(&mut rig, "reach-2");
}

/// One swap short of a board with no move, and that swap.
fn before_sticking(mode: &str) -> (Rig, Swap) {
    let setup = rig::setup(&GAME, mode, &[], 3);
    let sticks = |game: &Game| {
        let mut swaps = moves(game).into_iter().filter(|_| game.level.reach());
        swaps.find(|&swap| after(game, swap).1.contains(&Common(Stuck)))
    };
    let swaps = route(&Game::new(setup.parameters()), &|game| sticks(game).is_some()).unwrap();
    let rig = rig_after(setup, &swaps);
    let swap = sticks(&rules_of(&rig)).unwrap();
    (rig, swap)
}

#[test]
fn nothing_covers_a_new_board_once_the_clock_runs() {
    for reduced_motion in [false, true] {
        let (mut rig, swap) = before_sticking(TIMED);
        rig.restage(|stage| (stage.reduced_motion, stage.scene) = (reduced_motion, Scene::Replay));
        rig.apply(Command::Swap(swap.0, swap.1).encode());
        rig.settle();
        let board = Plan::of(&rig.stage).board;
        assert!(rig.resumed().pixels(board) == rig.pixels(board));
    }
}

#[test]
fn a_new_board_is_seen_and_told_and_play_goes_on() {
    let (mut rig, swap) = before_sticking(NO_PRESSURE);
    click_pair(&mut rig, swap);
    for _ in 0..300 {
        rig.wait(1);
        rig.look();
    }
    assert!(said(&rig, "No move is left, so here is a new board"));
    let (made, swap) = (commands(&rig), a_move(&rig));
    click_pair(&mut rig, swap);
    assert_eq!(commands(&rig), made + 1);
}

#[test]
fn the_pinned_recordings_of_revision_2_play_through_reach() {
    for mode in [NO_PRESSURE, TIMED] {
        let rig = Rig::from_text(&GAME, &fixtures::recording(&format!("geoglyph-{mode}-2")));
        let Recording { setup, log, ticks } = rig.run.recording();
        let mut first = setup;
        first.revision = 1;
        assert!(Follower::new(log, ticks).advance(&mut Simulation::new(first), ticks).is_err());
    }
}
