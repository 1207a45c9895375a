//! How the parts tell the instance what has happened, without knowing it.

use super::wrapper::Wrapper;
use cabinet::{HallAnswer, HallFailure, Message};
use engine_front::Device;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use web_sys::KeyboardEvent;

pub enum Report {
    /// Passed straight to the cabinet. Every other report also concerns a part of the page.
    Message(Message),
    /// If the cabinet takes the key, the event is to be kept from the page.
    KeyDown(Message, KeyboardEvent),
    /// A click on the panel: what made it, unless that was a key or a screen reader, and what it
    /// asks for.
    Click {
        device: Option<Device>,
        message: Option<Message>,
    },
    /// A press that the browser may accept as permission to make sound.
    Gesture,
    /// The focus has come into the element.
    Focused,
    /// The focus belongs on the menu's current item, or else on the picture.
    FocusWanted,
    /// Whether the element is both on screen and in a visible tab.
    Visible(bool),
    /// The room for the picture has changed, or the size of a device pixel has.
    Resized,
    /// The browser took the canvas's memory, and has given back a blank one.
    CanvasRestored,
    FullScreenChanged,
    FullScreenRefused,
    /// What came of the request with this number.
    HallAnswered(u32, Result<HallAnswer, HallFailure>),
    /// An animation frame, with its timestamp.
    Frame(f64),
    Timer,
}

impl From<Message> for Report {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Whoever empties the inbox.
pub trait InboxReader {
    /// Runs one of the browser's callbacks, and then acts on all that it sent.
    fn attend(&self, callback: &mut dyn FnMut());
}

#[derive(Clone)]
pub struct Inbox(Rc<Shared>);

struct Shared {
    reports: RefCell<VecDeque<Report>>,
    reader: Weak<dyn InboxReader>,
    wrapper: Wrapper,
}

impl Inbox {
    pub fn new(wrapper: Wrapper, reader: Weak<dyn InboxReader>) -> Self {
        Self(Rc::new(Shared { reports: RefCell::default(), reader, wrapper }))
    }

    /// It is read before the call or the callback that is under way returns to the browser.
    pub fn send(&self, report: impl Into<Report>) {
        self.0.reports.borrow_mut().push_back(report.into());
    }

    /// The oldest report.
    pub fn take(&self) -> Option<Report> {
        self.0.reports.borrow_mut().pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.reports.borrow().is_empty()
    }

    /// None once the element has dropped its instance.
    pub fn reader(&self) -> Option<Rc<dyn InboxReader>> {
        self.0.reader.upgrade()
    }

    pub fn wrapper(&self) -> &Wrapper {
        &self.0.wrapper
    }
}
