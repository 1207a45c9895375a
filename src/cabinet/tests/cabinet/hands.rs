//! Presses that began on the screen before, and a mouse that strays.

use crate::pads::stick;
use crate::prelude::*;
use testing::rig::mouse;

fn with_stick(mut tab: Tab) -> Tab {
    tab.join(stick(0, &[0, 0]));
    tab
}

fn hold_on(tab: &mut Tab, frames: u32) {
    (0..frames).for_each(|_| tab.frame(1));
}

#[test]
fn fire_held_from_the_card_neither_serves_nor_pauses() {
    let mut tab = with_stick(Profile::new().open("game=batball&mode=classic"));
    tab.choose("Play");
    assert_eq!(tab.cursor(), "Start");
    tab.pads[0].buttons = 1;
    hold_on(&mut tab, 120);
    assert_eq!((tab.phase(), tab.detail("waiting")), ("playing".into(), true.into()));
    tab.tap_button(0, 0);
    tab.wait(5);
    assert_eq!(tab.detail("waiting"), false);
}

#[test]
fn a_key_held_from_the_game_leaves_the_menus_cursor_alone_until_it_is_pressed_again() {
    let mut tab = Profile::new().start("game=batball");
    tab.key_down("ArrowRight", false);
    tab.press("F1");
    let first = tab.cursor();
    assert!(tab.key_down("ArrowRight", true));
    assert_eq!(tab.cursor(), first);
    tab.key_up("ArrowRight");
    tab.press("ArrowRight");
    assert_ne!(tab.cursor(), first);
}

#[test]
fn a_stick_held_from_the_game_leaves_the_menus_cursor_alone() {
    let mut tab = with_stick(Profile::new().start("game=batball"));
    tab.pads[0].axes[0] = 1000;
    tab.frame(1);
    tab.set_paused(true);
    let first = tab.cursor();
    for _ in 0..60 {
        tab.frame(1);
        assert_eq!(tab.cursor(), first);
    }
}

#[test]
fn a_stick_goes_on_down_a_menu_after_brushing_a_diagonal() {
    let mut tab = with_stick(Profile::new().open("game=columns"));
    tab.follow(&["More", "Controls", "Change keys"]);
    tab.pads[0].axes[1] = 1000;
    tab.frame(1);
    tab.tap_axis(0, 0, 1000);
    let brushed = tab.cursor();
    hold_on(&mut tab, 35);
    assert_ne!(tab.cursor(), brushed);
}

#[test]
fn a_key_pressed_in_the_countdown_steers_once_the_game_moves() {
    let mut tab = Profile::new().start("game=columns");
    tab.press("F1");
    tab.press("F1");
    tab.key_down("ArrowRight", false);
    hold_on(&mut tab, 120);
    assert_eq!(tab.detail("falling").point().x, 5);
}

#[test]
fn the_bat_follows_a_mouse_off_the_picture_only_while_the_mouse_is_in_use() {
    let bat_after_straying = |tab: &mut Tab, x| {
        tab.move_mouse_away(mouse(Point::new(x, -10)));
        tab.wait(60);
        tab.detail("bat")
    };
    let mut tab = Profile::new().start("game=batball");
    let start = tab.detail("bat");
    assert_eq!(bat_after_straying(&mut tab, 40), start);
    tab.send(InputEvent::PointerMove(mouse(Point::new(80, 5))));
    assert_eq!(bat_after_straying(&mut tab, 40), 8);
    tab.press("KeyZ");
    assert!(bat_after_straying(&mut tab, 120).as_i64() <= Some(8));
}

#[test]
fn the_bat_goes_to_where_the_mouse_went_in_the_countdown() {
    let mut tab = Profile::new().start("game=batball");
    tab.wait(80);
    ["Space", "F1", "F1"].into_iter().for_each(|key| _ = tab.press(key));
    tab.send(InputEvent::PointerMove(mouse(Point::new(40, 100))));
    hold_on(&mut tab, 110);
    assert_eq!(tab.detail("bat"), 8);
}

#[test]
fn a_menu_holds_still_between_a_press_and_its_click_whatever_another_tab_has_stored() {
    let profile = Profile::new();
    let [mut tab, mut other] = [1, 2].map(|id| profile.take_over(id, &columns_after(id, 1500)));
    tab.lose_as("ANN");
    other.lose_as("BOB");
    let seen = tab.lines();
    let index = seen.iter().position(|line| line == "Watch the replay").unwrap();
    tab.point_at(index);
    tab.frame(6);
    assert_eq!((tab.lines(), tab.cursor()), (seen, "Watch the replay".into()));
    tab.click_nth(index);
    assert_eq!(tab.phase(), "replay");
}
