//! Reading an exhibit's sheet, and a monkey to work its controls.

use type_in_arcade::engine::inside::{Item, Light, Order, Sheet, Workings};
use type_in_arcade::engine::{Point, Rng};

fn items(sheet: Sheet) -> impl Iterator<Item = Item> {
    sheet.sections.into_iter().flat_map(|section| section.items)
}

pub fn account(workings: &dyn Workings) -> String {
    workings.sheet().account
}

pub fn reading(workings: &dyn Workings, name: &str) -> String {
    workings.sheet().readings.into_iter().find(|it| it.name == name).expect(name).value
}

pub fn field(workings: &dyn Workings, name: &str) -> String {
    let value = |item| match item {
        Item::Field { id, value, .. } if id == name => Some(value),
        _ => None,
    };
    items(workings.sheet()).find_map(value).expect(name)
}

/// The labels of a section's lines that have this light.
pub fn lit(workings: &dyn Workings, section: usize, light: Light) -> Vec<String> {
    let items = workings.sheet().sections.remove(section).items.into_iter();
    let lines = items.flat_map(|it| if let Item::Lines { lines } = it { lines } else { vec![] });
    lines.filter(|line| line.light == light).map(|line| line.label).collect()
}

/// One row of the grid whose caption has these words in it.
pub fn grid_row(workings: &dyn Workings, caption: &str, heading: &str) -> Vec<String> {
    let grid = items(workings.sheet()).find_map(|item| match item {
        Item::Grid(grid) if grid.caption.contains(caption) => Some(grid),
        _ => None,
    });
    let row = grid.expect(caption).rows.into_iter().find(|row| row.0 == heading);
    row.expect(heading).1.into_iter().map(|cell| cell.text).collect()
}

/// Steps and gives orders at random. A refusal must change nothing, and the sheet must keep its shape.
pub fn monkey(workings: &mut dyn Workings, turns: u32, check: impl Fn(&dyn Workings)) {
    const TEXTS: [&str; 9] = ["", "0", "7", "24", "31", "-1", "1e9", "é`", "99999999999999999999"];
    const FAR: [i32; 3] = [i32::MIN, -1, i32::MAX];
    let shape = |sheet: &Sheet| -> Vec<Vec<_>> {
        let kinds = |items: &[Item]| items.iter().map(std::mem::discriminant).collect();
        sheet.sections.iter().map(|section| kinds(&section.items)).collect()
    };
    let (first, size) = (workings.sheet(), workings.picture().size());
    let mut ids: Vec<String> = first.keys.iter().map(|key| key.id.into()).collect();
    ids.extend(items(first.clone()).filter_map(|item| match item {
        Item::Button { id, .. } | Item::Switch { id, .. } => Some(id),
        Item::Field { id, .. } => Some(id.into()),
        _ => None,
    }));
    ids.push("unknown".into());
    let mut rng = Rng::new(1984, 0);
    for _ in 0..turns {
        let (id, before) = (&ids[rng.index(ids.len())], workings.sheet());
        let order = match rng.below(40) {
            0 => Order::Pick(Point::new(FAR[rng.index(3)], FAR[rng.index(3)])),
            1..8 => Order::Pick(Point::new(rng.between(0, size.x), rng.between(0, size.y))),
            8..12 => Order::Press(id),
            12..26 => Order::Switch(id, rng.below(2) == 0),
            _ => Order::Set(id, TEXTS[rng.index(TEXTS.len())]),
        };
        if workings.obey(order).is_err() {
            assert_eq!(workings.sheet(), before, "{order:?}");
        }
        match rng.below(100) {
            0 => workings.reset(),
            steps => (0..steps % 5).for_each(|_| workings.step()),
        }
        assert_eq!(shape(&workings.sheet()), shape(&first));
        assert_eq!(workings.picture().size(), size);
        check(workings);
    }
}
