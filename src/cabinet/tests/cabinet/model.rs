//! Three cabinets over one storage, used at random. Nothing that was made may go missing.
//! `MODEL_SEEDS=500 cargo test model` looks harder.

use crate::prelude::*;
use formats::recording::{Lineage, Recording};

const TABLE_LENGTH: usize = 10;
const STEPS: u32 = 150;
/// A game of Columns with this much log is more than a trifle, once it has a score.
const REAL_LOG: usize = 8;

/// What the visitor has made, and has not deleted.
#[derive(Default)]
struct Made {
    /// Games as they stood when they were put aside.
    games: Vec<Recording>,
    /// Games that were played to their end.
    finished: Vec<Recording>,
    /// The same, for those that had become practice, and so enter no table.
    practised: Vec<Recording>,
    /// Names given to games that made the table.
    names: Vec<(String, String)>,
    mazes: Vec<String>,
}

impl Made {
    fn note_ended(&mut self, tab: &mut Tab) {
        let list = if tab.is_practice() { &mut self.practised } else { &mut self.finished };
        list.push(parsed(&tab.recording().unwrap()));
    }
}

struct Model {
    rng: Rng,
    profile: Profile,
    tabs: Vec<Tab>,
    backups: Vec<String>,
    made: Made,
}

impl Model {
    fn new(seed: u32) -> Self {
        let profile = Profile::numbered(seed);
        let tabs = (0..3).map(|_| profile.open("game=columns")).collect();
        Self { rng: Rng::new(seed, 0), profile, tabs, backups: Vec::new(), made: Made::default() }
    }

    fn step(&mut self) {
        let tab = self.rng.index(self.tabs.len());
        match self.rng.below(20) {
            0..8 => self.play(tab),
            8 => self.begin(tab),
            9..11 => self.finish(tab),
            11..14 => self.reload(tab),
            14..16 => self.paint(tab),
            16 => self.backups.push(export(&self.profile)),
            17 if !self.backups.is_empty() => self.import(),
            18 => {
                let years = u64::from(self.rng.below(60));
                self.profile.disk().time_ms = years * 365 * DAY_MS;
            }
            _ => {
                let (size, refuse) = (self.profile.size(), self.rng.below(2) == 0);
                self.profile.disk().quota = if refuse { size } else { usize::MAX };
            }
        }
    }

    fn begin(&mut self, tab: usize) {
        let run = columns_after(self.rng.below(1000), 700);
        let id = self.rng.below(u32::MAX);
        let link =
            format!("game=columns&continue={id}&resume=0~0~none~{}", run.recording().to_text());
        self.tabs[tab].visit(&link);
        self.put_aside(tab);
    }

    /// Goes back to the tab's game of Columns, or else to the latest save. False if there is none.
    fn take_up(&mut self, tab: usize) -> bool {
        let tab = &mut self.tabs[tab];
        if tab.phase() == "over" || tab.snapshot()["game"] != "columns" {
            tab.visit("game=columns");
        }
        if tab.shows("Resume") {
            tab.choose("Resume");
        }
        if tab.offers("Yes, as practice") {
            tab.choose("Yes");
        }
        tab.phase() == "playing"
    }

    fn play(&mut self, tab: usize) {
        if !self.take_up(tab) {
            return self.begin(tab);
        }
        self.tabs[tab].wait(A_MOMENT);
        for _ in 0..self.rng.below(4) {
            let key = ["ArrowLeft", "ArrowRight", "ArrowUp"][self.rng.index(3)];
            self.tabs[tab].press(key);
            self.tabs[tab].wait(self.rng.below(30));
        }
        self.put_aside(tab);
    }

    /// Sometimes the tab is in a window of its own, and is never paused.
    fn put_aside(&mut self, tab: usize) {
        let tab = &mut self.tabs[tab];
        tab.lose_focus();
        let recording = parsed(&tab.recording().unwrap());
        if tab.phase() == "over" {
            return self.made.note_ended(tab);
        }
        if tab.score() > 0 && recording.log.len() >= REAL_LOG {
            self.made.games.push(recording);
        }
        if self.rng.below(3) == 0 {
            tab.set_paused(false);
        }
    }

