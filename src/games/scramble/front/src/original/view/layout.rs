//! Where everything is, for the view that draws it and the controls that point at it.

use crate::common::keys::Key;
use crate::common::view::layout::{Board, NOWHERE, TITLE_BOARDS};
use engine_front::{Effects, Layout, Scene, Stage};
use engine_rules::Rect;
use scramble_rules::options::Variant;
use scramble_rules::original::{Game, Phase};

/// A part that is not shown has an empty rectangle.
#[derive(Clone, Copy)]
pub struct Plan {
    pub boards: [Option<&'static Board>; 2],
    /// A list of words, where a second board would be.
    pub list: Option<&'static Board>,
    pub scores: [Rect; 2],
    pub clock: Rect,
    /// The round and the winning score.
    pub facts: Rect,
    pub notes: &'static [Rect; 2],
    pub keys: &'static [Key],
    /// Each player's Done key.
    done_keys: [Rect; 2],
    /// The other keys share this.
    key_row: Rect,
}

const BARE: Plan = Plan {
    boards: [None; 2],
    list: None,
    scores: [NOWHERE; 2],
    clock: NOWHERE,
    facts: NOWHERE,
    notes: &[NOWHERE; 2],
    keys: &[],
    done_keys: [NOWHERE; 2],
    key_row: NOWHERE,
};

static SIDE_BY_SIDE: Plan = Plan {
    boards: [Some(&Board::new(6, 35, 24, 19)), Some(&Board::new(194, 35, 24, 19))],
    scores: [Rect::new(6, 1, 120, 15), Rect::new(194, 1, 120, 15)],
    clock: Rect::new(128, 38, 64, 28),
    facts: Rect::new(128, 80, 64, 72),
    notes: &[Rect::new(6, 159, 120, 10), Rect::new(194, 159, 120, 10)],
    done_keys: [Rect::new(30, 171, 72, 19), Rect::new(218, 171, 72, 19)],
    key_row: Rect::new(4, 171, 312, 19),
    ..BARE
};
const REVIEW_NOTES: [Rect; 2] = [Rect::new(2, 159, 154, 10), Rect::new(156, 159, 162, 10)];
/// The list shows the missed words, which leaves the whole line for the winner.
const RESULT_NOTES: [Rect; 2] = [NOWHERE, Rect::new(0, 159, 320, 10)];

static SINGLE: Plan = Plan {
    boards: [Some(&Board::new(4, 46, 32, 21)); 2],
    scores: [Rect::new(0, 0, 54, 25), Rect::new(106, 0, 62, 25)],
    clock: Rect::new(54, 0, 52, 25),
    notes: &[Rect::new(0, 210, 168, 10), Rect::new(0, 221, 168, 10)],
    done_keys: [Rect::new(45, 233, 78, 26), NOWHERE],
    key_row: Rect::new(2, 233, 164, 26),
    ..BARE
};

/// Two people at one upright phone need a board each.
static STACKED: Plan = Plan {
    boards: [Some(&Board::new(0, 10, 24, 10)), Some(&Board::new(0, 140, 24, 10))],
    scores: [Rect::new(122, 40, 46, 25), Rect::new(122, 170, 46, 25)],
    clock: Rect::new(122, 4, 46, 28),
    notes: &[Rect::new(122, 68, 46, 25), Rect::new(122, 198, 46, 25)],
    done_keys: [Rect::new(124, 100, 43, 30), Rect::new(124, 230, 43, 30)],
    ..BARE
};

impl Plan {
    pub fn of(game: &Game, stage: &Stage) -> Self {
        let finding = matches!(game.phase, Phase::Finding | Phase::Lull);
        let chief = game.under_review().map_or(0, |slot| slot.player);
        if stage.scene == Scene::Title {
            let mut plan = BARE;
            plan.boards[chief] = Some(&TITLE_BOARDS[stage.layout as usize]);
            return plan;
        }
        let full = stage.layout == Layout::Full;
        let both = finding
            && if full { game.options.variant != Variant::Solo } else { game.people() == 2 };
        let mut plan = *match (full, both) {
            (true, _) => &SIDE_BY_SIDE,
            (false, true) => &STACKED,
            (false, false) => &SINGLE,
        };
        plan.keys = Key::shown(game);
        if !both {
            plan.list = plan.boards[1 - chief].take().filter(|_| full);
        }
        if full && !finding {
            plan.notes = if game.under_review().is_some() { &REVIEW_NOTES } else { &RESULT_NOTES };
        }
        plan
    }

    /// Marks all that a player's cursor and marks can change.
    pub fn redraw_player(&self, player: usize, effects: &mut Effects) {
        if let Some(board) = self.boards[player] {
            effects.redraw(board.rect.union(board.word));
        }
        effects.redraw(self.notes[player]);
        effects.redraw(self.key(Key::DONE[player]));
    }

    /// Where one of `keys` is.
    pub fn key(&self, key: Key) -> Rect {
        let Some(index) = self.keys.iter().position(|&it| it == key) else { return NOWHERE };
        if matches!(key, Key::FirstDone | Key::SecondDone) {
            return self.done_keys[index];
        }
        let (row, count) = (self.key_row, self.keys.len() as i32);
        let width = row.width / count.max(2);
        let x = row.width / 2 - width * count / 2 + width * index as i32;
        row.column(x + 2, width - 4)
    }
}
