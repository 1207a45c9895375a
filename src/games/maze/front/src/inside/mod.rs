//! "Inside the program": Baker's routine, her data, and the misprints in it.

mod account;
mod article;
mod keyboard;
mod picture;
mod routine;
mod sandbox;

use crate::info::GAME;
use article::id;
use engine_front::Screen;
use engine_front::inside::{Exhibit, Order, Original, Sheet, Workings};
use engine_rules::Refusal;
use keyboard::Axis;
use maze_rules::REPAIRS;
use sandbox::Sandbox;

pub static EXHIBIT: Exhibit = Exhibit {
    game: &GAME,
    subject: "Baker’s routine",
    original: Original {
        citation: "Toni Baker, “Through the Square Window”, Your Spectrum 4, June 1984; with John \
            Durst’s letter in issue 6, August 1984",
        address: None,
    },
    run_ms: 50,
    slow_ms: 1600,
    open: |_| Box::new(Sandbox::new()),
};

impl Workings for Sandbox {
    fn step(&mut self) {
        self.advance();
    }

    fn reset(&mut self) {
        self.start_again();
    }

    fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Set(id::POKE_X, text) => self.poke(Axis::Across, text)?,
            Order::Set(id::POKE_Y, text) => self.poke(Axis::Down, text)?,
            Order::Set(id::COLUMN, text) => self.choose_typed(Axis::Across, text)?,
            Order::Set(id::ROW, text) => self.choose_typed(Axis::Down, text)?,
            Order::Press(id::SHOW) => self.show_chosen(),
            Order::Switch(id::COMPUTER, on) => self.let_computer_press(on),
            Order::Switch(id::MEND_ALL, on) => self.mend_all(on),
            Order::Switch(name, on) => {
                if let Some(repair) = REPAIRS.into_iter().find(|it| id::mend(it.0) == name) {
                    self.mend(repair, on);
                } else if let Ok(key @ '5'..='8') = name.parse() {
                    self.press(key, on);
                }
            }
            Order::Pick(at) => {
                if let Some(cell) = picture::cell_at(self, at) {
                    self.choose(cell);
                }
            }
            Order::Set(..) | Order::Press(_) => {}
        }
        Ok(())
    }

    fn sheet(&self) -> Sheet {
        article::sheet(self)
    }

    fn picture(&self) -> Screen {
        picture::draw(self)
    }
}
