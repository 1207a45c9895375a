//! A sequel's well, at any size, with its bursts, streaks and captions.

use super::desktop::{AMBER, BLACK, CHARCOAL, DESKTOP, GREY, RED, SLATE, TEXT, WHITE};
use super::jewels::{self, LIT, PETRIFIED};
use super::squares::FIRST_NIGHT;
use super::well::{draw_back, still_to_drop, survivor_above};
use columns_rules::common::shaft::{DROP_TICKS, Event, FLASH_TICKS, Shaft};
use columns_rules::common::{Column, HEIGHT, Phase, Places, STAR, STONE, WIDTH};
use engine_front::{Effects, Scene, Screen, Stage};
use engine_rules::{Point, Rect};

/// Jewels are lit, and then fly apart for this long.
const BURST_TICKS: u32 = 12;
const STREAK_TICKS: u32 = 6;
const CAPTION_TICKS: u32 = 55;
/// Three changes of colour a second.
const STAR_BEAT: u32 = 20;
const PETRIFYING_TICKS: u32 = 2 * HEIGHT as u32;
const SHARD_WAYS: [(i32, i32); 8] =
    [(-2, -2), (2, -2), (-2, 2), (2, 2), (0, -3), (-3, 0), (3, 0), (0, 3)];

/// Words over the well, for a moment.
struct Caption {
    heading: String,
    text: String,
    row: i32,
    left: u32,
}

#[derive(Default)]
pub struct ShaftView {
    /// The falling column as last marked.
    column: Option<Column>,
    /// The rows that a column has just plunged through, and for how long that still shows.
    streak: Option<(Column, i32, u32)>,
    caption: Option<Caption>,
    /// How many shards a jewel breaks into: more for a bigger moment.
    shards: usize,
    /// The ticks until a lost well has all turned to stone.
    petrifying: u32,
    age: u32,
}

fn cell(area: Rect, x: i32, y: i32) -> Rect {
    area.square(x, y, area.width / WIDTH)
}

fn column_rect(area: Rect, column: Column) -> Rect {
    cell(area, column.x, column.y).union(cell(area, column.x, column.y + 2))
}

fn caption_rect(area: Rect, row: i32) -> Rect {
    area.row(row * area.width / WIDTH, 28)
}

fn streak_rect(area: Rect, column: Column, rows: i32) -> Rect {
    let top = cell(area, column.x, column.y - rows);
    top.row(0, rows * top.height)
}

fn bounds(area: Rect, places: Places) -> Rect {
    places.iter().map(|(x, y)| cell(area, x, y)).reduce(Rect::union).unwrap_or_default()
}

fn twinkles(shaft: &Shaft, stage: &Stage) -> bool {
    !stage.reduced_motion && shaft.falling().is_some_and(|column| column.colours[0] == STAR)
}

impl ShaftView {
    pub fn new(shaft: &Shaft) -> Self {
        Self { column: shaft.falling(), shards: 4, ..Self::default() }
    }

    pub fn is_petrifying(&self) -> bool {
        self.petrifying > 0
    }

    /// Puts two short lines just above the jewels. The well must be marked as changed.
    pub fn announce(&mut self, shaft: &Shaft, heading: &str, text: &str) {
        let (heading, text) = (heading.into(), text.into());
        let row = (shaft.well.summit() - 4).clamp(3, 9);
        self.caption = Some(Caption { heading, text, row, left: CAPTION_TICKS });
    }

