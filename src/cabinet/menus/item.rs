//! Menus, their items, and the means of building them.

use crate::cabinet::Cabinet;

/// What an item does when it is chosen.
pub type Act = fn(&mut Cabinet, Pick);

#[derive(Clone, Copy)]
pub struct Pick {
    /// The item's own number, such as a run's id.
    pub number: u32,
    /// 1 for forward or plain choosing, -1 for back, and 0 to clear. A slider's new value.
    pub step: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// A control and what it does, or a name and its score.
    Pair,
    /// The player's own line of a table.
    OwnPair,
    Button,
    /// The button that the cursor starts on.
    Primary,
    /// A button as wide as the menu, for a line of a list.
    Row,
    /// A setting that steps through its values.
    Stepper,
    Letter,
    /// Text to select and copy.
    Link,
    /// A field for one line.
    Line,
    /// A field for many.
    Paste,
    /// A toolbar button. Its `value` names its picture.
    Icon,
    /// `number` is its place and `value` its end.
    Slider,
}

#[derive(Clone)]
pub struct Item {
    pub kind: Kind,
    pub label: String,
    pub value: String,
    pub number: u32,
    /// None for text, and for a button that is disabled.
    pub act: Option<Act>,
}

/// Where a menu goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Over the foot of a title.
    Strip,
    /// Over the middle of the picture.
    Centre,
    /// Next to the picture, which shrinks to stay in view.
    Beside,
}

pub struct Menu {
    pub title: String,
    pub place: Place,
    pub items: Vec<Item>,
}

impl Item {
    pub fn new(kind: Kind, label: &str, act: Option<Act>) -> Self {
        Self { kind, label: label.into(), value: String::new(), number: 0, act }
    }

    pub fn value(&mut self, value: &str) -> &mut Self {
        self.value = value.into();
        self
    }

    pub fn number(&mut self, number: u32) -> &mut Self {
        self.number = number;
        self
    }

    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.act = self.act.filter(|_| enabled);
        self
    }
}

/// Adds an item to a list, and returns it for the rest of its details.
pub fn add<'a>(
    items: &'a mut Vec<Item>,
    kind: Kind,
    label: &str,
    act: Option<Act>,
) -> &'a mut Item {
    let index = items.len();
    items.push(Item::new(kind, label, act));
    &mut items[index]
}

impl Menu {
    pub fn new(title: &str) -> Self {
        Self::placed(title, Place::Centre)
    }

    pub fn placed(title: &str, place: Place) -> Self {
        Self { title: title.into(), place, items: Vec::new() }
    }

    pub fn add(&mut self, kind: Kind, label: &str, act: Option<Act>) -> &mut Item {
        add(&mut self.items, kind, label, act)
    }

    pub fn text(&mut self, text: &str) {
        if !text.is_empty() {
            self.add(Kind::Text, text, None);
        }
    }

    pub fn pair(&mut self, label: &str, value: &str) -> &mut Item {
        self.add(Kind::Pair, label, None).value(value)
    }

    pub fn button(&mut self, label: &str, act: Act) -> &mut Item {
        self.add(Kind::Button, label, Some(act))
    }

    pub fn primary(&mut self, label: &str, act: Act) -> &mut Item {
        self.add(Kind::Primary, label, Some(act))
    }

    pub fn stepper(&mut self, label: &str, value: &str, act: Act) -> &mut Item {
        self.add(Kind::Stepper, label, Some(act)).value(value)
    }

    /// Ends a dialog with the button that closes it.
    pub fn with_back(mut self, label: &str) -> Self {
        self.add(Kind::Row, label, Some(|cabinet, _| cabinet.close_dialog()));
        self
    }
}
