//! Every device, the Done key, and the missed words.

use super::*;

fn middle(rig: &Rig, cell: u8) -> Point {
    Plan::of(&rig.stage).board.square(place_of(cell)).centre()
}

#[test]
fn a_stick_clicks_and_a_drag_each_score() {
    let (mut rig, game) = sprint("2");
    let paths: Vec<_> = game.unfound.iter().filter(|path| path.len() == 4).collect();
    enter_by_stick(&mut rig, 0, paths[0].cells());
    for &cell in paths[1].cells().iter().chain(&paths[1].cells()[..1]) {
        rig.click(middle(&rig, cell), MouseButton::Left);
    }
    let touches: Vec<_> = paths[2].cells().iter().map(|&it| finger(3, middle(&rig, it))).collect();
    rig.send(InputEvent::PointerDown(touches[0], MouseButton::Left));
    touches.iter().for_each(|&touch| rig.send(InputEvent::PointerMove(touch)));
    rig.send(InputEvent::PointerUp(touches[3], MouseButton::Left));
    assert_eq!((words(&rig, 0).len(), rig.status().score), (3, 6));
}

#[test]
fn a_diagonal_drag_a_quarter_of_a_tile_off_its_line_catches_no_neighbour() {
    for aside in [Point::new(6, -6), Point::new(-6, 6)] {
        let (mut rig, game) = sprint("2");
        rig.restage(|stage| stage.layout = Layout::Upright);
        let start = middle(&rig, 0) + aside;
        rig.send(InputEvent::PointerDown(finger(1, start), MouseButton::Left));
        for step in 1..=96 {
            rig.send(InputEvent::PointerMove(finger(1, start + Point::new(step, step))));
        }
        let diagonal = [0, 6, 12, 18].map(|cell| game.round.grid.letter(cell));
        assert_eq!(marked(&rig, 0).as_bytes(), diagonal);
    }
}

#[test]
fn done_takes_two_presses_but_not_a_double_tap() {
    let (mut rig, game) = sprint("0");
    let key = Plan::of(&rig.stage).key.centre();
    (0..2).for_each(|_| rig.click(key, MouseButton::Left));
    type_word(&mut rig, &of_length(&game, 3)[0]);
    rig.wait(30);
    rig.click(key, MouseButton::Left);
    rig.wait(30);
    assert!(!rig.status().over, "playing on takes the first press back");
    rig.click(key, MouseButton::Left);
    assert!(rig.status().over);
}

#[test]
fn clues_come_with_the_third_word() {
    let (mut rig, game) = sprint("0");
    for (index, word) in of_length(&game, 4)[..3].iter().enumerate() {
        type_word(&mut rig, word);
        walk(&mut rig, 0, Point::new(1, 0));
        heard(&mut rig);
        rig.tap(Button::Left);
        let found = words(&rig, 0);
        let left = game.unfound.iter().filter(|it| !found.contains(&game.round.grid.spell(it)));
        let count = left.filter(|path| path.cells()[0] == 0).count();
        assert_eq!(heard(&mut rig).contains(&format!("Starts {count} word")), index == 2);
    }
}

#[test]
fn the_end_outlasts_a_word_being_typed_then_shows_the_longest_missed() {
    let (mut rig, game) = sprint("1");
    let longest = &of_length(&game, game.longest)[0];
    rig.wait(3570);
    assert!(heard(&mut rig).contains(&format!("You missed {longest},")));
    assert!(rig.run.takes_typing());
    type_word(&mut rig, "PAT");
    rig.wait(140);
    rig.tap(Button::Down);
    rig.tap(Button::Up);
    assert!(heard(&mut rig).contains(&format!("{longest}, from row")));
    rig.wait(600);
    assert!(rig.run.is_busy());
    rig.tap(Button::Fire);
    assert!(!rig.run.is_busy());
}

#[test]
fn typing_on_after_the_bell_skips_no_missed_word() {
    let (mut rig, mut untouched) = (sprint("1").0, sprint("1").0);
    rig.wait(3560);
    for _ in 0..4 {
        type_text(&mut rig, "PAT");
        rig.wait(150);
        rig.tap(Button::Fire);
        rig.tap(Button::Fire);
    }
    untouched.wait(3560 + 4 * 153);
    assert!(rig.run.is_busy() && rig.look() == untouched.look());
    rig.wait(30);
    rig.tap(Button::Fire);
    assert!(!rig.run.is_busy(), "Enter finishes once the typing has stopped");
}

#[test]
fn while_the_stage_keeps_secrets_no_missed_word_is_shown_or_spoken() {
    for keeps_secrets in [false, true] {
        let (mut rig, game) = sprint("0");
        rig.restage(|stage| stage.keeps_secrets = keeps_secrets);
        press_done_twice(&mut rig);
        let pink = |screen: &Screen| (0..192).any(|y| screen.span(0, y, 320).contains(&4));
        let mut was_shown = false;
        for _ in 0..20 {
            rig.wait(20);
            rig.tap(Button::Down);
            act(&mut rig, Key::Read);
            was_shown |= pink(rig.look());
        }
        let was_spoken = heard(&mut rig).contains(&of_length(&game, game.longest)[0]);
        let is_shown_afresh = pink(rig.resumed().look());
        assert_eq!([was_shown, was_spoken, is_shown_afresh], [!keeps_secrets; 3]);
    }
}
