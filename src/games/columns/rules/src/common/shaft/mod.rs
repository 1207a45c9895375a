//! A shaft is one player's well in a sequel, with its columns and their timing. What a clearing is
//! worth is left to the mode. Changing any number here makes a new revision of both sequels.

mod command;
mod event;

pub use command::Command;
pub use event::{Clearing, Event};

use super::deal::Deal;
use super::phase::Phase;
use super::well::{Column, ENTRY_X, HEIGHT, STAR, Well};

pub const LAST_LEVEL: u32 = 20;
pub const FLASH_TICKS: u32 = 20;
pub const DROP_TICKS: u32 = 8;
/// By level, from 1.
const TICKS_PER_ROW: [u8; LAST_LEVEL as usize] =
    [40, 33, 27, 22, 18, 15, 12, 10, 8, 7, 6, 5, 4, 4, 3, 3, 2, 2, 1, 1];
const HURRIED_TICKS_PER_ROW: u32 = 2;
/// For this long after a column lands by itself, a plunge is ignored: it was meant for that column.
const PLUNGE_GUARD_TICKS: u32 = 10;
const DANGEROUS_ROW: i32 = 6;

#[derive(Clone)]
pub struct Shaft {
    pub well: Well,
    pub phase: Phase,
    /// Ticks until the next row or phase; at least 1.
    pub wait: u32,
    pub deal: Deal,
    pub level: u32,
    pub hurried: bool,
    /// Ticks that this column may still spend resting on something. It is never topped up.
    grace: u32,
    plunge_guard: u32,
    links: u32,
}

impl Shaft {
    pub(crate) fn new(deal: Deal) -> Self {
        let mut shaft = Self {
            well: Well::default(),
            phase: Phase::Over,
            wait: 1,
            deal,
            level: 1,
            hurried: false,
            grace: 0,
            plunge_guard: PLUNGE_GUARD_TICKS,
            links: 0,
        };
        shaft.bring_column();
        shaft
    }

    pub fn falling(&self) -> Option<Column> {
        if let Phase::Falling(column) = self.phase { Some(column) } else { None }
    }

    pub fn steerable(&self) -> Option<Column> {
        self.falling().filter(|_| self.grace > 0)
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Whether it is over for want of room, and not because the game is won.
    pub fn is_blocked(&self) -> bool {
        self.is_over() && !self.well.fits(self.entering())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.well.summit() == HEIGHT
    }

    pub fn in_danger(&self) -> bool {
        (ENTRY_X - 1..=ENTRY_X + 1).any(|x| self.well.top(x) <= DANGEROUS_ROW)
    }

    /// The ticks until it next changes by itself.
    pub fn next_change(&self) -> u32 {
        match self.falling() {
            Some(column) if self.holds_up(column) => self.grace.div_ceil(self.grace_spent()).max(1),
            _ => self.wait,
        }
    }

    /// Carries out a command, or gives nothing if it is illegal.
    pub(crate) fn obey(&mut self, command: Command) -> Option<Event> {
        let (column, event) = match command {
            Command::Hurry | Command::Ease if self.hurried == (command == Command::Hurry) => {
                return None;
            }
            Command::Hurry | Command::Ease => {
                self.hurried = !self.hurried;
                if self.hurried && self.falling().is_some() {
                    self.wait = 1;
                }
                return Some(Event::PaceChanged);
            }
            Command::Left => (self.steerable()?.moved(-1, 0), Event::Shifted),
            Command::Right => (self.steerable()?.moved(1, 0), Event::Shifted),
            Command::Rotate => (self.steerable()?.rotated(), Event::Rotated),
            Command::Plunge => {
                let column = self.steerable().filter(|_| self.plunge_guard == 0)?;
                let landing = self.well.landing(column);
                self.grace = 0;
                (landing, Event::Plunged { rows: (landing.y - column.y) as u32 })
            }
        };
        self.well.fits(column).then(|| {
            self.phase = Phase::Falling(column);
            event
        })
    }

    pub(crate) fn tick(&mut self) -> impl Iterator<Item = Event> + use<> {
        self.plunge_guard = self.plunge_guard.saturating_sub(1);
        let events = match self.phase {
            Phase::Falling(column) if self.holds_up(column) => self.rest(column),
            _ if self.wait > 1 => {
                self.wait -= 1;
                [None; 2]
            }
            Phase::Falling(column) => {
                let column = column.moved(0, 1);
                (self.phase, self.wait) = (Phase::Falling(column), self.ticks_per_row());
                let touched = self.holds_up(column);
                [Some(if touched { Event::Touched } else { Event::Fell }), None]
            }
            Phase::Flashing(doomed) => {
                self.well.remove(doomed);
                (self.phase, self.wait) = (Phase::Dropping(doomed), DROP_TICKS);
                [Some(Event::Vanished), None]
            }
            Phase::Dropping(_) => [Some(self.find_clearing(false)), None],
            Phase::Over => [None; 2],
        };
        events.into_iter().flatten()
    }

    pub(crate) fn bring_column(&mut self) -> Event {
        let column = self.entering();
        if !self.well.fits(column) {
            self.phase = Phase::Over;
            return Event::Blocked;
        }
        self.deal.take();
        (self.phase, self.wait, self.links) = (Phase::Falling(column), self.ticks_per_row(), 0);
        // Half a second, and less in the last levels.
        self.grace = 30 - 2 * self.level.saturating_sub(12);
        Event::Appeared
    }

    /// Takes rows of stone away. Lines that are about to go come down with the rest.
    pub(crate) fn lower_floor(&mut self, rows: u32) {
        (0..rows).for_each(|_| self.well.lower_floor());
        if let Phase::Flashing(doomed) = &mut self.phase {
            *doomed = self.well.doomed();
        }
    }

    fn rest(&mut self, column: Column) -> [Option<Event>; 2] {
        let plunged = self.grace == 0;
        self.grace = self.grace.saturating_sub(self.grace_spent());
        if self.grace > 0 {
            return [None; 2];
        }
        self.plunge_guard = if plunged { 0 } else { PLUNGE_GUARD_TICKS };
        self.well.place(column);
        [Some(Event::Landed), Some(self.find_clearing(column.colours[0] == STAR))]
    }

    fn find_clearing(&mut self, by_star: bool) -> Event {
        let doomed = self.well.doomed();
        if doomed.count() == 0 {
            return Event::Settled;
        }
        self.links += 1;
        (self.phase, self.wait) = (Phase::Flashing(doomed), FLASH_TICKS);
        let squares = doomed.count() - if by_star { 3 } else { 0 };
        Event::Matched(Clearing { link: self.links, squares, by_star })
    }

    fn entering(&self) -> Column {
        Column { x: ENTRY_X, y: 0, colours: self.deal.next }
    }

    fn holds_up(&self, column: Column) -> bool {
        !self.well.fits(column.moved(0, 1))
    }

    /// In each tick of resting.
    fn grace_spent(&self) -> u32 {
        if self.hurried { 2 } else { 1 }
    }

    fn ticks_per_row(&self) -> u32 {
        let usual = TICKS_PER_ROW[self.level as usize - 1].into();
        if self.hurried { HURRIED_TICKS_PER_ROW.min(usual) } else { usual }
    }
}
