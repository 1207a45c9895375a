//! One player's board, and the word above it.

use crate::common::controls::Seat;
use crate::common::view::font;
use crate::common::view::layout::Board;
use crate::common::view::palette::{BLACK, BLUE, GREY, NAVY, PINK, PLAYERS, WHITE};
use crate::common::view::parts::{cursor, letter};
use engine_front::{Device, Scene, Screen, Stage};
use engine_rules::{Point, Rect, Rng};
use scramble_rules::original::{Game, Phase};
use scramble_rules::{CELLS, Path, SIDE, cell_at, place_of};

pub struct PlayerBoard<'a> {
    pub game: &'a Game,
    pub stage: &'a Stage,
    pub player: usize,
    pub seat: &'a Seat,
    /// The missed word on show, at a round's result.
    pub missed: Option<&'a Path>,
}

impl PlayerBoard<'_> {
    pub fn draw(&self, screen: &mut Screen, board: &Board) {
        if !screen.shows(board.rect.union(board.word)) {
            return;
        }
        let &Self { game, player, .. } = self;
        let finding = game.is_finding();
        let secret = finding && game.is_computer(player);
        let paused = self.stage.scene == Scene::Paused;
        let (path, colour) = self.path_shown();
        let path = path.filter(|_| !paused).unwrap_or(&Path::EMPTY);
        let face_up = match finding && !self.stage.reduced_motion {
            _ if secret || paused => 0,
            true => game.clock,
            false => CELLS.into(),
        };
        let square =
            |cell| board.square(if secret { self.turned(place_of(cell)) } else { place_of(cell) });
        let scale = board.pitch() / 10;

        screen.outline(board.rect, BLUE);
        for cell in 0..CELLS {
            if !path.has(cell) {
                screen.rounded(square(cell).inset(2), NAVY);
            }
        }
        for step in path.cells().windows(2) {
            screen.line(square(step[0]).centre(), square(step[1]).centre(), scale + 1, colour);
        }
        for cell in 0..CELLS {
            let (rect, marked) = (square(cell), path.has(cell));
            if marked {
                // The first letter's tile is white, to show which way the word runs.
                let first = path.cells()[0] == cell;
                screen.rounded(rect.inset(3), if first { WHITE } else { colour });
            }
            if u32::from(cell) < face_up {
                let ink = if marked { BLACK } else { PLAYERS[player] };
                letter(screen, rect, game.grid.letter(cell), scale, ink);
            } else {
                letter(screen, rect, b'?', scale, if marked { BLACK } else { BLUE });
            }
        }
        if paused {
            return;
        }
        // To a finger, a cursor would look like a letter that is already marked.
        let by_touch = self.stage.device == Device::Touch && self.stage.scene == Scene::Playing;
        if finding
            && (secret || !by_touch)
            && let Some(cell) = cell_at(self.seat.cursor)
        {
            cursor(screen, square(cell));
        }
        if !board.word.is_empty() {
            self.word_line(screen, board.word, path, colour);
        }
    }

    fn path_shown(&self) -> (Option<&Path>, u8) {
        let player = self.player;
        match self.game.phase {
            Phase::Repeat(slot) => (Some(&self.game.word(slot).path), PINK),
            Phase::Judging(slot) => (Some(&self.game.word(slot).path), PLAYERS[player]),
            Phase::Result | Phase::Over => (self.missed, PINK),
            _ => (Some(&self.game.players[player].marks), PLAYERS[player]),
        }
    }

    fn word_line(&self, screen: &mut Screen, rect: Rect, path: &Path, colour: u8) {
        let &Self { game, player, .. } = self;
        let finding = game.is_finding();
        let typed = &self.seat.typed;
        let mut write = |text: &str, colour| font::large(screen, rect, text, colour);
        match game.players[player].words.last() {
            _ if matches!(game.phase, Phase::Lull) => write("Stop", WHITE),
            _ if finding && game.is_computer(player) => write(&"?".repeat(path.len()), colour),
            _ if typed.len() > path.len() => write(&format!("{typed}{}", font::CROSS), PINK),
            Some(last) if finding && path.is_empty() => write(&game.grid.spell(&last.path), GREY),
            _ => write(&game.grid.spell(path), colour),
        }
    }

    /// The computer's board is turned or mirrored, or its marks would give its words away.
    fn turned(&self, place: Point) -> Point {
        let way = 1 + Rng::new(!self.game.seed, self.game.round).below(7);
        let flip = |value, bit| if way & bit == 0 { value } else { SIDE - 1 - value };
        let (x, y) = (flip(place.x, 1), flip(place.y, 2));
        if way & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
    }
}
