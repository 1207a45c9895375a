//! The frame loop. It asks for a frame, a timer or nothing, as the cabinet needs.

use super::instance::Instance;
use super::lifetime::Lifetime;
use super::{dom, pads};
use crate::cabinet::Wake;
use js_sys::Function;
use wasm_bindgen::prelude::*;

// These run every frame, so they go without web-sys's `Window` and its catches.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &Function) -> i32;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, wait_ms: i32) -> i32;
}

/// How often to look for a pad, since browsers do not always say when one arrives.
const PAD_SEARCH_MS: f64 = 500.0;

pub struct Frames {
    on_frame: Function,
    on_timer: Function,
    frame: Option<i32>,
    /// Its handle, and when it is due.
    timer: Option<(i32, f64)>,
    next_pad_search_ms: f64,
}

impl Frames {
    pub fn new(lifetime: &Lifetime) -> Self {
        let on_frame = lifetime.callback(|instance, timestamp| {
            instance.frames.frame = None;
            instance.run_frame(timestamp.as_f64().unwrap_or_else(dom::now_ms));
        });
        let on_timer = lifetime.callback(|instance, _| {
            instance.frames.timer = None;
            instance.run_timer(dom::now_ms());
        });
        Self { on_frame, on_timer, frame: None, timer: None, next_pad_search_ms: 0.0 }
    }

    pub fn cancel(&mut self) {
        if let Some(frame) = self.frame.take() {
            dom::call(&dom::window(), "cancelAnimationFrame", &frame.into());
        }
        self.cancel_timer();
    }

    fn cancel_timer(&mut self) {
        if let Some((timer, _)) = self.timer.take() {
            dom::call(&dom::window(), "clearTimeout", &timer.into());
        }
    }

    fn set_timer(&mut self, now_ms: f64, wait_ms: f64) {
        let due_ms = now_ms + wait_ms;
        if self.timer.is_none_or(|timer| (timer.1 - due_ms).abs() > 1.0) {
            self.cancel_timer();
            self.timer = Some((set_timeout(&self.on_timer, wait_ms as i32 + 1), due_ms));
        }
    }
}

impl Instance {
    pub fn schedule(&mut self) {
        if self.frames.frame.is_some() {
            return;
        }
        let reads_pads = self.cabinet.is_visible() && !self.cabinet.host.pads_denied;
        if self.cabinet.wants_frame() || (reads_pads && self.cabinet.needs_pad_polls()) {
            self.frames.cancel_timer();
            self.frames.frame = Some(request_frame(&self.frames.on_frame));
            return;
        }
        let now_ms = dom::now_ms();
        let search_ms =
            reads_pads.then(|| (self.frames.next_pad_search_ms - now_ms).clamp(0.0, PAD_SEARCH_MS));
        match (self.cabinet.wake(now_ms), search_ms) {
            (Wake::AfterMs(wait_ms), _) => {
                self.frames.set_timer(now_ms, wait_ms.min(search_ms.unwrap_or(wait_ms)))
            }
            (_, Some(wait_ms)) => self.frames.set_timer(now_ms, wait_ms),
            _ => self.frames.cancel_timer(),
        }
    }

    /// Looks for pads at the next chance.
    pub fn expect_pads(&mut self) {
        self.frames.next_pad_search_ms = 0.0;
    }

    fn run_frame(&mut self, now_ms: f64) {
        self.read_pads(now_ms);
        self.cabinet.advance(now_ms);
        self.paint();
    }

    fn run_timer(&mut self, now_ms: f64) {
        self.read_pads(now_ms);
        // Painting here, without asking for a frame first, halves the cost of a slow game.
        if matches!(self.cabinet.wake(now_ms), Wake::AfterMs(wait_ms) if wait_ms < 2.0) {
            self.cabinet.advance(now_ms);
            self.paint();
        }
    }

    fn read_pads(&mut self, now_ms: f64) {
        if !self.cabinet.needs_pad_polls() && now_ms < self.frames.next_pad_search_ms {
            return;
        }
        self.frames.next_pad_search_ms = now_ms + PAD_SEARCH_MS;
        if self.cabinet.is_visible() {
            self.claim_if_free();
        }
        self.cabinet.catch_up(now_ms);
        if !self.is_active() {
            pads::hand_on(self.cabinet.give_up_pads());
        } else if !self.cabinet.host.pads_denied {
            pads::take_over(&mut self.cabinet.pads);
            let readings = pads::read_all();
            self.cabinet.host.pads_denied = readings.is_none();
            self.cabinet.poll_pads(&readings.unwrap_or_default(), now_ms);
        }
    }
}
