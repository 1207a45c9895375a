//! Several rounds, added up.

use super::places::placed;
use super::standings::Note;
use super::unicode::Unicode;
use crate::round::Round;
use serde::Serialize;
use std::cmp::Ordering;
use std::collections::BTreeMap;

const POINTS: &[u32] = &[10, 8, 6, 5, 4, 3, 2, 1];

/// Where a member came in one round.
pub struct Placing {
    pub name: String,
    /// From 1.
    pub place: usize,
}

#[derive(Serialize)]
pub struct SeasonTable {
    /// What each place in a round earns, from the first down. The rest earn nothing.
    pub scale: &'static [u32],
    /// Best first, with ties in the order that they first appeared.
    pub rows: Vec<SeasonRow>,
}

#[derive(Serialize)]
pub struct SeasonRow {
    pub place: usize,
    /// As it was spelt in the member's first round.
    pub name: String,
    pub total: u32,
    /// For each round, unless the member took no part in it.
    pub points: Vec<Option<u32>>,
    /// Any other spellings that have been merged.
    pub notes: Vec<Note>,
}

impl SeasonTable {
    /// `rounds` has each round's table, in the season's order.
    pub fn of(rounds: &[Vec<Placing>], unicode: Unicode) -> Self {
        let (mut rows, mut row_of_member) = (Vec::new(), BTreeMap::new());
        let mut spellings: Vec<Vec<&str>> = Vec::new();
        for (round, placings) in rounds.iter().enumerate() {
            for Placing { name, place } in placings {
                let index = *row_of_member.entry(unicode.identity(name)).or_insert(rows.len());
                if index == rows.len() {
                    let points = vec![None; rounds.len()];
                    rows.push(SeasonRow {
                        place: 0,
                        name: name.clone(),
                        total: 0,
                        points,
                        notes: Vec::new(),
                    });
                    spellings.push(Vec::new());
                }
                spellings[index].push(name);
                rows[index].total += points_for(*place);
                rows[index].points[round] = Some(points_for(*place));
            }
        }
        for (row, spellings) in rows.iter_mut().zip(spellings) {
            row.notes = unicode.merged(&row.name, spellings.into_iter());
        }
        let rows = placed(rows, |a, b| b.total.cmp(&a.total)).into_iter();
        Self { scale: POINTS, rows: rows.map(|(place, row)| SeasonRow { place, ..row }).collect() }
    }
}

fn points_for(place: usize) -> u32 {
    place.checked_sub(1).and_then(|index| POINTS.get(index)).copied().unwrap_or(0)
}

/// By last day, and then by name. Those with no last day come first.
pub fn season_order(a: &Round, b: &Round, unicode: Unicode) -> Ordering {
    let (a, b) = (&a.terms, &b.terms);
    a.last_day.cmp(&b.last_day).then_with(|| (unicode.alphabetical)(&a.name, &b.name))
}

pub fn sort_rounds(rounds: &mut [Round], unicode: Unicode) {
    rounds.sort_by(|a, b| season_order(a, b, unicode));
}
