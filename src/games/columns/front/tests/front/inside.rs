//! Inside the program: the steps shown are those of a real game.

use columns_front::GAME;
use columns_front::inside::{EXHIBIT, Inside};
use columns_front::original::best_move;
use columns_rules::common::{HEIGHT, WIDTH};
use columns_rules::original::{Command, Event, Game};
use engine_front::inside::{Light, Order, Sheet, Workings};
use engine_rules::{Rules, Setup};
use testing::golden::assert_golden;
use testing::reader::{grid, lines, monkey, number, rows};

fn opened() -> Box<dyn Workings> {
    (EXHIBIT.open)([].into())
}

/// Steps at least once, until the account has these words.
fn step_to(inside: &mut dyn Workings, words: &str) -> Sheet {
    let mut sheets = (0..2_000).map(|_| {
        inside.step();
        inside.sheet()
    });
    sheets.find(|sheet| sheet.account.contains(words)).expect(words)
}

fn press(inside: &mut dyn Workings, key: &str) -> String {
    for down in [true, false] {
        inside.obey(Order::Switch(key, down)).unwrap();
    }
    inside.sheet().account
}

fn array(sheet: &Sheet) -> Vec<String> {
    rows(grid(sheet, "Numbers are colours"))
}

fn array_of(game: &Game) -> Vec<String> {
    let square = |x, y| game.well.at(x, y).map_or("·".into(), |colour| colour.to_string());
    let row = |y| format!("#{}#", (0..WIDTH).map(|x| square(x, y)).collect::<String>());
    (-1..HEIGHT).map(row).chain(["########".into()]).collect()
}

/// Plays one column as the computer does, and gives the points of each link.
fn play_column(game: &mut Game) -> Vec<u32> {
    let mut events = Vec::new();
    while let command = best_move(&game.well, game.falling().unwrap())
        && command != Command::Plunge
        && game.well.fits(game.falling().unwrap().moved(0, 1))
    {
        game.apply(command, &mut events);
    }
    while !matches!(events.last(), Some(Event::Appeared | Event::Ended)) {
        game.tick(&mut events);
    }
    let points =
        |event| if let Event::Matched { points, .. } = event { Some(points) } else { None };
    events.into_iter().filter_map(points).collect()
}

#[test]
fn it_opens_on_a_chain_of_three_links() {
    let inside = &mut *opened();
    assert_eq!(array(&inside.sheet())[16..], ["#··66··#", "#·231··#", "#·253··#", "########"]);
    inside.step();
    assert!(inside.sheet().account.starts_with("`Array%(2,2)` is yellow, so the column lands"));

    let sheet = step_to(inside, "a line across");
    assert!(sheet.account.starts_with("`Array%(3,3)` is white"));
    let asked: Vec<_> =
        lines(&sheet, "The search for lines").iter().map(|it| (&*it.text, it.light)).collect();
    let expected = [
        ("white, white, white", Light::Fired),
        ("empty, white, green", Light::Tested),
        ("green, white, red", Light::Tested),
        ("yellow, white, empty", Light::Tested),
    ];
    assert_eq!(asked, expected);
    assert_eq!(
        array(&step_to(inside, "emptied"))[14..18],
        ["#·2····#", "#·3····#", "#······#", "#·231··#"]
    );

    step_to(inside, "a line sloping down");
    assert_golden("columns/inside", &inside.picture().to_picture(GAME.palette));
    step_to(inside, "3 squares at 2 points each score 6");
    step_to(inside, "3 squares at 3 points each score 9");
    let sheet = step_to(inside, "the chain ends at 3 links");
    assert_eq!(number(&sheet, "Score"), 7 + 3 + 6 + 9);
    assert_eq!(array(&sheet)[17..], ["#······#", "#··51··#", "########"]);
}

