//! The BBC Micro's sound chip: square waves and noise.

use super::rules::{BatBall, Event, Play, ROWS};
use crate::engine::Wave::{Noise, Square};
use crate::engine::{Effects, Voice};

/// What `VDU 7` sounds like.
const BELL: Voice = Voice::new(Square, 523, 300).hold(280).volume(35);
/// A pentatonic scale, a note for each row from the lowest.
const ROW_NOTES: [u16; ROWS as usize] =
    [196, 220, 262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

const fn blip(hz: u16, length_ms: u16) -> Voice {
    Voice::new(Square, hz, length_ms).hold(length_ms / 2).volume(20)
}

pub fn play(rules: &BatBall, event: Event, effects: &mut Effects) {
    let voice = match event {
        Event::Served => blip(262, 70).sweep(523),
        Event::Bounced => blip(165, 30).volume(12),
        Event::Returned => blip(262, 55),
        Event::Missed => BELL,
        Event::Broke(..)
            if matches!(rules.play, Play::Classic(_)) && rules.court.wall.count() == 0 =>
        {
            return fanfare(effects);
        }
        Event::Broke(cell, _) => blip(ROW_NOTES[(ROWS - 1 - cell.y) as usize], 60),
        Event::Cracked(_) => Voice::new(Noise, 7000, 60).volume(30),
        Event::Exploded => Voice::new(Noise, 1800, 380).sweep(150).volume(55),
        Event::Loosened(_) => blip(880, 260).sweep(330).volume(10),
        Event::Caught => return tune(&[1047, 1568], 55, effects),
        Event::Cleared => return fanfare(effects),
        Event::Blasted(..) | Event::Built | Event::Finished => return,
    };
    effects.play(&[voice]);
}

fn fanfare(effects: &mut Effects) {
    tune(&[523, 659, 784, 1047, 784, 1047, 1319], 95, effects);
}

fn tune(notes: &[u16], gap_ms: u16, effects: &mut Effects) {
    for (place, &hz) in (0..).zip(notes) {
        effects.play(&[blip(hz, gap_ms).after(place * gap_ms)]);
    }
}
