//! Drives one game tick by tick with a player's input, without the rest of the cabinet.

use crate::fixtures;
use crate::golden::{assert_golden, enlarged};
use cabinet::Run;
use engine_front::*;
use engine_rules::*;
use formats::follower::Follower;
use formats::recording::Recording;
use formats::result::GameResult;
use formats::simulation::Simulation;
use serde::Serialize;
use serde_json::Value;

pub fn setup(game: &'static GameFront, mode: &str, options: &[(&str, &str)], seed: u32) -> Setup {
    crate::setups::setup(game.rules, mode, options, seed)
}

/// A catalogue of one game.
pub fn alone(game: &'static GameFront) -> Catalogue {
    Catalogue::new(std::slice::from_ref(&game.rules))
}

/// A detail or a result as a script would see it.
pub fn json(data: impl Serialize) -> Value {
    serde_json::to_value(data).unwrap()
}

pub struct Rig {
    pub run: Run,
    pub stage: Stage,
    pub input: Input,
    /// Sounds, speech and requests pile up here until a test clears them.
    pub effects: Effects,
    screen: Screen,
}

impl Rig {
    pub fn new(game: &'static GameFront, setup: Setup) -> Self {
        Self::staged(game, setup, Stage { scene: Scene::Playing, ..Stage::default() })
    }

    pub fn staged(game: &'static GameFront, setup: Setup, stage: Stage) -> Self {
        Self::with_stage(Run::new(game, setup, &stage), stage)
    }

    /// The game as it stood at the end of a recording.
    pub fn from_text(game: &'static GameFront, text: &str) -> Self {
        let stage = Stage { scene: Scene::Playing, ..Stage::default() };
        let mut recording = Recording::parse(alone(game), text).unwrap();
        recording.setup.supply(fixtures::asset(game.rules)).unwrap();
        Self::with_stage(Run::resume(game, &recording, &stage).unwrap(), stage)
    }

    pub fn with_stage(mut run: Run, stage: Stage) -> Self {
        run.settle(&stage);
        let screen = Screen::new(run.game().size(stage.layout));
        let mut rig =
            Self { run, stage, input: Input::default(), effects: Effects::default(), screen };
        rig.effects.redraw_all();
        rig
    }

    /// The same game after closing the tab and coming back.
    pub fn resumed(&self) -> Self {
        Self::with_stage(
            Run::resume(self.run.game(), &self.run.recording(), &self.stage).unwrap(),
            self.stage.clone(),
        )
    }

    /// Each save, a recording with the `detail` of its moment, opens as it was and then ends as
    /// this unbroken run did.
    pub fn assert_resumes_from(&self, saves: &[(String, Value)]) {
        for (text, detail) in saves {
            let saved = Self::from_text(self.run.game(), text);
            assert_eq!(&saved.detail(), detail);
            self.assert_continues(saved.run.simulation().clone());
        }
    }

    /// A game part of the way through this one, given the rest of its commands, ends as it did.
    pub fn assert_continues(&self, mut part: Simulation) {
        let whole = self.run.recording();
        Follower::of(&whole).advance(&mut part, whole.ticks).unwrap();
        assert_eq!(json(GameResult::of(&part, &whole)), self.result());
    }

