//! Pads and seats. A stick is a device plus a layout, so a two-port adaptor is two sticks.

use super::pad_layout::{FULL, ON, PadLayout, Reading};
use crate::engine::{Button, checksum};

const HOLD_FOR_MENU_MS: f64 = 1000.0;
const REPEAT_DELAY_MS: f64 = 400.0;
const REPEAT_INTERVAL_MS: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Joined {
        seat: usize,
    },
    Lost {
        seat: usize,
    },
    Press {
        seat: usize,
        button: Button,
    },
    /// Fire came up, or the stick moved on, before it became a hold.
    Tap {
        seat: usize,
    },
    /// A direction is still held. Only menus act on this.
    Repeat(Button),
    /// Start was pressed.
    Menu,
    /// Fire has been held for a second.
    Hold,
}

pub struct Stick {
    /// The device as last read, less whatever is stuck. Its `index` is what identifies it.
    pub reading: Reading,
    pub port: usize,
    pub seat: Option<usize>,
    /// [`Button::bit`]s.
    pub held: u8,
    layout: PadLayout,
    /// Buttons down, and axes off centre, ever since the device was first seen.
    stuck_buttons: u64,
    stuck_axes: u64,
    /// When the last press next repeats or, if it was fire, becomes a hold.
    waiting: Option<(Button, f64)>,
}

#[derive(Default)]
pub struct Pads {
    pub sticks: Vec<Stick>,
}

impl Pads {
    /// Takes a fresh poll of every connected device. `kept` finds a layout by its [`layout_name`].
    pub fn poll(
        &mut self,
        readings: &[Reading],
        now_ms: f64,
        kept: impl Fn(&str) -> Option<PadLayout>,
    ) -> Vec<PadEvent> {
        let mut events = Vec::new();
        self.sticks.retain(|stick| {
            let present = readings.iter().any(|reading| stick.is_on(reading));
            events.extend(stick.seat.filter(|_| !present).map(|seat| PadEvent::Lost { seat }));
            present
        });
        for reading in readings {
            if !self.sticks.iter().any(|stick| stick.is_on(reading)) {
                for port in 0..2 {
                    let kept = kept(&layout_name(reading, port));
                    let layout = kept.or_else(|| (port == 0).then(|| PadLayout::guess(reading)));
                    self.sticks.extend(layout.map(|layout| Stick::new(reading, port, layout)));
                }
            }
            for index in 0..self.sticks.len() {
                let free_seat = self.free_seat();
                if self.sticks[index].is_on(reading) {
                    // "Any button is fire" must not take in the other port's.
                    let port = self.sticks[index].port;
                    let other = self.sticks.iter().find(|it| it.is_on(reading) && it.port > port);
                    let foreign = other.map_or(0, |other| other.layout.buttons());
                    self.sticks[index].stuck_buttons |= foreign;
                    self.sticks[index].update(reading, free_seat, now_ms, &mut events);
                }
            }
        }
        events
    }

    pub fn seated(&self, seat: usize) -> Option<&Stick> {
        self.sticks.iter().find(|stick| stick.seat == Some(seat))
    }

    /// The [`Button::bit`]s that are down for this seat.
    pub fn held(&self, seat: usize) -> u8 {
        self.seated(seat).map_or(0, |stick| stick.held)
    }

    pub fn has_players(&self) -> bool {
        self.sticks.iter().any(|stick| stick.seat.is_some())
    }

    pub fn swap_seats(&mut self) {
        for stick in &mut self.sticks {
            stick.seat = stick.seat.map(|seat| 1 - seat);
        }
    }

