//! What a stick does, in each phase.

use super::{Cabinet, Dialog, Phase};
use crate::cabinet::devices::calibration::Progress;
use crate::cabinet::devices::pad_layout::Reading;
use crate::cabinet::devices::pads::{PadEvent, Pads};
use crate::engine::{Button, Device, InputEvent};

impl Cabinet {
    /// Takes a fresh poll of every connected device.
    pub fn poll_pads(&mut self, readings: &[Reading], now_ms: f64) {
        let count = self.pads.sticks.len();
        let events = self.pads.poll(&mut self.store, readings, now_ms);
        if count != self.pads.sticks.len() {
            self.panel.outdate();
        }
        if !self.calibrate(readings, now_ms) {
            self.update_held();
            // Two friends who press fire together mean one choice between them.
            let mut chosen = false;
            for event in events {
                let in_menu = self.phase.stop().is_some();
                let fire = matches!(event, PadEvent::Press { button: Button::Fire, .. });
                if !(fire && chosen) {
                    self.take_pad_event(event);
                }
                chosen |= fire && in_menu;
            }
        }
    }

    /// Hands the pads to another element. A game that was being played by stick pauses.
    pub fn give_up_pads(&mut self) -> Pads {
        let pads = std::mem::take(&mut self.pads);
        if pads.has_players() {
            self.update_held();
            self.pause();
        }
        pads
    }

    /// Whether a pad has to be read every frame.
    pub fn needs_pad_polls(&self) -> bool {
        !self.pads.sticks.is_empty() || matches!(self.phase.dialog(), Some(Dialog::Calibrating(_)))
    }

    fn take_pad_event(&mut self, event: PadEvent) {
        if !matches!(event, PadEvent::Lost { .. }) {
            self.set_device(Device::Pad);
        }
        match (event, &self.phase) {
            (PadEvent::Joined { seat }, _) => {
                self.notify(&format!("Player {} has a stick.", seat + 1))
            }
            (PadEvent::Lost { seat }, _) => {
                self.pause();
                self.tell(&format!(
                    "Player {}’s stick is unplugged. Plug one in and press fire.",
                    seat + 1
                ));
            }
            (PadEvent::Menu, _) | (PadEvent::Hold, Phase::Playing | Phase::Watching) => {
                self.toggle_menu()
            }
            (PadEvent::Press { seat, button: Button::Fire }, Phase::Playing)
                if self.game().fire_on_release =>
            {
                self.fire_waiting[seat] = true;
            }
            (PadEvent::Tap { seat }, _) => {
                if std::mem::take(&mut self.fire_waiting[seat]) {
                    self.send(InputEvent::Press {
                        seat: self.game_seat(seat),
                        button: Button::Fire,
                    });
                }
            }
            (PadEvent::Press { seat, button }, Phase::Playing) => {
                self.send(InputEvent::Press { seat: self.game_seat(seat), button });
            }
            (PadEvent::Press { button, .. } | PadEvent::Repeat(button), _) => {
                self.press_in_menu(button)
            }
            (PadEvent::Hold, _) => {}
        }
    }

    /// Feeds the wizard. True if it is open, and so has the pads to itself.
    fn calibrate(&mut self, readings: &[Reading], now_ms: f64) -> bool {
        let Some(Dialog::Calibrating(wizard)) = self.phase.dialog_mut() else { return false };
        let (port, before) = (wizard.port, (wizard.prompt(), wizard.live.clone()));
        match wizard.poll(readings, now_ms) {
            Progress::Going if before == (wizard.prompt(), wizard.live.clone()) => {}
            Progress::Going => {
                if before.0 != wizard.prompt() {
                    self.effects.say(wizard.prompt());
                }
                self.panel.outdate();
            }
            Progress::Done(reading, layout) => {
                self.pads.set_layout(&mut self.store, &reading, port, &layout);
                self.close_dialog();
                self.notify("The stick is set up, and will be remembered.");
            }
            Progress::Abandoned => {
                self.close_dialog();
                self.tell("Nothing moved for a while, so the stick was left as it was.");
            }
        }
        true
    }
}