    pub fn react(&mut self, shaft: &Shaft, event: Event, area: Rect, effects: &mut Effects) {
        let before = std::mem::replace(&mut self.column, shaft.falling());
        match event {
            Event::Plunged { rows } => {
                self.streak = self.column.map(|column| (column, rows as i32, STREAK_TICKS));
            }
            Event::Matched(clearing) => {
                self.shards = if clearing.link > 1 || clearing.squares > 3 { 8 } else { 4 };
            }
            Event::Blocked => (self.petrifying, self.caption) = (PETRIFYING_TICKS, None),
            Event::PaceChanged => return,
            Event::Fell | Event::Touched | Event::Shifted | Event::Rotated => {
                for column in [before, self.column].into_iter().flatten() {
                    effects.redraw(column_rect(area, column));
                    if event == Event::Shifted {
                        effects.redraw(column_rect(area, shaft.well.landing(column)));
                    }
                }
                return;
            }
            _ => {}
        }
        effects.redraw(area);
    }

    /// Moves on whatever the rules do not time.
    pub fn animate(&mut self, area: Rect, effects: &mut Effects) {
        let runs_out = |left: &mut u32| {
            *left -= 1;
            *left == 0
        };
        if let Some((column, rows, _)) = self.streak.take_if(|streak| runs_out(&mut streak.2)) {
            effects.redraw(streak_rect(area, column, rows));
        }
        if let Some(caption) = self.caption.take_if(|caption| runs_out(&mut caption.left)) {
            effects.redraw(caption_rect(area, caption.row));
        }
        if self.is_petrifying() {
            self.petrifying -= 1;
            let first = cell(area, 0, self.petrifying as i32 / 2);
            effects.redraw(Rect { width: area.width, ..first });
        }
    }

    /// Marks what the rules are moving. Call it in each tick that they run.
    pub fn follow(&mut self, shaft: &Shaft, area: Rect, stage: &Stage, effects: &mut Effects) {
        self.age += 1;
        let changed = match shaft.phase {
            _ if stage.reduced_motion => return,
            Phase::Flashing(doomed) if shaft.wait <= BURST_TICKS => {
                bounds(area, doomed).inset(-area.width / 3)
            }
            Phase::Dropping(gone) => {
                let gaps = bounds(area, gone);
                Rect { y: area.y, height: gaps.bottom() - area.y, ..gaps }
            }
            Phase::Falling(column)
                if twinkles(shaft, stage) && self.age.is_multiple_of(STAR_BEAT) =>
            {
                column_rect(area, column)
            }
            _ => return,
        };
        effects.redraw(changed.intersection(area));
    }

    /// The ticks until [`Self::animate`] next changes anything.
    pub fn next_animation(&self) -> Option<u32> {
        let caption = self.caption.as_ref().map(|caption| caption.left);
        let waits = [self.streak.map(|it| it.2), caption, self.is_petrifying().then_some(1)];
        waits.into_iter().flatten().min()
    }

    /// The ticks until the rules, or [`Self::follow`], next change anything.
    pub fn next_change(&self, shaft: &Shaft, stage: &Stage) -> u32 {
        match shaft.phase {
            _ if stage.reduced_motion => shaft.next_change(),
            Phase::Flashing(_) => shaft.wait.saturating_sub(BURST_TICKS).max(1),
            Phase::Dropping(_) => 1,
            _ if twinkles(shaft, stage) => {
                shaft.next_change().min(STAR_BEAT - self.age % STAR_BEAT)
            }
            _ => shaft.next_change(),
        }
    }

