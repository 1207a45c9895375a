//! The bar under the picture.

use super::item::{Act, add};
use super::{Item, Kind};
use crate::cabinet::flow::{Phase, Stop};
use crate::cabinet::records::settings;
use crate::cabinet::{Cabinet, Output};
use crate::engine::{TICKS_PER_SECOND, minutes_and_seconds};

impl Cabinet {
    pub(super) fn build_toolbar(&mut self) {
        self.panel.actions = self.action_items();
        self.panel.tools = self.tool_items();
        self.panel.caption = self.caption();
    }

    fn action_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for action in self.panel.game_actions.iter().filter(|action| action.at_hand) {
            let act: Act = |cabinet, pick| cabinet.act(pick.number as u8);
            add(&mut items, Kind::Button, action.name, Some(act))
                .number(action.id.into())
                .enabled(action.enabled);
        }
        if let Some(viewing) = self.viewing.as_ref().filter(|_| self.phase.dialog().is_none()) {
            let playback = &viewing.playback;
            let moving = matches!(self.phase, Phase::Watching) && !playback.paused;
            let (label, icon) =
                if moving { ("Pause the replay", "pause") } else { ("Play the replay", "play") };
            add(&mut items, Kind::Icon, label, Some(|cabinet, _| cabinet.toggle_playback()))
                .value(icon);
            let time =
                format!("Replay at {}", minutes_and_seconds(self.run.ticks() / TICKS_PER_SECOND));
            add(
                &mut items,
                Kind::Slider,
                &time,
                Some(|cabinet, pick| cabinet.seek(pick.step.max(0) as u32)),
            )
            .number(self.run.ticks())
            .value(&format!("{}", playback.source.ticks));
            add(&mut items, Kind::Button, "Speed", Some(|cabinet, _| cabinet.change_speed(1)))
                .value(playback.speed_name());
        }
        items
    }

    fn tool_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        // Under any other menu there is none to open, and that one has its own way out.
        let toggles = self.phase.dialog().is_none()
            && !matches!(self.phase.stop(), Some(Stop::Chooser | Stop::Over));
        add(&mut items, Kind::Icon, "Menu", Some(|cabinet, _| cabinet.toggle_menu()))
            .value("menu")
            .enabled(toggles);
        let mut icon = |label, picture, act: Act| {
            add(&mut items, Kind::Icon, label, Some(act)).value(picture);
        };
        match (self.shared[settings::SOUND], self.host.sound_blocked) {
            (0, _) => {
                icon("Turn sound on", "muted", |cabinet, _| cabinet.step_shared(settings::SOUND, 1))
            }
            // The press itself is what the browser was waiting for.
            (_, true) => icon("Sound is off until you click or press a key", "muted", |_, _| {}),
            _ => icon("Turn sound off", "sound", |cabinet, _| {
                cabinet.step_shared(settings::SOUND, 1)
            }),
        }
        let label = if self.host.full_screen { "Leave full screen" } else { "Full screen" };
        icon(label, "full", |cabinet, _| cabinet.outputs.push(Output::ToggleFullScreen));
        if !self.host.has_own_tab {
            icon("Open in its own tab", "tab", |cabinet, _| cabinet.open_own_tab());
        }
        items
    }

    fn caption(&self) -> String {
        if self.phase.stop() == Some(Stop::Chooser) {
            return "Type-In Arcade: choose a game".into();
        }
        let game = self.game();
        let in_game = !self.phase.is_title() && self.viewing.is_none();
        let banner = if in_game { self.session.contest.banner(game) } else { String::new() };
        if banner.is_empty() {
            let warning = if self.store.is_failing() { "Not saving. " } else { "" };
            format!("{warning}{}, after {}", game.name, game.author)
        } else {
            banner
        }
    }
}
