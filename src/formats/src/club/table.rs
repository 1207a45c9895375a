//! A round's table or a season's, in words.

use super::season::SeasonTable;
use super::standings::{Note, Row};
use crate::date::Day;
use crate::round::Round;

pub struct Table {
    pub title: String,
    /// Our own words, which need no escaping on a forum.
    pub about: String,
    /// The first two are the place and the name.
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The address of each row's replay, or none at all.
    pub links: Vec<String>,
}

impl Table {
    /// Rows link to `player`, which is the address of `embed.html`, unless a replay would give the
    /// game away to members who are still playing.
    pub fn of_round(round: &Round, today: Day, rows: &[Row], player: Option<&str>) -> Self {
        let (game, mode) = (round.setup.game.name, round.setup.table_name());
        let when = match round.terms.last_day {
            Some(day) if round.terms.has_ended(today) => format!(" It ended on {day}."),
            Some(day) => format!(" It is open until {day}."),
            None => String::new(),
        };
        let cells = |row: &Row| vec![row.place.to_string(), row.name.clone(), row.standing.clone()];
        let player = player.filter(|_| !round.withholds_replays(today));
        let link = |row: &Row| Some([player?, "#entry=", &row.entry].concat());
        let table = Self {
            title: round.terms.name.clone(),
            about: format!("The game is {game}: {mode}.{when} Every score is replay checked."),
            columns: ["Place", "Name", "Score"].map(String::from).into(),
            rows: rows.iter().map(cells).collect(),
            links: rows.iter().filter_map(link).collect(),
        };
        table.with_notes(rows.iter().map(|row| &row.notes[..]).collect())
    }

    /// `rounds` are the names of the season's rounds. Any that nobody has entered is left out.
    pub fn of_season(title: &str, rounds: &[String], season: &SeasonTable) -> Self {
        let was_entered = |&round: &usize| {
            season.rows.iter().any(|row| row.points.get(round).is_some_and(Option::is_some))
        };
        let played: Vec<_> = (0..rounds.len()).filter(was_entered).collect();
        let mut columns: Vec<_> = ["Place", "Name", "Points"].map(String::from).into();
        columns.extend(played.iter().map(|&round| rounds[round].clone()));
        let mut rows = Vec::new();
        for row in &season.rows {
            let mut cells = vec![row.place.to_string(), row.name.clone(), row.total.to_string()];
            cells.extend(
                played.iter().map(|&it| row.points[it].map_or("–".into(), |it| it.to_string())),
            );
            rows.push(cells);
        }
        let after = match played.len() {
            1 => "After 1 contest.".into(),
            count => format!("After {count} contests."),
        };
        let scale: Vec<_> = season.scale.iter().map(u32::to_string).collect();
        let about =
            format!("{after} The points for a contest’s first places are {}.", scale.join(", "));
        let table = Self { title: title.into(), about, columns, rows, links: Vec::new() };
        table.with_notes(season.rows.iter().map(|row| &row.notes[..]).collect())
    }

    /// With a last column for the notes on each row, if any has one.
    fn with_notes(mut self, notes: Vec<&[Note]>) -> Self {
        if notes.iter().any(|it| !it.is_empty()) {
            self.columns.push("Notes".into());
            for (cells, notes) in self.rows.iter_mut().zip(notes) {
                cells.push(notes.iter().map(Note::to_string).collect::<Vec<_>>().join(" "));
            }
        }
        self
    }

    /// The heading and the first `rows` rows, as lines whose columns are lined up by spaces.
    pub(super) fn aligned(&self, rows: usize) -> String {
        let lines = || [&self.columns].into_iter().chain(&self.rows[..rows]);
        let width = |column: usize| lines().map(|it| it[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<_> = (0..self.columns.len()).map(width).collect();
        let mut text = String::new();
        for cells in lines() {
            for (cell, width) in cells.iter().zip(&widths) {
                text.push_str(cell);
                // Or the score would be drawn on the other side of the name.
                if !cell.is_ascii() && cell.contains(is_right_to_left) {
                    text.push('\u{200e}');
                }
                text.push_str(&" ".repeat(width + 2 - cell.chars().count()));
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text.pop();
        text
    }
}

fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
