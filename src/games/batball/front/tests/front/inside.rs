//! "Inside the program", driven and read only as a reader can.

use batball_front::inside::EXHIBIT;
use engine_front::inside::{Light, Order, Sheet, Workings};
use engine_rules::{Point, Rng};
use testing::reader::{grid, labels, lines, number, reading};

const LOOP: &str = "Lines 100 to 390";
const ARRAY: &str = "still standing";

fn open() -> Box<dyn Workings> {
    (EXHIBIT.open)([].into())
}

fn obey(workings: &mut Box<dyn Workings>, orders: &[Order]) {
    for &order in orders {
        workings.obey(order).unwrap();
    }
}

fn cells_lit(sheet: &Sheet, light: Light) -> Vec<(usize, usize)> {
    let rows = grid(sheet, ARRAY).rows.iter().enumerate();
    let cells =
        rows.flat_map(|(y, (_, row))| row.iter().enumerate().map(move |(x, it)| (x, y, it)));
    cells.filter(|(.., cell)| cell.light == light).map(|(x, y, _)| (x, y)).collect()
}

/// A row of a trace: x, y, bat, blocks and misses.
type Row = [i32; 5];

/// Steps through a trace. What should be lit is worked out from the trace's own rows.
fn follow(trace: &str) -> usize {
    let mut workings = open();
    obey(&mut workings, &[Order::Switch("computer", false)]);
    let rows: Vec<(&str, Row)> = (trace.lines().skip(1))
        .map(|row| row.split(',').collect::<Vec<_>>())
        .map(|fields| (fields[1], std::array::from_fn(|index| fields[index + 2].parse().unwrap())))
        .collect();
    let mut before = [37, 100, 18, 200, 0];
    for (index, &(key, row)) in rows.iter().enumerate() {
        obey(&mut workings, &[Order::Switch("z", key == "Z"), Order::Switch("x", key == "X")]);
        workings.step();
        let (sheet, [x, y, bat, blocks, misses]) = (workings.sheet(), row);
        assert_eq!(["xball", "yball"].map(|it| number(&sheet, it) as i32), [x, y], "row {index}");
        assert_eq!(
            reading(&workings.sheet(), "xbat").parse(),
            Ok(f64::from(bat) / 2.0),
            "row {index}"
        );
        let cells = grid(&sheet, ARRAY).rows.iter().flat_map(|(_, row)| row);
        assert_eq!(cells.filter(|cell| cell.text == "0").count() as i32, blocks, "row {index}");

        let fired = labels(lines(&workings.sheet(), LOOP), Light::Fired);
        let rises_next = rows.get(index + 1).is_some_and(|(_, next)| next[1] == 228);
        let expected = [
            ("110–120", true),
            ("130", y == 0),
            ("140", misses > before[4]),
            ("150–160", x == 1 || x == 75),
            ("170–190", true),
            ("200", y == 232 && rises_next),
            ("210", y > 80),
            ("220", y <= 80),
            ("360–380", bat != before[2]),
        ];
        for (line, should) in expected {
            assert_eq!(fired.iter().any(|it| it == line), should, "row {index}, line {line}");
        }
        let hits =
            fired.iter().filter(|line| line.parse().is_ok_and(|it| (230..=310).contains(&it)));
        assert_eq!(hits.count() as i32, before[3] - blocks, "row {index}");
        assert_eq!(cells_lit(&sheet, Light::Fired).len() as i32, before[3] - blocks);
        before = row;
    }
    rows.len()
}

#[test]
fn stepping_gives_the_trace_of_a_bat_that_follows() {
    assert_eq!(follow(&testing::fixtures::read("batball-follow.csv")), 19_408);
}

#[test]
fn stepping_gives_the_trace_of_a_bat_that_stands_still() {
    assert_eq!(follow(&testing::fixtures::read("batball-still.csv")), 10_000);
}

/// From (41, 84) the ball rises to (43, 80), in cell (10, 10). Line 230 breaks the block above and
/// turns it down, so 250 no longer looks, and row 10 is too low for the lines after.
#[test]
fn a_hit_worked_by_hand() {
    let mut workings = open();
    obey(
        &mut workings,
        &[Order::Set("xball", "41"), Order::Set("yball", " 84 "), Order::Switch("up", true)],
    );
    workings.step();
    let sheet = workings.sheet();
    assert_eq!(cells_lit(&sheet, Light::Fired), [(10, 9)]);
    assert_eq!(
        labels(lines(&workings.sheet(), LOOP), Light::Off),
        ["240", "250", "260", "270", "280", "300", "310"]
    );
    assert_eq!(sheet.account, "Line 230 breaks `block(10,9)`. The ball is heading down and right.");
}

