//! The duel's picture: two wells, and between them the rival, what is next and who is ahead.

use super::face;
use super::mood::Mood;
use crate::common::view::caption::{Caption, line};
use crate::common::view::desktop::{AMBER, BLACK, PAPER, RED, TEXT, WHITE};
use crate::common::view::palette::Night;
use crate::common::view::squares::shades;
use crate::common::view::{CELL, Plan, ShaftView, demo, jewels, scenery};
use columns_rules::common::shaft::{self, Clearing};
use columns_rules::common::{HEIGHT, STAR, WIDTH};
use columns_rules::duel::{Event, Game, WINS_NEEDED};
use engine_front::{Effects, Layout, Scene, Screen, Stage};
use engine_rules::Rect;

/// Where one player's things go.
struct Corner {
    well: Rect,
    next: Rect,
    /// The place of the first round won. The second is to its right.
    wins: Rect,
}

/// Where everything goes.
struct Arena {
    corners: [Corner; 2],
    /// The number of the round.
    round: Rect,
    /// It holds the rival's face and speech.
    burrow: Rect,
    face: Rect,
    /// The rival's name, or what the rival is saying.
    speech: Rect,
}

const fn corner(well: (i32, i32, i32), next: (i32, i32, i32), wins: (i32, i32)) -> Corner {
    Corner {
        well: Rect::new(well.0, well.1, WIDTH * well.2, HEIGHT * well.2),
        next: Rect::new(next.0, next.1, next.2, 3 * next.2),
        wins: Rect::new(wins.0, wins.1, CELL, CELL),
    }
}

const NOWHERE: Rect = Rect::new(0, 0, 0, 0);
static FULL: Arena = Arena {
    corners: [
        corner((16, 17, CELL), (108, 17, CELL), (128, 30)),
        corner((226, 17, CELL), (199, 17, CELL), (166, 30)),
    ],
    round: Rect::new(124, 16, 72, 9),
    burrow: Rect::new(114, 88, 92, 110),
    face: Rect::new(124, 124, 3 * face::SIDE, 3 * face::SIDE),
    speech: Rect::new(126, 104, 68, 15),
};
static UPRIGHT_ALONE: Arena = Arena {
    corners: [
        corner((7, 0, CELL), (95, 0, CELL), (118, 15)),
        corner((103, 110, 7), (0, 0, 0), (111, 97)),
    ],
    round: Rect::new(108, 4, 46, 9),
    burrow: Rect::new(93, 39, 61, 59),
    face: Rect::new(100, 39, 2 * face::SIDE, 2 * face::SIDE),
    speech: Rect::new(93, 86, 61, 11),
};
static UPRIGHT_PAIR: Arena = Arena {
    corners: [corner((0, 22, 12), (62, 0, 7), (28, 4)), corner((82, 22, 12), (86, 0, 7), (100, 4))],
    round: NOWHERE,
    burrow: NOWHERE,
    face: NOWHERE,
    speech: NOWHERE,
};

fn arena(rules: &Game, stage: &Stage) -> &'static Arena {
    match (stage.layout, rules.people()) {
        (Layout::Full, _) => &FULL,
        (_, 1) => &UPRIGHT_ALONE,
        _ => &UPRIGHT_PAIR,
    }
}

/// Where a seat's well is. Behind the title there is only the first.
pub fn well(rules: &Game, seat: usize, stage: &Stage) -> Rect {
    match (stage.scene, seat) {
        (Scene::Title, 0) => Plan::of(stage).well,
        (Scene::Title, _) => NOWHERE,
        _ => arena(rules, stage).corners[seat].well,
    }
}

/// The wall that faces the other well, where stripes show the stone that is coming.
fn gauge(well: Rect, seat: usize) -> Rect {
    let wall = scenery::wall(well);
    well.column(if seat == 0 { well.width } else { -wall }, wall)
}

fn shaft_view(rules: &Game, seat: usize) -> ShaftView {
    ShaftView::new(&rules.sides[seat].shaft, seat >= rules.people())
}

fn round_name(rules: &Game) -> String {
    format!("Bout {}", rules.round)
}

pub struct View {
    pub shafts: [ShaftView; 2],
    /// As last marked.
    mood: Mood,
}

impl View {
    pub fn new(rules: &Game) -> Self {
        Self { shafts: [shaft_view(rules, 0), shaft_view(rules, 1)], mood: Mood::of(rules) }
    }

