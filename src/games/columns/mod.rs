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
use rules::{Columns, Command, Event, HEIGHT, WIDTH};
use view::{Plan, View};

struct ColumnsFront {
    controls: Controls,
    view: View,
    bot: Bot,
}

impl Front for ColumnsFront {
    type Rules = Columns;

    fn new(rules: &Columns, _: &Setup, _: &Stage) -> Self {
        Self { controls: Controls::default(), view: View::new(rules), bot: Bot::default() }
    }

    fn control(
        &mut self,
        rules: &Columns,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        self.controls.read(rules, input, Plan::of(stage), commands);
        self.view.park(self.controls.parked_on(), stage, effects);
    }

    fn bot(&mut self, rules: &Columns, _: &Stage) -> Option<Command> {
        self.bot.play(rules)
    }

    fn react(&mut self, rules: &Columns, event: Event, stage: &Stage, effects: &mut Effects) {
        self.view.react(rules, event, stage, effects);
        sound::play(event, effects);
        match event {
            Event::LevelRose => effects.announce(format!("Level {}", rules.level)),
            Event::PauseChanged => effects.say(if rules.paused { "Paused" } else { "Resumed" }),
            _ => {}
        }
    }

    fn animate(&mut self, rules: &Columns, stage: &Stage, effects: &mut Effects) {
        self.view.animate(rules, stage, effects);
    }

    fn rest(&self, rules: &Columns, _: &Stage) -> Rest {
        view::rest(rules)
    }

    fn next_repeat(&self, _: &Columns, _: &Input) -> Option<u32> {
        self.controls.repeat.next()
    }

    fn draw(&self, rules: &Columns, stage: &Stage, screen: &mut Screen) {
        self.view.draw(rules, stage, screen);
    }

    fn draw_title(_: &Setup, age: u32, stage: &Stage, screen: &mut Screen) {
        view::title::draw(age, stage, screen);
    }

    fn animate_title(age: u32, stage: &Stage, effects: &mut Effects) {
        view::title::animate(age, stage, effects);
    }

    fn detail(&self, rules: &Columns) -> Value {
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

    fn describe(&self, rules: &Columns) -> String {
        format!("Level {}, score {}", rules.level, rules.score)
    }

    fn actions(&self, rules: &Columns) -> Vec<Action> {
        let action =
            |command, name, enabled| Action { id: command as u8, name, enabled, at_hand: true };
        vec![
            action(Command::Level, "Level", rules.can_raise_level()),
            action(Command::Pause, if rules.paused { "Unpause" } else { "Pause (−1)" }, true),
            // Left enabled between columns, so that the button does not flicker.
            action(Command::Plunge, "Plunge", !rules.paused),
        ]
    }

    fn real_time(&self, rules: &Columns) -> bool {
        !rules.paused
    }
}
