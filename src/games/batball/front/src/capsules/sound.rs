//! The sounds of `capsules`. A run of hits climbs the scale, and each capsule has its own call.

use crate::common::sound::{ROW_NOTES, blip, play_usual, tune};
use batball_rules::capsules::{Event, Game, MOST_MULTIPLIER};
use batball_rules::common::Power;
use engine_front::Wave::Noise;
use engine_front::{Effects, Voice};

const VICTORY: &[u16] = &[523, 659, 784, 1047, 880, 1047, 1175, 1319, 1047, 1319, 1568, 2093];
const CALL_TO_ARMS: &[u16] = &[392, 392, 523, 392, 523, 659, 784];
const ROAR: Voice = Voice::new(Noise, 400, 500).sweep(5000).volume(40);

pub fn play(rules: &Game, event: Event, effects: &mut Effects) {
    match event {
        Event::Broke(..) => {
            let hits = rules.balls.iter().map(|ball| ball.hits).max().unwrap_or(0) as usize;
            // Past the top of the scale it trills.
            tune(&[ROW_NOTES[(3 + hits).min(ROW_NOTES.len() - 1 - hits % 3)]], 60, effects);
        }
        Event::Multiplied(MOST_MULTIPLIER) => tune(&[1568, 2093, 1568, 2093, 2637], 45, effects),
        Event::Collected(power) => collected(power, effects),
        Event::WoreOff(_) => effects.tune(blip(0, 50).volume(9), &[587, 440], 60),
        Event::Stuck => effects.play(&[blip(330, 80).sweep(147)]),
        Event::Shot => effects.play(&[blip(1760, 70).sweep(600).volume(7)]),
        Event::Dropped => effects.play(&[blip(220, 140).sweep(98).volume(14)]),
        Event::Loosened(_) => effects.play(&[Voice::new(Noise, 900, 90).volume(22)]),
        Event::Armed => collected(Power::Laser, effects),
        Event::Earned(_) => effects.tune(blip(0, 320).volume(12), &[784, 988, 1175, 1568], 70),
        Event::Built if rules.is_finale() => tune(CALL_TO_ARMS, 110, effects),
        Event::Cleared if rules.is_won() => tune(VICTORY, 120, effects),
        _ => play_usual(event, effects),
    }
}

fn collected(power: Power, effects: &mut Effects) {
    match power {
        Power::Wide => effects.play(&[blip(196, 220).sweep(784)]),
        Power::Catch => tune(&[659, 523, 784], 60, effects),
        Power::Laser => tune(&[880, 1319, 880, 1760], 45, effects),
        Power::Slow => effects.play(&[blip(784, 450).sweep(196)]),
        Power::Fire => effects.play(&[ROAR, blip(131, 300).sweep(523)]),
        Power::Narrow => tune(&[156, 147, 104], 110, effects),
        Power::Triple => tune(&[523, 784, 1047], 55, effects),
        Power::Life => tune(&[784, 1047, 1319, 1568, 1319, 2093], 70, effects),
    }
}
