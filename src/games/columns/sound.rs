//! Soft blips, and chimes that climb with a chain.

use super::rules::Event;
use crate::engine::Wave::{Noise, Square, Triangle};
use crate::engine::{Effects, Voice};

/// A pentatonic scale, so that any three neighbours agree.
const SCALE: [u16; 10] = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

pub fn play(event: Event, effects: &mut Effects) {
    match event {
        Event::Shifted => effects.play(&[Voice::new(Triangle, 330, 30).volume(30)]),
        Event::Rotated => effects.play(&[Voice::new(Triangle, 520, 55).sweep(780).volume(35)]),
        Event::Plunged => effects.play(&[Voice::new(Triangle, 700, 180).sweep(160).volume(35)]),
        Event::Landed => effects.play(&[Voice::new(Triangle, 150, 90).sweep(70)]),
        Event::Vanished => effects.play(&[Voice::new(Noise, 3000, 110).sweep(600).volume(18)]),
        Event::PauseChanged => effects.play(&[Voice::new(Square, 440, 70).volume(20)]),
        Event::Matched { depth, .. } => {
            let first = (2 * depth as usize).min(SCALE.len() - 4);
            tune(&SCALE[first..first + 4], Voice::new(Triangle, 0, 220), 60, effects);
        }
        Event::LevelRose => {
            tune(&[392, 523, 784], Voice::new(Square, 0, 140).volume(22), 80, effects);
        }
        Event::Ended => {
            tune(&[392, 330, 262, 196, 131], Voice::new(Triangle, 0, 380), 160, effects);
        }
        Event::Appeared | Event::Fell => {}
    }
}

fn tune(notes: &[u16], voice: Voice, gap_ms: u16, effects: &mut Effects) {
    for (place, &hz) in (0..).zip(notes) {
        effects.play(&[Voice { from_hz: hz, to_hz: hz, ..voice }.after(place * gap_ms)]);
    }
}
