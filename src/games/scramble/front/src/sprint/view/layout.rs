//! Where everything is. A part that is not shown has an empty rectangle.

use crate::common::view::layout::{Board, NOWHERE, TITLE_BOARDS};
use engine_front::{Layout, Scene, Stage};
use engine_rules::Rect;

pub struct Plan {
    pub board: Board,
    /// "6 to bronze".
    pub goal: Rect,
    pub score: Rect,
    pub clock: Rect,
    /// The track of medals, or a headline in its place.
    pub medals: Rect,
    pub list: Rect,
    /// Done, and then Finish.
    pub key: Rect,
}

static FULL: Plan = Plan {
    board: Board::new(3, 29, 32, 26),
    goal: Rect::new(168, 8, 100, 16),
    clock: Rect::new(268, 8, 52, 16),
    medals: Rect::new(166, 29, 153, 13),
    list: Rect::new(168, 46, 150, 114),
    score: Rect::new(168, 164, 64, 26),
    key: Rect::new(258, 169, 60, 20),
};

static UPRIGHT: Plan = Plan {
    goal: Rect::new(4, 0, 108, 16),
    clock: Rect::new(114, 0, 52, 16),
    medals: Rect::new(2, 16, 164, 12),
    board: Board::new(4, 46, 32, 18),
    list: Rect::new(0, 208, 118, 52),
    score: Rect::new(120, 207, 48, 25),
    key: Rect::new(119, 234, 49, 26),
};

const fn behind_title(layout: Layout) -> Plan {
    let (goal, score, clock, medals) = (NOWHERE, NOWHERE, NOWHERE, NOWHERE);
    let board = TITLE_BOARDS[layout as usize];
    Plan { board, goal, score, clock, medals, list: NOWHERE, key: NOWHERE }
}

static TITLES: [Plan; 2] = [behind_title(Layout::Full), behind_title(Layout::Upright)];

impl Plan {
    pub fn of(stage: &Stage) -> &'static Self {
        match (stage.scene, stage.layout) {
            (Scene::Title, layout) => &TITLES[layout as usize],
            (_, Layout::Full) => &FULL,
            (_, Layout::Upright) => &UPRIGHT,
        }
    }

    /// The board and the word above it.
    pub fn play(&self) -> Rect {
        self.board.rect.union(self.board.word)
    }
}
