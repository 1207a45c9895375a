//! Pads, seats and the wizard.

use crate::prelude::*;

const MIDDLE: Point = Point::new(2, 2);
const HAT_AT_REST: i32 = 1286;
/// Up, down, left and right.
const STEPS: [Point; 4] =
    [Point::new(0, -1), Point::new(0, 1), Point::new(-1, 0), Point::new(1, 0)];
const HAT: [i32; 4] = [-1000, 143, 714, -429];

pub fn stick(index: u32, axes: &[i32]) -> Reading {
    Reading { index, id: "USB Joystick".into(), standard: false, axes: axes.into(), buttons: 0 }
}

impl Tab {
    pub fn tap_button(&mut self, pad: usize, button: u32) {
        for _ in 0..2 {
            self.pads[pad].buttons ^= 1 << button;
            self.frame(1);
        }
    }

    pub fn tap_axis(&mut self, pad: usize, axis: usize, mut value: i32) {
        for _ in 0..2 {
            std::mem::swap(&mut self.pads[pad].axes[axis], &mut value);
            self.frame(1);
        }
    }

    fn plug_in(&mut self, pad: Reading) {
        self.pads.push(pad);
        self.frame(1);
    }

    pub fn join(&mut self, pad: Reading) {
        self.plug_in(pad);
        self.tap_button(self.pads.len() - 1, 0);
    }

    /// Each player's cursor in Scramble.
    pub fn cursors(&mut self) -> Vec<Point> {
        self.detail("players").list().iter().map(|it| it.field("cursor").point()).collect()
    }

    fn marked(&mut self) -> Vec<usize> {
        self.detail("players").list().iter().map(|it| it.text("marked").len()).collect()
    }

    /// Takes the first device through the wizard, with an axis and a value for each direction.
    fn set_up(&mut self, button: &str, pushes: [(usize, i32); 4], fire: u32) {
        self.follow(&["Menu", "Controls", button]);
        self.wait(60);
        for (prompt, (axis, value)) in ["up", "down", "left", "right"].iter().zip(pushes) {
            assert_eq!(self.heading(), format!("Push {prompt}"));
            self.tap_axis(0, axis, value);
        }
        self.tap_button(0, fire);
        assert_says(self.message(), "The stick is set up");
        self.set_paused(false);
    }

    #[track_caller]
    fn assert_steers(&mut self, seat: usize, pushes: [(usize, i32); 4]) {
        let mut expected = self.cursors();
        for ((axis, value), step) in pushes.into_iter().zip(STEPS) {
            self.tap_axis(0, axis, value);
            expected[seat] = expected[seat] + step;
            assert_eq!(self.cursors(), expected);
        }
    }
}

fn axes(across: usize, down: usize) -> [(usize, i32); 4] {
    [(down, -1000), (down, 1000), (across, -1000), (across, 1000)]
}

fn versus(profile: &Profile) -> Tab {
    profile.start("game=scramble&mode=versus&minutes=0")
}

fn two_friends() -> Tab {
    let mut tab = versus(&Profile::new());
    tab.join(stick(3, &[0, 0]));
    tab.join(stick(7, &[0, 0]));
    tab
}

#[test]
fn two_identical_sticks_pushed_in_one_frame_each_move_their_own_player() {
    let mut tab = two_friends();
    assert_eq!(tab.marked(), [0, 0], "the press that joins does nothing else");
    (tab.pads[0].axes[0], tab.pads[1].axes[1]) = (-1000, -1000);
    for fire in [1, 0] {
        (tab.pads[0].buttons, tab.pads[1].buttons) = (fire, fire);
        tab.frame(1);
    }
    assert_eq!(
        (tab.cursors(), tab.marked()),
        (vec![Point::new(1, 2), Point::new(2, 1)], vec![1, 1])
    );
}

#[test]
fn losing_a_seated_pad_pauses_and_its_replacement_takes_the_empty_seat() {
    let mut tab = two_friends();
    tab.plug_in(stick(0, &[]));
    tab.pads.pop();
    tab.frame(1);
    assert_eq!(tab.phase(), "playing", "nobody was using that one");
    tab.pads.remove(0);
    tab.frame(1);
    assert_eq!(tab.phase(), "paused");
    assert_says(tab.message(), "Player 1’s stick is unplugged");

    tab.join(stick(8, &[0, 0]));
    tab.tap_button(1, 0);
    tab.tap_axis(1, 0, 1000);
    tab.tap_axis(0, 1, 1000);
    assert_eq!(tab.cursors(), [Point::new(3, 2), Point::new(2, 3)]);
}

