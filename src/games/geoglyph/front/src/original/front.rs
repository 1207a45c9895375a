//! Joins the parts of No Pressure and Timed.

use super::detail::Detail;
use super::help::TIMED_HELP;
use super::view::View;
use super::{sound, speech};
use crate::common::bot::Bot;
use crate::common::controls::{self, Controls};
use crate::common::view::glyphs;
use crate::common::view::toolbar::Toolbar;
use engine_front::{Action, Effects, Front, Input, ModeFront, Rest, Scene, Screen, Stage};
use engine_rules::Setup;
use geoglyph_rules::options::{NO_PRESSURE, TIMED};
use geoglyph_rules::original::{Command, Event, Game};

pub const NO_PRESSURE_MODE: ModeFront = ModeFront::new::<OriginalFront>(NO_PRESSURE);
pub const TIMED_MODE: ModeFront =
    ModeFront { help: Some(|_| &TIMED_HELP), ..ModeFront::new::<OriginalFront>(TIMED) };

struct OriginalFront {
    controls: Controls,
    view: View,
    bot: Bot,
}

impl Front for OriginalFront {
    type Rules = Game;
    type Detail = Detail;

    fn new(game: &Game, setup: &Setup, stage: &Stage) -> Self {
        let controls = Controls::new(game, Toolbar::Icons, stage);
        let view = View::new(game, setup, controls.highlights(stage));
        Self { controls, view, bot: Bot::new(setup.seed) }
    }

    fn control(
        &mut self,
        game: &Game,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        let (busy, animation) = (self.view.busy(), &mut self.view.common.animation);
        commands.extend(self.controls.read(game, input, busy, animation, stage, effects));
    }

    fn bot(&mut self, game: &Game, _stage: &Stage) -> Option<Command> {
        self.bot.play(game)
    }

    fn react(&mut self, _game: &Game, event: Event, _stage: &Stage, _effects: &mut Effects) {
        self.view.add(event);
    }

    fn animate(&mut self, game: &Game, stage: &Stage, effects: &mut Effects) {
        if stage.scene == Scene::Paused {
            return;
        }
        if !self.view.busy() {
            self.controls.wait(game, stage, effects);
        }
        self.view.advance(self.controls.has_waiting(), stage, effects);
        while let Some(event) = self.view.next_event(stage, effects) {
            sound::play(&event, effects);
            speech::narrate(&event, &self.view, effects);
            match event {
                Event::Common(event) => self.controls.follow(&event, game, effects),
                Event::LevelWon => self.controls.choice.forget(),
                _ => {}
            }
        }
        self.view.redraw_changes(self.controls.highlights(stage), stage, effects);
    }

    fn busy(&self) -> bool {
        self.view.busy()
    }

    fn rest(&self, game: &Game, stage: &Stage) -> Rest {
        let clock = (game.is_timed() && game.ending.is_none()).then_some(game.line_left);
        self.view.rest(stage).cut_short(self.controls.next_change(game, stage)).cut_short(clock)
    }

    fn next_repeat(&self, _game: &Game, _input: &Input) -> Option<u32> {
        self.controls.repeat.next()
    }

    fn draw(&self, game: &Game, stage: &Stage, screen: &mut Screen) {
        self.view.draw(&stage.for_puzzle(game.is_timed()), screen);
    }

    fn detail(&self, game: &Game) -> Detail {
        Detail::new(game, self.controls.choice.cursor, self.busy())
    }

    fn describe(&self, game: &Game) -> String {
        speech::summary(game, self.controls.choice.cursor)
    }

    fn actions(&self, game: &Game) -> Vec<Action> {
        self.controls.actions(game)
    }

    fn real_time(&self, game: &Game) -> bool {
        game.is_timed()
    }

    fn hides_pointer(&self, stage: &Stage) -> bool {
        self.busy() && controls::hides_pointer(stage)
    }

    fn icon(&self, game: &Game, stage: &Stage) -> Option<Screen> {
        let is_hidden = game.is_timed() && (stage.clock_stands || stage.scene == Scene::Paused);
        (!is_hidden).then(|| glyphs::icon(&game.board, glyphs::draw, stage))
    }
}