    /// Gives a layout to every device of this make, and seats the stick that it was made on.
    pub fn set_layout(&mut self, reading: &Reading, port: usize, layout: &PadLayout) {
        for stick in
            self.sticks.iter_mut().filter(|it| it.reading.id == reading.id && it.port == port)
        {
            stick.layout = layout.clone();
        }
        let own = self.sticks.iter().position(|stick| stick.is_on(reading) && stick.port == port);
        let seat = own.and_then(|index| self.sticks.remove(index).seat).or(self.free_seat());
        self.sticks.push(Stick { seat, ..Stick::new(reading, port, layout.clone()) });
    }

    /// Lets go of every device, so that each joins afresh. Gives the names of their layouts.
    pub fn forget_all(&mut self) -> Vec<String> {
        self.sticks.drain(..).map(|stick| layout_name(&stick.reading, stick.port)).collect()
    }

    fn free_seat(&self) -> Option<usize> {
        (0..2).find(|&seat| self.seated(seat).is_none())
    }
}

/// What a layout is remembered under. Every device of a make shares it.
pub fn layout_name(reading: &Reading, port: usize) -> String {
    format!("pad.{}.{port}", checksum(reading.id.as_bytes()))
}

/// A bit for each axis that is well off centre, other than a hat at rest.
fn deflected(reading: &Reading) -> u64 {
    let bit = |(axis, value): (usize, &i32)| u64::from((ON..=FULL).contains(&value.abs())) << axis;
    reading.axes.iter().take(64).enumerate().map(bit).sum()
}

impl Stick {
    fn new(reading: &Reading, port: usize, layout: PadLayout) -> Self {
        Self {
            reading: Reading { buttons: 0, ..reading.clone() },
            port,
            seat: None,
            held: 0,
            layout,
            stuck_buttons: reading.buttons,
            stuck_axes: deflected(reading),
            waiting: None,
        }
    }

    fn is_on(&self, device: &Reading) -> bool {
        self.reading.index == device.index && self.reading.id == device.id
    }

    fn update(
        &mut self,
        device: &Reading,
        free_seat: Option<usize>,
        now_ms: f64,
        events: &mut Vec<PadEvent>,
    ) {
        let (before, start_before) = (self.held, self.reading.start());
        self.stuck_buttons &= device.buttons;
        self.stuck_axes &= deflected(device);
        self.reading.buttons = device.buttons & !self.stuck_buttons;
        self.reading.axes.clone_from(&device.axes);
        for (axis, value) in self.reading.axes.iter_mut().take(64).enumerate() {
            *value *= i32::from(self.stuck_axes >> axis & 1 == 0);
        }
        self.held = self.layout.switches(&self.reading, before);
        let pressed = self.held & !before;
        let start = self.reading.start() && !start_before;

        let Some(seat) = self.seat else {
            // The press that joins does nothing else, so nobody starts before their friend is in.
            if start || pressed & Button::Fire.bit() != 0 {
                self.seat = free_seat;
                events.extend(free_seat.map(|seat| PadEvent::Joined { seat }));
            }
            return;
        };
        events.extend(start.then_some(PadEvent::Menu));
        let firing = self.waiting.is_some_and(|waiting| waiting.0 == Button::Fire);
        if firing && (pressed != 0 || self.held & Button::Fire.bit() == 0) {
            events.push(PadEvent::Tap { seat });
        }
        for button in Button::ALL.into_iter().filter(|button| pressed & button.bit() != 0) {
            events.push(PadEvent::Press { seat, button });
            let wait = if button == Button::Fire { HOLD_FOR_MENU_MS } else { REPEAT_DELAY_MS };
            self.waiting = Some((button, now_ms + wait));
        }
        self.waiting = match self.waiting.filter(|(button, _)| self.held & button.bit() != 0) {
            Some((Button::Fire, due_ms)) if now_ms >= due_ms => {
                events.push(PadEvent::Hold);
                None
            }
            Some((direction, due_ms)) if now_ms >= due_ms => {
                events.push(PadEvent::Repeat(direction));
                Some((direction, now_ms + REPEAT_INTERVAL_MS))
            }
            waiting => waiting,
        };
    }
}