#[test]
fn holding_fire_for_the_menu_marks_no_letter() {
    let mut tab = two_friends();
    tab.pads[1].buttons = 1;
    tab.wait(70);
    tab.pads[1].buttons = 0;
    tab.wait(5);
    assert_eq!((tab.marked(), tab.heading()), (vec![0, 0], "Paused"));
}

#[test]
fn players_see_who_has_which_stick_and_can_swap() {
    let mut tab = two_friends();
    tab.follow(&["Menu", "Controls"]);
    assert!(tab.shows("Player 1: Device 4: USB Joystick") && tab.shows("Player 2: Device 8"));
    tab.choose("Swap players");
    assert!(tab.shows("Player 1: Device 8"));
    tab.set_paused(false);
    tab.assert_steers(1, axes(0, 1));
}

#[test]
fn a_denied_api_is_said_in_the_controls_dialog() {
    let mut tab = versus(&Profile::new());
    tab.deny_pads();
    tab.follow(&["Menu", "Controls"]);
    assert!(tab.shows("does not allow joysticks") && !tab.shows("Set up a stick"));
}

#[test]
fn a_headset_with_no_axes_and_a_stuck_button_takes_no_seat() {
    let mut tab = versus(&Profile::new());
    tab.plug_in(Reading { buttons: 1, ..stick(0, &[]) });
    tab.wait(120);
    tab.join(stick(1, &[0, 0]));
    tab.tap_axis(1, 0, 1000);
    assert_eq!(tab.cursors(), [Point::new(3, 2), MIDDLE]);
}

#[test]
fn standard_buttons_count_only_on_a_standard_pad() {
    for standard in [true, false] {
        let mut tab = versus(&Profile::new());
        tab.join(Reading { standard, ..stick(0, &[0, 0]) });
        tab.tap_button(0, 12);
        assert_eq!((tab.cursors()[0] != MIDDLE, tab.marked()[0] == 0), (standard, standard));
        tab.assert_steers(0, axes(0, 1));
        tab.tap_button(0, 9);
        assert_eq!(tab.phase() == "paused", standard);
    }
}

#[test]
fn a_hat_packed_in_one_axis_steers_and_rests_above_one_or_at_zero() {
    let mut tab = versus(&Profile::new());
    tab.join(stick(0, &[0, 0, HAT_AT_REST]));
    tab.assert_steers(0, HAT.map(|value| (2, value)));
    tab.tap_axis(0, 2, 0);
    tab.tap_axis(0, 2, 3286);
    assert_eq!(tab.cursors()[0], MIDDLE);
    tab.tap_axis(0, 2, -714);
    assert_eq!(tab.cursors()[0], Point::new(3, 1));
}

#[test]
fn axes_that_rest_at_minus_one_steer_nothing() {
    let mut tab = versus(&Profile::new());
    tab.join(stick(0, &[-1000, 0, -1000]));
    tab.wait(120);
    tab.tap_axis(0, 2, 1000);
    assert_eq!(tab.cursors()[0], MIDDLE);
}

#[test]
fn a_stick_that_trembles_at_the_edge_of_the_dead_zone_moves_once() {
    let mut tab = versus(&Profile::new());
    tab.join(stick(0, &[0, 0]));
    for value in [300, 480, 100, 520, 480, 520, 400, 520, 0] {
        tab.pads[0].axes[0] = value;
        tab.frame(1);
    }
    assert_eq!(tab.cursors()[0], Point::new(3, 2));
}