    fn finish(&mut self, tab: usize) {
        if self.take_up(tab) {
            let (tab, name) = (&mut self.tabs[tab], format!("Zoë {}", self.rng.below(1000)));
            tab.lose();
            tab.wait(A_MOMENT);
            let text = tab.recording().unwrap();
            self.made.note_ended(tab);
            if tab.shows("Your name") {
                tab.type_line(&name);
                self.made.names.retain(|(named, _)| *named != text);
                self.made.names.push((text, name));
            }
        }
    }

    fn paint(&mut self, index: usize) {
        let tab = &mut self.tabs[index];
        if tab.snapshot()["game"] != "maze" {
            tab.start("game=maze&mode=custom").unwrap();
        }
        tab.set_paused(false);
        let before = maze_in(tab);
        for _ in 0..=self.rng.below(5) {
            tab.press(["ArrowDown", "ArrowRight"][self.rng.index(2)]);
        }
        tab.press("Digit9");
        tab.press(["KeyF", "Digit0", "Digit3"][self.rng.index(3)]);
        let after = maze_in(tab);
        // An edit is meant to take the place of what it was made from.
        self.made.mazes.retain(|maze| Some(maze) != before.as_ref());
        self.made.mazes.extend(after);
    }

    fn import(&mut self) {
        self.make_room();
        let backup = &self.backups[self.rng.index(self.backups.len())];
        assert_says(import(&self.profile, backup.as_bytes()).message(), "Imported");
    }

    /// A tab that is not saving says so. Its player makes room before closing it.
    fn reload(&mut self, tab: usize) {
        self.tabs[tab].lose_focus();
        if self.tabs[tab].caption().contains("Not saving") {
            self.make_room();
        }
        self.tabs[tab] = self.profile.open("game=columns");
    }

    fn make_room(&mut self) {
        self.profile.disk().quota = usize::MAX;
        self.tabs.iter_mut().for_each(Tab::lose_focus);
    }

    fn assert_nothing_is_missing(&mut self, seed: u32) {
        self.make_room();
        let (saved, Made { games, finished, practised, names, mazes }) =
            (self.profile.saved_games(), &self.made);
        for game in games {
            let holds_it = |other: &Recording| {
                game.lineage(other) != Lineage::Parted && other.log.starts_with(&game.log)
            };
            assert!(
                saved.iter().chain(finished).chain(practised).any(holds_it),
                "seed {seed}: lost {}",
                game.to_text()
            );
        }
        let table = self.profile.open("game=columns").scores();
        let last_score =
            table.list().get(TABLE_LENGTH - 1).map_or(0, |row| row.number("score") + 1);
        for text in finished.iter().map(Recording::to_text) {
            let rows: Vec<_> =
                table.list().iter().filter(|row| row["recording"] == *text).collect();
            assert!(
                !rows.is_empty() || verified(&text).number("score") < last_score,
                "seed {seed}: {text}"
            );
            let name = names.iter().find(|(named, _)| *named == text).filter(|_| !rows.is_empty());
            assert!(
                name.is_none_or(|(_, name)| rows.iter().any(|row| row["name"] == **name)),
                "seed {seed}: {name:?}"
            );
        }
        let stored = self.profile.items();
        for maze in mazes {
            assert!(
                stored.values().any(|value| value.contains(maze)),
                "seed {seed}: a maze is lost"
            );
        }
    }
}

/// The maze that a tab is editing, as its link to a tab of its own carries it.
fn maze_in(tab: &mut Tab) -> Option<String> {
    tab.choose("Open in its own tab");
    tab.set_paused(false);
    tab.opened_tab().split_once("document=").map(|(_, text)| text.into())
}

#[test]
fn no_game_score_maze_or_name_ever_goes_missing() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(20, |count| count.parse().unwrap());
    let mut made = [0; 3];
    for seed in 0..seeds {
        let mut model = Model::new(seed);
        (0..STEPS).for_each(|_| model.step());
        model.assert_nothing_is_missing(seed);
        let Made { games, names, mazes, .. } = &model.made;
        made = [made[0] + games.len(), made[1] + names.len(), made[2] + mazes.len()];
    }
    assert!(made.iter().all(|&count| count >= seeds as usize), "only {made:?} were made");
}
