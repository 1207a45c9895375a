//! Finding words by stick, keyboard, mouse and fingers.

use crate::play::*;
use InputEvent::{PointerDown, PointerMove, PointerUp};
use MouseButton::Left;

/// Presses on the first cell and moves over the rest, without letting go.
fn drag(rig: &mut Rig, cells: &[u8]) -> Pointer {
    let pointers: Vec<_> = cells.iter().map(|&cell| mouse(centre(rig, 0, cell))).collect();
    rig.send(PointerDown(pointers[0], Left));
    pointers.iter().for_each(|&pointer| rig.send(PointerMove(pointer)));
    pointers[pointers.len() - 1]
}

fn letters(rig: &Rig, cells: &[u8]) -> String {
    let grid = state(rig).grid;
    cells.iter().map(|&cell| char::from(grid.letter(cell))).collect()
}

#[test]
fn fire_marks_and_on_any_marked_letter_enters() {
    let mut rig = start("solo");
    assert_eq!(cursor(&rig, 0), Point::new(2, 2));
    mark_by_stick(&mut rig, 0, &[12, 6, 7]);
    assert_eq!(marked(&rig, 0), letters(&rig, &[12, 6, 7]));
    mark_by_stick(&mut rig, 0, &[6]);
    assert_eq!((words(&rig, 0), marked(&rig, 0)), (vec![letters(&rig, &[12, 6, 7])], "".into()));
}

#[test]
fn a_distant_letter_and_an_eleventh_buzz() {
    for cells in [&[0, 2][..], &[0, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10]] {
        let mut rig = start("solo");
        mark_by_stick(&mut rig, 0, cells);
        assert_eq!(marked(&rig, 0).len(), cells.len() - 1);
        assert!(rig.effects.sounds.last().unwrap().from_hz < 150);
    }
}

#[test]
fn a_held_stick_stops_at_the_edge_and_a_fresh_push_reaches_done() {
    let mut rig = start("solo");
    rig.hold(0, Button::Down);
    rig.wait(90);
    rig.release(0, Button::Down);
    assert_eq!(cursor(&rig, 0), Point::new(2, 4));
    rig.tap(Button::Down);
    rig.tap(Button::Fire);
    assert_eq!(stage(&rig), "review");
}

#[test]
fn two_sticks_pushed_in_the_same_ticks_play_a_whole_match() {
    use Button::*;
    let mut rig = start("versus");
    let both = |rig: &mut Rig, first, second| {
        rig.input.events.push(InputEvent::Press { seat: 0, button: first });
        press(rig, 1, second);
    };
    for round in 1..=25 {
        assert_eq!((rig.status().level, marked(&rig, 1)), (round, "".into()));
        let moves = [(Fire, Fire), (Left, Right), (Fire, Fire), (Down, Down), (Fire, Fire)];
        let more = [(Fire, Down), (Down, Fire), (Down, Fire), (Fire, Down), (Down, Fire)];
        moves.into_iter().chain(more).for_each(|(first, second)| both(&mut rig, first, second));
        rig.wait(60);
        assert_eq!(words(&rig, 0), [letters(&rig, &[12, 11, 16])]);
        assert_eq!(words(&rig, 1), [letters(&rig, &[12, 13, 18, 23])]);
        both(&mut rig, Left, Left);
        assert_eq!(stage(&rig), "review", "two pushes judged two words");
        both(&mut rig, Right, Right);
        both(&mut rig, Fire, Fire);
    }
    assert!(rig.run.is_over());
    assert_eq!(rig.outcome(), "Player 1 wins");
}

#[test]
fn every_word_on_the_grid_can_be_typed() {
    let mut rig = start("solo");
    let grid = state(&rig).grid;
    let all: Vec<_> = solve(FILE, &grid).iter().take(300).map(|it| grid.spell(&it.path)).collect();
    for word in &all {
        type_text(&mut rig, word);
        rig.tap(Button::Fire);
    }
    assert_eq!(words(&rig, 0), all);
}

#[test]
fn typing_off_the_board_enters_nothing_until_it_is_corrected() {
    let mut rig = start("solo");
    let word = spell(&rig, &common(&rig, 4)[0]);
    type_text(&mut rig, &format!("{word}QQ"));
    rig.tap(Button::Fire);
    assert!(words(&rig, 0).is_empty() && marked(&rig, 0).is_empty());
    type_text(&mut rig, &format!("\x08{word}7QQ\x08\x08\x08"));
    assert_eq!(marked(&rig, 0), word[..3]);
    type_text(&mut rig, &word[3..]);
    rig.tap(Button::Up);
    rig.tap(Button::Fire);
    assert_eq!(words(&rig, 0), [word]);
}

#[test]
fn typing_and_real_time_hold_only_while_they_should() {
    for mode in MODES {
        let mut rig = start_with(mode, &[], SEED, ready());
        assert_eq!((rig.run.takes_typing(), rig.run.is_real_time()), (mode != "versus", true));
        finish_round(&mut rig);
        assert!(!rig.run.takes_typing() && !rig.run.is_real_time());
        assert!(!start(mode).run.is_real_time());
    }
}

#[test]
fn a_drag_takes_diagonals_skips_nothing_and_can_back_up() {
    let mut rig = start("solo");
    let end = drag(&mut rig, &[0, 12, 14, 9, 14]);
    assert!(words(&rig, 0).is_empty());
    rig.send(PointerUp(end, Left));
    assert_eq!(words(&rig, 0), [letters(&rig, &[0, 6, 12, 13, 14])]);
}

