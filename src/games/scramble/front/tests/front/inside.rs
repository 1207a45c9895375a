//! "Inside the program": the solver's own steps, shown one at a time.

use crate::play::*;
use crate::shared::unpacked;
use engine_front::inside::{Light, Order, Workings};
use scramble_front::inside::EXHIBIT;
use scramble_rules::dictionary::POCKET;
use testing::golden::assert_golden;
use testing::reader::{account, grid, labels, lines, monkey, number, row};

fn open(file: &[u8]) -> Box<dyn Workings> {
    (EXHIBIT.open)(file.into())
}

fn press(it: &mut dyn Workings, id: &str) {
    it.obey(Order::Press(id)).unwrap();
}

/// What is said at each step, up to the end.
fn accounts(it: &mut dyn Workings) -> Vec<String> {
    let mut accounts = Vec::new();
    while !it.sheet().stopped {
        it.step();
        accounts.push(account(it));
    }
    accounts
}

/// Whatever is shown as code.
fn quoted_words(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

#[test]
fn the_search_gives_up_traces_and_goes_back_as_it_does_on_paper() {
    let mut it = open(FILE);
    let row = |y: u8| row(grid(&it.sheet(), "The letters"), &y.to_string()).concat();
    assert_eq!([3, 4, 5].map(row), ["METAN", "EVPDD", "ETORA"]);
    let (mut stages, mut said) = (String::new(), Vec::new());
    for _ in 0..21 {
        it.step();
        stages += &labels(lines(&it.sheet(), "The search"), Light::Fired).concat();
        said.push(account(&*it));
    }
    // A; not AA, AB or AC; AD, ADA; not ADAC, ADAG or ADAM; ADAP, ADAPT. Only one A touches the P,
    // so both traces that begin there are stuck, and the one from the corner gets through.
    assert_eq!(stages, ["1", "222", "11", "222", "11", "333", "43", "4333", "5"].concat());
    assert!(said[2].starts_with("No B touches a lit A, so give up on `AB`."));
    assert!(said[16].ends_with("`ADAPT` goes back and tries the A in row 5, column 5."));
    assert_eq!(number(&it.sheet(), "Tried"), 11);
}

#[test]
fn it_finds_what_the_game_finds_and_never_shows_a_blocked_word() {
    let (mut it, words) = (open(FILE), unpacked(FILE));
    let mut blocked = 0;
    for round in 14..=16 {
        let grid = Grid::deal(SEED, round, tuning());
        let (all, said) = (solve(FILE, &grid), accounts(&mut *it));
        let shown = all.iter().filter(|it| it.kind != Kind::Blocked).map(|it| grid.spell(&it.path));
        let shown: Vec<_> = shown.collect();
        let kept = said.iter().filter(|text| text.ends_with("and is kept."));
        assert_eq!(kept.flat_map(|text| quoted_words(text)).collect::<Vec<_>>(), shown);
        assert_eq!(number(&it.sheet(), "Found") as usize, all.len());
        blocked += all.len() - shown.len();
        for word in said.iter().flat_map(|text| quoted_words(text)) {
            assert_ne!(words.get(word), Some(&Kind::Blocked), "{word}");
        }
        press(&mut *it, "deal");
    }
    assert!(blocked > 0, "these boards must have something to hide");
}

#[test]
fn every_word_is_either_dropped_or_traced_and_each_count_is_right() {
    let (mut it, words) = (open(FILE), unpacked(FILE));
    let mut checked = 0;
    for _ in 0..1000 {
        it.step();
        let text = account(&*it);
        let Some((_, rest)) = text.split_once("That drops ") else { continue };
        let beginning = quoted_words(&text).next().unwrap().to_string();
        let count = words.range(beginning.clone()..beginning + "~").count();
        let expected = if count == 1 { "one word".into() } else { format!("{count} words") };
        assert!(rest.replace(',', "").starts_with(&expected), "{text}");
        checked += 1;
    }
    assert!(checked > 100);
    press(&mut *it, "finish");
    let traced: usize =
        row(grid(&it.sheet(), "The work"), "Words traced")[0].replace(',', "").parse().unwrap();
    assert_eq!(number(&it.sheet(), "Dropped") as usize + traced, words.len());
    let end = it.sheet();
    it.step();
    assert!(end.stopped && it.sheet() == end);
    it.reset();
    assert_eq!(it.sheet(), open(FILE).sheet());
}

#[test]
fn the_number_of_paths_on_a_board_is_right() {
    fn paths_from(cell: u32, used: u32) -> u32 {
        let length = used.count_ones() as usize;
        let mut open = around(cell) & !used;
        let mut paths = u32::from(length >= SHORTEST);
        if length + 1 == LONGEST {
            return paths + open.count_ones();
        }
        while open != 0 {
            let next = 1 << open.trailing_zeros();
            paths += paths_from(next, used | next);
            open ^= next;
        }
        paths
    }
    let paths: u32 = (0..CELLS).map(|cell| paths_from(1 << cell, 1 << cell)).sum();
    let said = format!("{:?}", open(POCKET).sheet()).replace(',', "");
    assert!(said.contains(&format!(" {paths} paths")));
}

#[test]
fn the_picture_shows_a_word_being_found() {
    let mut it = open(FILE);
    (0..2).for_each(|_| press(&mut *it, "next-letter"));
    (0..9).for_each(|_| press(&mut *it, "next-word"));
    assert_golden("scramble/inside", &it.picture().to_picture(GAME.palette));
}

#[test]
fn random_orders_and_steps_find_no_more_than_was_tried() {
    let garbled = "scramble-words:1:--------:0aé2dé9x3~Zzz".as_bytes();
    for file in [POCKET, garbled] {
        let mut it = open(file);
        monkey(&mut *it, SEED, 1500);
        assert!(number(&it.sheet(), "Found") <= number(&it.sheet(), "Tried"));
    }
}
