//! "Inside the program": the listing's main loop, a pass at a time.

mod account;
mod article;
mod machine;
mod picture;
mod variables;

use crate::GAME;
use engine_front::Screen;
use engine_front::inside::{Exhibit, Key, Order, Original, Sheet, Workings};
use engine_rules::Refusal;
use machine::Machine;

pub static EXHIBIT: Exhibit = Exhibit {
    game: &GAME,
    subject: "The main loop",
    original: Original {
        citation: "Dominic Ford, the program notes for BatBall, EUG 39, August 1998",
        address: Some("http://www.acornelectron.co.uk/eug/39/a-bata.html"),
    },
    run_ms: 33,
    slow_ms: 500,
    open: |_| Box::new(Machine::default()),
};

impl Workings for Machine {
    fn step(&mut self) {
        self.pass();
    }

    fn reset(&mut self) {
        self.restart();
    }

    fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Switch("z", down) => self.press(|keys| keys.left = down),
            Order::Switch("x", down) => self.press(|keys| keys.right = down),
            Order::Switch("computer", on) => self.steers_itself = on,
            Order::Switch("mend-row", on) => self.mends.row = on,
            Order::Switch("mend-sides", on) => self.mends.sides = on,
            Order::Switch("mend-ceiling", on) => self.mends.ceiling = on,
            Order::Press("next-block") => self.run_to_next_block(),
            Order::Press("failure") => self.run_to_failure()?,
            _ => variables::obey(self, order)?,
        }
        Ok(())
    }

    fn sheet(&self) -> Sheet {
        let keys = self.keys();
        Sheet {
            account: account::of(self),
            stopped: self.has_stopped(),
            readings: variables::readings(self),
            keys: vec![
                Key { id: "z", label: "Z", codes: &["KeyZ"], down: Some(keys.left) },
                Key { id: "x", label: "X", codes: &["KeyX"], down: Some(keys.right) },
            ],
            sections: article::sections(self),
        }
    }

    fn picture(&self) -> Screen {
        picture::draw(self)
    }
}
