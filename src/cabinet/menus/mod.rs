//! The cabinet's furniture as data: the menu that is showing, the toolbar and any message.
//! The web layer turns it into HTML; a stick, the keys and a click all end in the same choice.

mod controls;
mod data;
mod endings;
mod item;
mod navigation;
mod pages;
mod titles;
mod toolbar;

pub use item::{Item, Kind, Menu, Pick, Place};

use super::Cabinet;
use super::flow::{Dialog, Page, Phase, Stop};
use crate::engine::Action;

/// The cursor when there is no menu.
const NOWHERE: usize = usize::MAX;

#[derive(Default)]
pub struct Panel {
    pub menu: Option<Menu>,
    /// The index of the menu's item that fire would choose.
    pub cursor: usize,
    /// The game's own actions, or a replay's controls.
    pub actions: Vec<Item>,
    pub tools: Vec<Item>,
    /// The credit, or something more pressing.
    pub caption: String,
    pub message: String,
    /// Whether the message goes by itself.
    pub brief: bool,
    /// Whether the message outlasts a change of game, as news of storage must.
    pub lasting: bool,
    /// Counts messages, so that the same one can be shown twice.
    pub message_number: u32,
    /// Counts menus, so that the web layer knows a new one from a changed one.
    pub menu_number: u32,
    game_actions: Vec<Action>,
    built: bool,
    drawn: bool,
}

impl Panel {
    pub fn outdate(&mut self) {
        self.built = false;
    }

    /// A different menu follows, with its cursor here or else on its main choice.
    pub fn restart(&mut self, cursor: Option<usize>) {
        self.cursor = cursor.unwrap_or(NOWHERE);
        self.menu_number = self.menu_number.wrapping_add(1);
        self.outdate();
    }

    pub fn set_message(&mut self, message: &str, brief: bool) {
        (self.message, self.brief, self.lasting) = (message.into(), brief, false);
        self.message_number = self.message_number.wrapping_add(1);
        self.outdate();
    }
}

impl Cabinet {
    /// Brings the panel up to date. True if it has changed since this last returned true.
    pub fn refresh_panel(&mut self) -> bool {
        self.build_panel();
        !std::mem::replace(&mut self.panel.drawn, true)
    }

    fn build_panel(&mut self) {
        let actions = if self.phase.is_live() { self.run.game.actions() } else { Vec::new() };
        if !self.panel.built || actions != self.panel.game_actions {
            self.panel.game_actions = actions;
            self.panel.menu = self.build_menu();
            self.build_toolbar();
            self.place_cursor();
            (self.panel.built, self.panel.drawn) = (true, false);
        }
        if let Some(trouble) = self.store.take_trouble() {
            self.fail("storage", &trouble);
            self.panel.lasting = true;
            self.build_panel();
        }
    }

    fn build_menu(&mut self) -> Option<Menu> {
        let Phase::Stopped(stop, _) = self.phase else { return None };
        Some(match self.phase.dialog() {
            None => match stop {
                Stop::Chooser => titles::chooser(),
                Stop::Title => titles::title(self),
                Stop::Paused | Stop::Aside => pages::paused(self),
                Stop::Over => endings::over(self),
                Stop::Watched => endings::watched(self),
            },
            Some(Dialog::Page(page)) => match page {
                Page::More => titles::more(self),
                Page::Saves => titles::saved_games(self),
                Page::Help => pages::help(self),
                Page::Info => pages::info(self),
                Page::Options => pages::options(self),
                Page::NewGame => pages::new_game(self),
                Page::FullScreen => pages::full_screen(),
                Page::Controls => controls::controls(self),
                Page::Scores => endings::scores(self),
                Page::ClearScores => data::clear_scores(),
                Page::Data => data::data(self),
                Page::Document => data::document(self),
            },
            Some(Dialog::FirstPlay(_)) => pages::first_play(self),
            Some(Dialog::Turn(offer)) => pages::turn(self, offer),
            Some(Dialog::Loading(_)) => pages::loading(self),
            Some(Dialog::Name(entry, naming)) => endings::name(self, entry, naming),
            Some(Dialog::Keys) => controls::keys(self),
            Some(Dialog::Rebinding(index)) => controls::rebinding(self, *index),
            Some(Dialog::Calibrating(wizard)) => controls::calibrating(wizard),
            Some(Dialog::Share { title, link, recording }) => {
                data::share(title, link.as_deref(), recording.is_some())
            }
        })
    }
}
