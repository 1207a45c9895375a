//! Walking to a cell by picking it.

use super::*;
use testing::rig::finger;

fn tap(rig: &mut Rig, cell: Point) {
    let finger = finger(1, on_screen(rig, cell));
    rig.send(InputEvent::PointerDown(finger, MouseButton::Left));
    rig.send(InputEvent::PointerUp(finger, MouseButton::Left));
}

fn has_said(rig: &Rig, start: &str) -> bool {
    rig.effects.speech.iter().any(|it| it.starts_with(start))
}

/// The cells of the window that are too far for a plain step.
fn far_cells(game: &Game) -> impl Iterator<Item = Point> {
    game.floor.maze.cells().filter(|&cell| game.is_lit(cell) && cell.distance(game.walker) > 1)
}

/// A game at its start, with a cell that is six steps away by a corridor with no creature.
fn with_a_plain_way() -> (Rig, Point) {
    let (rig, game) = played_until(1984, |_| true);
    let from_start = distances(&game.floor.maze, game.walker);
    let goal = far_cells(&game).find(|&cell| {
        let way = maze_rules::way_down(&game.floor.maze, &from_start, cell);
        way.len() == 7 && !way.iter().any(|&cell| game.floor.is_on_a_beat(cell))
    });
    (rig, goal.unwrap())
}

#[test]
fn a_tap_or_a_click_walks_round_the_bends_to_a_cell_and_then_rests() {
    for pick in [tap, |rig: &mut Rig, cell| rig.click(on_screen(rig, cell), MouseButton::Left)] {
        let (mut rig, goal) = with_a_plain_way();
        pick(&mut rig, goal);
        for _ in 0..200 {
            rig.wait(1);
            rig.look();
        }
        let game = quest_of(&rig);
        assert_eq!((game.walker, game.lamp), (goal, FULL_LAMP - 6));
        assert_eq!(rig.run.rest(&rig.stage), Rest::UntilInput);
        assert_eq!(quest_of(&rig.resumed()), game);
    }
}

#[test]
fn a_touch_or_a_pause_stops_the_walk() {
    let touch = InputEvent::PointerDown(finger(2, Point::new(180, 180)), MouseButton::Left);
    for stop in [touch, InputEvent::Cancel] {
        let (mut rig, goal) = with_a_plain_way();
        tap(&mut rig, goal);
        rig.send(stop);
        rig.wait(100);
        assert_eq!(quest_of(&rig).steps, 1);
    }
}

#[test]
fn a_finger_that_rests_before_it_swipes_picks_nothing() {
    let (mut rig, goal) = with_a_plain_way();
    rig.send(InputEvent::PointerDown(finger(1, on_screen(&rig, goal)), MouseButton::Left));
    rig.wait(60);
    assert_eq!(quest_of(&rig).steps, 0);
}

#[test]
fn a_walk_treads_only_cells_already_seen_meets_nothing_and_asks_before_a_detour() {
    let [mut arrivals, mut stops, mut detours, mut doors, mut unknown] = [0; 5];
    for (seed, turns) in [(1, 0), (1, 20), (2, 10), (3, 30), (4, 15), (5, 5)] {
        let (start, before) = played_until(seed, |it| it.turn == turns);
        for goal in far_cells(&before).filter(|&cell| cell != before.floor.maze.finish()) {
            let mut rig = start.resumed();
            tap(&mut rig, goal);
            if has_said(&rig, "That is") {
                rig.wait(30);
                assert_eq!(quest_of(&rig), before);
                detours += 1;
                tap(&mut rig, goal);
            }
            while rig.run.rest(&rig.stage) == Rest::Ticks(1) {
                assert!(before.has_seen(quest_of(&rig).walker));
                rig.wait(1);
            }
            let after = quest_of(&rig);
            assert_eq!(after.floor.creatures, before.floor.creatures);
            if has_said(&rig, "You need") {
                assert_eq!(after, before);
                doors += 1;
            } else if has_said(&rig, "You go as far") {
                assert!(after.steps > before.steps);
                unknown += 1;
            } else if after.walker == goal {
                arrivals += 1;
            } else {
                assert!(after.creatures_in_sight().next().is_some() || after.reach().is_some());
                stops += 1;
            }
        }
    }
    let counts = [arrivals, stops, detours, doors, unknown];
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}