    /// `night` is the colour of its back, from 0 to 4.
    pub fn draw(&self, shaft: &Shaft, night: u32, area: Rect, stage: &Stage, screen: &mut Screen) {
        draw_back(area, FIRST_NIGHT + night as u8, screen);
        if stage.scene == Scene::Paused {
            return;
        }
        // The line that must be kept clear thickens when it is threatened.
        let line = area.row(area.width / 2, 1);
        screen.dither(line, SLATE);
        if shaft.in_danger() {
            screen.fill(line.row(-1, 2), RED);
        }
        if let Some((column, rows, _)) = self.streak.filter(|_| !stage.reduced_motion) {
            let streak = streak_rect(area, column, rows);
            screen
                .dither(streak.column(2, streak.width - 4), jewels::colours(column.colours[0])[2]);
        }
        for x in 0..WIDTH {
            self.draw_stack(shaft, x, area, stage, screen);
        }
        if let Phase::Flashing(doomed) = shaft.phase
            && shaft.wait <= BURST_TICKS
            && !stage.reduced_motion
        {
            self.draw_shards(shaft, doomed, area, screen);
        }
        if let Some(column) = shaft.falling() {
            screen.outline(column_rect(area, shaft.well.landing(column)), DESKTOP);
        }
        // A small well has no room for words.
        if let Some(caption) = self.caption.as_ref().filter(|_| area.width >= 72) {
            let rect = caption_rect(area, caption.row);
            for (y, ink, text) in [(3, AMBER, &caption.heading), (15, WHITE, &caption.text)] {
                TEXT.coloured(BLACK).centre(screen, rect.centre().x + 1, rect.y + y + 1, text);
                TEXT.coloured(ink).centre(screen, rect.centre().x, rect.y + y, text);
            }
        }
        if let Some(column) = shaft.falling() {
            self.draw_column(shaft, column, area, stage, screen);
        }
    }

    fn draw_column(
        &self,
        shaft: &Shaft,
        column: Column,
        area: Rect,
        stage: &Stage,
        screen: &mut Screen,
    ) {
        let resting = shaft.well.landing(column) == column;
        screen.framed(column_rect(area, column), CHARCOAL, if resting { WHITE } else { GREY });
        for (row, kind) in (0..).zip(column.colours) {
            let place = cell(area, column.x, column.y + row);
            if twinkles(shaft, stage) {
                jewels::star(screen, place, ((self.age / STAR_BEAT + row as u32) % 6) as u8);
            } else {
                jewels::piece(screen, place, kind);
            }
        }
    }

    fn draw_stack(&self, shaft: &Shaft, x: i32, area: Rect, stage: &Stage, screen: &mut Screen) {
        let lost = shaft.is_blocked();
        let mut fell_from = HEIGHT;
        for y in (0..HEIGHT).rev() {
            let Some(kind) = shaft.well.at(x, y) else { return };
            let mut place = cell(area, x, y);
            if let Phase::Dropping(gone) = &shaft.phase
                && !stage.reduced_motion
            {
                fell_from = survivor_above(gone, x, fell_from);
                place.y -= still_to_drop((y - fell_from) * place.height, shaft.wait, DROP_TICKS);
            }
            match shaft.phase {
                _ if !screen.shows(place) => {}
                Phase::Flashing(doomed) if doomed.contains(x, y) => {
                    if stage.reduced_motion || shaft.wait > BURST_TICKS {
                        screen.fill(place, jewels::colours(kind)[2]);
                        jewels::cut(screen, place, kind, LIT);
                    }
                }
                _ if lost && kind != STONE && 2 * y + 1 >= self.petrifying as i32 => {
                    jewels::cut(screen, place, kind, PETRIFIED);
                }
                _ => jewels::piece(screen, place, kind),
            }
        }
    }

    fn draw_shards(&self, shaft: &Shaft, doomed: Places, area: Rect, screen: &mut Screen) {
        const { assert!(BURST_TICKS < FLASH_TICKS) };
        let (left, whole) = (shaft.wait as i32, BURST_TICKS as i32);
        // They slow down as they go, and a bigger burst goes further.
        let reach = area.width * self.shards as i32 / 24;
        let flown = reach - reach * (left - 1) * (left - 1) / (whole * whole);
        let size = 1 + left * area.width / 260;
        for (x, y) in doomed.iter() {
            let [face, light, _] = jewels::colours(shaft.well.at(x, y).unwrap_or(1));
            for (index, (across, down)) in SHARD_WAYS[..self.shards].iter().enumerate() {
                let at =
                    cell(area, x, y).centre() + Point::new(across * flown / 3, down * flown / 3);
                let shard = Rect::around(at, size, size);
                screen.fill(shard, if index % 2 == 0 { face } else { light });
            }
        }
    }
}
