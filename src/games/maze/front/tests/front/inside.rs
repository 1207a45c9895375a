//! "Inside the program". Expected ports, addresses and bytes are worked by hand from the article.

use super::*;
use engine_front::inside::{Light, Order, Workings};
use maze_front::inside::EXHIBIT;
use testing::golden::assert_golden;
use testing::reader::{account, field, grid, labels, lines, monkey, reading, row};

const MISPRINTS: [&str; 6] = ["16-1", "13-10", "31-25", "0-28", "1-28", "4-28"];

fn open() -> Box<dyn Workings> {
    (EXHIBIT.open)([].into())
}

/// With the window at `x`, `y`, and these keys held by the reader.
fn holding(keys: &str, x: i32, y: i32) -> Box<dyn Workings> {
    let mut it = open();
    it.obey(Order::Switch("computer", false)).unwrap();
    it.obey(Order::Set("x", &x.to_string())).unwrap();
    it.obey(Order::Set("y", &y.to_string())).unwrap();
    for key in keys.chars() {
        it.obey(Order::Switch(&key.to_string(), true)).unwrap();
    }
    it
}

fn window(it: &dyn Workings) -> (i32, i32) {
    (
        reading(&it.sheet(), "X_COORD").parse().unwrap(),
        reading(&it.sheet(), "Y_COORD").parse().unwrap(),
    )
}

/// Steps until BASIC has control again, and gives the labels that fired at each step.
fn call(it: &mut dyn Workings) -> String {
    let mut steps = Vec::new();
    loop {
        it.step();
        match labels(lines(&it.sheet(), "The routine"), Light::Fired).join("+") {
            labels if labels == "60" => return steps.join(" "),
            labels => steps.push(labels),
        }
    }
}

#[test]
fn a_key_that_is_down_clears_its_bit_of_its_port() {
    // Her masks: 10 hex of F7FE for key 5; and of EFFE, 10 for 6, 08 for 7 and 04 for 8.
    for (keys, low, high) in [
        ("", "11111", "11111"),
        ("5", "01111", "11111"),
        ("6", "11111", "01111"),
        ("7", "11111", "10111"),
        ("8", "11111", "11011"),
        ("5678", "01111", "00011"),
    ] {
        let it = holding(keys, 0, 0);
        assert_eq!(
            [reading(&it.sheet(), "Port F7FE"), reading(&it.sheet(), "Port EFFE")],
            [low, high]
        );
        assert_eq!(row(grid(&it.sheet(), "63486, or `F7FE`"), "Bit").concat(), low);
        assert_eq!(row(grid(&it.sheet(), "61438, or `EFFE`"), "Bit").concat(), high);
    }
}

#[test]
fn each_sum_is_made_by_the_opposite_of_the_keys_that_her_comments_name() {
    let it = open();
    for (table, sum, expected) in [
        ("5 and 8", "20", ["none", "both", "–"]),
        ("5 and 8", "16", ["8", "5", "LEFT"]),
        ("5 and 8", "4", ["5", "8", "RIGHT"]),
        ("5 and 8", "0", ["both", "none", "–"]),
        ("6 and 7", "24", ["none", "both", "–"]),
        ("6 and 7", "16", ["7", "6", "DOWN"]),
        ("6 and 7", "8", ["6", "7", "UP"]),
        ("6 and 7", "0", ["both", "none", "–"]),
    ] {
        assert_eq!(row(grid(&it.sheet(), table), &format!("Sum {sum}")), expected);
    }
}

#[test]
fn every_mix_of_keys_takes_her_branches_and_moves_the_window_as_the_game_does() {
    let across =
        [("", "", 0), ("5", "RIGHT+DEC_COORD ", -1), ("8", "LEFT+INC_COORD ", 1), ("58", "", 0)];
    let down =
        [("", "", 0), ("7", "DOWN+DEC_COORD ", -1), ("6", "UP+INC_COORD ", 1), ("67", "", 0)];
    let printing = ["LOOP_1+LOOP_2"; 3].join(" ");
    for (x_keys, x_branch, x) in across {
        for (y_keys, y_branch, y) in down {
            let mut it = holding(&format!("{x_keys}{y_keys}"), 10, 20);
            let expected = format!("START {x_branch}UP/DOWN {y_branch}WINDOW {printing}");
            assert_eq!(call(&mut *it), expected);
            assert_eq!(window(&*it), (10 + x, 20 + y));
        }
    }
}

#[test]
fn the_window_stops_at_the_edge_and_says_why() {
    let mut it = holding("68", 24, 23);
    it.step();
    assert!(account(&*it).contains("1 for key 5 and 0 for key 8, a sum worth 16"));
    it.step();
    assert_eq!(labels(lines(&it.sheet(), "The routine"), Light::Tested), ["INC_COORD"]);
    assert!(account(&*it).contains("`X_COORD` is already 24"));
    call(&mut *it);
    assert_eq!(window(&*it), (24, 24));
}

#[test]
fn the_first_byte_is_the_maze_plus_32_for_each_row_and_one_for_each_column() {
    for (x, y, address, top_row) in [
        (0, 0, "57344", "53 9C 94 9C 94 9C 9C 9C"),
        (3, 2, "57411", "93 9A 9C 9C 9C 9C 9C 9C"),
        (24, 0, "57368", "9C 9C 9C 9C 9C 9C 9C 9D"),
    ] {
        let it = holding("", x, y);
        assert_eq!(reading(&it.sheet(), "Address"), address);
        assert_eq!(row(grid(&it.sheet(), "64 bytes"), address).join(" "), top_row);
    }
    let mut it = holding("", 24, 24);
    (0..3).for_each(|_| it.step());
    assert!(account(&*it).ends_with("57344 + 24 × 32 + 24 = 58136."));
    (0..3).for_each(|_| it.step());
    assert!(account(&*it).contains("ending at 58367"));
    assert_eq!(row(grid(&it.sheet(), "64 bytes"), "58360").join(" "), "9C 9C 9C 9C 9C 9D 9B 46");
}

