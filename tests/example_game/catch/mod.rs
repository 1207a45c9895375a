//! Catch: move a cup under falling drops. The first miss ends the game.

mod bot;
mod controls;
mod rules;
mod sound;
mod view;

use crate::engine::{
    Effects, Front, GameInfo, Help, Input, Rest, Screen, Setup, Stage, Value, boot,
};
use rules::{Command, Event, Game};

pub static GAME: GameInfo = GameInfo {
    name: "Catch",
    about: "Catch every drop.",
    help: Help {
        keyboard: "← →|Move the cup",
        mouse: "Click beside the cup|Move that way",
        touch: "Tap beside the cup|Move that way",
        pad: "Left, right|Move the cup",
    },
    sizes: [view::SIZE; 2],
    ..GameInfo::new("catch", boot::<CatchFront>)
};

struct CatchFront;

impl Front for CatchFront {
    type Rules = Game;

    fn new(_: &Game, _: &Setup, _: &Stage) -> Self {
        Self
    }

    fn control(
        &mut self,
        rules: &Game,
        input: &Input,
        _: &Stage,
        _: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        commands.extend(input.events.iter().filter_map(|&event| controls::read(rules, event)));
    }

    fn bot(&mut self, rules: &Game, _: &Stage) -> Option<Command> {
        bot::play(rules)
    }

    fn react(&mut self, _: &Game, event: Event, _: &Stage, effects: &mut Effects) {
        sound::play(event, effects);
        effects.redraw_all();
    }

    fn rest(&self, rules: &Game, _: &Stage) -> Rest {
        Rest::Ticks(rules.wait)
    }

    fn draw(&self, rules: &Game, _: &Stage, screen: &mut Screen) {
        view::draw(rules, screen);
    }

    fn draw_title(_: &Setup, _: u32, _: &Stage, screen: &mut Screen) {
        view::draw_title(screen);
    }

    fn detail(&self, rules: &Game) -> Value {
        Value::Map(vec![("cup", rules.cup.into()), ("drop", rules.drop.into())])
    }
}
