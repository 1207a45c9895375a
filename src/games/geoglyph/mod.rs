//! geoGlyph, after Sean Huxter's GEOS desk accessory for the Commodore 64 and 128.

mod bot;
mod controls;
mod detail;
mod hint;
mod info;
pub mod inside;
mod own_glyphs;
pub mod preferences;
pub mod rules;
pub mod sound;
mod speech;
mod tune;
pub mod view;

pub use info::GAME;

use crate::engine::{Action, Effects, Front, Input, Rest, Rules, Scene, Screen, Setup, Stage};
use bot::Bot;
use controls::{Context, Controls, HINT, READ_OUT};
use detail::Detail;
use hint::Hint;
use preferences::Preferences;
use rules::blast::FEW_MOVES;
use rules::{Command, Event, Puzzle};
use std::marker::PhantomData;
use view::{Highlights, View};

struct GeoGlyphFront<R> {
    controls: Controls,
    view: View,
    hint: Hint,
    bot: Bot,
    rules: PhantomData<R>,
}

impl<R> GeoGlyphFront<R> {
    fn highlights(&self, stage: &Stage) -> Highlights {
        Highlights { hint: self.hint.mark(stage), ..self.controls.highlights() }
    }
}

impl<R: Puzzle + Rules<Command = Command, Event = Event>> Front for GeoGlyphFront<R> {
    type Rules = R;
    type Detail = Detail;

    fn new(game: &R, setup: &Setup, stage: &Stage) -> Self {
        let mut front = Self {
            controls: Controls::new(stage),
            view: View::new(&game.position(), setup),
            hint: Hint::new(game),
            bot: Bot::new(setup.seed),
            rules: PhantomData,
        };
        front.view.redraw_changes(front.highlights(stage), stage, &mut Effects::default());
        front
    }

    fn control(
        &mut self,
        game: &R,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        if stage.scene == Scene::Playing {
            let (playback, hint) = (&mut self.view.playback, &mut self.hint);
            let position = game.position();
            let mut context = Context { game, position, playback, hint, stage, effects };
            commands.extend(self.controls.read(input, &mut context));
        }
    }

    fn bot(&mut self, game: &R, _stage: &Stage) -> Option<Command> {
        self.bot.play(game)
    }

    fn react(&mut self, _game: &R, event: Event, _stage: &Stage, _effects: &mut Effects) {
        self.view.playback.add(event);
    }

    /// Events are heard when the view comes to them, which may be long after the rules did.
    fn animate(&mut self, game: &R, stage: &Stage, effects: &mut Effects) {
        if stage.scene == Scene::Paused {
            return;
        }
        if !self.busy() && game.position().ending.is_none() && stage.scene == Scene::Playing {
            self.hint.wait(game, stage, effects);
        }
        self.view.advance(self.controls.has_waiting(), stage, effects);
        while let Some(event) = self.view.next_event(stage, effects) {
            self.controls.follow(&event);
            sound::play(&event, effects);
            let (meter, board) = (&self.view.meter, &self.view.playback.board);
            speech::narrate(&event, meter.score, meter.goal, board, effects);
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

    fn rest(&self, game: &R, stage: &Stage) -> Rest {
        let watched = matches!(stage.scene, Scene::Title | Scene::Replay);
        if watched || self.view.moving() || self.controls.has_waiting() {
            return Rest::Ticks(1);
        }
        if game.position().ending.is_some() {
            return Rest::UntilInput;
        }
        Rest::until_first(&[
            game.position().goal.clock(),
            self.view.callouts.next_change(),
            self.hint.next_change(stage),
            self.view.meter.next_flash(stage),
            self.view.meter.change_goes(),
        ])
    }

    fn next_repeat(&self, _game: &R, _input: &Input) -> Option<u32> {
        self.controls.repeat.next()
    }

    fn draw(&self, _game: &R, stage: &Stage, screen: &mut Screen) {
        self.view.draw(stage, screen);
    }

    fn detail(&self, game: &R) -> Detail {
        Detail::new(&game.position(), self.controls.cursor, self.busy())
    }

    fn describe(&self, game: &R) -> String {
        speech::summary(&game.position(), self.controls.cursor)
    }

    fn actions(&self, game: &R) -> Vec<Action> {
        let going = game.position().ending.is_none();
        let hintable = going && !self.hint.shows();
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

    fn real_time(&self, game: &R) -> bool {
        game.position().goal.clock().is_some()
    }

    fn in_danger(&self, game: &R) -> bool {
        game.position().goal.moves_left().is_some_and(|left| left <= FEW_MOVES)
    }

    fn hides_pointer(&self, stage: &Stage) -> bool {
        self.busy() && stage.scene == Scene::Playing && Preferences::of(stage).hides_pointer
    }

    fn icon(&self, game: &R, stage: &Stage) -> Option<Screen> {
        Some(view::glyphs::icon(&game.position().board, stage))
    }
}
