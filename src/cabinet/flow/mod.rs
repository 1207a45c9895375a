//! The cabinet itself: which screen is showing, and how one leads to another.

mod api;
mod dialogs;
mod keyboard;
mod opening;
mod phase;
mod playing;
mod starting;
mod sticks;
mod surroundings;
mod time;
mod transfers;
mod watching;

pub use phase::{Dialog, Ending, Naming, Page, Phase, Stop};
pub use playing::COUNTDOWN_BEAT;
pub use time::Wake;

use super::address::{Address, Seed};
use super::clock::Clock;
use super::contest::{Contest, Mark};
use super::devices::{keys::Keys, pads::Pads};
use super::display::Display;
use super::files::Wanted;
use super::menus::Panel;
use super::playback::Playback;
use super::records::{Platform, Store, settings};
use super::run::Run;
use crate::engine::{Asset, Effects, GameInfo, Input, Picture, Rest, Setup, Stage, Value};
use crate::games::GAMES;

/// Something for the web layer to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Fire this event on the element.
    Event(&'static str, Value),
    /// Fetch this file and answer with [`Cabinet::asset_arrived`].
    LoadAsset(&'static str),
    /// Ask for a file and answer with [`Cabinet::file_arrived`].
    PickFile(Wanted),
    SaveText {
        name: String,
        text: String,
    },
    SavePicture {
        name: String,
        picture: Picture,
    },
    Copy(String),
    ToggleFullScreen,
    OpenTab(String),
    /// Back to the site's front page.
    Home,
}

/// What the title offers.
#[derive(Clone)]
pub struct Offer {
    pub setup: Setup,
    pub seed: Seed,
    pub contest: Contest,
}

/// What the cabinet knows of the player's run beyond its recording.
#[derive(Default)]
pub struct Session {
    /// It keys the run's save and then its score.
    pub id: u32,
    pub contest: Contest,
    /// The ticks and the length of the log when it was last saved.
    saved: (u32, usize),
    /// Known as soon as the rules end, while the view may still be playing its finale.
    pub ending: Option<Ending>,
}

pub struct Viewing {
    pub playback: Playback,
    /// How the game ended, if it did.
    pub mark: Option<Mark>,
    /// What was showing before, to go back to.
    before: Option<(Run, Phase)>,
}

pub struct Cabinet {
    pub store: Store,
    /// The values of [`settings::SHARED`].
    pub shared: Vec<u32>,
    pub host: Host,

    /// What the element was last asked to show.
    address: Address,
    pub offer: Offer,
    pub phase: Phase,
    /// The player's game, the one being watched, or the bot's behind the title.
    pub run: Run,
    pub session: Session,
    pub viewing: Option<Viewing>,
    pub stage: Stage,
    pub document_id: Option<u32>,
    /// The last asset asked for, which outlasts a change of game.
    asset: (&'static str, Asset),

    pub keys: Keys,
    pub pads: Pads,
    keys_down: Vec<String>,
    /// For each seat, whether its fire went down in play and is still to count.
    fire_waiting: [bool; 2],
    input: Input,
    /// The buttons that were down at the last tick, and so through any that are slept.
    held_at_tick: [u8; 2],

    clock: Clock,
    /// When the next tick matters, as of the last one.
    planned: Rest,
    visible: bool,
    title_age: u32,
    /// Ticks for which the menu ignores fire, so that a game's last presses choose nothing.
    pub guard: u32,

    pub display: Display,
    pub effects: Effects,
    pub panel: Panel,
    /// What has been typed or pasted into the dialog's field.
    pub field: String,
    pub outputs: Vec<Output>,
}

/// Facts about the page, which the web layer keeps up to date.
#[derive(Clone, Default)]
pub struct Host {
    /// A fragment added to this makes a link.
    pub link_base: String,
    /// Whether there is a front page to leave to, in place of the chooser.
    pub has_front_page: bool,
    /// Whether the game has its tab to itself already.
    pub has_own_tab: bool,
    pub pads_denied: bool,
    /// The browser is waiting for a click or a key before it allows sound.
    pub sound_blocked: bool,
    pub full_screen: bool,
}

impl Cabinet {
    /// A cabinet showing the chooser.
    pub fn new(platform: Box<dyn Platform>, host: Host) -> Self {
        let mut store = Store::new(platform);
        let setup = Setup::new(GAMES[0], 0);
        let mut cabinet = Self {
            shared: settings::preferences(&mut store, None),
            keys: Keys::load(&mut store, setup.game, 1),
            store,
            host,
            address: Address::default(),
            phase: Phase::Stopped(Stop::Chooser, Vec::new()),
            run: Run::new(setup.clone()),
            session: Session::default(),
            viewing: None,
            stage: Stage::new(setup.game),
            document_id: None,
            asset: ("", Asset::Loading),
            pads: Pads::default(),
            keys_down: Vec::new(),
            fire_waiting: [false; 2],
            input: Input::default(),
            held_at_tick: [0; 2],
            clock: Clock::default(),
            planned: Rest::Ticks(1),
            visible: true,
            title_age: 0,
            guard: 0,
            display: Display::new(setup.game.sizes[0]),
            effects: Effects::default(),
            panel: Panel::default(),
            field: String::new(),
            outputs: Vec::new(),
            offer: Offer { setup, seed: Seed::Fresh, contest: Contest::None },
        };
        cabinet.show_chooser();
        cabinet
    }

    pub fn game(&self) -> &'static GameInfo {
        self.run.setup().game
    }

    /// The setup that menus speak of: the one offered on a title, otherwise the one in play.
    pub fn setup(&self) -> &Setup {
        if self.phase.is_title() { &self.offer.setup } else { self.run.setup() }
    }

    /// Shows a message until it is dismissed or another replaces it.
    pub fn tell(&mut self, message: &str) {
        self.panel.set_message(message, false);
    }

    /// Clears a message that belonged to what was showing before.
    fn clear_message(&mut self) {
        if !self.panel.lasting {
            self.tell("");
        }
    }

    /// Shows good news, briefly.
    pub fn notify(&mut self, message: &str) {
        self.panel.set_message(message, true);
    }

    /// Tells the player, and the page too.
    pub fn fail(&mut self, code: &str, message: &str) {
        self.tell(message);
        let detail = Value::MAP.with("code", code).with("message", message);
        self.outputs.push(Output::Event("arcade-error", detail));
    }

    /// Lets our own site know that the game, the table or its scores have changed.
    pub fn note_change(&mut self) {
        self.outputs.push(Output::Event("arcade-internal-change", Value::Null));
    }
}
