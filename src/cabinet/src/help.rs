//! A game's help, with its keys named as the player has them.

use engine_front::{Device, Help, KeyNames};

pub enum HelpLine {
    Advice(String),
    /// A control, and what it does.
    Control(String, String),
}

pub fn help_lines(help: &Help, keys: &KeyNames, device: Device) -> Vec<HelpLine> {
    let (own, pause) = match device {
        Device::Keyboard => (help.keyboard, Some("{F1}|Pause menu")),
        Device::Mouse => (help.mouse, None),
        Device::Touch => (help.touch, None),
        Device::Pad => (help.pad, Some("Hold fire|Pause menu")),
    };
    let lines =
        help.aim.lines().chain(own.lines()).chain(pause).map(|line| match line.split_once('|') {
            Some((control, effect)) => HelpLine::Control(keys.fill(control), keys.fill(effect)),
            None => HelpLine::Advice(keys.fill(line)),
        });
    lines.collect()
}

/// The aim on one line, and the rest of the help on the next. A phone has room for only the first
/// few controls before they would cover the game.
pub fn hint(help: &Help, keys: &KeyNames, device: Device) -> String {
    const ROOM_ON_A_PHONE: usize = 75;
    let (mut aim, mut rest) = (String::new(), Vec::new());
    for line in help_lines(help, keys, device) {
        match line {
            HelpLine::Advice(text) if aim.is_empty() => aim = text,
            HelpLine::Advice(_) if device == Device::Touch => {}
            HelpLine::Advice(text) => rest.push(text),
            HelpLine::Control(control, effect) => rest.push(format!("{control}: {effect}")),
        }
    }
    while device == Device::Touch && rest.len() > 1 && rest.join(" · ").len() > ROOM_ON_A_PHONE {
        rest.pop();
    }
    format!("{aim}\n{}", rest.join(" · "))
}
