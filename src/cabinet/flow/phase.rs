//! The cabinet's states. A dialog exists only inside `Stopped`, so no game can run behind one.

use super::{Cabinet, Offer};
use crate::cabinet::devices::calibration::Calibration;
use crate::cabinet::name_entry::NameEntry;
use crate::engine::{Rest, Scene};

pub enum Phase {
    /// Ticks until a resumed game moves.
    Countdown(u32),
    Playing,
    Watching,
    /// Each dialog comes with the place of the cursor in the menu beneath it.
    Stopped(Stop, Vec<(Dialog, usize)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Chooser,
    Title,
    Paused,
    /// A game with no clock, stopped only for its dialogs. It carries on when they close.
    Aside,
    Over,
    /// A replay's menu.
    Watched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The place in the table, from 0.
    pub place: Option<usize>,
}

pub enum Dialog {
    Page(Page),
    /// The card of controls before a first game.
    FirstPlay(Offer),
    /// Whose turn is next.
    Turn(Offer),
    /// The game starts when its asset arrives.
    Loading(Offer),
    Name(NameEntry, Naming),
    Keys,
    /// Waiting for a key for this binding.
    Rebinding(usize),
    Calibrating(Calibration),
    /// A link, unless it would be too long, and the recording to offer as a file.
    Share {
        title: &'static str,
        link: Option<String>,
        recording: Option<String>,
    },
}

/// A dialog with no state of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    More,
    Help,
    Info,
    Options,
    Controls,
    Scores,
    ClearScores,
    Saves,
    NewGame,
    Data,
    Document,
    FullScreen,
}

/// Whom a name is for.
#[derive(Clone)]
pub enum Naming {
    Score,
    FirstPlayer,
    SecondPlayer { first: String },
}

impl Phase {
    pub fn stop(&self) -> Option<Stop> {
        if let Self::Stopped(stop, _) = self { Some(*stop) } else { None }
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        if let Self::Stopped(_, dialogs) = self { dialogs.last().map(|top| &top.0) } else { None }
    }

    pub fn dialog_mut(&mut self) -> Option<&mut Dialog> {
        let Self::Stopped(_, dialogs) = self else { return None };
        dialogs.last_mut().map(|top| &mut top.0)
    }

    pub fn is_title(&self) -> bool {
        matches!(self.stop(), Some(Stop::Chooser | Stop::Title))
    }

    /// Whether the player's own game is moving, or about to.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Playing | Self::Countdown(_))
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Countdown(_) | Self::Playing => Scene::Playing,
            Self::Watching | Self::Stopped(Stop::Watched, _) => Scene::Replay,
            Self::Stopped(Stop::Chooser | Stop::Title, _) => Scene::Title,
            Self::Stopped(Stop::Paused | Stop::Aside, _) => Scene::Paused,
            Self::Stopped(Stop::Over, _) => Scene::Over,
        }
    }
}

impl Cabinet {
    /// The only way that the phase changes. Returns the one before.
    pub(super) fn enter(&mut self, phase: Phase) -> Phase {
        self.stage.scene = phase.scene();
        let before = std::mem::replace(&mut self.phase, phase);
        self.note_left(before.dialog());
        self.guard = 0;
        self.panel.restart(None);
        self.cancel_gestures();
        self.restage();
        self.restart_clock();
        before
    }

    pub(super) fn stop(&mut self, stop: Stop) {
        self.enter(Phase::Stopped(stop, Vec::new()));
    }

    pub(super) fn restart_clock(&mut self) {
        self.clock.stop();
        self.planned = Rest::Ticks(1);
    }
}
