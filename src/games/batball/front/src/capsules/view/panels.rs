//! The words and gauges of `capsules`. Each is a value, repainted when it changes.

use super::backdrop::scene_of;
use crate::common::view::badges::badge;
use crate::common::view::captions::{MIDDLE, draw_heading, draw_lives, draw_prompt};
use crate::common::view::lens::{COURT, Lens};
use crate::common::view::palette::{BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::common::view::sprites::{TEXT, UNSCALED};
use batball_rules::capsules::{Game, MEDALS, POINTS_PER_LIFE, WALL_TICKS, WALLS};
use batball_rules::common::Power;
use batball_rules::common::motion::{CEILING, UNIT};
use engine_front::{Scene, Screen, Stage};
use engine_rules::{Medal, Point, Rect, Rules, TICKS_PER_SECOND};

const GAUGE_HEIGHT: u32 = 7;
/// The clock loses this many pixels at a time, which is once every second and a half.
const CLOCK_STEP: u32 = 4;
/// The seconds before a ball serves itself that are counted down.
const COUNTDOWN: u32 = 3;
/// The length of the bar that fills towards the next medal.
const TRACK: i32 = 44;

/// A word or two about what has just happened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cheer {
    pub text: &'static str,
    pub colour: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Score(u32),
    Multiplier(u32),
    Progress {
        wall: u32,
        lives: u32,
    },
    /// The ceiling, lit for as far as the time bonus lasts.
    Clock(i32),
    /// How much is left of each timed power.
    Gauges([u8; 6]),
    /// The medal to play for, and how many pixels of the way to it are done.
    Goal(Medal, i32),
    Cheer(Option<Cheer>),
    Notice(Option<Notice>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    Serve { heading: &'static str, seconds: Option<u32> },
    Cleared { time_bonus: u32 },
    Won { time_bonus: u32, lives: u32 },
}

pub fn panels(rules: &Game, cheer: Option<Cheer>) -> [Panel; 8] {
    let steps = (WALL_TICKS.saturating_sub(rules.clock) * 160 / CLOCK_STEP).div_ceil(WALL_TICKS);
    let gauge =
        |power| (rules.powers.left(power) * GAUGE_HEIGHT).div_ceil(Power::ticks(power)) as u8;
    [
        Panel::Score(rules.court.score),
        Panel::Multiplier(rules.multiplier()),
        Panel::Progress { wall: rules.status().level, lives: rules.lives },
        Panel::Clock((steps * CLOCK_STEP) as i32),
        Panel::Gauges(Power::TIMED.map(gauge)),
        goal(rules.court.score),
        Panel::Cheer(cheer),
        Panel::Notice(notice(rules)),
    ]
}

fn goal(score: u32) -> Panel {
    let Some((medal, wanted)) = MEDALS.next(score) else { return Panel::Goal(Medal::Gold, TRACK) };
    let start = MEDALS.earned(score).map_or(0, |last| MEDALS.score_for(last));
    Panel::Goal(medal, (TRACK as u32 * (score - start) / (wanted - start)) as i32)
}

fn notice(rules: &Game) -> Option<Notice> {
    let (time_bonus, lives) = (rules.time_bonus, rules.lives);
    if rules.is_won() {
        Some(Notice::Won { time_bonus, lives })
    } else if rules.building > 0 {
        Some(Notice::Cleared { time_bonus })
    } else {
        let heading =
            if lives == 1 && rules.clock > 0 { "LAST BALL" } else { scene_of(rules).name };
        let seconds =
            Some(rules.hold_ticks.div_ceil(TICKS_PER_SECOND)).filter(|&it| it <= COUNTDOWN);
        rules.serving.then_some(Notice::Serve { heading, seconds })
    }
}

pub fn medal_colour(medal: Medal) -> u8 {
    [RED, WHITE, YELLOW][medal as usize]
}

impl Panel {
    pub fn bounds(self, lens: Lens) -> Rect {
        let (top, bottom) = (lens.row(6) - 4, lens.row(252) - 4);
        match self {
            Self::Score(_) => Rect::new(2, top, 48, 8),
            Self::Multiplier(_) => Rect::new(52, top, 18, 8),
            Self::Progress { .. } => Rect::new(76, top, 83, 8),
            Self::Clock(_) => Rect::new(0, lens.row(CEILING / UNIT) - 2, 160, 2),
            Self::Gauges(_) => Rect::new(2, bottom, 60, 8),
            Self::Goal(..) => Rect::new(64, bottom - 2, 95, 10),
            Self::Cheer(_) => Rect::new(26, lens.row(99), 108, 8),
            Self::Notice(_) => COURT.row(lens.row(109), 42),
        }
    }

    pub fn draw(self, lens: Lens, stage: &Stage, screen: &mut Screen) {
        let bounds = self.bounds(lens);
        let Rect { x, y, .. } = bounds;
        let in_play = matches!(stage.scene, Scene::Playing | Scene::Replay);
        screen.clipped(bounds, |screen| match self {
            Self::Score(score) => TEXT.coloured(YELLOW).write(screen, x, y, &score.to_string()),
            Self::Multiplier(times @ 2..) => {
                let colour = [GREEN, CYAN, MAGENTA, WHITE][(times as usize / 2 - 1).min(3)];
                TEXT.coloured(colour).write(screen, x, y, &format!("x{times}"));
            }
            Self::Progress { wall, lives } => {
                TEXT.coloured(CYAN).write(screen, x + 8, y, &format!("{wall}/{WALLS}"));
                draw_lives(lives, y, screen);
            }
            Self::Clock(width) => {
                screen.fill(bounds.column(0, width), if width > 40 { GREEN } else { RED });
            }
            Self::Gauges(gauges) => draw_gauges(gauges, bounds, screen),
            Self::Goal(medal, done) if stage.scene != Scene::Title => {
                draw_goal(medal, done, bounds, screen)
            }
            Self::Cheer(Some(cheer)) if in_play => {
                TEXT.coloured(cheer.colour).centre(screen, MIDDLE, y, cheer.text);
            }
            Self::Notice(Some(notice)) if in_play => notice.draw(y, stage, screen),
            _ => {}
        });
    }
}

/// A bar that leads to a medal, and the score that wins it.
fn draw_goal(medal: Medal, done: i32, bounds: Rect, screen: &mut Screen) {
    screen.fill(bounds.part(0, 5, TRACK, 2), BLUE);
    screen.fill(bounds.part(0, 4, done, 4), GREEN);
    let badge = bounds.column(TRACK + 1, 6);
    draw_medal(medal, badge, screen);
    let text = if done == TRACK { "GOLD!".into() } else { MEDALS.score_for(medal).to_string() };
    TEXT.write(screen, badge.right() + 2, bounds.y + 2, &text);
}

pub fn draw_medal(medal: Medal, badge: Rect, screen: &mut Screen) {
    screen.fill(badge.part(0, 0, 6, 1), BLUE);
    screen.fill(badge.part(1, 0, 4, 3), BLUE);
    screen.fill(badge.part(2, 0, 2, 3), WHITE);
    // The palette has no bronze, but red with a yellow rim passes for it.
    let (rim, face) = [(YELLOW, RED), (WHITE, CYAN), (YELLOW, YELLOW)][medal as usize];
    screen.fill(badge.part(0, 5, 6, 3), rim);
    screen.rounded(badge.part(1, 3, 4, 7), rim);
    screen.rounded(badge.part(1, 4, 4, 5), face);
}

fn draw_gauges(gauges: [u8; 6], bounds: Rect, screen: &mut Screen) {
    let running = Power::TIMED.into_iter().zip(gauges).filter(|&(_, left)| left > 0);
    for (x, (power, left)) in (0..).step_by(12).zip(running) {
        let (badge, left) = (badge(power), i32::from(left));
        screen.stamp(&badge.letter, bounds.origin() + Point::new(x, 2), UNSCALED, badge.colour);
        screen.fill(bounds.part(x + 6, GAUGE_HEIGHT as i32 - left, 2, left), WHITE);
    }
}

impl Notice {
    fn draw(self, y: i32, stage: &Stage, screen: &mut Screen) {
        match self {
            Self::Serve { heading, seconds } => {
                draw_heading(heading, YELLOW, y + 2, screen);
                draw_prompt(y + 22, stage, screen);
                if let Some(seconds) = seconds {
                    TEXT.coloured(CYAN).centre(screen, MIDDLE, y + 34, &seconds.to_string());
                }
            }
            Self::Cleared { time_bonus } => {
                draw_heading("WALL DOWN!", GREEN, y + 2, screen);
                if time_bonus > 0 {
                    TEXT.centre(screen, MIDDLE, y + 22, &format!("TIME +{time_bonus}"));
                }
            }
            Self::Won { time_bonus, lives } => {
                draw_heading("CHAMPION!", YELLOW, y + 2, screen);
                TEXT.centre(screen, MIDDLE, y + 22, &format!("TIME +{time_bonus}"));
                TEXT.centre(screen, MIDDLE, y + 33, &format!("LIVES +{}", lives * POINTS_PER_LIFE));
            }
        }
    }
}
