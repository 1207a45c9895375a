//! Everything that fixes a game before its first tick.

use super::{
    Fields, FreeText, GameInfo, GameOption, Keeping, Listed, Mode, OptionValue, SetupError, refusal,
};

/// Its mode and options are always valid: they are set only through checks that name what is wrong.
#[derive(Clone)]
pub struct Setup {
    pub game: &'static GameInfo,
    pub mode: &'static Mode,
    pub revision: u32,
    pub seed: u32,
    /// One for each of the game's options, whether or not the mode uses it.
    values: Vec<OptionValue>,
}

impl Setup {
    /// The game's default mode and options, under its newest rules.
    pub fn new(game: &'static GameInfo, seed: u32) -> Self {
        let mode = &game.modes[0];
        let values = game.options.iter().map(|option| option.default_value()).collect();
        Self { game, mode, revision: mode.revision, seed, values }
    }

    /// The same in another of the game's modes, under that mode's newest rules.
    pub fn in_mode(self, mode: &'static Mode) -> Self {
        Self { mode, revision: mode.revision, ..self }
    }

    pub fn set_mode(&mut self, id: &str) -> Result<(), SetupError> {
        self.mode = refusal::choose("mode", id, self.game.modes, |mode| mode.id.into())?;
        self.revision = self.mode.revision;
        Ok(())
    }

    pub fn set_option(&mut self, id: &str, text: &str) -> Result<(), SetupError> {
        let options = self.game.options;
        let id = refusal::choose("option", id, options, |option| option.id().into())?.id();
        for (option, value) in options.iter().zip(&mut self.values) {
            if option.id() == id {
                *value = option.parse(text)?;
            }
        }
        Ok(())
    }

    /// Takes the values of another setup of the same game, apart from free text.
    pub fn take_listed_options(&mut self, other: &Self) {
        for ((option, theirs), ours) in other.all_options().zip(&mut self.values) {
            if other.game.id == self.game.id && !option.choices().is_empty() {
                ours.clone_from(theirs);
            }
        }
    }

    /// The value of one of this game's options, in the game's own type.
    pub fn chosen<T: Copy + Into<OptionValue>>(&self, option: &Listed<T>) -> T {
        let value = self.value(option.id);
        let mut choices = option.choices.iter().map(|&(choice, _)| choice);
        choices.find(|&choice| Some(&choice.into()) == value).unwrap_or(option.default)
    }

    /// The text of one of this game's options, if any was given.
    pub fn text(&self, option: &FreeText) -> Option<&str> {
        match self.value(option.id) {
            Some(OptionValue::Text(text)) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    /// Every option of the game, with its value.
    pub fn all_options(&self) -> impl Iterator<Item = (&'static dyn GameOption, &OptionValue)> {
        self.game.options.iter().copied().zip(&self.values)
    }

    /// The options that affect this mode, with their values.
    pub fn options(&self) -> impl Iterator<Item = (&'static dyn GameOption, &OptionValue)> {
        self.all_options().filter(|(option, _)| option.modes().contains(&self.mode.id))
    }

    /// The options as the API gives them.
    pub fn option_fields(&self) -> Fields<OptionValue> {
        Fields(self.options().map(|(option, value)| (option.id(), value.clone())).collect())
    }

    /// The id of the score table, such as `maze/generated/size=16`.
    pub fn table(&self) -> String {
        let options: String =
            self.options().map(|(option, value)| format!("/{}={value}", option.id())).collect();
        format!("{}/{}{options}", self.game.id, self.mode.id)
    }

    pub fn keeping(&self) -> Keeping {
        (self.game.keeping)(self)
    }

    pub fn value(&self, id: &str) -> Option<&OptionValue> {
        self.all_options().find(|(option, _)| option.id() == id).map(|(_, value)| value)
    }
}
