//! What games say to screen readers.

use super::dom;
use super::instance::Instance;
use crate::engine::append;
use web_sys::Element;

/// Screen readers announce what is added to the log, so only a little of it need stay.
const SPEECH_KEPT: u32 = 6;

impl Instance {
    pub fn speak(&mut self) {
        if self.cabinet.effects.speech.is_empty() {
            return;
        }
        let mut text = String::new();
        for sentence in
            std::mem::take(&mut self.cabinet.effects.speech).iter().filter(|it| !it.is_empty())
        {
            append!(text, "{sentence}. ");
        }
        let (log, line) = (self.view.part(".speech"), dom::create::<Element>("p"));
        dom::set_text(&line, &text);
        dom::call(&log, "append", &line);
        if let Some(oldest) =
            log.first_element_child().filter(|_| log.child_element_count() > SPEECH_KEPT)
        {
            oldest.remove();
        }
    }
}
