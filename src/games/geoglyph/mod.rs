//! geoGlyph, after Sean Huxter's GEOS desk accessory for the Commodore 64 and 128.

mod bot;
mod controls;
mod hint;
mod info;
mod own_glyphs;
pub mod preferences;
pub mod rules;
pub mod sound;
mod speech;
mod tune;
pub mod view;

pub use info::GAME;

use crate::engine::{
    Action, Effects, Front, Input, Point, Rest, Scene, Screen, Setup, Stage, grid_rows,
};
use bot::Bot;
use controls::{Context, Controls, HINT, READ_OUT};
use hint::Hint;
use preferences::Preferences;
use rules::board::{SIDE, place};
use rules::{Command, Event, Game, Special};
use serde::Serialize;
use view::{Highlights, View};

/// The snapshot's `detail`.
#[derive(Serialize)]
struct Detail {
    board: Vec<String>,
    cursor: Point,
    bar: u32,
    glyphs: u8,
    special: Option<&'static str>,
    settled: bool,
}

struct GeoGlyphFront {
    controls: Controls,
    view: View,
    hint: Hint,
    bot: Bot,
}

impl GeoGlyphFront {
    fn highlights(&self, stage: &Stage) -> Highlights {
        let hint = self.hint.cell.map(|cell| (cell, self.hint.bright(stage)));
        Highlights { hint, ..self.controls.highlights() }
    }
}

impl Front for GeoGlyphFront {
    type Rules = Game;
    type Detail = Detail;

    fn new(game: &Game, setup: &Setup, stage: &Stage) -> Self {
        let mut front = Self {
            controls: Controls::new(stage),
            view: View::new(game, setup.seed),
            hint: Hint::new(game),
            bot: Bot::new(setup.seed),
        };
        front.view.redraw_changes(front.highlights(stage), stage, &mut Effects::default());
        front
    }

    fn control(
        &mut self,
        game: &Game,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        if stage.scene == Scene::Playing {
            let (playback, hint) = (&mut self.view.playback, &mut self.hint);
            let mut context = Context { game, playback, hint, stage, effects };
            commands.extend(self.controls.read(input, &mut context));
        }
    }

    fn bot(&mut self, game: &Game, _stage: &Stage) -> Option<Command> {
        self.bot.play(game)
    }

    fn react(&mut self, _game: &Game, event: Event, _stage: &Stage, _effects: &mut Effects) {
        self.view.playback.add(event);
    }

    /// Events are heard when the view comes to them, which may be long after the rules did.
    fn animate(&mut self, game: &Game, stage: &Stage, effects: &mut Effects) {
        if stage.scene == Scene::Paused {
            return;
        }
        if !self.busy() && game.ending.is_none() && stage.scene == Scene::Playing {
            self.hint.wait(game, stage, effects);
        }
        self.view.advance(self.controls.has_waiting(), stage, effects);
        while let Some(event) = self.view.next_event(stage, effects) {
            self.controls.follow(&event);
            sound::play(&event, effects);
            let meter = &self.view.meter;
            speech::narrate(&event, meter.score, meter.bar, effects);
            match event {
                Event::Hinted { .. } => self.hint.show(game, effects),
                Event::Swapped(..) | Event::Ended(_) => self.hint = Hint::default(),
                _ => {}
            }
        }
        self.view.redraw_changes(self.highlights(stage), stage, effects);
    }

    fn busy(&self) -> bool {
        self.view.playback.busy()
    }

    fn rest(&self, game: &Game, stage: &Stage) -> Rest {
        let watched = matches!(stage.scene, Scene::Title | Scene::Replay);
        if watched || self.view.moving() || self.controls.has_waiting() {
            return Rest::Ticks(1);
        }
        if game.ending.is_some() {
            return Rest::UntilInput;
        }
        let clock = game.is_timed().then_some(game.line_left);
        Rest::until_first(&[
            clock,
            self.hint.next_change(stage),
            self.view.meter.next_flash(stage),
            self.view.meter.change_goes(),
        ])
    }

    fn next_repeat(&self, _game: &Game, _input: &Input) -> Option<u32> {
        self.controls.repeat.next()
    }

    fn draw(&self, game: &Game, stage: &Stage, screen: &mut Screen) {
        self.view.draw(game.is_timed(), stage, screen);
    }

    fn detail(&self, game: &Game) -> Detail {
        Detail {
            board: grid_rows(SIDE, SIDE, |x, y| b'a' + game.board.0[y * SIDE + x]),
            cursor: place(self.controls.cursor),
            bar: game.bar,
            glyphs: game.level.glyphs,
            special: game.level.special.map(Special::name),
            settled: !self.busy() && game.ending.is_none(),
        }
    }

    fn describe(&self, game: &Game) -> String {
        speech::summary(game, self.controls.cursor)
    }

    fn actions(&self, game: &Game) -> Vec<Action> {
        let going = game.ending.is_none();
        let hintable = going && self.hint.cell.is_none();
        vec![
            Action { id: HINT, name: "Hint", enabled: hintable, at_hand: true },
            Action {
                id: READ_OUT,
                name: "Read out row and column",
                enabled: going,
                at_hand: false,
            },
        ]
    }

    fn real_time(&self, game: &Game) -> bool {
        game.is_timed()
    }

    fn hides_pointer(&self, stage: &Stage) -> bool {
        self.busy() && stage.scene == Scene::Playing && Preferences::of(stage).hides_pointer
    }

    fn icon(&self, game: &Game, stage: &Stage) -> Option<Screen> {
        Some(view::glyphs::icon(&game.board, stage))
    }
}
