//! What holds for every frame: marked changes, honest rest and the Spectrum's colour rule.

use crate::*;
use maze_front::BREADCRUMBS;
use maze_front::Plan;

/// Each character has one ink and one paper, both bright or neither. Black is either.
fn assert_attributes(screen: &Screen, layout: Layout) {
    let paper = Plan::of(layout).paper;
    for (row, column) in
        (0..paper.height / 8).flat_map(|y| (0..paper.width / 8).map(move |x| (y, x)))
    {
        let spans = (0..8).map(|y| screen.span(paper.x + 8 * column, paper.y + 8 * row + y, 8));
        let used = spans.flatten().fold(0_u16, |used, colour| used | 1 << colour);
        let mixed = used & 0x00fe != 0 && used & 0xfe00 != 0;
        assert!(used.count_ones() <= 2 && !mixed, "colours {used:b} at column {column}, row {row}");
    }
}

#[test]
fn a_bot_game_marks_its_changes_and_keeps_to_one_ink_and_paper() {
    for layout in LAYOUTS {
        for scene in [Scene::Title, Scene::Playing] {
            let mut rig = start_in(layout, "generated", &[("size", "16")]);
            rig.restage(|stage| stage.scene = scene);
            while !rig.status().over {
                assert_attributes(rig.look(), layout);
                rig.bot(1);
            }
            while rig.run.is_busy() {
                rig.bot(1);
                rig.look();
            }
            let ended = rig.look().clone();
            assert!(*rig.resumed().look() == ended);
        }
        assert_attributes(start_in(layout, "window", &[]).look(), layout);
        assert_attributes(editor_with(&Maze::printed(), layout).look(), layout);
    }
}

fn random_event(rng: &mut Rng, size: Point) -> InputEvent {
    let at = match rng.below(20) {
        0 => Point::new(i32::MAX, i32::MIN),
        _ => Point::new(rng.between(-9, size.x + 9), rng.between(-9, size.y + 9)),
    };
    let pointer = Pointer { id: rng.between(1, 2), touch: rng.below(2) == 0, at };
    let button = if rng.below(6) == 0 { MouseButton::Right } else { MouseButton::Left };
    match rng.below(20) {
        0..6 => InputEvent::Press { seat: 0, button: Button::ALL[rng.index(5)] },
        6..8 => InputEvent::PointerDown(pointer, button),
        8..12 => InputEvent::PointerMove(pointer),
        12..15 => InputEvent::PointerUp(pointer, button),
        15 => InputEvent::Action(rng.below(24) as u8),
        16 => InputEvent::Wheel([-1, 1, i32::MAX][rng.index(3)]),
        17 => [InputEvent::Cancel, InputEvent::Document][rng.index(2)],
        _ => InputEvent::Typed(b"0369CFLUZX-\x08"[rng.index(12)]),
    }
}

#[test]
fn random_input_marks_its_changes_and_rest_is_honest() {
    for (seed, mode) in (0..).zip(GAME.modes) {
        for layout in LAYOUTS {
            let (mut rig, rng) =
                (start_in(layout, mode.id, &[]), &mut Rng::new(seed, layout as u32));
            let mut rests = 0;
            for _ in 0..120 {
                for _ in 0..8 {
                    let event = random_event(rng, GAME.sizes[layout as usize]);
                    rig.input.held[0] = (rng.below(32) & rng.below(32)) as u8;
                    rig.send(event);
                    rig.look();
                }
                rig.input.held[0] = 0;
                if rng.below(3) == 0 {
                    rig.send(InputEvent::Cancel);
                    rig.wait(rng.below(16));
                    rig.look();
                }
                let quiet = match rig.run.rest(&rig.stage) {
                    Rest::Ticks(ticks) => ticks - 1,
                    Rest::UntilInput => 100,
                };
                rig.effects = Effects::default();
                rig.wait(quiet);
                let Effects { sounds, speech, damage, .. } = &rig.effects;
                assert!(sounds.is_empty() && speech.is_empty() && damage.is_empty(), "{}", mode.id);
                rests += u32::from(quiet > 0);
            }
            assert!(rests > 3, "{} hardly ever rests", mode.id);
        }
    }
}

#[test]
fn standing_still_wakes_once_a_second_for_the_clock_alone() {
    let mut rig = start("explore", &[]);
    assert_eq!(rig.run.rest(&rig.stage), Rest::UntilInput);
    rig.tap(Button::Down);
    rig.wait(59);
    rig.look();
    assert_eq!(rig.run.rest(&rig.stage), Rest::Ticks(60));
    rig.wait(60);
    let marked = rig.effects.damage.pop().unwrap();
    assert_eq!((marked.width, marked.height, rig.effects.damage.pop()), (64, 16, None));
}

#[test]
fn a_pause_hides_the_maze_and_the_trail() {
    let plan = Plan::of(Layout::Full);
    let [first, second] = [0, 500].map(|ticks| {
        let mut rig = start("explore", &[]);
        rig.bot(ticks);
        rig.restage(|stage| stage.scene = Scene::Paused);
        [plan.window, plan.locator].map(|area| rig.pixels(area))
    });
    assert!(first == second);
}

#[test]
fn without_breadcrumbs_no_trail_shows() {
    let plan = Plan::of(Layout::Full);
    for breadcrumbs in [0, 1] {
        let mut rig = start("explore", &[]);
        rig.restage(|stage| stage.preferences.set(&BREADCRUMBS, breadcrumbs));
        let before = [plan.window, plan.locator].map(|area| rig.pixels(area));
        for button in [Button::Down, Button::Down, Button::Up, Button::Up] {
            rig.tap(button);
            rig.wait(20);
        }
        for (area, before) in [plan.window, plan.locator].into_iter().zip(before) {
            assert_eq!(rig.pixels(area) == before, breadcrumbs == 0);
        }
    }
}

#[test]
fn under_reduced_motion_the_solution_appears_whole() {
    let mut rig = start("explore", &[]);
    rig.restage(|stage| stage.reduced_motion = true);
    while !rig.status().over {
        rig.bot(1);
    }
    rig.wait(30);
    let first = rig.look().clone();
    assert!(rig.run.is_busy());
    rig.settle();
    assert!(*rig.look() == first);
}

#[test]
fn a_walk_repaints_little_besides_a_window_that_scrolls() {
    let (mut rig, window) = (start("explore", &[]), Plan::of(Layout::Full).window);
    rig.bot(60);
    rig.look();
    let (mut scrolls, mut pixels) = (0, 0);
    for _ in 0..1_200 {
        rig.bot(1);
        let marked = rig.marked_pixels();
        scrolls += marked / (window.width * window.height);
        pixels += marked % (window.width * window.height);
    }
    assert!(scrolls > 100 && pixels < 550 * 1_200, "{scrolls} scrolls, {pixels} pixels");
}
