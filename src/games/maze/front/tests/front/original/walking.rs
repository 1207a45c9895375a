//! Walking by keys, stick, mouse, finger and ear.

use crate::*;
use maze_front::{Chart, Plan};
use testing::rig::{finger, mouse};

/// A place on the screen, in pixels from the middle of the walker.
fn beside_walker(rig: &Rig, x: i32, y: i32) -> Point {
    let [window, walker] =
        ["window", "walker"].map(|it| point(rig, it)).map(|(x, y)| Point::new(x, y));
    let chart = Chart::across(Plan::of(rig.stage.layout).window, 8, window);
    chart.square(walker).centre() + Point::new(x, y)
}

#[test]
fn a_tap_moves_one_cell_at_once_even_if_it_lasts_an_eighth_of_a_second() {
    let mut rig = start("explore", &[]);
    let before = rig.look().clone();
    rig.hold(0, Button::Down);
    rig.wait(1);
    assert_eq!(point(&rig, "walker"), (0, 1));
    assert!(*rig.look() != before);
    rig.wait(7);
    rig.release(0, Button::Down);
    rig.wait(60);
    assert_eq!(point(&rig, "walker"), (0, 1));
}

#[test]
fn holding_repeats_every_four_ticks_and_quick_taps_wait_their_turn() {
    let mut rig = start("explore", &[]);
    rig.hold(0, Button::Right);
    rig.wait(10 + 4 * 5);
    assert_eq!(point(&rig, "walker"), (7, 0));
    rig.release(0, Button::Right);
    (0..5).for_each(|_| rig.tap(Button::Left));
    rig.wait(30);
    assert_eq!(point(&rig, "walker"), (2, 0));
}

#[test]
fn a_held_run_scrolls_evenly_by_six_pixels_a_tick() {
    let mut maze = Maze::blank(32);
    maze.set_wall(Point::new(11, 2), Side::Right, true);
    let mut rig = walk_in(&maze);
    let window = Plan::of(Layout::Full).window;
    rig.hold(0, Button::Right);
    rig.wait(40);
    let mut places = Vec::new();
    for _ in 0..12 {
        rig.wait(1);
        let row = rig.look().span(window.x, window.y + 60, window.width);
        places.push(row.iter().position(|&colour| colour == 0).unwrap());
    }
    assert!(places.windows(2).all(|pair| pair[0] == pair[1] + 6), "{places:?}");
}

#[test]
fn two_directions_slide_round_corners_and_opposites_cancel() {
    let mut rig = start("explore", &[]);
    rig.tap(Button::Right);
    rig.hold(0, Button::Right);
    rig.hold(0, Button::Down);
    rig.wait(200);
    // Down the first opening at column 2, right along row 2, and no further.
    assert_eq!(point(&rig, "walker"), (2, 2));

    let mut rig = walk_in(&Maze::blank(16));
    rig.input.held[0] = Button::Left.bit() | Button::Right.bit();
    rig.wait(30);
    assert_eq!(point(&rig, "walker"), (0, 0));
}

#[test]
fn fire_runs_round_bends_to_the_next_junction_and_back_out_of_a_dead_end() {
    let mut rig = start("explore", &[]);
    let mut run = |buttons: &[Button]| {
        buttons.iter().for_each(|&button| rig.tap(button));
        rig.wait(300);
        point(&rig, "walker")
    };
    assert_eq!(run(&[Button::Fire]), (2, 0));
    assert_eq!(run(&[Button::Fire]), (4, 0));
    assert_eq!(run(&[Button::Down]), (4, 1));
    assert_eq!(run(&[Button::Down, Button::Fire]), (7, 4));
    assert_eq!(run(&[Button::Fire]), (4, 1));
}

#[test]
fn a_direction_or_a_pause_stops_a_run() {
    let up = InputEvent::Press { seat: 0, button: Button::Up };
    for stop in [up, InputEvent::Cancel] {
        let mut rig = start("explore", &[]);
        rig.tap(Button::Fire);
        rig.send(stop);
        rig.wait(100);
        assert_eq!(point(&rig, "walker"), (1, 0));
    }
}

#[test]
fn a_mouse_or_a_finger_alone_gets_from_s_to_f() {
    for (layout, touch) in [(Layout::Full, false), (Layout::Upright, true)] {
        let mut rig = start_in(layout, "explore", &[]);
        for _ in 0..202 {
            let step = best_way(&rig, &Maze::repaired()).step();
            let pointer =
                Pointer { id: 1, touch, at: beside_walker(&rig, 24 * step.x, 24 * step.y) };
            rig.send(InputEvent::PointerDown(pointer, MouseButton::Left));
            rig.send(InputEvent::PointerUp(pointer, MouseButton::Left));
            rig.wait(3);
        }
        assert!(rig.status().over);
    }
}