#[test]
fn the_steps_add_up_to_what_the_rules_did() {
    let mut chains = 0;
    for seed in 0..25 {
        let (mut inside, mut game) =
            (Inside::new(seed, 0), Game::new(Setup::new(GAME.rules, seed).parameters()));
        for _ in 0..25 {
            let (mut shown, mut last) = (Vec::new(), inside.sheet());
            let mut searched = 0;
            let sheet = loop {
                inside.step();
                let sheet = inside.sheet();
                let squares = array(&last).concat().matches(char::is_numeric).count();
                if lines(&sheet, "The search for lines")[0].light != Light::Off {
                    searched += 1;
                } else if searched > 0 {
                    assert_eq!(std::mem::take(&mut searched), squares, "each square, once");
                }
                if sheet.account.contains("emptied") {
                    let left = array(&sheet).concat().matches(char::is_numeric).count();
                    assert_eq!((squares - left) as u32, number(&last, "Marked"));
                }
                if sheet.account.starts_with("The search is over") {
                    shown.push(number(&sheet, "Score") - number(&last, "Score"));
                }
                if sheet.account.starts_with("A new column") {
                    break sheet;
                }
                last = sheet;
            };
            assert_eq!(shown, play_column(&mut game), "seed {seed}");
            assert_eq!((array(&sheet), number(&sheet, "Score")), (array_of(&game), game.score));
            chains += u32::from(shown.len() > 1);
        }
    }
    assert!(chains > 10, "{chains}");
}

#[test]
fn skipping_stops_just_before_each_chain() {
    let inside = &mut *opened();
    let mut seen = vec![array(&inside.sheet())];
    inside.obey(Order::Switch("by-hand", true)).unwrap();
    for _ in 0..30 {
        inside.obey(Order::Press("next-chain")).unwrap();
        let ready = inside.sheet();
        inside.step();
        assert!(inside.sheet().account.contains("lands"));
        let links = number(&step_to(inside, "found no line"), "Links");
        assert!(links > 1 && ready.account.contains(&format!("a chain of {links} links")));
        assert!(!seen.contains(&array(&ready)));
        seen.push(array(&ready));
    }
}

#[test]
fn the_search_can_stop_only_at_lines_and_a_reset_keeps_that() {
    let inside = &mut *opened();
    inside.obey(Order::Switch("every-square", false)).unwrap();
    step_to(inside, "A new column");
    inside.reset();
    inside.step();
    inside.step();
    assert!(inside.sheet().account.ends_with("a line across."));
}

#[test]
fn the_reader_steers_into_the_border_and_plunges() {
    let inside = &mut *opened();
    inside.step();
    assert!(press(inside, "left").starts_with("No column is falling"));
    step_to(inside, "appears at the top: white, red, green");
    assert!(press(inside, "rotate").ends_with("green, white, red."));
    assert!(press(inside, "left").starts_with("`Array%(2,16)` is empty"));
    inside.step();
    assert!(inside.sheet().account.ends_with("falls a row."), "the computer has let go");
    press(inside, "left");
    assert!(press(inside, "left").starts_with("`Array%(0,15)` is border"));
    press(inside, "plunge");
    assert_eq!(press(inside, "right"), "A plunged column cannot be steered.");
    let sheet = step_to(inside, "`Array%(1,0)` is border, so the column lands");
    assert_eq!(array(&sheet)[16..19], ["#3·····#", "#6·····#", "#1·51··#"]);
}

#[test]
fn an_unsteered_game_stops_and_skipping_begins_another() {
    let inside = &mut *opened();
    inside.obey(Order::Switch("by-hand", true)).unwrap();
    let sheet = step_to(inside, "the game is over");
    inside.step();
    assert!(sheet.stopped && inside.sheet() == sheet);
    assert!(press(inside, "left").starts_with("The game is over"));
    inside.obey(Order::Press("next-chain")).unwrap();
    assert!(!inside.sheet().stopped);
}

#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..3 {
        monkey(&mut *opened(), seed, 800);
    }
}
