//! The words and tables that go beside the picture.

use super::search::{Deed, Moment, Tally};
use super::viewer::Viewer;
use engine_front::inside::{Cell, Grid, Item, Light, Line, Reading, Section, Sheet};
use engine_rules::counted;
use scramble_rules::{SIDE, place_of};

/// The names of the controls.
pub mod id {
    pub const NEXT_WORD: &str = "next-word";
    pub const NEXT_LETTER: &str = "next-letter";
    pub const FINISH: &str = "finish";
    pub const DEAL: &str = "deal";
}

const STAGES: [&str; 5] = [
    "Take the list’s next letter. Look for it beside the letter before.",
    "Not there? Give up on every word that begins so.",
    "A whole word? Trace it, using no square twice.",
    "Stuck? Go back, and try another square.",
    "Traced to the end? Keep it.",
];

/// How many of the latest words are listed.
const LISTED: usize = 30;

pub fn sheet(viewer: &Viewer) -> Sheet {
    let tally = viewer.tally();
    Sheet {
        account: account(viewer),
        stopped: viewer.has_ended(),
        readings: vec![
            Reading::new("Tried", grouped(tally.tried)),
            Reading::new("Dropped", grouped(tally.dropped)),
            Reading::new("Found", grouped(tally.found)),
        ],
        keys: Vec::new(),
        sections: [search, savings, board, latest].map(|section| section(viewer)).into(),
    }
}

/// Such as "176,382".
fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn account(viewer: &Viewer) -> String {
    let (words, total) = (grouped(viewer.search.words), viewer.search.total);
    match viewer.moment() {
        Some(moment) => describe(moment),
        None if viewer.has_ended() => format!(
            "That is the whole list. Of {words} words, only {} had to be traced, and {} are on the \
            board.",
            grouped(total.traced),
            grouped(total.found)
        ),
        None => format!(
            "Which of {words} words are on this board? Step through our search, which reads the \
            list once, from A to Z."
        ),
    }
}

fn describe(Moment { deed, letters, cells, .. }: &Moment) -> String {
    // Only the one letter before is named, since a beginning may spell a blocked word.
    let mut backwards = letters.chars().rev();
    let (letter, before) = (backwards.next().unwrap_or_default(), backwards.next());
    let squares = counted(cells.last().map_or(0, |cells| cells.count_ones()), "square");
    match deed {
        Deed::Fitted => match before {
            None => format!("Next come the words that begin with {letter}, which is on {squares}."),
            Some(before) => {
                format!("`{letters}` may be there: {letter} touches a lit {before}, on {squares}.")
            }
        },
        Deed::GaveUp { words, example, .. } => {
            let reason = match before {
                None => format!("The board has no {letter}"),
                Some(before) => format!("No {letter} touches a lit {before}"),
            };
            let dropped = match *words {
                1 => format!("one word, `{example}`"),
                words => format!("{} words, such as `{example}`", grouped(words)),
            };
            format!("{reason}, so give up on `{letters}`. That drops {dropped}.")
        }
        Deed::Walked { path, went_back } => {
            let place = place_of(path.last().unwrap_or_default());
            let letter = &letters[path.len() - 1..path.len()];
            let square = format!("the {letter} in row {}, column {}", place.y + 1, place.x + 1);
            match (went_back, path.len()) {
                (true, _) => {
                    format!("That way is stuck. `{letters}` goes back and tries {square}.")
                }
                (false, 1) => format!("`{letters}` is a whole word. Its trace starts at {square}."),
                (false, _) => format!("The trace of `{letters}` goes on to {square}."),
            }
        }
        Deed::Found(_) => format!("`{letters}` is traced to its last letter, and is kept."),
        Deed::Lost => format!("`{letters}` would need the same square twice, so it is not kept."),
    }
}