#[test]
fn the_wizard_learns_any_axes_or_hat_and_its_result_is_kept() {
    let hat = HAT.map(|value| (5, value));
    for (pushes, rest) in
        [(axes(3, 4), 0), (axes(0, 4), -1000), (axes(6, 7), 0), (hat, HAT_AT_REST), (hat, 0)]
    {
        let (profile, at_rest) = (Profile::new(), [0, 0, -1000, 0, 0, rest, 0, 0]);
        let mut tab = versus(&profile);
        tab.plug_in(stick(0, &at_rest));
        tab.set_up("Set up a stick", pushes, 3);
        tab.assert_steers(0, pushes);

        let mut tab = versus(&profile);
        tab.plug_in(stick(5, &at_rest));
        tab.tap_button(0, 3);
        tab.assert_steers(0, pushes);
    }
}

#[test]
fn the_wizard_copes_with_a_long_first_press_and_a_hat_that_reads_zero_until_touched() {
    let mut tab = versus(&Profile::new());
    tab.plug_in(Reading { buttons: 1, ..stick(0, &[0, 0, 0]) });
    tab.follow(&["Menu", "Controls", "Set up a stick"]);
    tab.wait(60);
    tab.pads[0].buttons = 0;
    tab.wait(60);
    for value in HAT.into_iter().flat_map(|value| [value, HAT_AT_REST]) {
        tab.pads[0].axes[2] = value;
        tab.frame(1);
    }
    tab.tap_button(0, 0);
    assert_says(tab.message(), "The stick is set up");
    tab.set_paused(false);
    tab.assert_steers(0, HAT.map(|value| (2, value)));
}

#[test]
fn the_wizard_shows_the_device_live_and_gives_up_on_a_dead_one() {
    let mut tab = versus(&Profile::new());
    tab.follow(&["Menu", "Controls", "Set up a stick"]);
    tab.plug_in(Reading { buttons: 4, ..stick(0, &[0, -1000]) });
    assert!(tab.shows("axes 0 -10, buttons 2"));
    tab.wait(25 * 60);
    assert_eq!((tab.heading(), tab.profile.size()), ("Controls", 0));
    assert_says(tab.message(), "left as it was");
}

#[test]
fn a_two_port_adaptor_is_two_seats() {
    let mut tab = versus(&Profile::new());
    tab.join(stick(0, &[0; 4]));
    tab.set_up("Set up an adaptor’s second port", axes(2, 3), 4);
    tab.assert_steers(0, axes(0, 1));
    tab.assert_steers(1, axes(2, 3));
    tab.tap_button(0, 4);
    assert_eq!(tab.marked(), [0, 1]);
}

#[test]
fn one_button_and_a_stick_reach_a_game_its_pause_a_name_and_another_game() {
    let mut tab = Profile::new().open("");
    tab.join(stick(0, &[0, 0]));
    let pick = |tab: &mut Tab, label: &str| {
        let found = (0..20).any(|_| {
            tab.cursor().starts_with(label) || {
                tab.tap_axis(0, 1, 1000);
                false
            }
        });
        assert!(found, "no {label} in {:?}", tab.lines());
        tab.tap_button(0, 0);
    };
    ["Columns", "Play", "Start"].iter().for_each(|label| pick(&mut tab, label));
    tab.pads[0].buttons = 1;
    tab.wait(50);
    assert_eq!(tab.phase(), "playing");
    tab.wait(20);
    tab.pads[0].buttons = 0;
    tab.wait(5);
    pick(&mut tab, "Resume");
    tab.wait(A_MOMENT);
    tab.play_until_it_scores();
    tab.wait_until("the end", |tab| !tab.heading().is_empty());
    tab.wait(A_MOMENT);
    tab.set_device(Device::Pad);
    for down in [-1000, 1000] {
        tab.tap_axis(0, 1, down);
        tab.tap_button(0, 0);
    }
    tab.tap_button(0, 0);
    tab.tap_button(0, 0);
    assert_eq!(tab.table()[0].0, "AZ");
    ["More", "Leave to the title", "More", "All games", "BatBall"]
        .iter()
        .for_each(|label| pick(&mut tab, label));
    assert_eq!(tab.heading(), "BatBall");
}

#[test]
fn friends_who_press_fire_together_make_one_choice() {
    let mut tab = two_friends();
    tab.visit("game=columns&mode=arcade");
    (tab.pads[0].buttons, tab.pads[1].buttons) = (1, 1);
    tab.frame(1);
    assert!(tab.offers("Start"));
}
