//! Moving through a menu and choosing from it.

use super::{Item, Kind, NOWHERE, Panel, Pick, Place};
use crate::cabinet::Cabinet;
use crate::cabinet::flow::{Phase, Stop};
use crate::cabinet::name_entry::NAME_LENGTH;
use crate::engine::Button;
use crate::games::GAMES;

impl Panel {
    pub fn items(&self) -> &[Item] {
        self.menu.as_ref().map_or(&[], |menu| &menu.items)
    }

    /// Which letter of a name the cursor is on; past the last if it is on none.
    pub fn letter_cursor(&self) -> usize {
        let letter = self.items().get(self.cursor).filter(|item| item.kind == Kind::Letter);
        letter.map_or(NAME_LENGTH, |item| item.number as usize)
    }

    pub fn set_letter_cursor(&mut self, letter: usize) {
        if let Some(first) = self.items().iter().position(|item| item.kind == Kind::Letter) {
            self.cursor = first + letter;
        }
        self.outdate();
    }
}

impl Cabinet {
    /// Chooses an item of the menu as it was last built, which is the one that the player saw.
    pub fn choose(&mut self, index: usize, step: i32) {
        let item = self.panel.items().get(index).filter(|_| self.guard == 0).cloned();
        if item.as_ref().is_some_and(|item| item.act.is_some()) {
            self.panel.cursor = index;
            self.take(item, step);
        }
    }

    /// Chooses one of the actions or, counting on from them, one of the tools.
    pub fn choose_tool(&mut self, index: usize, step: i32) {
        self.take(self.panel.actions.iter().chain(&self.panel.tools).nth(index).cloned(), step);
    }

    /// Puts the cursor where the focus or the mouse has gone.
    pub fn point_at(&mut self, index: usize) {
        if index != self.panel.cursor
            && self.panel.items().get(index).is_some_and(|it| it.act.is_some())
        {
            self.panel.cursor = index;
            self.panel.outdate();
        }
    }

    /// A button of a stick or its key, anywhere but in play.
    pub fn press_in_menu(&mut self, button: Button) {
        if let Phase::Watching = self.phase {
            return self.steer_playback(button);
        }
        self.build_panel();
        let cursor = self.panel.cursor;
        let (Some(menu), 0) = (&self.panel.menu, self.guard) else { return };
        let Some(item) = menu.items.get(cursor) else { return };
        let step = button.step();
        match (item.kind, button) {
            // Fire keeps a letter and moves on. On a blank, the name is finished.
            (Kind::Letter, Button::Fire) if item.value == " " => {
                self.panel.set_letter_cursor(NAME_LENGTH)
            }
            (Kind::Letter, Button::Fire) => self.move_cursor(1),
            (Kind::Letter, Button::Up | Button::Down) => self.choose(cursor, -step.y),
            (_, Button::Fire) => self.choose(cursor, 1),
            // A strip runs across, so there left and right have to move along it.
            (Kind::Stepper, Button::Left | Button::Right) if menu.place != Place::Strip => {
                self.choose(cursor, step.x);
            }
            _ => self.move_cursor(step.x + step.y),
        }
    }

    /// Keeps the cursor on something that can be chosen.
    pub(super) fn place_cursor(&mut self) {
        let items = self.panel.items();
        if items.get(self.panel.cursor).is_none_or(|item| item.act.is_none()) {
            let primary =
                items.iter().position(|item| item.kind == Kind::Primary && item.act.is_some());
            let first = items.iter().position(|item| item.act.is_some());
            let unnamed = items.iter().all(|item| item.kind != Kind::Letter || item.value == " ");
            let letter = items.iter().position(|item| unnamed && item.kind == Kind::Letter);
            self.panel.cursor = letter.or(primary).or(first).unwrap_or(NOWHERE);
        }
        if self.phase.stop() == Some(Stop::Chooser)
            && self.phase.dialog().is_none()
            && let Some(game) = GAMES.get(self.panel.cursor)
        {
            self.preview(game);
        }
    }

    fn move_cursor(&mut self, step: i32) {
        let items = self.panel.items();
        let place = |count: i32| {
            (self.panel.cursor as i32 + count * step).rem_euclid(items.len() as i32) as usize
        };
        if let Some(index) =
            (1..=items.len() as i32).map(place).find(|&index| items[index].act.is_some())
        {
            self.point_at(index);
        }
    }

    fn take(&mut self, item: Option<Item>, step: i32) {
        if let Some(Item { act: Some(act), number, .. }) = item {
            self.tell("");
            act(self, Pick { number, step });
        }
    }
}
