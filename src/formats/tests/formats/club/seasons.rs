//! Adding rounds up.

use super::*;
use formats::club::{Note, Placing, SeasonTable, Table, sort_rounds};
use formats::date::Day;

fn season(rounds: &[&[(usize, &str)]]) -> SeasonTable {
    let placing = |&(place, name): &(usize, &str)| Placing { name: name.into(), place };
    let rounds: Vec<_> = rounds.iter().map(|round| round.iter().map(placing).collect()).collect();
    SeasonTable::of(&rounds, Unicode::default())
}

fn totals(table: &SeasonTable) -> Vec<(usize, &str, u32)> {
    table.rows.iter().map(|row| (row.place, &*row.name, row.total)).collect()
}

#[test]
fn tied_members_each_earn_their_places_points_and_share_a_place_in_the_season() {
    let table = season(&[&[(1, "Zed"), (1, "Ann"), (3, "Bob")], &[(1, "Cat"), (2, "Bob")]]);
    assert_eq!(totals(&table), [(1, "Bob", 14), (2, "Zed", 10), (2, "Ann", 10), (2, "Cat", 10)]);
}

#[test]
fn a_member_keeps_one_row_under_the_first_spelling() {
    let table = season(&[&[(2, "Groß")], &[(1, "GROSS")], &[(3, " gross ")]]);
    assert_eq!(totals(&table), [(1, "Groß", 24)]);
    assert_eq!(table.rows[0].notes, ["GROSS", "gross"].map(|it| Note::AlsoNamed(it.into())));
}

#[test]
fn coming_too_low_for_points_is_not_the_same_as_staying_away() {
    let table = season(&[&[(8, "Ann")], &[], &[(9, "Ann")], &[(0, "Ann")]]);
    assert_eq!(table.rows[0].points, [Some(1), None, Some(0), Some(0)]);
}

#[test]
fn a_round_that_nobody_has_entered_is_not_counted() {
    let names = ["First", "Second"].map(String::from);
    let table = Table::of_season("League", &names, &season(&[&[], &[(2, "Ann")]]));
    assert!(table.about.starts_with("After 1 contest."), "{}", table.about);
    assert_eq!(table.columns, ["Place", "Name", "Points", "Second"]);
    assert_eq!(table.rows, [["1", "Ann", "8", "8"]]);
}

#[test]
fn rounds_go_by_last_day_and_then_by_name() {
    let mut rounds = [("A", 2027_0201), ("C", 2027_0101), ("b", 2027_0101), ("Z", 0)]
        .map(|(name, day)| Round::new(round().setup, name, Day::from_number(day)).unwrap());
    sort_rounds(&mut rounds, Unicode::default());
    assert_eq!(rounds.map(|round| round.terms.name), ["Z", "b", "C", "A"]);
}
