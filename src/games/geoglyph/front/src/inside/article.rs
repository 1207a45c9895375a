//! The sections that scroll: the two boards, the points, the moves, and why Huxter made them so.

use super::account::{described, outcome};
use super::turn::{Moment, Step, Turn};
use crate::common::speech::place;
use crate::common::view::glyphs;
use crate::common::view::paint::{GREY, PALETTE};
use engine_front::inside::{Cell, Grid, Item, Light, Line, Section};
use geoglyph_rules::common::board::{Board, Cells, GAP, SIDE, includes};
use geoglyph_rules::options::GLYPHS;

pub(super) const MOVE: &str = "move";
pub(super) const PLAY: &str = "play";

/// How many of a move's lines are listed at once.
const LEDGER_ROWS: usize = 5;

const STAGES: [(&str, &str); 5] = [
    ("Detect", "List the legal moves"),
    ("", "Swap two neighbours"),
    ("Match", "Find lines; if none, stop"),
    ("", "Empty them, and score"),
    ("Collapse", "Drop glyphs; Match again"),
];

const LOOP: &str = "Glyphs that fall may make new lines, so `Match` and `Collapse` take turns \
    until there are none. Each extra time round is a cascade. The names are those of Huxter’s \
    routines, which he wrote in assembly language.";

const POINTS: [&str; 3] = [
    "`Match` knows only about threes. At each glyph it asks whether the next two in its row, or \
    its column, are the same. A line of four answers yes twice, and a line of five three times.",
    "Huxter turned that into his scoring. He gave a point each time that a place was emptied, \
    even if it had been already. So lines of three, four and five score 3, 6 and 9, and a T scores \
    6 for five glyphs, with no code to recognise any of them.",
    "Later he added the cascade number to each line: nothing for the swap itself, 1 after the \
    first fall, 2 after the second, and so on.",
];

const BOARDS: [&str; 3] = [
    "Glyphs vanished faster than Huxter could see why, and his debugger would not work in his \
    emulator. So in January 2009 he drew the previous board to the left of the game, and made a \
    button take a cascade one step on. The picture here does the same.",
    "A second board also cured his first `Match`. That emptied each three as it found it, so a \
    line of four lost three glyphs and the fourth had nothing left to match. The answer was to \
    read one board and empty a copy, then copy it back.",
    "The same loop makes each level’s board. It runs unseen on a random board until no line is left.",
];

const MEMORY: [&str; 2] = [
    "To the Commodore’s processor, the board is one row of bytes, which Huxter called `Scrn1`. He \
    gave it nine to a line, not eight. The glyph to the right is 1 byte on, and the one below is 9.",
    "The ninth byte is `BORDER`, which matches nothing. Without it, a glyph at the end of one line \
    would seem to be next to the first of the line below. One such column guards both sides, since \
    going left from the first glyph lands on it too. There is a line of it along the top as well.",
];

const MOVES: [&str; 3] = [
    "The game ends when no move is left, so after each one `Detect` must look for another. Huxter \
    worked out that a glyph can complete a line in 16 ways: it has four directions to go in, and \
    in each the other two may lie ahead, to its left, to its right, or one on each side.",
    "One move is enough to play on, and at first he kept only one. But then the hint nearly always \
    pointed to the same corner. So he listed them all, in `Possibles`, and picked one at random.",
    "The picture joins each pair that may swap. We have also played them all unseen, to \
    show where they lead. Choosing another in the middle of a cascade takes the first one \
    back.",
];

pub(super) fn sections(now: &Moment, moves: &[Turn], chosen: usize) -> Vec<Section> {
    let section = |heading, above: Vec<Item>, prose: &[&str], below: Vec<Item>| {
        let prose = prose.iter().copied().map(Item::text);
        Section { heading, items: above.into_iter().chain(prose).chain(below).collect() }
    };
    let choice = vec![
        Item::field(MOVE, "Move", chosen + 1),
        Item::button(PLAY, "Play this move"),
        move_list(moves, chosen),
    ];
    vec![
        section("One move", vec![stages(now.step), both_boards(now), key()], &[LOOP], vec![]),
        section("Each line’s points", vec![ledger(now, &moves[chosen])], &POINTS, vec![]),
        section("Why two boards?", vec![], &BOARDS, vec![]),
        section("The board in memory", vec![], &MEMORY, vec![memory(now)]),
        // Last, because its length changes from board to board.
        section("Every legal move", vec![], &MOVES, choice),
    ]
}

