//! Everything that fixes a game before its first tick.

use super::{GameInfo, Keeping, Mode, OptionInfo, Value, Values, append};

/// A setup is always valid: it can only be made through checks that name what is wrong.
#[derive(Clone)]
pub struct Setup {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
    pub revision: u32,
    pub seed: u32,
    /// One for each of the game's options, whether or not the mode uses it.
    values: Vec<String>,
}

impl Setup {
    /// The game's default mode and options, under its newest rules.
    pub fn new(game: &'static GameInfo, seed: u32) -> Self {
        let mut values = Vec::new();
        for option in game.options {
            values.push(option.default.into());
        }
        Self { game, mode: &game.modes[0], revision: game.revision, seed, values }
    }

    pub fn set_mode(&mut self, id: &str) -> Result<(), String> {
        let modes = self.game.modes;
        self.mode = &modes[Self::choose("mode", id, &mut modes.iter().map(|mode| mode.id))?];
        Ok(())
    }

    pub fn set_option(&mut self, id: &str, value: &str) -> Result<(), String> {
        let options = self.game.options;
        let index = Self::choose("option", id, &mut options.iter().map(|option| option.id))?;
        self.values[index] = match options[index].values {
            Values::Listed(list) => {
                let choices = &mut list.iter().map(|choice| choice.0);
                list[Self::choose(options[index].id, value, choices)?].0.into()
            }
            Values::Text(_) if value.is_empty() => String::new(),
            Values::Text(reduce) => reduce(value)?,
        };
        Ok(())
    }

    /// Finds `given` among `valid` in any letter case, or says what was wrong and what is right.
    pub fn choose(
        what: &str,
        given: &str,
        valid: &mut dyn Iterator<Item = &str>,
    ) -> Result<usize, String> {
        let mut list = String::new();
        for (index, choice) in valid.enumerate() {
            if choice.eq_ignore_ascii_case(given.trim_ascii()) {
                return Ok(index);
            }
            list += if index == 0 { "Choose from: " } else { ", " };
            list += choice;
        }
        let list = if list.is_empty() { "This game has none" } else { &list };
        Err(format!("Unknown {what} {}. {list}.", quoted(given)))
    }

    /// An option's value, or nothing if the game has no such option.
    pub fn option(&self, id: &str) -> &str {
        for (index, option) in self.game.options.iter().enumerate() {
            if option.id == id {
                return &self.values[index];
            }
        }
        ""
    }

    pub fn number(&self, id: &str) -> u32 {
        self.option(id).parse().unwrap_or(0)
    }

    /// The options that affect this mode, with their values.
    pub fn options(&self) -> Vec<(&'static OptionInfo, &str)> {
        let mut used = Vec::new();
        for (index, option) in self.game.options.iter().enumerate() {
            if option.modes.contains(&self.mode.id) {
                used.push((option, self.values[index].as_str()));
            }
        }
        used
    }

    /// The options as the API gives them: numbers as numbers, and flags as flags.
    pub fn options_value(&self) -> Value {
        let mut fields = Value::MAP;
        for &(option, text) in &self.options() {
            fields = match (&option.values, text, text.parse::<u32>()) {
                (Values::Listed(_), "true" | "false", _) => fields.with(option.id, text == "true"),
                (Values::Listed(_), _, Ok(number)) => fields.with(option.id, number),
                _ => fields.with(option.id, text),
            };
        }
        fields
    }

    /// The id of the score table, such as `maze/generated/size=16`.
    pub fn table(&self) -> String {
        let mut id = format!("{}/{}", self.game.id, self.mode.id);
        for (option, value) in &self.options() {
            append!(id, "/{}={value}", option.id);
        }
        id
    }

    pub fn keeping(&self) -> Keeping {
        (self.game.keeping)(self)
    }
}

/// A user's text for a message: in quotes, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("“{}…”", text.get(..end).unwrap_or_default()),
        None => format!("“{text}”"),
    }
}