#[test]
fn a_drag_elsewhere_starts_afresh_and_a_cancelled_one_is_void() {
    let mut rig = start("solo");
    rig.click(centre(&rig, 0, 24), Left);
    let end = drag(&mut rig, &[0, 1, 2]);
    assert_eq!(marked(&rig, 0), letters(&rig, &[0, 1, 2]));
    rig.send(InputEvent::Cancel);
    rig.send(PointerUp(end, Left));
    assert!(words(&rig, 0).is_empty() && marked(&rig, 0).is_empty());
}

#[test]
fn two_fingers_drag_at_once() {
    for layout in [Layout::Full, Layout::Upright] {
        let mut rig = start("versus");
        rig.restage(|stage| stage.layout = layout);
        let paths = [[0, 6, 7], [24, 23, 17]];
        for step in 0..3 {
            for (player, path) in paths.iter().enumerate() {
                let it = finger(5 + player as i32, centre(&rig, player, path[step]));
                rig.input
                    .events
                    .push([PointerDown(it, Left), PointerMove(it), PointerUp(it, Left)][step]);
            }
            rig.wait(1);
        }
        for (player, path) in paths.iter().enumerate() {
            assert_eq!(words(&rig, player), [letters(&rig, path)]);
        }
    }
}

#[test]
fn clicks_alone_play_every_mode_to_its_end() {
    for (mode, layout) in
        MODES.into_iter().flat_map(|it| [(it, Layout::Full), (it, Layout::Upright)])
    {
        let mut rig = start(mode);
        rig.restage(|stage| stage.layout = layout);
        for path in common(&rig, 6).iter().take(9) {
            for &cell in path.cells().iter().chain(&path.cells()[..1]) {
                rig.click(centre(&rig, 0, cell), Left);
            }
        }
        Key::DONE[..rig.run.setup().players()].iter().for_each(|&key| click_key(&mut rig, key));
        wait_for(&mut rig, "review");
        rig.wait(60);
        for key in [Key::Hold, Key::Reject, Key::Accept, Key::TakeRest, Key::More, Key::Next] {
            click_key(&mut rig, key);
        }
        assert_eq!((rig.run.is_over(), rig.status().score), (true, 48), "{mode}");
    }
}

#[test]
fn upright_keys_and_squares_are_a_seventh_of_the_width() {
    for mode in MODES {
        let mut rig = start(mode);
        rig.restage(|stage| stage.layout = Layout::Upright);
        while !rig.run.is_over() {
            let plan = Plan::of(&state(&rig), &rig.stage);
            for board in plan.boards.iter().flatten() {
                assert!(board.pitch() * 7 >= GAME.sizes[1].x);
                for key in plan.keys.iter().map(|&key| plan.key(key)) {
                    assert!(
                        key.width.min(key.height) * 7 >= GAME.sizes[1].x
                            && !key.overlaps(board.rect)
                    );
                }
            }
            rig.bot(200);
        }
    }
}

#[test]
fn nothing_covers_either_players_board() {
    for layout in [Layout::Full, Layout::Upright] {
        let rig = start("versus");
        let plan = Plan::of(&state(&rig), &Stage { layout, ..rig.stage });
        let boards = plan.boards.map(Option::unwrap);
        let pairs = [plan.scores, *plan.notes, Key::DONE.map(|key| plan.key(key))];
        let others = [boards[0].word, boards[1].word, plan.clock, plan.facts];
        for rect in pairs.into_iter().flatten().chain(others).filter(|rect| !rect.is_empty()) {
            assert!(boards.iter().all(|board| !rect.overlaps(board.rect)), "{rect:?}");
        }
    }
}

#[test]
fn console_keys_answer_clicks_and_function_keys() {
    let requests = [Request::NextMode, Request::NextOption("target"), Request::Start];
    for layout in [Layout::Full, Layout::Upright] {
        let stage = Stage { layout, ..Stage::default() };
        let ask = |event| (GAME.title.control)(event, &stage);
        for (index, code) in ["F2", "F3", "F4"].into_iter().enumerate() {
            let key = GAME.keys.iter().find(|key| key.0 == code).unwrap();
            let Control::Action(id) = key.1 else { panic!("{code} is no action") };
            let rect = scramble_front::console_key(index, layout);
            assert!(rect.bottom() * 3 <= GAME.sizes[layout as usize].y * 2);
            assert_eq!(ask(InputEvent::Action(id)).as_ref(), Some(&requests[index]));
            assert_eq!(
                ask(PointerDown(mouse(rect.centre()), Left)).as_ref(),
                Some(&requests[index])
            );
        }
        assert_eq!(ask(PointerDown(mouse(Point::new(1, 1)), Left)), None);
    }
}

#[test]
fn in_public_nonsense_cannot_be_accepted_but_a_word_can() {
    for mode in MODES {
        for (is_public, points) in [(false, 5), (true, 1)] {
            let mut rig = start(mode);
            rig.stage.is_public = is_public;
            let word = common(&rig, 3)[0];
            enter_by_stick(&mut rig, 0, &NONSENSE);
            enter_by_stick(&mut rig, 0, word.cells());
            finish_round(&mut rig);
            for _ in 0..2 {
                press(&mut rig, 0, Button::Left);
                rig.wait(50);
            }
            assert_eq!(state(&rig).players[0].score, points, "{mode}");
        }
    }
}
