//! Ways to reach a given state and press things, for the other modules.

pub use crate::search::*;
use engine_front::*;
use engine_rules::*;
pub use geoglyph_front::preferences::*;
use geoglyph_front::{GAME, Plan, Tool, glyphs};
use geoglyph_rules::common::Ending;
pub use geoglyph_rules::common::Swaps;
use geoglyph_rules::common::board::{CELLS, place};
use geoglyph_rules::original::{Command, Game, Special};
use testing::rig::{self, Rig, json};

pub fn start(mode: &str, seed: u32) -> Rig {
    Rig::new(&GAME, setup(mode, &[], seed))
}

/// A copy of the rules behind a rig.
pub fn rules_of(rig: &Rig) -> Game {
    rig.run.simulation().rules().typed::<Game>().unwrap().0.clone()
}

pub fn rig_after(setup: Setup, swaps: &[Swap]) -> Rig {
    let mut rig = Rig::new(&GAME, setup);
    for &(from, to) in swaps {
        assert!(rig.apply(Command::Swap(from, to).encode()));
    }
    // A new front, with none of those swaps still to play back.
    Rig::with_stage(rig.run, rig.stage)
}

/// A rig at rest, one swap short of `goal`, and that swap.
pub fn on_the_brink(mode: &str, seed: u32, goal: &dyn Fn(&Game) -> bool) -> (Rig, Swap) {
    let setup = setup(mode, &[], seed);
    let mut swaps = route(&Game::new(setup.parameters()), goal).unwrap();
    let last = swaps.pop().unwrap();
    (rig_after(setup, &swaps), last)
}

pub fn before_special(mode: &str, special: Special) -> (Rig, Swap) {
    on_the_brink(mode, 3, &|game| game.level.special == Some(special))
}

pub fn before_the_end() -> (Rig, Swap) {
    on_the_brink(NO_PRESSURE, 3, &|game| game.ending == Some(Ending::NoMove))
}

pub fn in_special(mode: &str, special: Special) -> Rig {
    let (mut rig, swap) = before_special(mode, special);
    click_pair(&mut rig, swap);
    rig.settle();
    rig
}

pub fn swipe(rig: &mut Rig, (from, to): Swap) {
    let (from, to) = (rig::finger(4, spot(rig, from)), rig::finger(4, spot(rig, to)));
    rig.send(InputEvent::PointerDown(from, MouseButton::Left));
    rig.send(InputEvent::PointerMove(to));
    rig.send(InputEvent::PointerUp(to, MouseButton::Left));
}

pub fn by_stick(rig: &mut Rig, (from, to): Swap) {
    let reach = rig.detail()["special"] == "Reach";
    steer_to(rig, from);
    rig.tap(Button::Fire);
    if reach {
        steer_to(rig, to);
        rig.tap(Button::Fire);
    } else {
        rig.tap(towards(from, to));
    }
}

pub const WAYS: [fn(&mut Rig, Swap); 3] = [click_pair, swipe, by_stick];

pub fn both_layouts(rig: &mut Rig, name: &str) {
    rig.assert_golden(name);
    rig.restage(|stage| stage.layout = Layout::Upright);
    rig.assert_golden(&format!("{name}-upright"));
    rig.restage(|stage| stage.layout = Layout::Full);
}

/// The cell at a place that is spoken as "C4".
pub fn cell_named(place: &str) -> usize {
    usize::from((place.as_bytes()[1] - b'1') * 8 + place.as_bytes()[0] - b'A')
}

pub fn a_move(rig: &Rig) -> Swap {
    moves(&rules_of(rig))[0]
}

pub fn spot(rig: &Rig, cell: usize) -> Point {
    Plan::of(&rig.stage).cell(cell).centre()
}

pub fn click_cell(rig: &mut Rig, cell: usize) {
    rig.click(spot(rig, cell), MouseButton::Left);
}

pub fn click_pair(rig: &mut Rig, (from, to): Swap) {
    click_cell(rig, from);
    click_cell(rig, to);
}

pub fn click_tool(rig: &mut Rig, tool: Tool) {
    rig.click(Plan::of(&rig.stage).tool(tool).centre(), MouseButton::Left);
}

pub fn cursor(rig: &Rig) -> usize {
    let detail = rig.detail();
    (0..CELLS).find(|&cell| detail["cursor"] == json(place(cell))).unwrap()
}

pub fn steer_to(rig: &mut Rig, cell: usize) {
    while cursor(rig) != cell {
        rig.tap(towards(cursor(rig), cell));
    }
}

pub fn towards(from: usize, to: usize) -> Button {
    match place(to) - place(from) {
        Point { x: 1.., .. } => Button::Right,
        Point { x: ..=-1, .. } => Button::Left,
        Point { y: 1.., .. } => Button::Down,
        _ => Button::Up,
    }
}

/// How many commands have been recorded.
pub fn commands(rig: &Rig) -> usize {
    rig.run.log().commands().count()
}

/// Waits until something starting with `words` is said.
pub fn wait_for(rig: &mut Rig, words: &str) {
    for _ in 0..20_000 {
        if said(rig, words) {
            return;
        }
        rig.wait(1);
    }
    panic!("never heard {words:?}");
}

pub fn said(rig: &Rig, words: &str) -> bool {
    rig.effects.speech.iter().any(|sentence| sentence.starts_with(words))
}

pub fn times_heard(rig: &Rig, sound: &[Voice]) -> usize {
    rig.effects.sounds.iter().filter(|&voice| *voice == sound[0]).count()
}

/// The Hint button is grey exactly while the hint shows.
pub fn hint_shows(rig: &Rig) -> bool {
    !rig.run.actions()[0].enabled && !rig.status().over
}

pub fn ask_for_hint(rig: &mut Rig) {
    rig.send(InputEvent::Action(rig.run.actions()[0].id));
}

/// A standard glyph as an 8×8 shape: ink wherever at least half of four pixels are.
pub fn halved(kind: u8) -> u64 {
    let mut screen = Screen::new(Point::new(16, 16));
    glyphs::draw(&mut screen, &Stage::default(), kind, Point::new(8, 8), 16);
    let is_inked = |bit: &i32| {
        let rows = [0, 1].map(|y| screen.span(bit % 8 * 2, bit / 8 * 2 + y, 2));
        rows.concat().iter().filter(|&&colour| colour != 0).count() >= 2
    };
    (0..64).filter(is_inked).map(|bit| 1 << bit).sum()
}
