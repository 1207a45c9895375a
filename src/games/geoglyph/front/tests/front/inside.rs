//! Inside the program: the moves listed and the steps shown are those of a real game.

use engine_front::inside::{Order, Sheet, Workings};
use engine_rules::{Point, Rng, Rules, Setup};
use geoglyph_front::GAME;
use geoglyph_front::inside::{EXHIBIT, Inside};
use geoglyph_rules::common::Event::{Cleared, Fell};
use geoglyph_rules::common::board::{Board, CELLS, SIDE};
use geoglyph_rules::original::Event::Common;
use geoglyph_rules::original::{Command, Game};
use testing::golden::assert_golden;
use testing::reader::{grid, lines, monkey, number, rows};

fn opened() -> Box<dyn Workings> {
    (EXHIBIT.open)([].into())
}

fn stepped(inside: &mut dyn Workings, steps: u32) -> Sheet {
    (0..steps).for_each(|_| inside.step());
    inside.sheet()
}

/// The board on the right of the two.
fn board(sheet: &Sheet) -> String {
    rows(grid(sheet, "The board before")).iter().flat_map(|row| row.chars().skip(SIDE)).collect()
}

fn digits(board: &Board) -> String {
    board.0.iter().map(|kind| (kind + 1).to_string()).collect()
}

fn place(cell: usize) -> String {
    format!("{}{}", char::from(b'A' + (cell % SIDE) as u8), cell / SIDE + 1)
}

/// Every swap that the rules accept, found by trying them all.
fn swaps(game: &Game) -> Vec<(usize, usize)> {
    let pairs = (0..CELLS).flat_map(|from| (from..CELLS).map(move |to| (from, to)));
    pairs.filter(|&(from, to)| game.clone().apply(Command::Swap(from, to), &mut vec![])).collect()
}

#[test]
fn it_opens_on_a_move_with_three_cascades() {
    let inside = &mut *opened();
    assert!(inside.sheet().account.starts_with("Move 8 of 25 swaps triangle B4 with square C4."));
    let sheet = stepped(inside, 6);
    assert_golden("geoglyph/inside", &inside.picture().to_picture(GAME.palette));
    // The lines cross at B6, so seven glyphs' worth of points come from six.
    assert_eq!(rows(grid(&sheet, "The board before"))[5], "233311542···1154");
    assert!(stepped(inside, 1).account.ends_with("6 glyphs go at once, for 11 points."));

    let sheet = stepped(inside, 8);
    assert!(sheet.account.ends_with("the move is over: 34 points, 3 cascades."));
    let ledger = lines(&sheet, "Each line’s points").into_iter();
    let ledger: Vec<_> = ledger.map(|line| (&*line.label, &*line.text)).collect();
    let expected = [
        ("+6", "4 squares, B3 to B6: 6 + 0"),
        ("+4", "3 triangles, B6 to D6: 3 + 1"),
        ("+7", "4 triangles, B5 to B8: 6 + 1"),
        ("+11", "5 diamonds, A2 to E2: 9 + 2"),
        ("+6", "3 squares, E1 to E3: 3 + 3"),
    ];
    assert_eq!(ledger, expected);
}

#[test]
fn the_array_is_nine_bytes_to_a_line() {
    let sheet = opened().sheet();
    let memory = grid(&sheet, "A byte’s place");
    assert_eq!(rows(memory)[..2], ["#########", "13554236#"]);
    // The diary gives 79 as the last glyph's place.
    assert_eq!((&*memory.rows[8].0, &*memory.columns[7]), ("72", "7"));
}

#[test]
fn every_legal_move_is_listed_and_its_steps_add_up_to_what_the_rules_did() {
    let mut cascades = 0;
    for seed in 0..40 {
        let (mut inside, mut game) =
            (Inside::new(seed), Game::new(Setup::new(GAME.rules, seed).parameters()));
        let mut rng = Rng::new(seed, 9);
        while game.level.number == 1 && game.ending.is_none() {
            let (sheet, swaps) = (inside.sheet(), swaps(&game));
            assert_eq!((board(&sheet), number(&sheet, "Score")), (digits(&game.board), game.score));
            let listed = lines(&sheet, "Every legal move");
            let names = swaps.iter().map(|&(from, to)| format!("{}–{}", place(from), place(to)));
            assert!(names.eq(listed.iter().map(|line| line.text.split(':').next().unwrap())));

            let (index, score, mut events) = (rng.index(swaps.len()), game.score, Vec::new());
            game.apply(Command::Swap(swaps[index].0, swaps[index].1), &mut events);
            assert!(listed[index].text.contains(&format!(": {} points", game.score - score)));
            inside.obey(Order::Set("move", &(index + 1).to_string())).unwrap();
            inside.obey(Order::Press("play")).unwrap();
            for event in events {
                match event {
                    Common(Cleared { cells, cascade, .. }) => {
                        let mut sheet = stepped(&mut inside, 1);
                        while sheet.account.starts_with("`Match` finds") {
                            sheet = stepped(&mut inside, 1);
                        }
                        let gaps = board(&sheet).chars().map(|it| it == '·').collect::<Vec<_>>();
                        assert!((0..CELLS).map(|cell| cells >> cell & 1 != 0).eq(gaps));
                        // Points sums the lines one by one, and Score takes the rules' totals.
                        assert_eq!(score + number(&sheet, "Points"), number(&sheet, "Score"));
                        assert_eq!(number(&sheet, "Cascade"), cascade);
                        cascades += cascade;
                    }
                    Common(Fell { board: fallen, .. }) => {
                        assert_eq!(board(&stepped(&mut inside, 1)), digits(&fallen));
                    }
                    _ => {}
                }
            }
            assert_eq!(number(&stepped(&mut inside, 1), "Score"), game.score);
            inside.step();
        }
        let ending = if game.ending.is_some() { "the game is over" } else { "The level is won" };
        assert!(inside.sheet().account.contains(ending));
        assert_eq!(stepped(&mut inside, 1), Inside::new(seed + 1).sheet());
    }
    assert!(cascades > 100, "{cascades}");
}

#[test]
fn choosing_during_a_cascade_takes_the_move_back() {
    let inside = &mut *opened();
    let start = inside.sheet();
    stepped(inside, 9);
    inside.obey(Order::Switch("next", true)).unwrap();
    assert!(inside.sheet().account.starts_with("Move 9 of 25"));
    inside.obey(Order::Switch("previous", true)).unwrap();
    assert_eq!(inside.sheet(), start);
    stepped(inside, 200);
    inside.reset();
    assert_eq!(inside.sheet(), start);
}

#[test]
fn picking_a_glyph_goes_through_its_moves() {
    let inside = &mut *opened();
    for words in ["star G2 with heart H2", "heart H2 with star H3", "star G2 with heart H2"] {
        inside.obey(Order::Pick(Point::new(229, 41))).unwrap();
        assert!(inside.sheet().account.contains(words), "{}", inside.sheet().account);
    }
}

#[test]
fn a_move_that_is_not_listed_is_refused() {
    for text in ["0", "26", "two", ""] {
        let refusal = opened().obey(Order::Set("move", text)).unwrap_err().to_string();
        assert_eq!(refusal, format!("There is no move “{text}”. Choose from 1 to 25."));
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..3 {
        assert!(monkey(&mut *opened(), seed, 800) > 0);
    }
}