    pub fn react(
        &mut self,
        rules: &Game,
        Event(seat, event): Event,
        stage: &Stage,
        effects: &mut Effects,
    ) {
        let (view, shaft) = (&mut self.shafts[seat], &rules.sides[seat].shaft);
        let (arena, well) = (arena(rules, stage), well(rules, seat, stage));
        view.react(shaft, event, well, effects);
        let mood = Mood::of(rules);
        if std::mem::replace(&mut self.mood, mood) != mood && rules.people() == 1 {
            effects.redraw(arena.burrow);
        }
        match event {
            shaft::Event::Appeared => effects.redraw(arena.corners[seat].next),
            shaft::Event::Parried(_) | shaft::Event::Warned | shaft::Event::Raised(_) => {
                effects.redraw(gauge(well, seat));
            }
            shaft::Event::RoundBegan => {
                *view = shaft_view(rules, seat);
                effects.redraw_all();
            }
            shaft::Event::Overtime | shaft::Event::Blocked => effects.redraw_all(),
            _ => {}
        }
        let round;
        let (heading, size, text) = match event {
            // The computer has its face.
            _ if seat >= rules.people() => return,
            shaft::Event::Matched(Clearing { by_star: true, .. }) => ("Stars!", 2, ""),
            shaft::Event::Sent(rows) => ("Attack!", rows.max(2) as i32, ""),
            shaft::Event::Parried(_) => ("Blocked!", 2, ""),
            shaft::Event::Warned => ("Look out!", 2, ""),
            shaft::Event::Overtime => ("Overtime", 2, "Floors rise"),
            shaft::Event::RoundBegan => {
                round = round_name(rules);
                (&*round, 2, "")
            }
            _ => return,
        };
        view.announce(Caption::new(shaft, heading, size, text), well, effects);
    }

    pub fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        for (seat, view) in self.shafts.iter_mut().enumerate() {
            view.animate(well(rules, seat, stage), effects);
            if !rules.is_round_over() {
                view.follow(&rules.sides[seat].shaft, well(rules, seat, stage), stage, effects);
            }
        }
    }

    pub fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        let night =
            Night::at(if rules.ticks_to_overtime().is_some() { rules.round - 1 } else { 4 });
        if stage.scene == Scene::Title {
            return demo::draw(&self.shafts[0], &rules.sides[0].shaft, night, stage, screen);
        }
        let corners = &arena(rules, stage).corners;
        if corners.iter().all(|corner| screen.shows_beyond(corner.well)) {
            self.draw_scenery(rules, night, stage, screen);
        }
        // The end of a round must not leave jewels hanging in the air.
        let reduced_motion = stage.reduced_motion || rules.is_round_over();
        let stage = &Stage { reduced_motion, ..stage.clone() };
        for (seat, &Corner { well, .. }) in corners.iter().enumerate() {
            let (view, shaft) = (&self.shafts[seat], &rules.sides[seat].shaft);
            screen.clipped(well, |screen| view.draw(shaft, night, well, stage, screen));
            view.draw_front(shaft, well, stage, screen);
            if rules.is_round_over() {
                draw_verdict(rules, seat, well, screen);
            }
        }
    }

    fn draw_scenery(&self, rules: &Game, night: Night, stage: &Stage, screen: &mut Screen) {
        let arena = arena(rules, stage);
        scenery::land(scenery::ground(arena.corners[0].well), night, screen);
        for (view, corner) in self.shafts.iter().zip(&arena.corners) {
            view.glow.draw_outside(corner.well, screen);
        }
        if rules.people() == 1 {
            screen.clipped(arena.burrow, |screen| draw_rival(rules, arena, night, screen));
        }
        screen.clipped(arena.round, |screen| line(screen, arena.round, WHITE, &round_name(rules)));
        for (seat, &Corner { well, next, wins }) in arena.corners.iter().enumerate() {
            let (side, gauge) = (&rules.sides[seat], gauge(well, seat));
            scenery::masonry(well, &self.shafts[seat].glow, screen);
            if stage.layout == Layout::Full {
                scenery::roof(well, screen);
                line(screen, well.moved(0, -12), WHITE, rules.name(seat));
            }
            if stage.scene != Scene::Paused {
                jewels::column(screen, next, side.shaft.deal.next);
            }
            let cell = well.width / WIDTH;
            for row in 1..=HEIGHT.min(side.coming as i32) {
                jewels::hazard(screen, gauge.row(gauge.height - row * cell, cell));
            }
            for win in 0..WINS_NEEDED {
                let colours = if win < side.wins { shades(2) } else { jewels::PETRIFIED };
                jewels::cut(screen, wins.moved(win as i32 * CELL, 0), STAR, colours);
            }
        }
    }
}

fn draw_rival(rules: &Game, arena: &Arena, night: Night, screen: &mut Screen) {
    let mood = Mood::of(rules);
    scenery::burrow(arena.burrow, night, screen);
    face::draw(rules, mood, arena.face, screen);
    if let Some(remark) = mood.remark(rules) {
        screen.rounded(arena.speech, WHITE);
        TEXT.label(screen, arena.speech, remark);
    } else {
        TEXT.coloured(WHITE).label(screen, arena.speech, rules.name(1));
    }
}

fn draw_verdict(rules: &Game, seat: usize, area: Rect, screen: &mut Screen) {
    let (text, face, ink) = match [seat, 1 - seat].map(|it| rules.sides[it].shaft.is_over()) {
        [true, true] => ("DRAW", PAPER, BLACK),
        [true, false] => ("OUT", RED, WHITE),
        _ => ("WIN", AMBER, BLACK),
    };
    let scale = if area.width > 50 { 2 } else { 1 };
    let banner = area.row(area.height / 4, 14 * scale);
    screen.framed(banner, face, WHITE);
    TEXT.coloured(ink).scaled(scale, scale).label(screen, banner, text);
}