fn stages(step: Step) -> Item {
    let (stage, light) = match step {
        Step::Choosing => (0, Light::Fired),
        Step::NoMove => (0, Light::Failed),
        Step::Swapped => (1, Light::Fired),
        Step::Found { .. } => (2, Light::Fired),
        Step::Settled | Step::LevelWon => (2, Light::Tested),
        Step::Cleared { .. } => (3, Light::Fired),
        Step::Fell { .. } => (4, Light::Fired),
    };
    let line = |(index, (label, text))| {
        Line::new(label, text, if index == stage { light } else { Light::Off })
    };
    Item::Lines { lines: STAGES.into_iter().enumerate().map(line).collect() }
}

/// The move's latest lines, in a list that is always the same length.
fn ledger(now: &Moment, played: &Turn) -> Item {
    let entry = |moment: &Moment| {
        let Step::Found { line, points } = moment.step else { return None };
        let is_new = moment.lines == now.lines && moment.step == now.step;
        let light = if is_new { Light::Fired } else { Light::Off };
        let sum = format!("{} + {}", points - moment.cascade, moment.cascade);
        Some(Line::new(format!("+{points}"), format!("{}: {sum}", described(line)), light))
    };
    let so_far = played.moments.iter().filter_map(entry).take(now.lines);
    let mut lines: Vec<_> = so_far.skip(now.lines.saturating_sub(LEDGER_ROWS)).collect();
    if lines.is_empty() {
        lines.push(Line::new("", "No line yet", Light::Off));
    }
    lines.resize(LEDGER_ROWS, Line::new("", "·", Light::Off));
    Item::Lines { lines }
}

fn move_list(moves: &[Turn], chosen: usize) -> Item {
    let line = |(index, it): (usize, &Turn)| {
        let [from, to] = it.cells.map(place);
        let light = if index == chosen { Light::Fired } else { Light::Off };
        Line::new((index + 1).to_string(), format!("{from}–{to}: {}", outcome(it)), light)
    };
    Item::Lines { lines: moves.iter().enumerate().map(line).collect() }
}

fn letters() -> impl Iterator<Item = String> {
    ('A'..).take(SIDE).map(String::from)
}

fn coloured(text: impl ToString, colour: u8, light: Light) -> Cell {
    Cell { colour: Some(PALETTE[usize::from(colour)]), ..Cell::new(text, light) }
}

fn row_of(board: Board, y: usize, lit: Cells) -> impl Iterator<Item = Cell> {
    (y * SIDE..(y + 1) * SIDE).map(move |cell| {
        let light = if includes(lit, cell) { Light::Fired } else { Light::Off };
        match board.0[cell] {
            GAP => Cell::new("·", light),
            kind => coloured(kind + 1, glyphs::colours(kind)[0], light),
        }
    })
}

/// The board as the copy that `Match` empties has it.
fn emptied(now: &Moment) -> Board {
    let mut board = now.board;
    if matches!(now.step, Step::Found { .. }) {
        board.remove(now.found);
    }
    board
}

fn both_boards(now: &Moment) -> Item {
    let row = |y: usize| {
        let before = row_of(now.before, y, now.found).chain([Cell::default()]);
        ((y + 1).to_string(), before.chain(row_of(emptied(now), y, now.moved)).collect())
    };
    Item::Grid(Grid {
        caption: "The board before, and after".into(),
        columns: letters().chain(["→".into()]).chain(letters()).collect(),
        rows: (0..SIDE).map(row).collect(),
    })
}

fn key() -> Item {
    let kinds =
        (0..GLYPHS.default as u8).map(|kind| format!("{} {}", kind + 1, glyphs::name(kind)));
    Item::text(format!("Each glyph is a number: {}.", kinds.collect::<Vec<_>>().join(", ")))
}

fn memory(now: &Moment) -> Item {
    const STRIDE: usize = SIDE + 1;
    let border = || coloured("#", GREY, Light::Off);
    let lit = if matches!(now.step, Step::Found { .. }) { now.found } else { now.moved };
    let row = |y: usize| match y.checked_sub(1) {
        None => vec![border(); STRIDE],
        Some(y) => row_of(now.board, y, lit).chain([border()]).collect(),
    };
    Item::Grid(Grid {
        caption: "A byte’s place is its row’s number plus its column’s; # is border".into(),
        columns: (0..STRIDE).map(|x| x.to_string()).collect(),
        rows: (0..STRIDE).map(|y| ((y * STRIDE).to_string(), row(y))).collect(),
    })
}
