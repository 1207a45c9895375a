//! Inside the program: Hughes's array, and the search for lines that follows a landing.

mod account;
mod array;
mod article;
mod moment;
mod picture;
mod sandbox;

use crate::GAME;
use article::{BY_HAND, EVERY_SQUARE, NEXT_CHAIN};
use columns_rules::original::Command;
use engine_front::Screen;
use engine_front::inside::{Exhibit, Key, Order, Original, Reading, Sheet, Workings};
use engine_rules::Refusal;
use moment::Step;
use sandbox::{Sandbox, Switches};

pub static EXHIBIT: Exhibit = Exhibit {
    game: &GAME,
    subject: "The array",
    original: Original {
        citation: "Rick Hughes’s program notes for Columns, on the disc of Archimedes World for \
            March 1991",
        address: None,
    },
    run_ms: 200,
    slow_ms: 1_200,
    open: |_| Box::new(Inside::new(OPENING_SEED, OPENING_LINKS)),
};

/// Chosen for a low well, whose chain has lines in several directions and finds the first soon.
const OPENING_SEED: u32 = 232;
const OPENING_LINKS: u32 = 3;

const KEYS: [(&str, &str, &[&str], Command); 4] = [
    ("left", "Left", &["ArrowLeft"], Command::Left),
    ("rotate", "Rotate", &["ArrowUp"], Command::Rotate),
    ("right", "Right", &["ArrowRight"], Command::Right),
    ("plunge", "Plunge", &["ArrowDown"], Command::Plunge),
];

pub struct Inside {
    start: Sandbox,
    sandbox: Sandbox,
    switches: Switches,
    /// Why a key did nothing. It stands in for the account until something happens.
    remark: Option<&'static str>,
}

impl Inside {
    /// The computer plays this seed until a landing is about to set off a chain of `links` or more.
    pub fn new(seed: u32, links: u32) -> Self {
        let mut start = Sandbox::new(seed);
        start.play_up_to_chain(links);
        let switches = Switches { every_square: true, by_hand: false };
        Self { sandbox: start.clone(), start, switches, remark: None }
    }
}

impl Workings for Inside {
    fn step(&mut self) {
        self.remark = None;
        self.sandbox.step(self.switches);
    }

    fn reset(&mut self) {
        self.remark = None;
        self.sandbox = self.start.clone();
    }

    fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Press(NEXT_CHAIN) => {
                self.remark = None;
                self.sandbox.play_up_to_chain(2);
            }
            Order::Switch(EVERY_SQUARE, on) => self.switches.every_square = on,
            Order::Switch(BY_HAND, on) => self.switches.by_hand = on,
            Order::Switch(id, true) => {
                if let Some(&(.., command)) = KEYS.iter().find(|key| key.0 == id) {
                    self.remark = self.sandbox.steer_by_hand(command).err();
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn sheet(&self) -> Sheet {
        let now = &self.sandbox.now;
        Sheet {
            account: self.remark.map_or_else(|| account::of(now), String::from),
            stopped: now.step == Step::Over,
            readings: vec![
                Reading::new("Links", now.links),
                Reading::new("Marked", now.marked().count()),
                Reading::new("Score", now.score),
            ],
            // A key acts as it goes down, so none is ever held.
            keys: KEYS.map(|(id, label, codes, _)| Key { id, label, codes, down: None }).into(),
            sections: article::sections(now, self.switches),
        }
    }

    fn picture(&self) -> Screen {
        picture::draw(&self.sandbox.now)
    }
}
