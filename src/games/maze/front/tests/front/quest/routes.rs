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
fn a_press_or_a_pause_stops_the_walk_and_does_nothing_else() {
    let stops: [fn(&mut Rig, Point); 7] = [
        tap,
        |rig, _| tap(rig, quest_of(rig).walker),
        |rig, goal| rig.click(on_screen(rig, goal), MouseButton::Left),
        |rig, goal| rig.click(on_screen(rig, goal), MouseButton::Right),
        |rig, _| rig.tap(Button::Fire),
        |rig, _| rig.hold(0, button(quest_of(rig).facing.opposite())),
        |rig, _| rig.send(InputEvent::Cancel),
    ];
    for (index, stop) in stops.into_iter().enumerate() {
        let (mut rig, goal) = with_a_plain_way();
        tap(&mut rig, goal);
        stop(&mut rig, goal);
        rig.wait(100);
        assert_eq!(quest_of(&rig).turn, 1, "{index}");
        tap(&mut rig, goal);
        rig.wait(100);
        assert_eq!(quest_of(&rig).walker, goal, "{index}");
    }
}

/// A game two plain steps short of a flask, with the flask and a cell that has been seen beyond it.
fn before_a_flask() -> (Rig, Point, Point) {
    let ahead = |game: &Game| {
        let from_here = distances(&game.floor.maze, game.walker);
        let is_plain = |&cell: &Point| {
            game.has_seen(cell) && !game.floor.is_on_a_beat(cell) && game.lock(cell).is_none()
        };
        let mut ways =
            far_cells(game).map(|it| maze_rules::way_down(&game.floor.maze, &from_here, it));
        ways.find(|way| {
            way.len() == 4
                && game.floor.thing(way[1]) == Some(Thing::Oil)
                && way.iter().all(is_plain)
        })
    };
    let found = (0..20).find_map(|seed| {
        let is_done = |game: &Game| ahead(game).is_some() || game.level > 1 || game.is_dark();
        let (rig, game) = played_until(seed, is_done);
        ahead(&game).map(|way| (rig, way[1], way[0]))
    });
    found.unwrap()
}

#[test]
fn a_walk_takes_a_flask_only_as_its_first_step_or_its_goal() {
    let (start, flask, beyond) = before_a_flask();
    let walk = |rig: &mut Rig, goal| {
        tap(rig, goal);
        rig.wait(100);
        let game = quest_of(rig);
        (game.walker, game.floor.thing(flask))
    };
    assert_eq!(walk(&mut start.resumed(), flask), (flask, None));

    let mut rig = start.resumed();
    let (stop, left) = walk(&mut rig, beyond);
    assert_eq!((stop.distance(flask), left), (1, Some(Thing::Oil)));
    assert!(has_said(&rig, "You stop short of a flask"));
    assert_eq!(walk(&mut rig, beyond), (beyond, None));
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
                let was_told = has_said(&rig, "A creature is") || has_said(&rig, "You stop short");
                assert!(was_told || after.reach().is_some());
                stops += 1;
            }
        }
    }
    let counts = [arrivals, stops, detours, doors, unknown];
    assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
}
