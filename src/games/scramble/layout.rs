//! Where everything is, for the view that draws it and the controls that point at it.

use super::keys::Key;
use super::rules::{Match, Mode, Phase, SIDE, cell_at};
use crate::engine::{Layout, Point, Rect, Scene, Stage};

pub const SIZES: [Point; 2] = [Point::new(320, 192), Point::new(168, 260)];
const NOWHERE: Rect = Rect::new(0, 0, 0, 0);

#[derive(Clone, Copy)]
pub struct Board {
    pub rect: Rect,
    /// The line above it, for the word in hand.
    pub word: Rect,
}

impl Board {
    const fn new(x: i32, y: i32, pitch: i32, word_height: i32) -> Self {
        let side = SIDE * pitch;
        let word = Rect::new(x, y - word_height, side, word_height);
        Self { rect: Rect::new(x, y, side, side), word }
    }

    pub fn pitch(&self) -> i32 {
        self.rect.width / SIDE
    }

    pub fn square(&self, place: Point) -> Rect {
        let pitch = self.pitch();
        Rect::new(self.rect.x + place.x * pitch, self.rect.y + place.y * pitch, pitch, pitch)
    }

    pub fn cell_under(&self, at: Point) -> Option<u8> {
        let inside = self.rect.contains(at).then(|| at - self.rect.origin())?;
        cell_at(Point::new(inside.x / self.pitch(), inside.y / self.pitch()))
    }
}

/// A part that is not shown has an empty rectangle.
pub struct Places {
    pub boards: [Option<Board>; 2],
    /// A list of words, where a second board would be.
    pub list: Option<Board>,
    pub scores: [Rect; 2],
    pub clock: Rect,
    /// The round and the winning score.
    pub facts: Rect,
    pub notes: [Rect; 2],
    pub keys: Vec<(Key, Rect)>,
}

impl Places {
    pub fn new(rules: &Match, stage: &Stage) -> Self {
        let finding = matches!(rules.phase, Phase::Finding | Phase::Lull);
        let both = finding && rules.mode != Mode::Solo;
        let chief = rules.turn().map_or(0, |turn| turn.player);
        let keys = Key::shown(rules);
        let mut places = Self {
            boards: [None; 2],
            list: None,
            scores: [NOWHERE; 2],
            clock: NOWHERE,
            facts: NOWHERE,
            notes: [NOWHERE; 2],
            keys: Vec::new(),
        };
        match (stage.scene, stage.layout) {
            (Scene::Title, Layout::Full) => places.boards[chief] = Some(Board::new(12, 68, 24, 0)),
            (Scene::Title, _) => places.boards[chief] = Some(Board::new(4, 98, 32, 0)),
            (_, Layout::Full) => places.side_by_side(rules, chief, both, keys),
            _ if both && rules.mode == Mode::Versus => places.stacked(keys),
            _ => places.single(chief, keys),
        }
        places
    }

    fn side_by_side(&mut self, rules: &Match, chief: usize, both: bool, keys: &[Key]) {
        let sides = [Board::new(6, 35, 24, 21), Board::new(194, 35, 24, 21)];
        self.boards[chief] = Some(sides[chief]);
        *(if both { &mut self.boards[1] } else { &mut self.list }) = Some(sides[1 - chief]);
        self.scores = [Rect::new(6, 3, 120, 10), Rect::new(194, 3, 120, 10)];
        self.clock = Rect::new(128, 38, 64, 28);
        self.facts = Rect::new(128, 80, 64, 72);
        if matches!(rules.phase, Phase::Finding | Phase::Lull) {
            self.notes = [Rect::new(6, 159, 120, 10), Rect::new(194, 159, 120, 10)];
            for (&key, x) in keys.iter().zip([30, 218]) {
                self.keys.push((key, Rect::new(x, 171, 72, 19)));
            }
        } else {
            self.notes = match rules.turn() {
                Some(_) => [Rect::new(2, 159, 154, 10), Rect::new(156, 159, 162, 10)],
                // The list speaks for the missed words, which leaves the whole line for the winner.
                None => [NOWHERE, Rect::new(0, 159, 320, 10)],
            };
            self.row_of_keys(keys, Rect::new(4, 171, 312, 19));
        }
    }

    /// Two people at one upright phone need a board each.
    fn stacked(&mut self, keys: &[Key]) {
        for (player, y) in [10, 140].into_iter().enumerate() {
            self.boards[player] = Some(Board::new(0, y, 24, 10));
            self.scores[player] = Rect::new(122, y + 30, 46, 22);
            self.notes[player] = Rect::new(122, y + 58, 46, 22);
            self.keys.extend(keys.get(player).map(|&key| (key, Rect::new(124, y + 90, 43, 30))));
        }
        self.clock = Rect::new(122, 4, 46, 28);
    }

    fn single(&mut self, chief: usize, keys: &[Key]) {
        self.boards[chief] = Some(Board::new(4, 46, 32, 21));
        self.scores = [Rect::new(0, 3, 58, 22), Rect::new(110, 3, 58, 22)];
        self.clock = Rect::new(58, 3, 52, 22);
        self.notes = [Rect::new(0, 210, 168, 10), Rect::new(0, 221, 168, 10)];
        self.row_of_keys(keys, Rect::new(2, 233, 164, 26));
    }

    fn row_of_keys(&mut self, keys: &[Key], row: Rect) {
        let width = row.width / keys.len().max(2) as i32;
        let mut x = row.centre().x - width * keys.len() as i32 / 2;
        for &key in keys {
            self.keys.push((key, Rect::new(x + 2, row.y, width - 4, row.height)));
            x += width;
        }
    }
}

/// Where OPTION, SELECT or START is on the title.
pub fn console_key(index: usize, layout: Layout) -> Rect {
    match layout {
        Layout::Full => Rect::new(148, 66 + 21 * index as i32, 64, 19),
        Layout::Upright => Rect::new(3 + 55 * index as i32, 58, 52, 24),
    }
}
