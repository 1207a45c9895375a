//! "Inside the program": our search for every word on a board.

mod article;
mod picture;
mod search;
mod viewer;

use crate::info::GAME;
use article::id;
use engine_front::Screen;
use engine_front::inside::{Exhibit, Order, Original, Sheet, Workings};
use engine_rules::Refusal;
use search::Deed;
use viewer::Viewer;

pub static EXHIBIT: Exhibit = Exhibit {
    game: &GAME,
    subject: "Our search for words",
    original: Original {
        citation: "F. Neil Simms, “Scramble”, Antic, January 1985",
        address: Some("https://www.atarimagazines.com/v3n9/Scramble.html"),
    },
    run_ms: 100,
    slow_ms: 1600,
    open: |dictionary| Box::new(Viewer::new(dictionary, viewer::FIRST_ROUND)),
};

impl Workings for Viewer {
    fn step(&mut self) {
        self.advance();
    }

    fn reset(&mut self) {
        self.start_again();
    }

    fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Press(id::NEXT_WORD) => self.skip_to(|it| matches!(it.deed, Deed::Found(_))),
            Order::Press(id::NEXT_LETTER) => self.skip_to(|it| it.letters.len() == 1),
            Order::Press(id::FINISH) => self.skip_to(|_| false),
            Order::Press(id::DEAL) => self.deal(),
            _ => {}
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
