//! Synthesising voices through Web Audio.

use super::dom;
use super::instance::Instance;
use crate::engine::{Rng, Scene, Voice, Wave};
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext};

/// However many ticks a late frame ran, it plays no more than this.
const MOST_VOICES: usize = 48;
const NOISE_RATE: f32 = 22_050.0;
/// The pitch at which noise plays at its own rate.
const NOISE_HZ: f32 = 2_756.0;

#[derive(Default)]
pub struct Audio {
    context: Option<AudioContext>,
    noise: Option<AudioBuffer>,
}

impl Instance {
    /// Called on every gesture, as any of them may be the one that the browser accepts.
    pub fn wake_audio(&mut self) {
        if self.cabinet.volume() == 0 {
            return;
        }
        if self.audio.context.is_none()
            && let Ok(context) = AudioContext::new()
        {
            self.lifetime.end_with(&context, "close");
            self.lifetime
                .listen(&context, "statechange", |instance, _| instance.note_sound_blocked(false));
            // The first oscillator of a shape takes a frame to make, which is better lost before play.
            for square in [true, false] {
                make_oscillator(context.unchecked_ref(), square);
            }
            self.audio = Audio { noise: make_noise(&context), context: Some(context) };
        }
        // Its promise may never settle, so nothing waits for it.
        if let Some(context) = self.audio.context.as_ref().filter(|it| !is_running(it))
            && let Ok(promise) = context.resume()
        {
            self.lifetime.when_settled(&promise, |_, _| {}, |_, _| {});
        }
    }

    pub fn play_sounds(&mut self) {
        if self.cabinet.effects.sounds.is_empty() {
            return;
        }
        let (voices, volume) =
            (std::mem::take(&mut self.cabinet.effects.sounds), self.cabinet.volume());
        if volume == 0 || !self.is_active() {
            return;
        }
        match self.audio.context.as_ref().filter(|it| is_running(it)) {
            Some(context) => {
                for voice in voices.iter().take(MOST_VOICES) {
                    play(context, self.audio.noise.as_ref(), voice, volume);
                }
                self.note_sound_blocked(false);
            }
            // A title that nobody has touched has no business asking for sound.
            None if self.cabinet.stage.scene != Scene::Title
                && !self.cabinet.host.sound_blocked =>
            {
                self.wake_audio();
                self.note_sound_blocked(true);
            }
            None => {}
        }
    }

    fn note_sound_blocked(&mut self, blocked: bool) {
        if std::mem::replace(&mut self.cabinet.host.sound_blocked, blocked) != blocked {
            self.cabinet.panel.outdate();
        }
    }
}

fn is_running(context: &AudioContext) -> bool {
    dom::get(context, "state") == "running"
}

fn make_noise(context: &AudioContext) -> Option<AudioBuffer> {
    let mut rng = Rng::new(0, 0);
    let samples: Vec<f32> = (0..16_384).map(|_| rng.between(-100, 100) as f32 / 100.0).collect();
    let buffer = context.create_buffer(1, samples.len() as u32, NOISE_RATE).ok()?;
    buffer.copy_to_channel(&samples, 0).ok()?;
    Some(buffer)
}

// web-sys binds these as fallible, which they are not with our arguments, and each catch has a size.
#[wasm_bindgen]
extern "C" {
    type Graph;
    #[wasm_bindgen(method, js_name = createOscillator)]
    fn create_oscillator(this: &Graph) -> Part;
    #[wasm_bindgen(method, js_name = createBufferSource)]
    fn create_buffer_source(this: &Graph) -> Part;
    #[wasm_bindgen(method, js_name = createGain)]
    fn create_gain(this: &Graph) -> Part;

    /// A node of the graph, or a parameter of one.
    type Part;
    #[wasm_bindgen(method)]
    fn connect(this: &Part, next: &JsValue);
    #[wasm_bindgen(method)]
    fn start(this: &Part, time: f64);
    #[wasm_bindgen(method)]
    fn stop(this: &Part, time: f64);
    #[wasm_bindgen(method, js_name = setValueAtTime)]
    fn set_at(this: &Part, value: f32, time: f64);
    #[wasm_bindgen(method, js_name = linearRampToValueAtTime)]
    fn ramp_to(this: &Part, value: f32, time: f64);
    #[wasm_bindgen(method, js_name = exponentialRampToValueAtTime)]
    fn sweep_to(this: &Part, value: f32, time: f64);
}

fn make_oscillator(graph: &Graph, square: bool) -> Part {
    let oscillator = graph.create_oscillator();
    dom::assign(&oscillator, "type", &if square { "square" } else { "triangle" }.into());
    oscillator
}

fn play(context: &AudioContext, noise: Option<&AudioBuffer>, voice: &Voice, volume: u32) {
    let graph: &Graph = context.unchecked_ref();
    let start = context.current_time() + f64::from(voice.delay_ms) / 1000.0;
    let after = |ms: u16| start + f64::from(ms.min(voice.length_ms)) / 1000.0;
    let end = after(voice.length_ms) + 0.005;
    // A square wave sounds far louder than the others at the same height.
    let (source, pitch, unit, loudness) = if voice.wave == Wave::Noise {
        let source = graph.create_buffer_source();
        dom::assign(&source, "buffer", noise.map_or(&JsValue::NULL, AsRef::as_ref));
        dom::assign(&source, "loop", &JsValue::TRUE);
        (source, "playbackRate", NOISE_HZ, 0.3)
    } else {
        let square = voice.wave == Wave::Square;
        (make_oscillator(graph, square), "frequency", 1.0, if square { 0.2 } else { 0.45 })
    };
    let pitch: Part = dom::get(&source, pitch).unchecked_into();
    pitch.set_at(f32::from(voice.from_hz.max(1)) / unit, start);
    pitch.sweep_to(f32::from(voice.to_hz.max(1)) / unit, end);

    // The ear hears the square of the setting as even steps.
    let peak = loudness * f32::from(voice.volume) * (volume * volume) as f32 / 10_000.0;
    let envelope = graph.create_gain();
    let gain: Part = dom::get(&envelope, "gain").unchecked_into();
    gain.set_at(0.0, start);
    gain.ramp_to(peak, after(voice.attack_ms));
    gain.ramp_to(peak, after(voice.attack_ms.saturating_add(voice.hold_ms)));
    gain.ramp_to(0.0, end);
    source.connect(&envelope);
    envelope.connect(&context.destination());
    source.start(start);
    source.stop(end);
}
