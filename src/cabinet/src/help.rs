//! A mode's controls, with its keys named as the player has them.

use engine_front::{Device, Help, KeyNames};
use serde::Serialize;

#[derive(Serialize)]
pub struct HelpLine {
    /// None for a plain sentence.
    pub control: Option<String>,
    pub effect: String,
}

/// For the site's panel.
#[derive(Serialize)]
pub struct DeviceHelp {
    device: &'static str,
    lines: Vec<HelpLine>,
}

pub fn controls(help: &Help, keys: &KeyNames, device: Device) -> Vec<HelpLine> {
    let (own, pause) = match device {
        Device::Keyboard => (help.keyboard, Some("{F1}|Pause menu")),
        Device::Mouse => (help.mouse, None),
        Device::Touch => (help.touch, None),
        Device::Pad => (help.pad, Some("Hold fire|Pause menu")),
    };
    let lines = own.lines().chain(pause).map(|line| {
        let (control, effect) = line.split_once('|').map_or((None, line), |it| (Some(it.0), it.1));
        HelpLine { control: control.map(|it| keys.fill(it)), effect: keys.fill(effect) }
    });
    lines.collect()
}

pub fn every_device(help: &Help, keys: &KeyNames) -> [DeviceHelp; 4] {
    use Device::*;
    [("keyboard", Keyboard), ("mouse", Mouse), ("touch", Touch), ("pad", Pad)]
        .map(|(name, device)| DeviceHelp { device: name, lines: controls(help, keys, device) })
}
