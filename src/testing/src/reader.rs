//! Reads "Inside the program" as a reader would: only from its sheet.

use engine_front::inside::{Grid, Item, Light, Line, Order, Sheet, Workings};
use engine_rules::{Point, Rng};

/// As it is written, which may not be a plain number.
pub fn reading<'a>(sheet: &'a Sheet, name: &str) -> &'a str {
    &sheet.readings.iter().find(|it| it.name == name).expect(name).value
}

/// A reading that counts something.
pub fn number(sheet: &Sheet, name: &str) -> u32 {
    reading(sheet, name).replace(',', "").parse().expect(name)
}

fn items(sheet: &Sheet) -> impl Iterator<Item = &Item> {
    sheet.sections.iter().flat_map(|section| &section.items)
}

/// The grid whose caption has these words in it.
pub fn grid<'a>(sheet: &'a Sheet, caption: &str) -> &'a Grid {
    let as_wanted = |item: &'a Item| match item {
        Item::Grid(grid) if grid.caption.contains(caption) => Some(grid),
        _ => None,
    };
    items(sheet).find_map(as_wanted).expect(caption)
}

/// A grid's cells, as a string for each row.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.rows.iter().map(|(_, cells)| cells.iter().map(|cell| &*cell.text).collect()).collect()
}

/// The cells of the row with this heading.
pub fn row(grid: &Grid, heading: &str) -> Vec<String> {
    let (_, cells) = grid.rows.iter().find(|row| row.0 == heading).expect(heading);
    cells.iter().map(|cell| cell.text.clone()).collect()
}

/// All that a section lists.
pub fn lines<'a>(sheet: &'a Sheet, heading: &str) -> Vec<&'a Line> {
    let section = sheet.sections.iter().find(|it| it.heading == heading).expect(heading);
    let listed = |item: &'a Item| if let Item::Lines { lines } = item { &lines[..] } else { &[] };
    section.items.iter().flat_map(listed).collect()
}

/// The labels of the lines that have this light.
pub fn labels(lines: Vec<&Line>, light: Light) -> Vec<String> {
    lines.iter().filter(|line| line.light == light).map(|line| line.label.clone()).collect()
}

pub fn account(workings: &dyn Workings) -> String {
    workings.sheet().account
}

pub fn field(workings: &dyn Workings, name: &str) -> String {
    let value = |item: &Item| match item {
        Item::Field { id, value, .. } if *id == name => Some(value.clone()),
        _ => None,
    };
    items(&workings.sheet()).find_map(value).expect(name)
}

/// Steps and gives orders at random. A refusal or an unknown id must change nothing, and the article and the
/// picture must keep their shape. Returns how many orders were refused.
pub fn monkey(workings: &mut dyn Workings, seed: u32, turns: u32) -> u32 {
    const TYPED: [&str; 9] = ["1", "2", " 7 ", "0", "-1", "1.5", "", "é", "99999999999999999999"];
    let shape = |sheet: &Sheet| -> Vec<Vec<_>> {
        let kinds = |items: &[Item]| items.iter().map(std::mem::discriminant).collect();
        sheet.sections.iter().map(|section| kinds(&section.items)).collect()
    };
    let (first, size) = (workings.sheet(), workings.picture().size());
    let mut ids: Vec<&str> = first.keys.iter().map(|key| key.id).collect();
    for item in items(&first) {
        match item {
            Item::Button { id, .. } | Item::Switch { id, .. } => ids.push(id),
            Item::Field { id, .. } => ids.push(id),
            _ => {}
        }
    }
    ids.push("unknown");
    let (mut rng, mut refused) = (Rng::new(seed, 0), 0);
    for _ in 0..turns {
        let (before, id) = (workings.sheet(), ids[rng.index(ids.len())]);
        let order = match rng.below(200) {
            0 => {
                workings.reset();
                None
            }
            1 => Some(Order::Pick(Point::new(i32::MIN, i32::MAX))),
            2..12 => Some(Order::Pick(Point::new(rng.between(0, size.x), rng.between(0, size.y)))),
            12..20 => Some(Order::Press(id)),
            20..35 => Some(Order::Set(id, TYPED[rng.index(TYPED.len())])),
            35..75 => Some(Order::Switch(id, rng.below(3) > 0)),
            _ => {
                workings.step();
                None
            }
        };
        let was_refused = order.is_some_and(|order| workings.obey(order).is_err());
        let sheet = workings.sheet();
        let named = matches!(order, Some(Order::Press(_) | Order::Set(..) | Order::Switch(..)));
        if was_refused || named && id == "unknown" {
            assert_eq!(sheet, before);
        }
        refused += u32::from(was_refused);
        assert_eq!(shape(&sheet), shape(&first));
        assert!(sheet.account.ends_with('.'), "{}", sheet.account);
        assert_eq!(workings.picture().size(), size);
    }
    refused
}