    /// Changes the surroundings as the cabinet would.
    pub fn restage(&mut self, change: impl FnOnce(&mut Stage)) {
        change(&mut self.stage);
        self.screen = Screen::new(self.run.game().size(self.stage.layout));
        self.effects.redraw_all();
    }

    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.run.step(&self.input, &self.stage, &mut self.effects);
            self.input.events.clear();
        }
    }

    /// Waits until the front is no longer busy.
    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            if !self.run.is_busy() {
                return;
            }
            self.wait(1);
        }
        panic!("the front stayed busy");
    }

    /// Lets the bot play for `ticks`, or to the end.
    pub fn bot(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if self.run.is_over() && !self.run.is_busy() {
                break;
            }
            self.run.step_bot(&self.stage, &mut self.effects);
        }
    }

    /// Gives the rules a command, and says whether it was legal. No time passes.
    pub fn apply(&mut self, code: u32) -> bool {
        self.run.apply(code, &self.stage, &mut self.effects)
    }

    /// One tick with this event.
    pub fn send(&mut self, event: InputEvent) {
        self.input.events.push(event);
        self.wait(1);
    }

    pub fn tap(&mut self, button: Button) {
        self.send(InputEvent::Press { seat: 0, button });
    }

    /// Presses a button and leaves it down. No time passes.
    pub fn hold(&mut self, seat: usize, button: Button) {
        self.input.events.push(InputEvent::Press { seat, button });
        self.input.held[seat] |= button.bit();
    }

    pub fn release(&mut self, seat: usize, button: Button) {
        self.input.held[seat] &= !button.bit();
    }

    pub fn click(&mut self, at: Point, button: MouseButton) {
        self.send(InputEvent::PointerDown(mouse(at), button));
        self.send(InputEvent::PointerUp(mouse(at), button));
    }

    pub fn detail(&self) -> Value {
        json(self.run.detail())
    }

    pub fn result(&self) -> Value {
        json(self.run.result())
    }

    pub fn outcome(&self) -> String {
        self.run.simulation().rules().outcome()
    }

    pub fn rank(&self) -> Vec<i32> {
        self.run.simulation().rules().rank()
    }

    pub fn status(&self) -> Status {
        self.run.status()
    }

    /// The picture that a player has. It fails if the front changed pixels without marking them.
    pub fn look(&mut self) -> &Screen {
        while let Some(rect) = self.effects.damage.pop() {
            self.screen.clipped(rect, |screen| self.run.draw(&self.stage, screen));
        }
        let mut fresh = self.screen.clone();
        fresh.clear(u8::MAX);
        self.run.draw(&self.stage, &mut fresh);
        assert!(fresh == self.screen, "stale or unpainted pixels at tick {}", self.run.ticks());
        &self.screen
    }

    /// One part of that picture, row after row.
    pub fn pixels(&mut self, rect: Rect) -> Vec<u8> {
        pixels_of(self.look(), rect)
    }

    /// How many pixels have been marked for painting since they were last counted or looked at.
    pub fn marked_pixels(&mut self) -> i32 {
        let bounds = self.screen.bounds();
        let rects = std::iter::from_fn(|| self.effects.damage.pop());
        rects.map(|rect| rect.intersection(bounds)).map(|rect| rect.width * rect.height).sum()
    }

    pub fn assert_golden(&mut self, name: &str) {
        let screen = self.look().clone();
        self.compare(name, &screen);
    }

    /// Compares the title, at `age` ticks, over the game as it stands.
    pub fn assert_golden_title(&mut self, name: &str, age: u32) {
        self.restage(|stage| stage.scene = Scene::Title);
        let mut screen = self.look().clone();
        let setup = self.run.setup();
        (self.run.game().title.draw)(setup, age, &self.stage, &mut screen);
        self.compare(name, &screen);
    }

    /// Compares the pictures of this mode's card, side by side. Each must paint all of its pixels.
    pub fn assert_golden_legend(&self, name: &str) {
        let legend = self.run.game().help(self.run.setup()).legend;
        let width = legend.iter().map(|it| it.size.x + 2).sum();
        let mut sheet =
            Screen::new(Point::new(width, legend.iter().map(|it| it.size.y).max().unwrap()));
        sheet.clear(1);
        let mut x = 1;
        for entry in legend {
            let mut picture = Screen::new(entry.size);
            picture.clear(u8::MAX);
            (entry.draw)(&self.stage, &mut picture);
            for y in 0..entry.size.y {
                let row = picture.span(0, y, entry.size.x);
                assert!(!row.contains(&u8::MAX), "unpainted pixels in {:?}", entry.caption);
                sheet.span_mut(x, y, entry.size.x).copy_from_slice(row);
            }
            x += entry.size.x + 2;
        }
        self.compare(name, &sheet);
    }

    /// Golden pictures are doubled, so that they can be looked at as they are.
    fn compare(&self, name: &str, screen: &Screen) {
        let game = self.run.game();
        let picture = enlarged(&screen.to_picture(game.palette), 2 * game.pixel_width as u32, 2);
        assert_golden(&format!("{}/{name}", game.rules.id), &picture);
    }
}

/// One part of a picture, row after row.
pub fn pixels_of(screen: &Screen, rect: Rect) -> Vec<u8> {
    (rect.y..rect.bottom()).flat_map(|y| screen.span(rect.x, y, rect.width)).copied().collect()
}

pub fn mouse(at: Point) -> Pointer {
    Pointer { id: 1, touch: false, at }
}

pub fn finger(id: i32, at: Point) -> Pointer {
    Pointer { id, touch: true, at }
}