#[test]
fn a_bad_poke_is_explained_and_changes_nothing() {
    let mut it = holding("8", 5, 6);
    it.step();
    let before = it.sheet();
    for (id, text, reason) in [
        ("x", "25", "over the right edge"),
        ("y", "25", "over the bottom"),
        ("y", "255", "over the bottom"),
        ("x", "256", "not a byte"),
        ("x", "-1", "not a byte"),
        ("x", "2.5", "“2.5” is not a whole number from 0 to 24"),
        ("y", "twelvé", "“twelvé” is not"),
        ("x", " ", "Type a whole number"),
        ("column", "32", "outside the maze"),
        ("row", "-1", "outside the maze"),
    ] {
        let refusal = it.obey(Order::Set(id, text)).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
        assert_eq!(it.sheet(), before);
    }
    it.obey(Order::Set("x", " 24 ")).unwrap();
    assert_eq!(window(&*it), (24, 6));
}

#[test]
fn a_cell_gives_its_address_its_byte_and_its_walls() {
    let mut it = open();
    for (x, y, caption, byte, bits, meaning) in [
        ("0", "0", "57344 holds 83", "53", "01010011", "the letter S, which has no walls"),
        ("2", "0", "57346 holds 148", "94", "10010100", "a wall at the top"),
        ("1", "1", "57377 holds 151", "97", "10010111", "walls at the right, left and top"),
        ("4", "2", "57412 holds 154", "9A", "10011010", "walls at the left and bottom"),
        ("31", "31", "58367 holds 70", "46", "01000110", "the letter F, which has no walls"),
    ] {
        it.obey(Order::Set("column", x)).unwrap();
        it.obey(Order::Set("row", y)).unwrap();
        assert_eq!(row(grid(&it.sheet(), caption), byte).concat(), bits);
        assert!(account(&*it).ends_with(&format!("`{byte}`: {meaning}.")), "{}", account(&*it));
    }
}

#[test]
fn a_click_on_the_window_or_the_map_chooses_the_cell_under_it() {
    let mut it = holding("", 10, 20);
    let mut pick = |x, y| {
        it.obey(Order::Pick(Point::new(x, y))).unwrap();
        [field(&*it, "column"), field(&*it, "row")]
    };
    assert_eq!(pick(8 + 2 * 16, 15 + 7 * 16 + 15), ["12", "27"]);
    assert_eq!(pick(146 + 16 * 4, 15 + 4), ["16", "1"]);
    assert_eq!(pick(140, 2), ["16", "1"]);
    // 9C has a top and a bottom. Its neighbours say that it should have a left and a top.
    assert_eq!(labels(lines(&it.sheet(), "One cell, one byte"), Light::Fired), ["4 top"]);
    assert_eq!(
        labels(lines(&it.sheet(), "One cell, one byte"), Light::Failed),
        ["8 bottom", "2 left"]
    );
    it.obey(Order::Press("show")).unwrap();
    assert_eq!(window(&*it), (12, 0));
}

#[test]
fn mending_the_six_misprints_takes_the_reachable_cells_from_859_to_1024() {
    let mut it = open();
    let mut counts = vec![reading(&it.sheet(), "Reachable").to_owned()];
    for cell in MISPRINTS {
        it.obey(Order::Switch(&format!("mend-{cell}"), true)).unwrap();
        counts.push(reading(&it.sheet(), "Reachable").to_owned());
    }
    assert_eq!(counts, ["859", "859", "944", "944", "966", "971", "1024"]);
    assert!(account(&*it).contains("Every wall agrees"));
    it.reset();
    assert_eq!(reading(&it.sheet(), "Reachable"), "1024");
    it.obey(Order::Switch("mend-all", false)).unwrap();
    assert!(account(&*it).contains("859 of the 1,024 cells"));
    assert!(account(&*it).contains("13 faulty walls"));
}

#[test]
fn the_computer_shows_every_misprint_and_comes_home_until_a_key_is_pressed() {
    let mut it = open();
    let places: Vec<_> = (0..87).map(|_| (call(&mut *it), window(&*it)).1).collect();
    for (cell, _) in maze_rules::REPAIRS {
        assert!(places.iter().any(|&(x, y)| Rect::new(x, y, 8, 8).contains(cell)), "{cell:?}");
    }
    assert_eq!(places.last(), Some(&(0, 0)));
    it.obey(Order::Switch("6", true)).unwrap();
    call(&mut *it);
    it.obey(Order::Switch("6", false)).unwrap();
    call(&mut *it);
    assert_eq!(window(&*it), (0, 1));
}

#[test]
fn the_picture_shows_a_window_half_printed() {
    let mut it = holding("8", 11, 0);
    it.obey(Order::Switch("mend-13-10", true)).unwrap();
    it.obey(Order::Set("row", "4")).unwrap();
    (0..6).for_each(|_| it.step());
    assert_golden("maze/inside", &it.picture().to_picture(GAME.palette));
}

#[test]
fn random_orders_and_steps_keep_the_window_in_the_maze() {
    let mut it = open();
    let mut refused = 0;
    for seed in 0..100 {
        refused += monkey(&mut *it, seed, 30);
        let (x, y) = window(&*it);
        assert!((0..=24).contains(&x) && (0..=24).contains(&y));
    }
    assert!(refused > 0);
}