/// Switches a mend off, and runs on until that matters.
fn failed_without(mend: &str) -> Box<dyn Workings> {
    let mut workings = open();
    obey(&mut workings, &[Order::Switch(mend, false), Order::Press("failure")]);
    workings.picture();
    workings
}

#[test]
fn without_the_row_or_the_sides_mended_the_program_stops() {
    for (mend, line, element, cause) in [
        ("mend-row", "250", "block(1,-1)", "from the ball’s column"),
        ("mend-sides", "300", "block(-2,9)", "back into the side"),
    ] {
        let mut workings = failed_without(mend);
        let sheet = workings.sheet();
        assert_eq!(labels(lines(&workings.sheet(), LOOP), Light::Failed), [line]);
        assert!(sheet.stopped);
        assert!(
            [line, element, cause].iter().all(|it| sheet.account.contains(it)),
            "{}",
            sheet.account
        );
        workings.step();
        assert_eq!(workings.sheet(), sheet, "it stays stopped");
        obey(&mut workings, &[Order::Press("failure")]);
        assert_eq!(workings.sheet(), sheet, "it fails again in a new game");
        workings.reset();
        assert!(!workings.sheet().stopped);
    }
}

#[test]
fn without_the_ceiling_mended_the_ball_leaves_the_screen_and_comes_back() {
    let mut workings = failed_without("mend-ceiling");
    let sheet = workings.sheet();
    assert_eq!(reading(&workings.sheet(), "yball"), "-4");
    assert_eq!(labels(lines(&workings.sheet(), LOOP), Light::Failed), ["130"]);
    assert!(
        sheet.account.starts_with("Off the top!") && reading(&workings.sheet(), "pass") == "13532"
    );
    workings.step();
    assert_eq!(reading(&workings.sheet(), "yball"), "0");
}

#[test]
fn a_ball_put_deep_in_the_wall_can_stop_the_program_at_the_ceiling() {
    let mut workings = open();
    obey(&mut workings, &[Order::Switch("mend-ceiling", false), Order::Switch("up", true)]);
    obey(&mut workings, &[Order::Set("yball", "4")]);
    (0..3).for_each(|_| workings.step());
    let sheet = workings.sheet();
    assert!(sheet.stopped && sheet.account.contains("until `yball` was -8"), "{}", sheet.account);
}

#[test]
fn no_mixture_of_orders_panics_and_a_mended_listing_never_fails() {
    let mut rng = Rng::new(1, 0);
    for round in 0..64 {
        let mut workings = open();
        let mends = [("mend-row", 1), ("mend-sides", 2), ("mend-ceiling", 4)];
        obey(&mut workings, &mends.map(|(id, bit)| Order::Switch(id, round & bit == 0)));
        for _ in 0..40 {
            let at = Point::new(rng.below(180) as i32 - 10, rng.below(120) as i32 - 10);
            let switch = ["up", "left", "z", "x", "computer"][rng.below(5) as usize];
            obey(&mut workings, &[Order::Pick(at), Order::Switch(switch, rng.below(2) == 0)]);
            (0..rng.below(30)).for_each(|_| workings.step());
            workings.picture();
            assert!(
                labels(lines(&workings.sheet(), LOOP), Light::Failed).is_empty() || round % 8 != 0
            );
        }
    }
}

#[test]
fn with_every_mend_on_the_computer_clears_the_wall() {
    let mut workings = open();
    assert!(
        workings.obey(Order::Press("failure")).unwrap_err().to_string().contains("Switch one off")
    );
    obey(&mut workings, &[Order::Press("next-block"); 200]);
    let sheet = workings.sheet();
    assert!(sheet.stopped && sheet.account.starts_with("The last block is gone"));
    assert_eq!(reading(&workings.sheet(), "pass"), "19408");
}

#[test]
fn a_value_that_the_listing_could_not_cope_with_is_explained_and_not_obeyed() {
    let mut workings = open();
    let before = workings.sheet();
    for (id, texts, rule) in [
        ("xball", ["38", "77", "-1", "", "NaN"], "must be odd"),
        ("yball", ["102", "248", "-4", "1e99", "up"], "multiple of 4"),
        ("xbat", ["18.5", "3.25", "-0.5", "inf", "９"], "in halves"),
    ] {
        for text in texts {
            let why = workings.obey(Order::Set(id, text)).unwrap_err().to_string();
            assert!(why.contains(rule), "{why}");
        }
    }
    assert_eq!(workings.sheet(), before);
    obey(&mut workings, &[Order::Set("xbat", "3,5"), Order::Pick(Point::new(900, -900))]);
    assert_eq!(
        ["xball", "yball", "xbat"].map(|it| reading(&workings.sheet(), it).to_owned()),
        ["75", "0", "3.5"]
    );
}