fn search(viewer: &Viewer) -> Section {
    use Light::{Failed, Fired, Off, Tested};
    let lights = match viewer.moment().map(|moment| &moment.deed) {
        None => [Off; 5],
        Some(Deed::Fitted) => [Fired, Off, Off, Off, Off],
        Some(Deed::GaveUp { .. }) => [Tested, Fired, Off, Off, Off],
        Some(Deed::Walked { went_back: false, .. }) => [Off, Off, Fired, Off, Off],
        Some(Deed::Walked { went_back: true, .. }) => [Off, Off, Tested, Fired, Off],
        Some(Deed::Lost) => [Off, Off, Tested, Failed, Off],
        Some(Deed::Found(_)) => [Off, Off, Tested, Off, Fired],
    };
    let lines = (1..).zip(STAGES).zip(lights);
    let lines = lines.map(|((number, text), light)| Line::new(number.to_string(), text, light));
    let items = vec![
        Item::Lines { lines: lines.collect() },
        Item::button(id::NEXT_WORD, "Skip to the next word"),
        Item::button(id::NEXT_LETTER, "Skip to the next initial"),
        Item::button(id::FINISH, "Skip to the end"),
        Item::button(id::DEAL, "Try another board"),
        Item::text(
            "This search is ours, not Simms’s. His program of 1985 left the players to judge each \
            word. Ours uses it to give the dictionary’s opinion, to play against you, and to show \
            what you missed.",
        ),
        Item::text(
            "The list is in alphabetical order, so words that begin alike lie together. Each is \
            stored as how many letters it shares with the last, then the rest: after `SCRAM`, \
            `SCRAMBLE` would be just 5 and `BLE`. A beginning is therefore tried only once, however \
            many words have it.",
        ),
        Item::text(
            "That first look is quick because it forgets which squares have been used. The few \
            words that pass it are then traced with care.",
        ),
    ];
    Section { heading: "The search", items }
}

fn savings(viewer: &Viewer) -> Section {
    let search = &viewer.search;
    let row = |name: &str, figure: fn(Tally) -> u32| {
        let figures = [viewer.tally(), search.total].map(|it| grouped(figure(it)));
        (name.into(), figures.map(|figure| Cell::new(figure, Light::Off)).into())
    };
    let items = vec![
        Item::Grid(Grid {
            caption: "The work on this board".into(),
            columns: vec!["So far".into(), "In all".into()],
            rows: vec![
                row("Letters tried", |it| it.tried),
                row("Words dropped", |it| it.dropped),
                row("Words traced", |it| it.traced),
                row("Words found", |it| it.found),
            ],
        }),
        Item::text(format!(
            "The list’s words have {} letters between them. By sharing beginnings and giving up \
            early, the search tries one in {}. It traces one word in {}.",
            grouped(search.letters),
            grouped(search.letters / search.total.tried.max(1)),
            grouped(search.words / search.total.traced.max(1))
        )),
        Item::text(
            "You could work the other way round: walk every path on the board, and look each one \
            up. But there are 18,367,424 paths of three to ten squares.",
        ),
    ];
    Section { heading: "What giving up saves", items }
}

fn board(viewer: &Viewer) -> Section {
    let marked = viewer.moment().map(Moment::squares).unwrap_or_default();
    let square = |cell: u8| {
        let light = match marked.iter().rposition(|cells| cells >> cell & 1 != 0) {
            Some(index) if index + 1 == marked.len() => Light::Fired,
            Some(_) => Light::Tested,
            None => Light::Off,
        };
        Cell::new(char::from(viewer.search.grid.letter(cell)), light)
    };
    let side = SIDE as u8;
    let row =
        |row: u8| ((row + 1).to_string(), (row * side..).take(side.into()).map(square).collect());
    let grid = Grid {
        caption: "The letters".into(),
        columns: (1..=side).map(|column| column.to_string()).collect(),
        rows: (0..side).map(row).collect(),
    };
    Section { heading: "The board", items: vec![Item::Grid(grid)] }
}

fn latest(viewer: &Viewer) -> Section {
    let words: Vec<_> = viewer.found().take(LISTED).collect();
    let items = vec![
        Item::text("Words on our list of offensive ones are counted, but not shown."),
        Item::text(if words.is_empty() {
            "No word has been found yet.".into()
        } else {
            words.join(", ")
        }),
    ];
    Section { heading: "The latest words", items }
}
