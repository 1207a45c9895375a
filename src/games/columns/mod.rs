//! Columns, by Rick Hughes, for the Acorn Archimedes.

pub mod bot;
mod controls;
mod info;
pub mod rules;
mod sound;
pub mod view;

pub use info::GAME;

use crate::engine::{Action, Effects, Front, Input, Rest, Screen, Setup, Stage, Value};
use bot::Bot;
use controls::Controls;
use rules::{Command, Event, Game, HEIGHT, WIDTH};
use view::{Plan, View};

struct ColumnsFront {
    controls: Controls,
    view: View,
    bot: Bot,
}

impl Front for ColumnsFront {
    type Rules = Game;

    fn new(rules: &Game, _: &Setup, _: &Stage) -> Self {
        Self { controls: Controls::default(), view: View::new(rules), bot: Bot::default() }
    }

    fn control(
        &mut self,
        rules: &Game,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        self.controls.read(rules, input, Plan::of(stage), commands);
        self.view.park(self.controls.parked_on(), stage, effects);
    }

    fn bot(&mut self, rules: &Game, _: &Stage) -> Option<Command> {
        self.bot.play(rules)
    }

    fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        self.view.react(rules, event, stage, effects);
        sound::play(event, effects);
        match event {
            Event::LevelRose => effects.announce(format!("Level {}", rules.level)),
            Event::PauseChanged => effects.say(if rules.paused { "Paused" } else { "Resumed" }),
            _ => {}
        }
    }

    fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        self.view.animate(rules, stage, effects);
    }

    fn rest(&self, rules: &Game, _: &Stage) -> Rest {
        view::rest(rules)
    }

    fn next_repeat(&self, _: &Game, _: &Input) -> Option<u32> {
        self.controls.repeat.next()
    }

    fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        self.view.draw(rules, stage, screen);
    }

    fn draw_title(_: &Setup, age: u32, stage: &Stage, screen: &mut Screen) {
        view::title::draw(age, stage, screen);
    }

    fn animate_title(age: u32, stage: &Stage, effects: &mut Effects) {
        view::title::animate(age, stage, effects);
    }

    fn detail(&self, rules: &Game) -> Value {
        let symbol = |colour| if colour == 0 { b'.' } else { b'0' + colour };
        let square = |x, y| symbol(rules.well.at(x as i32, y as i32));
        let falling = rules.falling().map(|column| {
            let mut colours = String::new();
            for &colour in &column.colours {
                colours.push(symbol(colour).into());
            }
            Value::MAP.with("x", column.x).with("y", column.y).with("colours", colours)
        });
        let well = Value::grid(WIDTH as usize, HEIGHT as usize, &square);
        Value::MAP.with("well", well).with("falling", falling)
    }

    fn describe(&self, rules: &Game) -> String {
        format!("Level {}, score {}", rules.level, rules.score)
    }

    fn actions(&self, rules: &Game) -> Vec<Action> {
        let action =
            |command, name, enabled| Action { id: command as u8, name, enabled, at_hand: true };
        vec![
            action(Command::Level, "Level", rules.can_raise_level()),
            action(Command::Pause, if rules.paused { "Unpause" } else { "Pause (−1)" }, true),
            // Left enabled between columns, so that the button does not flicker.
            action(Command::Plunge, "Plunge", !rules.paused),
        ]
    }

    fn real_time(&self, rules: &Game) -> bool {
        !rules.paused
    }
}
