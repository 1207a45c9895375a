//! The windows beside the well.

use crate::common::view::desktop::{self, *};
use crate::common::view::squares::square;
use crate::common::view::windows::{draw_demo_window, draw_icon_bar};
use crate::common::view::{CELL, Plan};
use crate::original::panels::Panels;
use columns_rules::original::{AUTHORS_BEST, Command, Game, TOP_LEVEL};
use engine_front::{Device, Font, Layout, Pen, Scene, Screen, Stage};
use engine_rules::Rect;

const MOUSE_WINDOW: Rect = Rect::new(7, 150, 106, 66);
const GAME_WINDOW: Rect = Rect::new(207, 29, 106, 187);
/// The colours in play, in the full layout.
const COLOUR_BOX: Rect = Rect::new(215, 84, 90, 38);

/// What the last column to land has scored so far.
#[derive(Clone, Copy)]
pub struct Gain {
    pub points: u32,
    pub is_chain: bool,
}

/// `parked` is the button that is ignoring the mouse.
pub fn draw(
    rules: &Game,
    gain: Option<Gain>,
    parked: Option<Command>,
    stage: &Stage,
    screen: &mut Screen,
) {
    let (plan, panels) = (Plan::of(stage), Panels::of(stage));
    screen.clear(DESKTOP);
    if stage.scene == Scene::Title {
        return draw_demo_window(plan, screen);
    }
    if stage.layout == Layout::Full {
        draw_desktop(rules, stage, screen);
    } else {
        window(screen, panels.scores.row(0, 224), "Score", CREAM);
        screen.outline(plan.well.inset(-1), CHARCOAL);
    }
    screen.clipped(panels.scores, |screen| draw_scores(rules, gain, stage, screen));
    screen.clipped(panels.level, |screen| draw_level(rules, panels.level, screen));
    for &(command, rect) in panels.buttons() {
        let (name, down, enabled) = match command {
            Command::Level => ("LEVEL", false, rules.can_raise_level()),
            Command::Pause => ("PAUSE", rules.paused, true),
            _ => ("PLUNGE", rules.plunged && rules.falling().is_some(), !rules.paused),
        };
        let answers = down || enabled && parked != Some(command);
        desktop::button(screen, rect, name, down, if answers { BLACK } else { DESKTOP });
    }
}

fn draw_desktop(rules: &Game, stage: &Stage, screen: &mut Screen) {
    let (plan, panels) = (Plan::of(stage), Panels::of(stage));
    draw_icon_bar(screen);
    window(screen, panels.scores, "Score", SILVER);
    window(screen, GAME_WINDOW, "Game", SILVER);
    window(screen, plan.well, if rules.paused { "Paused" } else { "Columns" }, CREAM);
    if stage.device == Device::Touch {
        window(screen, MOUSE_WINDOW, "Colours", SILVER);
        return draw_colours(
            rules,
            MOUSE_WINDOW.part(8, 14, COLOUR_BOX.width, COLOUR_BOX.height),
            screen,
        );
    }
    window(screen, MOUSE_WINDOW, "Mouse", SILVER);
    for (place, name) in (0..).zip(["Left", "Rotate", "Right"]) {
        let mouse = MOUSE_WINDOW.part(14, 4 + 20 * place, 17, 18);
        screen.framed(mouse, CREAM, BLACK);
        for button in 0..3 {
            let colour = if button == place { RED } else { GREY };
            let height = if button == place { 9 } else { 5 };
            screen.fill(mouse.part(3 + 4 * button, 2, 3, height), colour);
        }
        TEXT.write(screen, mouse.right() + 10, mouse.y + 5, name);
    }
    TEXT.write(screen, COLOUR_BOX.x, COLOUR_BOX.y - 11, "Colours");
    draw_colours(rules, COLOUR_BOX, screen);
}

fn draw_colours(rules: &Game, area: Rect, screen: &mut Screen) {
    field(screen, area, CHARCOAL);
    for index in 0..i32::from(rules.colours()) {
        let (x, y) = (5 + index % 5 * (CELL + 4), 4 + index / 5 * (CELL + 4));
        square(screen, area.part(x, y, CELL, CELL), index as u8 + 1);
    }
}

fn draw_scores(rules: &Game, gain: Option<Gain>, stage: &Stage, screen: &mut Screen) {
    let panels = Panels::of(stage);
    let (area, scale) = (panels.scores.inset(2), panels.digit_scale);
    let display = area.row(0, 7 * scale.y + 10);
    field(screen, display, NAVY);
    let score = rules.score.to_string();
    let across = scale.x.min(display.width / (8 * score.len() as i32)).max(1);
    let pen = Pen::new(&Font::FIXED, WHITE).scaled(across, scale.y);
    pen.coloured(BLACK).label(screen, display.moved(2, 1), &score);
    pen.label(screen, display.moved(1, 0), &score);

    let line = display.moved(0, display.height + 4);
    let news = match gain {
        _ if rules.paused => "Paused".into(),
        Some(Gain { points, is_chain: false }) => format!("+{points}"),
        Some(Gain { points, is_chain: true }) => format!("Chain +{points}"),
        None => String::new(),
    };
    TEXT.coloured(RED).centre(screen, line.centre().x, line.y, &news);
    let best = stage.best_with(rules.score);
    let name = if stage.layout == Layout::Full { "Author" } else { "Rick" };
    let colour = if rules.score > AUTHORS_BEST { GREEN } else { AMBER };
    reading(screen, line.moved(0, 13), "Best", best);
    reading(screen, line.moved(0, 25), name, AUTHORS_BEST);
    meter(screen, line.moved(0, 36), rules.score, AUTHORS_BEST, colour);
}

fn draw_level(rules: &Game, area: Rect, screen: &mut Screen) {
    let area = area.inset(2);
    let display = area.part(area.width - 26, 2, 24, 22);
    TEXT.write(screen, area.x + 2, display.y + 8, "Level");
    field(screen, display, WHITE);
    let pen = Pen::new(&Font::FIXED, NAVY).scaled(2, 2);
    pen.label(screen, display.moved(1, 0), &rules.level.to_string());
    let whole = rules.tuning.squares_per_level;
    let done = if rules.level == TOP_LEVEL { whole } else { rules.cleared % whole };
    meter(screen, area.moved(0, 27), done, whole, GREEN);
}

fn reading(screen: &mut Screen, line: Rect, name: &str, value: u32) {
    TEXT.write(screen, line.x + 2, line.y, name);
    TEXT.coloured(NAVY).right(screen, line.right() - 1, line.y, &value.to_string());
}

fn meter(screen: &mut Screen, line: Rect, done: u32, whole: u32, colour: u8) {
    let track = line.part(2, 0, line.width - 4, 6);
    field(screen, track, GREY);
    let bar = track.inset(1);
    screen.fill(bar.column(0, bar.width * done.min(whole) as i32 / whole as i32), colour);
}