#[test]
fn a_held_pointer_is_followed_until_it_is_reached_or_cancelled() {
    let mut rig = walk_in(&Maze::blank(16));
    rig.send(InputEvent::PointerDown(mouse(beside_walker(&rig, 48, 0)), MouseButton::Left));
    rig.wait(100);
    assert_eq!(point(&rig, "walker"), (2, 0));
    rig.send(InputEvent::PointerMove(mouse(beside_walker(&rig, 0, 150))));
    rig.wait(4 * 3);
    rig.send(InputEvent::Cancel);
    rig.wait(100);
    assert_eq!(point(&rig, "walker"), (2, 4));
}

#[test]
fn a_swipe_goes_its_own_way_wherever_it_starts_and_turns_at_the_next_opening() {
    let mut rig = start_in(Layout::Upright, "explore", &[]);
    // To the right of the walker, where a press would go right.
    let from = Point::new(100, 92);
    rig.send(InputEvent::PointerDown(finger(3, from), MouseButton::Left));
    rig.send(InputEvent::PointerMove(finger(3, from + Point::new(0, 15))));
    assert_eq!(point(&rig, "walker"), (0, 1));
    rig.send(InputEvent::PointerMove(finger(3, from + Point::new(15, 15))));
    rig.wait(200);
    assert_eq!(point(&rig, "walker"), (2, 2));
}

#[test]
fn a_flick_or_a_right_click_runs() {
    let mut rig = start_in(Layout::Upright, "explore", &[]);
    let (from, to) = (Point::new(100, 200), Point::new(130, 200));
    rig.send(InputEvent::PointerDown(finger(3, from), MouseButton::Left));
    rig.send(InputEvent::PointerMove(finger(3, to)));
    rig.send(InputEvent::PointerUp(finger(3, to), MouseButton::Left));
    rig.wait(100);
    assert_eq!(point(&rig, "walker"), (2, 0));
    rig.click(from, MouseButton::Right);
    rig.wait(100);
    assert_eq!(point(&rig, "walker"), (4, 0));
}

#[test]
fn a_held_run_is_announced_once_when_it_stops() {
    let mut rig = start("explore", &[]);
    let opening = "Exits: right 2, down 2. Column 1, row 1. F is at column 32, row 32";
    assert_eq!(rig.run.describe(), opening);
    rig.hold(0, Button::Right);
    rig.wait(200);
    rig.release(0, Button::Right);
    rig.tap(Button::Up);
    assert_eq!(rig.effects.speech, ["Dead end: left 4. Column 20, row 1", "Wall"]);
}

/// Explores depth first, knowing only what is said.
#[test]
fn the_maze_can_be_finished_by_ear() {
    let mut rig = start("explore", &[]);
    let mut heard = rig.run.describe();
    let (mut tried, mut way_back) = (Vec::new(), Vec::new());
    while heard != "You have reached F" {
        let sentences: Vec<_> = heard.split(". ").map(String::from).collect();
        let exits = sentences[0].split_once(": ").unwrap().1.split(", ").map(|exit| {
            let words: Vec<_> = exit.split(' ').collect();
            let side = ["right", "left", "up", "down"].iter().position(|&it| it == words[0]);
            (Side::ALL[side.unwrap()], words[1].parse::<u32>().unwrap())
        });
        let untried = |exit: &(Side, u32)| {
            !tried.contains(&(sentences[1].clone(), exit.0)) && way_back.last() != Some(exit)
        };
        let (side, length) = match exits.into_iter().find(untried) {
            Some((side, length)) => {
                tried.push((sentences[1].clone(), side));
                way_back.push((side.opposite(), length));
                (side, length)
            }
            None => way_back.pop().unwrap(),
        };
        (0..length).for_each(|_| rig.tap(button(side)));
        rig.wait(4 * length + 15);
        assert_eq!(rig.effects.speech.len(), 1, "{:?}", rig.effects.speech);
        heard = rig.effects.speech.remove(0);
    }
    assert!(rig.status().over);
}

#[test]
fn a_run_into_f_ends_the_game_and_then_rests() {
    let (mut rig, maze) = (start("explore", &[]), Maze::repaired());
    while !rig.status().over {
        rig.tap(button(best_way(&rig, &maze)));
        rig.tap(Button::Fire);
        rig.wait(300);
    }
    rig.settle();
    assert_eq!(rig.outcome(), "Out by the shortest way");
    assert_eq!(rig.run.rest(&rig.stage), Rest::UntilInput);
}

#[test]
fn edit_goes_back_from_a_trial_and_otherwise_keeps_the_maze_and_opens_an_editor() {
    let edit = |rig: &Rig| rig.run.actions().into_iter().find(|it| it.name == "Edit");
    assert_eq!(edit(&start("explore", &[])), None);
    let [trial, shared] = [true, false].map(|is_trial| {
        let mut rig = walk_in(&Maze::blank(16));
        rig.restage(|stage| stage.is_trial = is_trial);
        rig.send(InputEvent::Action(edit(&rig).unwrap().id));
        rig.effects.requests
    });
    assert_eq!(trial, [Request::Leave]);
    let (digits, editor) = (hex::to_digits(&Maze::blank(16)), Request::StartWith("hex", "".into()));
    assert_eq!(
        shared,
        [Request::NewDocument(digits.clone()), Request::KeepDocument(digits), editor]
    );
}
